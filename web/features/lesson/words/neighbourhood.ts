import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf, rowOf, tableOf } from "../../../engine/tables.ts";
import { wordKey } from "../../../engine/tokens/words.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { bars, largest } from "../../../ui/drawing/bars.ts";
import { boundOf } from "../../../ui/drawing/colour-scale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import type { WordVectors } from "./job.ts";

const NEIGHBOURS = 7;
const MAPPED_WORDS = 45;

/** One word among the others: a map, its nearest neighbours, and a caption. */
export function drawNeighbourhood(
  engine: Engine,
  appearance: Appearance,
  { vocabulary, vectors }: WordVectors,
  typed: string,
  wordField: TemplateResult,
): Drawing {
  const { locale, palette } = appearance;
  const text = locale.text.words;
  const found = vocabulary.indexOf(wordKey(typed.trim()));
  // The very commonest words are articles, whose neighbours say little.
  const picked = found >= 0 ? found : Math.min(20, vocabulary.length >> 1);
  const word = vocabulary[picked] ?? "";
  const { values: cosines } = engine.compareRows({
    first: tableOf([rowOf(vectors, picked)]),
    second: vectors,
    measure: "cosine",
  });
  const neighbours = largest(cosines, NEIGHBOURS + 1)
    .filter((id) => id !== picked)
    .slice(0, NEIGHBOURS);
  const trio = text.trio.map((each) => vocabulary.indexOf(each));
  const showsTrio = trio[0] === picked && !trio.includes(-1);
  const marked = showsTrio ? trio : [picked];
  const mapped = [...new Set([...marked, ...neighbours, ...vocabulary.keys()])].slice(
    0,
    MAPPED_WORDS,
  );
  const { coordinates, explained } = engine.principalComponents({
    table: tableOf(mapped.map((id) => rowOf(vectors, id))),
    count: 2,
    ofDirections: true,
  });
  const points = mapped.map((id, row) => ({
    x: cellOf(coordinates, row, 0),
    y: cellOf(coordinates, row, 1),
    label: vocabulary[id],
    highlight: id,
  }));
  const bound = boundOf(coordinates.values.map((value) => value * 1.1));
  const axis = (index: number) => ({
    min: -bound,
    max: bound,
    title: locale.fill(text.component, {
      number: index + 1,
      share: locale.percent(explained[index] ?? 0),
    }),
  });
  const title = locale.fill(text.map, { count: mapped.length });
  const cosineOf = (id = 0) => locale.fixed(cosines[id] ?? 0);
  const [first = "", second = "", third = ""] = text.trio;
  const caption = showsTrio
    ? locale.fill(text.trioCaption, {
        first,
        second,
        third,
        near: cosineOf(trio[1]),
        far: cosineOf(trio[2]),
      })
    : locale.fill(text.nearestCaption, {
        count: vocabulary.length,
        word,
        nearest: vocabulary[neighbours[0] ?? 0] ?? "",
        similarity: cosineOf(neighbours[0]),
      });
  return {
    body: html`<div class="stack tight">
        ${chart(appearance, {
          title,
          height: 340,
          x: axis(0),
          y: axis(1),
          hideLegend: true,
          subject: points[0],
          series: [
            {
              label: word,
              colour: palette.meaning,
              shape: "dots",
              strong: true,
              points: points.slice(0, marked.length),
            },
            {
              label: text.word,
              colour: palette.muted,
              shape: "dots",
              points: points.slice(marked.length),
            },
          ],
        })}
      </div>`,
    caption,
    below: html`<div class="stack tight">
        ${wordField} ${found < 0 && typed.trim() ? notice(locale.fill(text.unknown, { word: typed, fallback: word })) : nothing}
        <p class="subtitle">${locale.fill(text.neighbours, { word })}</p>
        ${bars(neighbours.map((id) => ({ label: vocabulary[id], highlight: id, share: cosines[id] ?? 0, value: cosineOf(id) })))}
      </div>`,
  };
}
