import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice, status } from "../../../ui/controls/messages.ts";
import type { Final, HandedExperiment } from "../hand-in.ts";
import { agree, type Replay } from "./replay.ts";
import type { Item } from "./results.ts";

interface Context {
  engine: Engine;
  locale: Locale;
  replay: Replay;
}

function replayed({ engine, locale, replay }: Context, experiment: HandedExperiment): unknown {
  const text = locale.text.class;
  const { runs } = experiment;
  if (runs.length === 0) return html`<p class="note">${text.notRun}</p>`;
  const found = replay.found.get(experiment);
  const isThis = replay.experiment === experiment;
  const isRunning = isThis && replay.jobs.status === "running";
  const holds = runs.map(({ final }, at) => found?.[at] && agree(final, found[at]));
  const numbers = (final?: Final) =>
    final && `${locale.percent(final.accuracy, 1)} · ${locale.fixed(final.loss, 4)}`;
  const verdict = found && (holds.every(Boolean) ? text.confirmed : text.differs);
  // What was trained is read from the plan, since a label can say anything.
  const rows = runs.map(
    ({ label, plan: { options, steps }, final }, at) =>
      html`<tr><th scope="row">${label} <small>${options.scheme}, ${options.task ?? defaults.experiment.task}, ${locale.fill(text.plan, { steps, seed: String(options.seed) })}</small></th>
        <td>${numbers(final)}</td><td>${numbers(found?.[at])} ${holds[at] ? "✓" : "✗"}</td></tr>`,
  );
  return html`<div class="buttons">
      ${isRunning ? button(text.stop, () => replay.jobs.stop()) : button(text.replay, () => replay.start(engine, experiment))}
      ${status(locale, "caption", isRunning ? locale.text.common.training.underWay : verdict)}
    </div>
    ${isThis && replay.problem ? notice(`${text.unplayable} ${locale.explain(replay.problem)}`) : nothing}
    ${found ? html`<table><thead><tr>${text.replayColumns.map((name) => html`<th>${name}</th>`)}</tr></thead><tbody>${rows}</tbody></table>` : nothing}`;
}

/** Everything here was typed by a student, and is only ever shown as text. */
export function drawWritten(context: Context, { answers }: Item): TemplateResult[] {
  const text = context.locale.text.class;
  return answers.map(
    ({
      name,
      response,
      isRight,
      prediction,
      isElsewhere,
      experiment,
    }) => html`<div class="stack tight answer">
      <p class="subtitle">${name} ${isRight === undefined ? nothing : isRight ? "✓" : "✗"}</p>
      ${prediction ? html`<p><b>${text.prediction}:</b> ${prediction}</p>` : nothing}
      ${isElsewhere && !response ? html`<p class="note">${context.locale.text.assignment.file.elsewhere}</p>` : html`<p class="said">${response}</p>`}
      ${experiment ? replayed(context, experiment) : nothing}
    </div>`,
  );
}
