import { nothing, type SVGTemplateResult, svg } from "lit";
import { textWidth } from "../../../ui/drawing/svg.ts";
import type { Block } from "./spec.ts";

/** The thickness of an arc that has all the weight. */
const FULL = 13;
/** A thinner arc would not show. */
const HAIR = 0.1;
const LABEL_ROOM = 22;

/** A change too small to see then leaves its element alone. */
const round = (length: number) => Math.round(20 * length) / 20;

export interface BlockView {
  block: Block;
  top: number;
  width: number;
  /** Where each token is at this moment. */
  xs: number[];
  /** The place whose arcs stand out, if any does. */
  looker?: number;
  /** What stands under the tokens. */
  labels?: string[];
  /** The weight to draw at this moment. */
  weightOf(query: number, key: number): number;
}

/** One block's attention: an arc from each token that looks to each that it looks at. */
export function drawBlock({
  block,
  top,
  width,
  xs,
  looker,
  labels,
  weightOf,
}: BlockView): SVGTemplateResult {
  const { weights, height, marks = [], link } = block;
  const floor = top + height - (weights ? LABEL_ROOM : 13);
  const reach = floor - top - 12;
  const full = block.showsAll ? FULL / 2 : FULL;
  const xOf = (place: number) => xs[place] ?? 0;

  /** Arcs to the right fly lower, so that the two between one pair of tokens stay apart. */
  const riseOf = (from: number, to: number) =>
    reach * (to < from ? 1 : 0.75) * (0.42 + (0.68 * Math.abs(to - from)) / width);
  const path = (query: number, key: number, short = 0) => {
    const [from, to] = [xOf(query), xOf(key)];
    if (query === key) return `M${from} ${floor}c-17 -24 17 -24 0 0`;
    const handle = floor - (4 / 3) * riseOf(from, to);
    return `M${from} ${floor}C${from} ${handle} ${to} ${handle} ${to} ${floor - short}`;
  };
  /** An arc as an outline to fill. A token's faint arcs are then one element, which keeps a phone smooth. */
  const ribbon = (query: number, key: number) => {
    const half = round((full * weightOf(query, key)) / 2);
    if (2 * half < HAIR) return "";
    const spread = query === key ? 5 : 0;
    const [from, to] = [xOf(query), xOf(key)];
    const [left, right] = [round(Math.min(from, to) - spread), round(Math.max(from, to) + spread)];
    const rise = spread ? 12 : riseOf(from, to);
    const [outer, inner] = [half, -half].map((side) => round(floor - (4 / 3) * (rise + side)));
    return `M${left - half} ${floor}C${left - half} ${outer} ${right + half} ${outer} ${right + half} ${floor}H${right - half}C${right - half} ${inner} ${left + half} ${inner} ${left + half} ${floor}z`;
  };
  const faint = (query: number) =>
    query === looker ? nothing : svg`<path d=${xs.map((_, key) => ribbon(query, key)).join("")} />`;
  const arc = (query: number, key: number) => {
    const thickness = round(full * weightOf(query, key));
    const tip = key === query ? 0 : round(Math.min(6 * thickness, 2.5 + 0.7 * thickness));
    return svg`<path class="arc" d=${path(query, key, 3 + tip)} stroke-width=${thickness} />
      <path class="tip" d="M${xOf(key)} ${floor - 2}l${tip} ${-1.25 * tip}h${-2 * tip}z" />`;
  };
  const own = weights?.[looker ?? -1] ?? [];
  const landing = own.indexOf(Math.max(...own));
  const badge = (x: number, y: number, label: string) => {
    const room = textWidth(label, 11.5, 700) + 12;
    return svg`<g class="mark"><rect x=${x - room / 2} y=${y - 9} width=${room} height="18" rx="9" /><text x=${x} y=${y + 4}>${label}</text></g>`;
  };
  return svg`<g class="block">
    ${block.showsAll ? svg`<g class="faint ${looker === undefined ? "alone" : ""}">${xs.map((_, query) => faint(query))}</g>` : nothing}
    ${own.map((_, key) => arc(looker ?? 0, key))}
    ${link ? svg`<path class="link" d=${path(link.from, link.to)} />` : nothing}
    ${xs.map((x, place) => svg`<circle class="node" cx=${x} cy=${floor} r=${weights && place === looker ? 1 + full / 2 : 3} />`)}
    ${labels?.map((label, place) => svg`<text class="label ${place === landing ? "landing" : ""}" x=${xOf(place)} y=${floor + 17}>${label}</text>`)}
    ${marks.map(({ place, label }) => badge(xOf(place), floor, label))}
    ${link?.label ? badge((xOf(link.from) + xOf(link.to)) / 2, floor - riseOf(xOf(link.from), xOf(link.to)), link.label) : nothing}
    <text class="title" x="9" y=${top + 15}>${block.title}</text>
  </g>`;
}
