import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Engine } from "../../../engine/engine.ts";
import type { Reply } from "../../../runtime/jobs/runner.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import type { LeftOut } from "../../../ui/controls/copy-link.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { analysisProgress, vacancy, vacancyStyles } from "../../../ui/controls/waiting.ts";
import { type Changes, type Drawing, Figure } from "../../../ui/elements/figure.ts";
import {
  type FindingsOf,
  keyOf,
  type LengthStudy,
  type ModelFacts,
  type Study,
} from "../decoder/studies.ts";
import { drawHeads, headsVerdict } from "./heads.ts";
import { type Curve, drawLength, lengthVerdict } from "./length.ts";
import { LiveModel } from "./live-model.ts";
import { ANOTHER_MODEL, definition, EXAMPLES, MODELS, type Values } from "./settings.ts";
import { drawLoader, drawStorage } from "./sources.ts";
import { lengthStudies, recordingOf, sentenceStudies } from "./wanted.ts";
import { drawWords, type Operated, wordStyles, wordsVerdict } from "./words.ts";

const findingsIn = <Value>(reply?: Reply<Value>) =>
  reply && "value" in reply ? reply.value : undefined;
const problemAmong = (replies: (Reply | undefined)[]) =>
  replies.flatMap((reply) => (reply && "problem" in reply ? reply.problem : []))[0];

