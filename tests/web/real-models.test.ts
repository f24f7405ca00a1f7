import { expect, test, vi } from "vitest";
import {
  listMatrices,
  positionTablesIn,
  rangesOf,
  readMatrix,
} from "../../web/features/checker/array-files/safetensors.ts";
import { hubRanges, modelFolder } from "../../web/features/models/hub.ts";
import { presets } from "../../web/features/models/models/presets.ts";
import { expectClose, libraryEngine, problemIn, referenceCases } from "./helpers.ts";

/** Every tensor holds 0, 1, 2… */
function checkpoint(shapes) {
  const [entries, data] = [{}, []];
  for (const [name, shape] of Object.entries(shapes)) {
    const begin = 4 * data.length;
    data.push(...Array(shape.reduce((all, size) => all * size)).keys());
    entries[name] = { dtype: "F32", shape, data_offsets: [begin, 4 * data.length] };
  }
  const header = JSON.stringify(entries);
  return rangesOf(
    new Blob([BigUint64Array.of(BigInt(header.length)), header, Float32Array.from(data)]),
  );
}

test.each([
  ["CLIP's text", { "text_model.embeddings.position_embedding.weight": [77, 1] }, 0, undefined],
  ["GPT-1", { "positions_embed.weight": [36, 1], "tokens_embed.weight": [9, 1] }, 0, undefined],
  ["GPT-2, whose rows are a square", { "wpe.weight": [1024, 1] }, 0, undefined],
  ["a student's text model", { pos_embed: [1, 64, 2] }, 0, undefined],
  ["ViT", { "vit.embeddings.position_embeddings": [1, 197, 2] }, 1, 14],
  ["DeiT", { "deit.embeddings.position_embeddings": [1, 198, 2] }, 2, 14],
  ["CLIP's images", { "vision_model.embeddings.position_embedding.weight": [50, 2] }, 1, 7],
  ["SigLIP", { "vision_model.embeddings.position_embedding.weight": [196, 2] }, 0, 14],
  ["timm", { pos_embed: [1, 17, 2], "patch_embed.proj.weight": [2, 3, 2, 2] }, 1, 4],
  [
    "a video model",
    {
      "vivit.embeddings.position_embeddings": [1, 17, 2],
      "vivit.embeddings.patch_embeddings.projection.weight": [2, 3, 2, 2, 2],
    },
    1,
    undefined,
  ],
])("the table of %s is found, with its first row and its grid", async (_, shapes, first, side) => {
  const read = checkpoint(shapes);
  const tables = positionTablesIn(await listMatrices(read));
  expect(tables.map(({ name }) => name)).toEqual(Object.keys(shapes).slice(0, 1));
  const { rows, columns, values } = await readMatrix(read, tables[0]);
  expect([tables[0].side, values[0], rows]).toEqual([
    side,
    first * columns,
    tables[0].rows - first,
  ]);
});

test("DETR's object queries are no table, and LayoutLM's coordinates come after its positions", async () => {
  const namesIn = async (...names) =>
    positionTablesIn(
      await listMatrices(checkpoint(Object.fromEntries(names.map((name) => [name, [4, 2]])))),
    ).map(({ name }) => name);
  expect(await namesIn("model.query_position_embeddings.weight")).toEqual([]);
  const layout = [
    "embeddings.h_position_embeddings.weight",
    "embeddings.position_embeddings.weight",
  ];
  expect(await namesIn(...layout)).toEqual(layout.toReversed());
});

const HUB = "https://huggingface.co";

test.each([
  ...[
    " org/model-1.5\n",
    "org/model-1.5/",
    '"org/model-1.5"',
    "`org/model-1.5`",
    "hf.co/org/model-1.5",
    "hf://org/model-1.5",
    "HTTP://WWW.HuggingFace.co/org/model-1.5",
    `<${HUB}/org/model-1.5?library=transformers#usage>`,
    `git clone ${HUB}/org/model-1.5.git`,
    `${HUB}/models/org/model-1.5`,
    `${HUB}/org/model-1.5/tree/main`,
    `${HUB}/org/model-1.5/discussions/3`,
    `${HUB}/org/model-1.5/blob/main/config.json`,
    `${HUB}/org/model-1.5/blob/main/.gitattributes`,
    `${HUB}/org/model-1.5/resolve/main/model.safetensors?download=true`,
    `${HUB}/org/model-1.5/resolve/main/`,
  ].map((typed) => [typed, `${HUB}/org/model-1.5/resolve/main/`]),
  ["gpt2", `${HUB}/gpt2/resolve/main/`],
  [`${HUB}/gpt2/tree/main`, `${HUB}/gpt2/resolve/main/`],
  [`${HUB}/gpt2/discussions`, `${HUB}/gpt2/resolve/main/`],
  [`${HUB}/a/b/tree/step1000`, `${HUB}/a/b/resolve/step1000/`],
  [`${HUB}/a/b/commit/607a30d`, `${HUB}/a/b/resolve/607a30d/`],
  [`${HUB}/a/b/tree/refs%2Fpr%2F7`, `${HUB}/a/b/resolve/refs%2Fpr%2F7/`],
  [`${HUB}/a/b/blob/refs/pr/7/config.json`, `${HUB}/a/b/resolve/refs%2Fpr%2F7/`],
  [`${HUB}/a/b/tree/main/text_encoder`, `${HUB}/a/b/resolve/main/text_encoder/`],
  [`${HUB}/a/b/blob/main/v1.5/model.safetensors`, `${HUB}/a/b/resolve/main/v1.5/`],
  ["https://school.example/models/tiny", "https://school.example/models/tiny/"],
  ["http://localhost:8000/tiny/config.json", "http://localhost:8000/tiny/"],
  ["https://huggingface.co.example/a/", "https://huggingface.co.example/a/"],
])("%j is the folder %s", (typed, folder) => expect(modelFolder(typed)).toBe(folder));

test.each([
  "",
  "two words",
  "a/b/c",
  HUB,
  `${HUB}/models?search=gpt`,
  `${HUB}/datasets/squad`,
  `${HUB}/spaces/a/b`,
  "a/b/tree/main/../..",
  "a/b/tree/..",
])("%j names no model", (typed) =>
  expect(problemIn(() => modelFolder(typed)).code).toBe("bad_model_name"),
);

test("an address that names a file, such as one shard, fetches that file", async () => {
  const fetched = vi
    .spyOn(globalThis, "fetch")
    .mockResolvedValue(new Response("", { status: 404 }));
  await expect(hubRanges(`${HUB}/a/b/blob/main/part-2.safetensors?x`, {})(0, 8)).rejects.toThrow();
  expect(fetched.mock.calls[0][0]).toBe(`${HUB}/a/b/resolve/main/part-2.safetensors`);
  fetched.mockRestore();
});

test.each([
  ["Llama 3.1", "llama3: Llama-3.1-8B"],
  ["DeepSeek-V3", "yarn: DeepSeek-V3"],
  ["gpt-oss", "yarn: gpt-oss"],
  ["Pythia-70m", "default: Pythia-70m"],
])("the preset %s gives what its whole config does", (preset, reference) => {
  const { expected } = referenceCases("rope_scaling").find(({ name }) => name === reference);
  const rope = libraryEngine.ropeFromConfig(
    JSON.parse(presets.find(({ name }) => name === preset).json),
  );
  expectClose(
    [...rope.inverseFrequencies, rope.attentionFactor].map(Math.log),
    [...expected.inverse_frequencies, expected.attention_factor].map(Math.log),
    1e-5,
  );
});
