import { mkdir, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { moduleOf } from "../build/bundle.mjs";
import { ensurePython } from "../setup/python.mjs";
import { run } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";

const [SIDE, WIDTH] = [7, 16];
const LENGTH = SIDE * SIDE;
/** Past the distance at which T5's buckets end. */
const FAR = 140;

/** @param {number} length */
const upTo = (length) => [...Array(length).keys()];

/** Arbitrary embeddings, or queries. */
const x = upTo(LENGTH).map((row) => upTo(WIDTH).map((column) => Math.sin(row * WIDTH + column)));

/** @param {any} engine */
function valuesOf(engine) {
  /** @param {object} options */
  const table = (options) => [
    ...engine.table({ positions: LENGTH, dimensions: WIDTH, ...options }).values,
  ];
  /** @param {object} options */
  function added(options) {
    const model = engine.experiment({ length: LENGTH, width: WIDTH, ...options });
    const { values } = model.positionTable(LENGTH);
    model.dispose();
    return [...values];
  }
  /** @type {(vector: number[], position: number, options?: object) => number[]} */
  const turn = (vector, position, options) => [...engine.rotate({ vector, position, ...options })];
  /** @param {boolean} bidirectional */
  const buckets = (bidirectional) =>
    upTo(FAR).map((query) =>
      upTo(FAR).map((key) => engine.t5Bucket({ offset: key - query, bidirectional })),
    );
  const formula = "sin(p * (j + 1) / 5)";
  return {
    x,
    side: SIDE,
    ...Object.fromEntries(
      ["index", "fraction", "binary", "sinusoidal"].map((scheme) => [scheme, table({ scheme })]),
    ),
    ...Object.fromEntries(
      ["learned", "random", "sinusoidal2d"].map((scheme) => [scheme, added({ scheme })]),
    ),
    sinusoidalAt100: table({ scheme: "sinusoidal", base: 100 }),
    formula: table({ scheme: "formula", formula }),
    rope: x.map((vector, at) => turn(vector, at)),
    ropeInHalvesAt100: x.map((vector, at) =>
      turn(vector, at, { pairing: "half_split", base: 100 }),
    ),
    rope2d: x.map((vector, at) => [
      ...turn(vector.slice(0, WIDTH / 2), Math.floor(at / SIDE)),
      ...turn(vector.slice(WIDTH / 2), at % SIDE),
    ]),
    slopes: [1, 4, 6, 12].map((heads) => [...engine.alibiSlopes(heads)]),
    buckets: buckets(true),
    causalBuckets: buckets(false),
  };
}

/** Runs the lines that the lab shows, and fails unless they give the engine's values. */
export async function checkSnippets() {
  const folder = fromRoot("build/snippets");
  await mkdir(folder, { recursive: true });
  await writeFile(`${folder}/library.mjs`, await moduleOf("web/library.ts"));
  const { loadEngine } = await import(pathToFileURL(`${folder}/library.mjs`).href);
  await writeFile(`${folder}/values.json`, JSON.stringify(valuesOf(await loadEngine())));
  await run(await ensurePython(), [
    "scripts/snippets/compare.py",
    "web/features/experiments/lab/snippets",
    `${folder}/values.json`,
  ]);
}
