import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Engine } from "../../../engine/engine.ts";
import type { Reply } from "../../../runtime/jobs/runner.ts";
import type { Lazy } from "../../../support/lazy.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import type { LeftOut } from "../../../ui/controls/copy-link.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { analysisProgress, vacancy, vacancyStyles } from "../../../ui/controls/waiting.ts";
import { type Changes, type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { Loading } from "../../../ui/loading/loading.ts";
import type {
  FindingsOf,
  LengthStudy,
  ModelFacts,
  SentenceStudy,
  Study,
} from "../decoder/studies.ts";
import { factsOf, numbersOf } from "./exports.ts";
import { drawHeads, headStyles, headsVerdict } from "./heads.ts";
import { type Curve, drawLength, lengthVerdict } from "./length.ts";
import { LiveModel } from "./live-model.ts";
import type { Canvas, Operated } from "./picture.ts";
import { moreAttention, recordedFindings, recordingOf } from "./recordings/recordings.ts";
import { ANOTHER_MODEL, definition, EXAMPLES, FIELDS, MODELS, type Values } from "./settings.ts";
import { drawLoader, drawStorage, nameOf } from "./sources.ts";
import { lengthStudies, sentenceStudies } from "./wanted.ts";
import { drawWords, wordStyles, wordsVerdict } from "./words.ts";

const findingsIn = <Value>(reply?: Reply<Value>) =>
  reply && "value" in reply ? reply.value : undefined;
const problemAmong = (replies: (Reply | undefined)[]) =>
  replies.flatMap((reply) => (reply && "problem" in reply ? reply.problem : []))[0];

export default class Surgery extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    wordStyles,
    headStyles,
    vacancyStyles,
    css`
      .controls.sentence { align-items: end; }
      [aria-busy="true"] { opacity: 0.6; }
      /* These chips explain themselves, and a phone has no room to spare. */
      fieldset:has([name="part"], [name="preset"]) legend { position: absolute; clip-path: inset(50%); }
      .inside, .scene:not(.two), .scene:not(.two) > .side, .scene:not(.two) > .side > .stack { gap: 0.6em; }
      .chip { padding-inline: 0.6em; font-size: 0.875em; }
    `,
  ];

  readonly #live = new LiveModel(this);
  /** The figure is drawn without it, so that the map of heads works where it is absent. */
  readonly #attention = new Loading(this, () => this.#missingAttention);
  /** A long text takes a while, so it waits for its button. */
  @state() private isReadingLong = false;
  /** The live model's last findings. They stay, faded, for the moment that the next ones take. */
  #last?: Operated;

  get #recording() {
    return this.#live.localName ? undefined : recordingOf(this.values.model);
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
    const value = this.#recording && recordedFindings(this.values.model, study);
    return value && { value };
  }

  get #missingAttention(): Lazy[] {
    const isMissing = (study: SentenceStudy) => {
      const findings = findingsIn(this.#replyTo(study));
      return findings && !findings.attention;
    };
    return this.values.part === "heads" && sentenceStudies(this.values).some(isMissing)
      ? [moreAttention]
      : [];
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
    return this.#live.localName ? ["model"] : [];
  }

  protected override get isChanged(): boolean {
    if (this.#live.problem || this.refusedFields.length > 0) return true;
    return this.#live.session
      ? Object.keys(this.linked).some((name) => name !== "model")
      : super.isChanged;
  }

  /** A loaded model stays: it may have taken minutes to come. */
  protected override get afterReset() {
    return this.#live.session ? { model: this.#live.name } : {};
  }

  protected override reset(): void {
    this.#live.problem = undefined;
    this.isReadingLong = false;
    super.reset();
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, values } = this;
    const live = this.#live;
    const isLong = values.part === "length";
    const { body, caption, below, exports } = isLong ? this.#drawLength() : this.#drawSentence();
    const loader = drawLoader(engine, locale, live, values.model);
    // It waits in the fold for as long as a recording will do.
    const isNeeded = !this.#isRecorded;
    return {
      body,
      caption,
      exports: exports && {
        ...exports,
        facts: () => factsOf(locale, nameOf(live, values.model), values),
      },
      below: html`<div class="stack" data-unexported>${below} ${this.#modelChoice()} ${isNeeded ? loader : nothing}</div>`,
      folds: [
        {
          title: locale.text.surgery.runIt,
          settings: ["sentence", "shift", "seed", "token", "position"],
          draw: () =>
            html`${isLong ? nothing : this.#sentenceFields()} ${isNeeded ? nothing : loader} ${drawStorage(engine, locale, live)}`,
        },
      ],
    };
  }

  get #isRecorded(): boolean {
    const { values } = this;
    const studies: Study[] =
      values.part === "length" ? this.#lengthStudies : sentenceStudies(values);
    return !this.#isLive && studies.every((study) => this.#replyTo(study));
  }

  get #origin(): string {
    const { origins } = this.locale.text.surgery;
    return this.locale.fill(this.#isLive ? origins.live : origins.recorded, {
      name: nameOf(this.#live, this.values.model),
    });
  }

  #modelChoice(): TemplateResult {
    const text = this.locale.text.surgery;
    const { localName } = this.#live;
    const names: string[] = [...MODELS, ANOTHER_MODEL];
    const preset = (MODELS as readonly string[]).indexOf(this.values.model);
    const pick = (index: number) => {
      this.#live.close();
      this.forget("layer", "head");
      this.change({ model: names[index] });
    };
    return html`${chips({
      name: "preset",
      legend: this.locale.text.lab.model,
      labels: [text.models.table, text.models.rope, text.models.another].concat(localName ?? []),
      picked: localName ? names.length : preset < 0 ? MODELS.length : preset,
      pick,
    })}
      ${preset < 0 && !localName ? html`<div>${this.control("model")}<p class="note">${text.modelName}</p></div>` : nothing}`;
  }

  #sentenceFields(): TemplateResult {
    const { sentence, operation } = this.values;
    const examples: readonly string[] = EXAMPLES;
    const showExample = () => {
      this.change({ sentence: examples.find((each) => each !== sentence) });
      if (!examples.includes(sentence)) this.offerUndo(() => this.change({ sentence }));
    };
    return html`<div class="controls sentence">${this.control("sentence")} ${button(this.locale.text.surgery.anotherExample, showExample, "quiet")}
      ${FIELDS[operation]?.map((name) => this.control(name))}</div>`;
  }

  #awaiting(message: string): TemplateResult {
    return vacancy(200, html`<p class="note">${message}</p>`);
  }

  #drawSentence(): Drawing {
    const { locale, appearance, values, width } = this;
    const text = locale.text.surgery;
    const { part, operation, token } = values;
    const replies = sentenceStudies(values).map((study) => this.#replyTo(study));
    const problem = problemAmong(replies);
    const [before, after] = replies.map(findingsIn);
    const isPending = this.#isLive && !problem && !(before && after);
    const shown = isPending ? this.#last : before && { before, after };
    const drawn = shown && operation === "none" ? { before: shown.before } : shown;
    const canvas: Canvas = { appearance, width, isLarge: width >= 560, origin: this.#origin };
    const picture = (operated: Operated) =>
      part === "words"
        ? drawWords(canvas, operated, values, (token, position) =>
            this.change({ operation: "move", token, position }),
          )
        : html`${this.control("habit")}
            ${drawHeads(canvas, operated, values, ({ layer, head }) => this.change({ layer: layer + 1, head: head + 1 }))}
            ${this.#attention.notice(locale.tag)}`;
    const verdict = ({ before, after }: Operated) => {
      if (!after) return !problem && text.notRecorded;
      if (operation === "move" && token >= before.tokens.length)
        return locale.fill(text.noSuchToken, { last: before.tokens.length - 1 });
      return part === "words"
        ? wordsVerdict(locale, before, after, operation, this.#facts?.hasRope ?? false)
        : drawn && headsVerdict(locale, drawn, values);
    };
    return {
      body: html`<div class="stack tight" aria-busy=${isPending}>${drawn ? picture(drawn) : problem ? nothing : this.#awaiting(isPending ? text.stages.running : text.notRecorded)}</div>
        ${problem ? notice(locale.explain(problem)) : nothing}`,
      caption: shown && verdict(shown),
      below: this.control("operation"),
      exports: drawn && shown?.after && !isPending ? numbersOf(locale, drawn, part) : undefined,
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
          ? html`<div class="stack tight">${drawLength(appearance, [plain, ...scaled], facts, this.isOnPhone ? 220 : 380)}<p class="note">${this.#origin}</p></div>`
          : this.#awaiting(waiting),
      caption: plain && facts && !isRunning && lengthVerdict(locale, [plain, ...scaled], facts),
      exports: plain && !problem && !isRunning ? {} : undefined,
      below: html`<div>${this.control("text")}<p class="note">${text.suppliedText}</p></div> ${this.#live.session && (isRunning || !this.#isLive) ? run : nothing}`,
    };
  }
}