export default class Surgery extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, wordStyles, vacancyStyles];

  readonly #live = new LiveModel(this);
  /** A long text takes a while, so it waits for its button. */
  @state() private isReadingLong = false;
  /** The live model's last findings. They stay, faded, for the moment that the next ones take. */
  #last?: Operated;

  get #recording() {
    return this.#live.fileName ? undefined : recordingOf(this.values.model);
  }

  get #facts(): ModelFacts | undefined {
    return this.#live.session?.facts ?? this.#recording;
  }

  get #isLive(): boolean {
    return (
      this.#live.session !== undefined && (this.values.part !== "length" || this.isReadingLong)
    );
  }

  #replyTo<Kind extends Study>(study: Kind): Reply<FindingsOf<Kind>> | undefined {
    if (this.#isLive) return this.#live.answerTo(study);
    const value = this.#recording?.findings[keyOf(study)] as FindingsOf<Kind> | undefined;
    return value && { value };
  }

  /** Scalings are tried only once the text is known to go past the trained length. */
  get #lengthStudies(): LengthStudy[] {
    const { text } = this.values;
    return lengthStudies(text, findingsIn(this.#replyTo({ text }))?.past !== undefined);
  }

  protected override followSettings(): void {
    const { values } = this;
    const sentence = sentenceStudies(values);
    const long = this.isReadingLong ? this.#lengthStudies : [];
    this.#live.follow(values.model, values.part === "length" ? long : sentence);
    const [before, after] = sentence.map((study) => findingsIn(this.#live.answerTo(study)));
    if (!this.#live.session) [this.#last, this.isReadingLong] = [undefined, false];
    else if (before && after) this.#last = { before, after };
  }

  protected override change(changes: Changes<Values>): void {
    if ("text" in changes || "model" in changes) this.isReadingLong = false;
    super.change(changes);
  }

  protected override get leftOut(): LeftOut[] {
    return this.#live.fileName ? ["model"] : [];
  }

  protected override get isChanged(): boolean {
    const { session, stage, problem } = this.#live;
    return super.isChanged || Boolean(session ?? stage ?? problem);
  }

  protected override reset(): void {
    this.#live.close();
    this.isReadingLong = false;
    super.reset();
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, values } = this;
    const { body, caption, below } =
      values.part === "length" ? this.#drawLength() : this.#drawSentence();
    const isRecorded = !this.#isLive && Boolean(caption);
    return {
      body: html`<div class="controls">${this.control("part")} ${this.#modelChoice()}</div> ${body}`,
      caption,
      below: html`${below} ${drawLoader(engine, locale, this.#live, values.model, isRecorded)}`,
      folds: [
        { title: locale.text.surgery.storage, draw: () => drawStorage(engine, locale, this.#live) },
      ],
    };
  }

  #modelChoice(): TemplateResult {
    const text = this.locale.text.surgery;
    const names: string[] = [...MODELS, ANOTHER_MODEL];
    const preset = (MODELS as readonly string[]).indexOf(this.values.model);
    const pick = (index: number) => {
      this.#live.close();
      this.change({ model: names[index] });
    };
    return html`<div class="control snug">${chips({
      name: "preset",
      legend: this.locale.text.lab.model,
      labels: [text.models.table, text.models.rope, text.models.another],
      picked: this.#live.fileName ? -1 : preset < 0 ? MODELS.length : preset,
      pick,
    })}</div>
      ${preset < 0 ? this.control("model") : nothing}`;
  }

  #awaiting(message: string): TemplateResult {
    return vacancy(200, html`<p class="note">${message}</p>`);
  }

  #drawSentence(): Drawing {
    const { locale, appearance, values, width } = this;
    const text = locale.text.surgery;
    const { part, habit, rank, operation, token } = values;
    const replies = sentenceStudies(values).map((study) => this.#replyTo(study));
    const problem = problemAmong(replies);
    const [before, after] = replies.map(findingsIn);
    const isPending = this.#isLive && !problem && !(before && after);
    const shown = isPending ? this.#last : before && { before, after };
    const move = (token: number, position: number) =>
      this.change({ operation: "move", token, position });
    const picture = (operated: Operated) =>
      part === "words"
        ? drawWords(locale, operated, values, move)
        : html`${this.control("habit")} ${drawHeads(appearance, operated, { habit, rank, width }, (picked) => this.change({ rank: picked }))}`;
    const verdict = ({ before, after }: Operated) => {
      if (!after) return !problem && text.notRecorded;
      if (operation === "move" && token >= before.tokens.length)
        return locale.fill(text.noSuchToken, { last: before.tokens.length - 1 });
      return part === "words"
        ? wordsVerdict(locale, before, after, operation, this.#facts?.hasRope ?? false)
        : headsVerdict(locale, { before, after }, habit, rank);
    };
    const examples: readonly string[] = EXAMPLES;
    const other = examples.find((each) => each !== values.sentence) ?? "";
    const showExample = () => {
      const { sentence } = values;
      this.change({ sentence: other });
      if (!examples.includes(sentence)) this.offerUndo(() => this.change({ sentence }));
    };
    return {
      body: html`<div class="stack tight" aria-busy=${isPending}>${shown ? picture(shown) : problem ? nothing : this.#awaiting(isPending ? text.stages.running : text.notRecorded)}</div>
        ${problem ? notice(locale.explain(problem)) : nothing}`,
      caption: shown && verdict(shown),
      below: html`${this.control("operation")}
        <div class="controls sentence">${this.control("sentence")} ${button(text.anotherExample, showExample, "quiet")}</div>`,
    };
  }

  #drawLength(): Drawing {
    const { locale, appearance } = this;
    const text = locale.text.surgery;
    const facts = this.#facts;
    const studies = this.#lengthStudies;
    const replies = studies.map((study) => this.#replyTo(study));
    const problem = problemAmong(replies);
    const [plain, ...scaled] = studies.flatMap((study, at): Curve[] => {
      const findings = findingsIn(replies[at]);
      return findings ? [{ ...study, ...findings }] : [];
    });
    const done = replies.filter(Boolean).length;
    const isRunning = this.#isLive && done < studies.length;
    const waiting = isRunning
      ? text.stages.running
      : this.#live.session
        ? text.pressRead
        : text.notRecorded;
    const run = isRunning
      ? analysisProgress(
          locale,
          (done + this.#live.share) / studies.length,
          () => (this.isReadingLong = false),
        )
      : html`<div class="buttons">${button(text.read, () => (this.isReadingLong = true), "primary")}</div>`;
    return {
      body: problem
        ? notice(locale.explain(problem))
        : plain && facts
          ? html`<div class="stack tight">${drawLength(appearance, [plain, ...scaled], facts, this.isOnPhone ? 220 : 300)}</div>`
          : this.#awaiting(waiting),
      caption: plain && facts && !isRunning && lengthVerdict(locale, [plain, ...scaled], facts),
      below: html`<div>${this.control("text")}<p class="note">${text.suppliedText}</p></div> ${this.#live.session && (isRunning || !this.#isLive) ? run : nothing}`,
    };
  }
}
