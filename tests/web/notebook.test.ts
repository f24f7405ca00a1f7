import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { jobsOf } from "../../web/features/experiments/comparison.ts";
import { entrantRun } from "../../web/features/experiments/job.ts";
import {
  entrantSchemes,
  readEntries,
  writeEntries,
} from "../../web/features/experiments/lab/entrant-list.ts";
import { planOf, refusalsOf } from "../../web/features/experiments/lab/experiment.ts";
import { measurementsAsCsv } from "../../web/features/experiments/lab/exports.ts";
import { MOST_KEPT, Notebook } from "../../web/features/experiments/lab/notebook.ts";
import { inspected } from "../../web/features/experiments/lab/probes.ts";
import { definition } from "../../web/features/experiments/lab/settings.ts";
import { snippetOf } from "../../web/features/experiments/lab/snippets.ts";
import { replaySettings } from "../../web/features/experiments/lab/values.ts";
import { verdictOf } from "../../web/features/experiments/lab/verdicts.ts";
import { outcomesOf } from "../../web/features/experiments/outcomes.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { palettes } from "../../web/ui/styles/palette.ts";
import { engine } from "./helpers.ts";

const appearance = { locale: localeFor("en"), palette: palettes.light };

function lab(settings, attributes = {}) {
  const state = new SettingsState(definition.settings, appearance.locale.text);
  for (const [name, value] of Object.entries(attributes)) state.start(name, value);
  state.change({ question: "free", steps: "4", ...settings });
  return { values: state.values, plan: planOf(appearance, state.values), problems: state.problems };
}

const snapshotsOf = (plan) =>
  jobsOf(plan).map((job) => {
    const run = entrantRun(engine, job);
    Array.from(run.work);
    const snapshot = run.snapshot();
    run.dispose();
    return snapshot;
  });
const finish = (plan) => outcomesOf(engine.spread, plan, snapshotsOf(plan));

test("a list of entrants keeps any text through writing and reading", () => {
  const entries = [
    { scheme: "formula", own: { formula: 'p%20 if j; "a\\"\n= 1', width: "" } },
    { scheme: "rope", own: { base: "1e+21" } },
  ];
  expect(readEntries(writeEntries(entries))).toEqual({ entries });
});

test.each([
  ["rope base=100; rope; sinusoidal", ["RoPE, base 100", "RoPE, base 10,000", "Sinusoidal"]],
  ["alibi mask=yes; alibi", ["ALiBi, mask on", "ALiBi, mask off"]],
  ["rope width=64; rope", ["RoPE, width 64", "RoPE, width 32"]],
  ["rope rate=0.010001; rope", ["RoPE, rate 0.010001", "RoPE, rate 0.01"]],
  ["learned base=5; learned; t5 layers=2", ["Learned", "Learned (2)", "T5 buckets, layers 2"]],
])("the labels of %s say what differs", (entrants, labels) => {
  expect(lab({ entrants }).plan.entrants.map(({ label }) => label)).toEqual(labels);
});

test("sixteen copies of one scheme each have an id and a look of their own", () => {
  const { entrants } = lab({ entrants: "rope;".repeat(16) }).plan;
  expect(new Set(entrants.map(({ id }) => id)).size).toBe(16);
  expect(new Set(entrants.map(({ colour, dash }) => colour + dash)).size).toBe(16);
});

test("each entrant trains with its own options, and with the lab's for the rest", () => {
  const entrants =
    'rope base=100 mask=yes pairing=half_split pairs=2; rope width=64 heads=2 layers=2 rate=0.02; formula formula="cos(p * j)" join=concatenate scale=3; sinusoidal';
  const expected = [
    { scheme: "rope", base: 100, causal: true, pairing: "half_split", rotaryDimensions: 4 },
    { scheme: "rope", base: 50, width: 64, heads: 2, layers: 2, learningRate: 0.02 },
    { scheme: "formula", formula: "cos(p * j)", join: "concatenate", embeddingScale: 3 },
    { scheme: "sinusoidal", base: 50 },
  ].map((options) => {
    const model = engine.experiment(options);
    model.train(4);
    const { loss } = model.evaluate();
    model.dispose();
    return loss;
  });
  const outcomes = finish(lab({ entrants, base: "50" }).plan);
  expect(outcomes.map(({ curve }) => curve.at(-1).loss.median)).toEqual(expected);
});

