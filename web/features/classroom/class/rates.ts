import { css, html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { copyLink } from "../../../ui/controls/copy-link.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { figureLink } from "../../../ui/elements/figure-link.ts";
import { rich } from "../../quiz/question/rich-text.ts";
import type { Item } from "./items.ts";
import { type Graded, isStudents, type Results, rateOf } from "./results.ts";

/** Of wrong answers that tie, this many are shown. */
const TIES = 2;

export const rateStyles = css`
  .rate { overflow-wrap: anywhere; }
  .rate { position: relative; display: grid; grid-template-columns: minmax(0, 24em) minmax(max(30%, 8em), 1fr); gap: 0.1em 1em; align-items: start; }
  .rate > :nth-child(n + 3) { grid-column: 1 / -1; }
  .meter { display: block; height: 0.7em; margin-top: 0.4em; border-radius: 3px; background: linear-gradient(90deg, var(--good) var(--share), var(--line) 0); }
  .weak .meter { --good: var(--bad); }
  .asks { grid-template-columns: minmax(0, 1fr) max(30%, 8em); }
  .asks { padding-top: 0.7em; border-top: 1px solid var(--line); }
  .mistake { max-width: 46em; padding-left: 0.7em; border-left: 3px solid var(--bad); font-size: 0.9375em; }
  .mistake > :last-child { color: var(--muted); }
  .opens { display: flex; align-items: start; margin-top: -0.6em; }
  posenc-ui-figure-link { flex: 1; min-width: 0; }
  img { max-width: 100%; }
`;

export const stemOf = ({ question, stem }: Item): unknown =>
  question ? rich(stem, question) : stem;

function meter(locale: Locale, rate: Pick<Graded, "right" | "answered">): TemplateResult {
  const share = rateOf(rate);
  const { right, answered } = rate;
  return html`<p class="note"><span class="meter" style="--share:${100 * share}%"></span>
    <b>${locale.percent(share)}</b> · ${locale.fill(locale.text.class.outOf, { right, answered })}</p>`;
}

/** `goal` is the share under which a chapter should be taught again. */
export function drawChapters(
  appearance: Appearance,
  { chapters }: Results,
  goal: number,
): TemplateResult[] {
  const { locale } = appearance;
  return chapters.map((each) => {
    const { chapter, link } = each;
    const isWeak = rateOf(each) < goal;
    return html`<div class="rate ${isWeak ? "weak" : ""}"><p>${chapter.title}</p>${meter(locale, each)}
      ${isWeak && link ? html`<div class="opens">${figureLink(appearance, locale.text.class.figure, link)}${copyLink(locale, chapter.title, () => ({ chapter: chapter.id }))}</div>` : nothing}
    </div>`;
  });
}

export function drawQuestion(appearance: Appearance, item: Graded, goal: number): TemplateResult {
  const { locale } = appearance;
  const text = locale.text.class;
  const { question, mistakes } = item;
  return html`<div class="rate asks ${rateOf(item) < goal ? "weak" : ""}">
    <p>${stemOf(item)} ${item.isVaried ? html`<span class="note">${text.varied}</span>` : nothing}</p>${meter(locale, item)}
    ${mistakes.slice(0, TIES).map(
      ({ text: said, isRich, why, count }) => html`<div class="mistake">
        <p><b>${locale.fill(text.gave, { count })}</b> ${isRich ? rich(said, question) : said}</p><p>${isStudents(item) ? why : rich(why, question)}</p>
      </div>`,
    )}
    ${question?.link && item.right < item.answered ? figureLink(appearance, text.figure, question.link) : nothing}
  </div>`;
}
