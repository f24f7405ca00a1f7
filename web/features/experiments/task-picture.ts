import { css, html, nothing, svg, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import type { LabTask } from "../../engine/types.ts";
import { clamp } from "../../support/ranges.ts";
import { inOrder } from "../../ui/tiles/order.ts";

// What a model is asked to do: an input, the answer wanted, and a wire from each digit to its place.

export const DIGITS_OF_PI = "3141592653589793238462643383279502884197169399375105820974944592";
/** The position whose wire stands out, and which the note explains. */
const EXAMPLE = 2;
const WIDEST_CELL = 72;

export interface ShownTask {
  task: LabTask;
  /** In training. */
  length: number;
  /** The length of a longer input that the models are tested on. */
  tested?: number;
}

export const taskStyles = css`
  .task { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.3em; }
  .task svg { text-anchor: middle; }
  .task .row-name { fill: var(--muted); font-size: 13px; font-weight: 600; text-anchor: start; }
  .task .place { fill: var(--position); }
  .task rect { fill: color-mix(in srgb, var(--meaning) 13%, var(--card)); }
  .task .digit { fill: var(--ink); font-weight: 600; }
  .task .wire { fill: none; stroke: var(--outline); stroke-opacity: 0.55; }
  .task :is(.example, [data-lit]) .wire { stroke: var(--meaning); stroke-width: 2.5; stroke-opacity: 1; }
  .task :is(.example, [data-lit]) rect { fill: var(--meaning); }
  .task :is(.example, [data-lit]) .digit { fill: var(--card); }
  .task [data-lit] { filter: none; }
  .task .beyond { fill: var(--panel); stroke: var(--outline); stroke-dasharray: 3 3; }
  .task > p { font-size: 0.875em; line-height: 1.35; }
`;

/** The engine's answer to digits that spell each position shows where it takes each answer from. */
export function sourcesOf(
  engine: Engine,
  { task, length, tested = length }: ShownTask,
): (number | undefined)[] {
  const model = engine.experiment({ task, length, scheme: "none" });
  try {
    const places = String(tested - 1).length;
    const spelled = inOrder(tested).map((position) => String(position).padStart(places, "0"));
    const answers = inOrder(places).map(
      (place) => model.predict(spelled.map((digits) => digits[place]).join("")).targets,
    );
    return spelled.map((_, at) =>
      answers[0]?.[at] === undefined ? undefined : Number(answers.map((row) => row[at]).join("")),
    );
  } finally {
    model.dispose();
  }
}

export const digitAt = (position: number): string =>
  DIGITS_OF_PI.charAt(position % DIGITS_OF_PI.length);

/** The positions that are drawn. Of a longer input: its start, where training ended, and its end. */
function columnsOf({ length, tested }: ShownTask): (number | "gap")[] {
  if (!tested || tested <= length) return inOrder(length);
  const run = (from: number, count: number) => inOrder(count).map((at) => from + at);
  return [...run(0, 4), "gap", ...run(length - 2, 5), "gap", ...run(tested - 2, 2)];
}

export function taskPicture(
  engine: Engine,
  locale: Locale,
  shown: ShownTask,
  room: number,
): TemplateResult {
  const text = locale.text.lab.picture;
  const sources = sourcesOf(engine, shown);
  const columns = columnsOf(shown);
  const pitch = Math.min(WIDEST_CELL, room / columns.length);
  const side = 0.88 * pitch;
  const tall = clamp(side, { min: 24, max: 38 });
  const top = 38;
  const bottom = top + tall + (shown.task === "previous" ? 1 : 1.7) * tall;
  const [width, height] = [pitch * columns.length, bottom + tall + 20];
  const centreOf = (position: number) => (columns.indexOf(position) + 0.5) * pitch;
  const digitSize = 0.58 * tall;
  const cell = (position: number, y: number, digit: string) =>
    svg`<rect x=${centreOf(position) - side / 2} y=${y} width=${side} height=${tall} rx="4" />
      <text class="digit" x=${centreOf(position)} y=${y + tall / 2} dy="0.36em" font-size=${digitSize}>${digit}</text>`;
  const example = shown.tested && shown.tested > shown.length ? shown.length + 1 : EXAMPLE;
  const column = (position: number | "gap", at: number) => {
    if (position === "gap")
      return [top, bottom].map(
        (y) => svg`<text x=${(at + 0.5) * pitch} y=${y + tall / 2} fill="currentColor">…</text>`,
      );
    const source = sources[position];
    return svg`<text class="place" x=${centreOf(position)} y=${top - 5} font-size=${pitch < 30 ? 10.5 : 13}>${position}</text>
      ${cell(position, top, digitAt(position))} ${cell(position, bottom, source === undefined ? "·" : digitAt(source))}`;
  };
  // A wire's group draws its two cells again, so that all three light up together.
  const wire = (position: number) => {
    const source = sources[position];
    if (source === undefined || !columns.includes(source)) return nothing;
    const [from, to, middle] = [centreOf(source), centreOf(position), (top + tall + bottom) / 2];
    return svg`<g class=${position === example ? "example" : ""} data-highlight="wire-${position}">
      <path class="wire" d="M${from} ${top + tall}C${from} ${middle} ${to} ${middle} ${to} ${bottom}" />
      ${cell(source, top, digitAt(source))} ${cell(position, bottom, digitAt(source))}</g>`;
  };
  const edge = columns.indexOf(shown.length) * pitch;
  const beyond = svg`<rect class="beyond" x=${edge} y="0.5" width=${width - edge - 0.5} height=${bottom + tall + 4} rx="6" />
    <text class="row-name" x=${edge + 6} y="16">${text.beyond}</text>`;
  const drawn = columns.filter((each) => each !== "gap");
  const answer = drawn.flatMap((position) => sources[position] ?? []).map(digitAt);
  const spoken = `${text.input}: ${drawn.map(digitAt).join(" ")}. ${text.wanted}: ${answer.join(" ")}.`;
  const note = locale.fill(shown.task === "previous" ? text.previous : text.moved, {
    position: example,
    source: sources[example] ?? 0,
  });
  return html`<div class="task">
    <svg role="img" aria-label=${spoken} width=${width} height=${height} viewBox="0 0 ${width} ${height}">
      ${edge > 0 ? beyond : nothing}
      <text class="row-name" y="16">${text.input}</text>
      ${columns.map(column)} ${drawn.filter((each) => each !== example).map(wire)} ${wire(example)}
      <text class="row-name" y=${height - 3}>${text.wanted}</text>
    </svg>
    <p>${note}</p>
  </div>`;
}
