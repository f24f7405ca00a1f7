import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { definition as heatmap } from "../../web/features/lesson/heatmap/settings.ts";
import { definition as parallel } from "../../web/features/lesson/parallel/settings.ts";
import { definition as pipeline } from "../../web/features/lesson/pipeline/settings.ts";
import { VIEW_VERSION } from "../../web/runtime/host/plain-link.ts";
import { defaultOf, evaluate, settingsOf } from "../../web/ui/settings/settings.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { definitions } from "./definitions.ts";

const { text } = localeFor("en");
const stateOf = ({ settings }) => new SettingsState(settings, text);

test("a refused value keeps the last good one, and the others still apply", () => {
  const state = stateOf(heatmap);
  state.change({ positions: "100" });
  state.change({ positions: "1e9", base: "2,5", layout: "zigzag" });
  expect(state.values).toMatchObject({ positions: 100, base: 2.5, layout: "interleaved" });
  expect([...state.problems.keys()].sort()).toEqual(["layout", "positions"]);
  expect(state.forLink()).toEqual({ positions: "100", base: "2.5" });
});

test("a picked row follows a shrinking table with no complaint", () => {
  const state = stateOf(heatmap);
  state.change({ row: "60", dimensions: "2" });
  state.change({ positions: "10", layout: "tensor2tensor" });
  expect(state.values).toMatchObject({ row: 9, dimensions: 4 });
  expect(state.problems.size).toBe(0);
  state.change({ positions: "100" });
  expect(state.values.row).toBe(60);
});

test("reset returns to the attributes", () => {
  const state = stateOf(heatmap);
  state.start("positions", "32");
  state.change({ positions: "5", base: "7" });
  state.reset();
  expect(state.values).toMatchObject({ positions: 32, base: 10000 });
});

test("the example follows the language until the reader types", () => {
  const state = stateOf(pipeline);
  state.useText(localeFor("pt").text);
  expect(state.values.sentence).toBe("o cão mordeu o homem");
  state.change({ sentence: "" });
  state.useText(text);
  expect(state.forLink()).toEqual({ sentence: "" });
});

test("a sentence may have 1,024 words and no more", () => {
  const state = stateOf(pipeline);
  state.change({ sentence: "a ".repeat(1024) });
  expect(state.problems.size).toBe(0);
  state.change({ sentence: "a ".repeat(1025) });
  expect(state.problems.get("sentence").code).toBe("too_many_words");
});

function referenceRow(name, setting, values) {
  const range = setting.range && evaluate(setting.range, values, text);
  const allowed = range
    ? `${range.whole ? "whole number" : "number"}, ${range.min} to ${range.max}${setting.range === range ? "" : " †"}`
    : (setting.choices?.map((choice) => `\`${choice}\``).join(", ") ?? "text") +
      (setting.kind === "choices" ? "; one or more, with commas" : "");
  const start = String(defaultOf(setting, values, text));
  const shown = start.startsWith("import ") ? "the starting code" : start && `\`${start}\``;
  return `| \`${name}\` | ${setting.label(text)} | ${allowed} | ${shown} |`;
}

test("a sentence that is typed back to its default follows the language, as its link does", () => {
  const state = new SettingsState(pipeline.settings, localeFor("en").text);
  state.change({ sentence: "the dog bit the man" });
  state.useText(localeFor("pt-BR").text);
  expect([state.values.sentence, state.forLink()]).toEqual(["o cão mordeu o homem", {}]);
  state.change({ sentence: "outra frase" });
  state.useText(localeFor("en").text);
  expect(state.forLink()).toEqual({ sentence: "outra frase" });
});

test("docs/settings.md lists every setting as it is declared", async () => {
  const all = Object.values(definitions);
  const sections = all.map((definition) => {
    const { values } = stateOf(definition);
    const rows = settingsOf(definition.settings).map(([name, setting]) =>
      referenceRow(name, setting, values),
    );
    return [
      `## \`${definition.name}\``,
      "",
      "| Setting | Meaning | Allowed | Default |",
      "|---|---|---|---|",
      ...rows,
    ].join("\n");
  });
  const opening = `# Settings

Each setting is an attribute, \`<posenc-heatmap base="100">\`, and a URL parameter, \`?heatmap.base=100\`.
Every element also takes \`lang\` and \`theme\` (\`light\`, \`dark\` or \`auto\`). Default texts follow the language.
A range marked † depends on other settings, and is given for their defaults. A URL needs \`v=${VIEW_VERSION}\` to
start from these defaults: see [Links](formats.md#links-version-${VIEW_VERSION}).

This page is written from the declarations by \`npm test -- unit --update\`.`;
  await expect(`${[opening, ...sections].join("\n\n")}\n`).toMatchFileSnapshot(
    "../../docs/settings.md",
  );
});

test("a default that stands in for a refused value follows the language", () => {
  const state = new SettingsState(parallel.settings, localeFor("pt-BR").text);
  state.change({ sentence: "x".repeat(25_000) });
  state.useText(text);
  expect(state.values.sentence).toBe(text.waves.example);
  expect(state.forLink()).toEqual({});
});
