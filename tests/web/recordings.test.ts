import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { cellOf } from "../../web/engine/tables.ts";
import { recordedMosaic } from "../../web/features/experiments/grid/vit.ts";
import { attentionOf, operations } from "../../web/features/models/decoder/studies.ts";
import { recordedTables } from "../../web/features/models/models/recordings/recordings.ts";
import {
  moreAttention,
  recordedFindings,
  recordingOf,
} from "../../web/features/models/surgery/recordings/recordings.ts";
import { EXAMPLES, MODELS, OPENING, OPERANDS } from "../../web/features/models/surgery/settings.ts";
import { lengthStudies, sentenceStudies } from "../../web/features/models/surgery/wanted.ts";
import { wordsVerdict } from "../../web/features/models/surgery/words.ts";
import { loadEngine } from "../../web/library.ts";
import { dataFile } from "./helpers.ts";

const checkpoints = JSON.parse(dataFile("models/tables.json"));

test("what surgery opens on needs no heavy part", () => {
  expect(moreAttention.state).toBe("unasked");
  for (const study of sentenceStudies({ ...OPERANDS, ...OPENING }))
    expect(recordedFindings(OPENING.model, study).attention).toHaveLength(6 * 4 * 91);
});

test.each(MODELS)("all that surgery offers before a download is recorded of %s", async (model) => {
  await moreAttention.load();
  const { hasRope } = recordingOf(model);
  for (const study of lengthStudies("", hasRope))
    expect(recordedFindings(model, study)).toHaveProperty("losses");
  for (const sentence of EXAMPLES) {
    for (const operation of operations) {
      const [before, after] = sentenceStudies({ ...OPERANDS, sentence, operation }).map((study) =>
        recordedFindings(model, study),
      );
      expect(before.tokens.join("")).toBe(sentence);
      const verdict = wordsVerdict(localeFor("en"), before, after, operation, hasRope);
      expect(verdict.includes("exactly as it was"), verdict).toBe(hasRope && operation === "shift");
      // Each head's arcs are those of its own bar, up to the rounding of both.
      const gaps = after.habits.previous.flatMap((heads, layer) =>
        heads.map((share, head) => {
          const rows = attentionOf(after, { layer, head }).slice(2);
          return Math.abs(share - rows.reduce((sum, row) => sum + row.at(-2), 0) / rows.length);
        }),
      );
      expect(Math.max(...gaps)).toBeLessThan(0.031);
    }
  }
});

test.each([
  ["bert", 512],
  ["vit", 196],
])("the recorded table of %s has its checkpoint's values and cosines", async (name, rows) => {
  const { model, table } = await recordedTables[name].load();
  const { cells, cosines } = checkpoints[name];
  expect([model, table.rows, table.columns]).toEqual([checkpoints[name].model, rows, 768]);
  for (const [row, column, value] of cells) {
    const largest = Math.max(...table.values.subarray(768 * row, 768 * (row + 1)).map(Math.abs));
    expect(Math.abs(cellOf(table, row, column) - value)).toBeLessThan(largest / 250);
  }
  const found = (await loadEngine()).compareRows({ first: table, measure: "cosine" });
  for (const [row, column, cosine] of cosines)
    expect(cellOf(found, row, column)).toBeCloseTo(cosine, 2);
});

test("grid's tiles have the ViT's own cosines", () => {
  const { patches, cosines } = recordedMosaic;
  for (const [patch, other, cosine] of checkpoints.vit.cosines)
    expect(cellOf(cosines, patches.indexOf(patch), other)).toBeCloseTo(cosine, 2);
});
