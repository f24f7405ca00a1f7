import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { handInOf, missed } from "../hand-ins.ts";
import { signIn } from "./student.ts";

const TRAINED = { timeout: 60_000 };
const QUICK = { question: "free", steps: 30, run: "yes" };
const shows = (selector) => (figure) =>
  expect(figure.locator(selector).first()).toBeVisible(TRAINED);
const press = (figure, name) => figure.getByRole("button", { name, exact: true }).click();
const signsInTo = (selector) => (figure) =>
  signIn(figure, "Aluno").then(() => shows(selector)(figure));

const checks = (name, finding) => async (figure) => {
  const buffer = readFileSync(new URL(`../data/${name}`, import.meta.url));
  await figure.locator("input[type=file]").setInputFiles({ name: "a", mimeType: "", buffer });
  await expect(figure.locator(".caption")).toContainText(finding, TRAINED);
};

/** A checkpoint with one matrix, each column a wave that repeats every 32 rows. */
export function checkpoint(name, rows = 64, columns = 4) {
  const header = Buffer.from(
    JSON.stringify({
      [name]: { dtype: "F32", shape: [rows, columns], data_offsets: [0, 4 * rows * columns] },
    }),
  );
  const values = Float32Array.from({ length: rows * columns }, (_, at) =>
    Math.sin((Math.PI * Math.floor(at / columns)) / 16 + (at % columns)),
  );
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    Buffer.from(values.buffer),
  ]);
}

async function answerWrongly(figure) {
  for (const field of await figure.locator(".typed, .essay").all()) await field.fill("7");
  for (const menu of await figure.locator(".match select").all()) await menu.selectOption("0");
  for (const option of (await figure.locator(".option input").all()).slice(0, 1))
    await option.check();
  await figure.locator("posenc-ui-question .primary").click();
  await shows("[data-result]")(figure);
}

