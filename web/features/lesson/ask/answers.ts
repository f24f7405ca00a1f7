// The written answers. What is the same in every language stands here, and their words in text/.

import type { AnswerId, FigureLink } from "../../quiz/questions.ts";
import type english from "./text/answers.en.ts";

export interface Source {
  name: string;
  url: string;
}

const arxiv = (name: string, id: string): Source => ({ name, url: `https://arxiv.org/abs/${id}` });

const vaswani = arxiv("Vaswani et al., 2017", "1706.03762");
const mikolov = arxiv("Mikolov et al., 2013", "1310.4546");
const dosovitskiy = arxiv("Dosovitskiy et al., 2020", "2010.11929");
const su = arxiv("Su et al., 2021", "2104.09864");
const press = arxiv("Press et al., 2022", "2108.12409");
const haviv = arxiv("Haviv et al., 2022", "2203.16634");
const kazemnejad = arxiv("Kazemnejad et al., 2023", "2305.19466");
const peng = arxiv("Peng et al., 2023", "2309.00071");
const gpt2 = { name: "GPT-2", url: "https://huggingface.co/openai-community/gpt2" };
const caching = {
  name: "Transformers: Caching",
  url: "https://huggingface.co/docs/transformers/cache_explanation",
};
const precision = {
  name: "Transformers #29285",
  url: "https://github.com/huggingface/transformers/pull/29285",
};

/** Links name these ids, so none changes its meaning. */
export const ANSWERS: Record<AnswerId, { source: Source; link: FigureLink }> = {
  "what-is-encoding": { source: vaswani, link: { figure: "inside", settings: {} } },
  "why-positions": { source: vaswani, link: { figure: "attention", settings: {} } },
  rnn: { source: vaswani, link: { figure: "parallel", settings: {} } },
  "add-or-concatenate": {
    source: vaswani,
    link: { figure: "why", settings: { question: "join" } },
  },
  "meaning-survives": { source: vaswani, link: { figure: "words", settings: { part: "space" } } },
  "why-not-count": { source: vaswani, link: { figure: "attempts", settings: { scheme: "index" } } },
  "read-the-formula": { source: vaswani, link: { figure: "worked", settings: {} } },
  "why-10000": { source: vaswani, link: { figure: "why", settings: { question: "base" } } },
  "sine-and-cosine": { source: vaswani, link: { figure: "distance", settings: {} } },
  "column-order": { source: vaswani, link: { figure: "heatmap", settings: { layout: "split" } } },
  unique: { source: vaswani, link: { figure: "waves", settings: {} } },
  "relative-distance": { source: vaswani, link: { figure: "distance", settings: {} } },
  "root-d": { source: vaswani, link: { figure: "why", settings: { question: "scale" } } },
  "learned-how": { source: gpt2, link: { figure: "helix", settings: {} } },
  "fixed-or-learned": {
    source: vaswani,
    link: { figure: "lab", settings: { question: "record" } },
  },
  "longer-input": { source: press, link: { figure: "lab", settings: { question: "longer" } } },
  "survives-layers": { source: haviv, link: { figure: "why", settings: { question: "probe" } } },
  "no-positions": { source: kazemnejad, link: { figure: "why", settings: { question: "mask" } } },
  "who-uses": { source: su, link: { figure: "models", settings: {} } },
  "what-is-rope": { source: su, link: { figure: "rotary", settings: {} } },
  "rope-pairing": { source: su, link: { figure: "rotary", settings: { halves: "yes" } } },
  "rope-values": { source: su, link: { figure: "rotary", settings: { values: "yes" } } },
  padding: {
    source: caching,
    link: { figure: "workbench", settings: { exercise: "position-ids" } },
  },
  "kv-cache": {
    source: caching,
    link: { figure: "workbench", settings: { exercise: "position-ids" } },
  },
  "extend-context": {
    source: peng,
    link: { figure: "stretch", settings: { scaling: "yarn", run: "yes" } },
  },
  "what-is-alibi": { source: press, link: { figure: "rotary", settings: { scheme: "alibi" } } },
  images: { source: dosovitskiy, link: { figure: "grid", settings: {} } },
  "low-precision": {
    source: precision,
    link: { figure: "heatmap", settings: { positions: 512, row: 257, column: 0 } },
  },
  "word-vectors": { source: mikolov, link: { figure: "words", settings: { part: "train" } } },
};

const files = import.meta.glob<typeof english>("./text/answers.*.ts", {
  eager: true,
  import: "default",
});

/** A question may be typed in any language, so the search holds them all. */
export const answersInEveryLanguage = Object.values(files);

export const answersIn = (language: string) =>
  files[`./text/answers.${language}.ts`] as typeof english;