test.each([
  [{ entrants: "rope; rope2d", length: "20" }, /^RoPE 2-D: .*square, such as 16 or 25/],
  [{ entrants: "rope; none", task: "above", length: "20" }, /^RoPE and No positions: .*square/],
  [{ entrants: "rope; learned join=concatenate width=9 heads=3" }, /^Learned, .*multiple of 2/],
  [{ entrants: 'rope; formula formula="sin(q)"' }, /^Your formula, sin\(q\): “q” is not known/],
  [{ entrants: 'formula formula="1/p"' }, /^Your formula, 1\/p: .*p = 0/],
  [{ entrants: "rope base=abc" }, /^RoPE: Base.*Use a number/],
  [{ entrants: "rope bsae=1" }, /^RoPE: “bsae”\. Use width/],
  [{ entrants: "rope learned" }, /“learned”.*semicolon/],
  [{ entrants: "rope; roep" }, /“roep”\. Use none/],
  [{ entrants: "rope;".repeat(17) }, /at most 16/],
])("%j is refused, by name and with the reason", (settings, reason) => {
  const { plan, values } = lab(settings);
  expect(refusalsOf(engine, appearance.locale, plan, values)).toEqual([
    expect.stringMatching(reason),
  ]);
});

test("attention can be read from any copy, in any layer that it has", () => {
  const settings = { entrants: "rope; lstm; rope layers=3", model: "rope", layer: "3" };
  const { plan, values, problems } = lab({ ...settings, variant: "2" });
  expect([inspected(plan, values).label, values.layer, problems.size]).toEqual([
    "RoPE, layers 3",
    3,
    0,
  ]);
  expect([...lab(settings).problems.keys()]).toEqual(["layer"]);
});

test("on a grid, positions are scored on the next larger square, below its first row", () => {
  for (const outcome of finish(lab({ schemes: "rope,rope2d", task: "above", length: "9" }).plan)) {
    expect(outcome.byLength.map(({ length }) => length)).toEqual([9, 16, 25, 36]);
    expect(outcome.byPosition.map(({ position }) => position)).toEqual(
      [...Array(16).keys()].slice(4),
    );
  }
});

test("a verdict blames the mask only where an entrant has it", () => {
  const said = (entrants) => {
    const { plan } = lab({ entrants, task: "reverse", mask: "yes" });
    return verdictOf(appearance.locale, "free", plan, finish(plan)).sentences.join(" ");
  };
  expect(said("learned")).toContain("causal mask hides");
  expect(said("learned mask=no")).not.toContain("causal mask hides");
});

test("the CSV gives each entrant's settings after the released columns", async () => {
  const { plan } = lab({ entrants: 'rope base=100 mask=yes; formula formula="-p" width=8' });
  const lines = (await measurementsAsCsv(appearance.locale, plan, finish(plan)).text())
    .trim()
    .split("\r\n");
  const tail = (line) => line.split(",").slice(8).join();
  expect([lines[0], lines[1], lines.at(-1)].map(tail)).toEqual([
    "model,text,training_steps,training_length,language,width,heads,layers,rate,mask,base,pairing,pairs,join,scale,formula",
    '"RoPE, mask on, base 100",,4,16,,32,4,1,0.01,yes,100,adjacent,4,,1,',
    `"Your formula, width 8, -p",,4,16,,8,4,1,0.01,no,,,,add,1,'-p`,
  ]);
});

test("the notebook keeps the last few runs, each once and under its own settings", () => {
  const notebook = new Notebook();
  for (const seed of [0, 1, 2, 3, 4, 5, 6, 7, 5]) {
    const { plan, values } = lab({ schemes: "none", steps: "1", length: "2", seed: String(seed) });
    notebook.keep({ values, plans: jobsOf(plan), snapshots: snapshotsOf(plan) });
  }
  expect(notebook.runs).toHaveLength(MOST_KEPT);
  expect(notebook.runs.map(({ number }) => number)).toEqual([6, 8, 7, 5, 4, 3]);
  expect(notebook.open(engine, appearance, notebook.runs[1]).plan.seeds).toEqual([7]);
});

test("a run's settings replay it, whatever attributes the element has", () => {
  const { plan, values } = lab({ schemes: "rope", task: "text", sample: "code", seed: "3" });
  const replayed = lab(replaySettings(values), { base: "7", entrants: "t5", seeds: "2" });
  expect(jobsOf(replayed.plan)).toEqual(jobsOf(plan));
});

test.each(entrantSchemes)("%s has a snippet of its own in each library", (scheme) => {
  expect(snippetOf("NumPy", scheme)).toMatch(/^import numpy as np\n\n(import .*\n+)*def [^#]/);
  expect(snippetOf("PyTorch", scheme)).toMatch(/^import torch\n\n(import .*\n+)*def /);
  expect(snippetOf("NumPy", scheme) + snippetOf("PyTorch", scheme)).not.toContain("%%");
});