/** Every way that a figure can look: its name, its settings, and what is done to it, in English. */
export const STATES = [
  ["who", {}, shows("text=Now swap")],
  [
    "who",
    { pattern: "won", order: "2-1-0-3-4-5-6-7" },
    (figure) => figure.locator(".tile").nth(4).click(),
  ],
  ["attention", { step: 3, order: "3-4-2-0-1" }, shows("text=kept its arc")],
  ["attention", { positions: "yes" }, shows("text=looks at every word")],
  ["inside", {}, shows("text=straight to the biter")],
  ["inside", { voice: "passive", position: 12 }, shows("text=never used")],
  ["workbench", {}, (figure) => press(figure, "Run").then(() => shows(".headline")(figure))],
  ["workbench", { exercise: "position-ids", step: 3 }, (figure) => press(figure, "Hint")],
  ["recap", {}, shows("text=straight to the biter")],
  ["clocks", {}],
  ["clocks", { stage: "table" }],
  ["clocks", { stage: "bits" }],
  ["pipeline", {}],
  ["pipeline", { token: 1 }],
  ["pipeline", { scheme: "learned" }],
  ["pipeline", { scheme: "binary", step: 2, dimensions: 999 }],
  ["order", { preset: "own", scheme: "sinusoidal" }],
  ["words", {}],
  ["words", { part: "train", run: "yes" }, shows("posenc-ui-figure-link")],
  ["parallel", { tokens: 1_000_000 }],
  ["attempts", {}],
  ["attempts", { scheme: "fraction" }],
  ["attempts", { scheme: "sinusoidal" }],
  ["attempts", { scheme: "binary", words: 128 }],
  ["heatmap", { positions: 8192, dimensions: 4096, zoom: 1, base: 1e15 }],
  [
    "heatmap",
    { scheme: "learned" },
    (figure) => press(figure, "Train a table").then(() => shows("canvas")(figure)),
  ],
  ["waves", {}],
  ["worked", { degrees: "yes", position: 2 ** 31 - 1 }],
  ["worked", { mode: "fill" }, (figure) => figure.locator(".sheet input").first().fill("2")],
  ["distance", {}],
  ["distance", { positions: 256, position: 255, offset: -255 }],
  ["rotary", {}],
  ["rotary", { scheme: "sinusoidal" }],
  ["rotary", { scheme: "alibi" }],
  ["rotary", { scheme: "t5" }],
  ["helix", {}],
  ["lab", {}],
  ["lab", { question: "longer" }],
  ["lab", { prediction: "a", run: "yes" }, shows(".verdict b")],
  ["lab", { ...QUICK, view: "table", seeds: 2 }, shows(".verdict b")],
  ["lab", { ...QUICK, view: "attention", layers: 2 }, shows(".verdict b")],
  ["lab", { ...QUICK, view: "length", task: "text" }, shows(".verdict b")],
  [
    "lab",
    { ...QUICK, schemes: "rope,rope2d", task: "above", view: "answers" },
    shows(".verdict b"),
  ],
  [
    "lab",
    { ...QUICK, entrants: "rope base=100; rope; formula" },
    async (figure) => {
      await shows(".verdict b")(figure);
      await figure.getByRole("button", { name: "Edit: Your formula" }).click();
      await figure.locator("#entrant-formula").fill("sin(");
      await shows(".kept canvas")(figure);
    },
  ],
  ["lab", { ...QUICK, view: "position", rate: 100 }, shows(".notice")],
  ["why", { question: "probe", steps: 300, run: "yes" }, shows(".verdict b")],
  ["why", { question: "cosine", prediction: "c", run: "yes" }, shows(".verdict b")],
  ["invent", {}],
  ["invent", { formula: "sin(p) + 2p" }],
  ["stretch", {}],
  ["stretch", { run: "yes", scaling: "yarn", factor: 4 }, shows(".verdict b")],
  ["grid", { shuffle: 1 }],
  ["grid", { part: "similarity", patch: 0 }],
  ["grid", { part: "vit" }],
  ["grid", { part: "race", run: "yes" }, shows(".verdict b")],
  ["surgery", { operation: "none" }],
  ["surgery", { model: "distilbert/distilgpt2", part: "heads", operation: "shuffle" }],
  ["surgery", { part: "heads" }],
  ["surgery", { part: "length" }],
  ["surgery", { model: "um/modelo", sentence: "Not a recorded one." }],
  ...["why-positions", "why-positions-words", "rope-facts", "who-uses", "cell-sine"].map(
    (question) => ["check", { question }, answerWrongly],
  ),
  ["quiz", {}, (figure) => figure.getByRole("radio", { name: "Summary" }).check()],
  ["ask", {}],
  ["ask", { question: "rope", answer: "rnn" }],
  ["ask", { question: "bolo" }],
  ["quiz", { mode: "practice", round: 2 }, answerWrongly],
  [
    "quiz",
    { vary: "yes" },
    (figure) => press(figure, "Start").then(() => shows(".problem")(figure)),
  ],
  ["quiz", { vary: "yes", heading: "RoPE 3" }, (figure) => signIn(figure, "Aluno")],
  ["quiz", { ask: "none", tasks: "why-base" }, signsInTo(".guesses")],
  [
    "quiz",
    { ask: "none", tasks: "lab-free" },
    async (figure) => {
      await signIn(figure, "Aluno");
      await figure.locator("#written").fill("RoPE");
      await press(figure, "Record my prediction");
      await shows("posenc-lab .inside")(figure);
    },
  ],
  ["quiz", { ask: "none", tasks: "implement" }, signsInTo(".picker")],
  ["assignment", { heading: "RoPE 3", instructions: "1 + 2\n3 + 4" }],
  ["builder", { scope: "chapters", heading: "RoPE 3", tasks: "implement" }],
  ["checker", { example: "column" }, shows("canvas")],
  ["checker", { example: "none" }],
  ["checker", { axis: "2" }, checks("pytorch/rope-views.npz", "Overwritten too soon")],
  ["checker", { stated: "yes" }, checks("homework/times-for-power.csv", "Steady waves")],
  ["class", {}],
  [
    "class",
    { goal: 80 },
    async (figure) => {
      // What a student wrote is shown as it is, so here it is in words that pass for Portuguese.
      const essay = { ...missed(""), id: "fair-test", kind: "essay", text: "A ordem das palavras" };
      const texts = { 1: handInOf("Aluno", { answers: [missed("speed"), essay] }), 2: "?" };
      await figure.locator("input[type=file]").setInputFiles(
        Object.entries(texts).map(([name, text]) => ({
          name,
          mimeType: "text/html",
          buffer: Buffer.from(text),
        })),
      );
      await shows(".notice")(figure);
    },
  ],
  ["models", { view: "similarity" }],
  ["models", { recording: "vit" }, (figure) => figure.locator(".mosaic").waitFor()],
  ["models", { part: "config" }],
  ["models", { part: "config", config: '{"model_type": "gemma3_text"}' }],
  [
    "models",
    {},
    async (figure) => {
      const buffer = checkpoint("visual.pe", 17);
      await figure.locator("input[type=file]").setInputFiles({ name: "a", mimeType: "", buffer });
      await shows("text=4 × 4")(figure);
    },
  ],
  [
    "models",
    { view: "components" },
    async (figure) => {
      const file = { name: "a", mimeType: "text/plain", buffer: checkpoint("wpe.weight") };
      await figure.locator("input[type=file]").setInputFiles(file);
      await shows("text=Its first principal axis")(figure);
    },
  ],
  [
    "builder",
    {
      scope: "figures",
      figures: "quiz",
      questions: "Quiz.\n\n1? {T}\n\n2? {=a ~%50%b#c}\n\n3? {",
      address: "a.br",
    },
  ],
];

/** Waits for the redraws that follow a change: a figure's new width, and then its charts. */
export const settle = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) {
      await new Promise(requestAnimationFrame);
      if (document.querySelector("head script[src]")) frame = -1; // a part is on its way
    }
  });

/** A fold draws its inside, which may hold more drawers, once it is open. */
export async function openDrawers(scope) {
  const closed = scope.locator("figure details:not([open])");
  // A figure may also gain a drawer meanwhile, when its training ends.
  await expect(async () => {
    while (
      (await closed.evaluateAll((all) => all.map((each) => each.setAttribute("open", "")))).length >
      0
    );
    await expect(scope.locator(".fold:not(:has(.stack))")).toHaveCount(0, { timeout: 1000 });
  }).toPass({ timeout: 15_000 });
}

/** Opens one of the states, with all its controls on show. */
export async function enter(open, [name, settings, act]) {
  const figure = await open(name, settings);
  await act?.(figure);
  await openDrawers(figure);
  return figure;
}
