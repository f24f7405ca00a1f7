import { LONGEST_CORPUS } from "../../../engine/tokens/corpus.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type YesOrNo, yesOrNo } from "../../../ui/settings/settings.ts";

export const LAST_POSITION = 12;

export interface Values {
  part: "space" | "train";
  position: number;
  turn: number;
  corpus: "builtin" | "own";
  text: string;
  word: string;
  seed: number;
  run: YesOrNo;
}

const inSpace = ({ part }: Values) => part === "space";
const inTraining = ({ part }: Values) => part === "train";

export const definition: FigureDefinition<Values> = {
  name: "words",
  title: (text) => text.words.title,
  height: 600,
  controlsBeside: true,
  settings: {
    part: {
      kind: "choice",
      label: (text) => text.words.part,
      choices: ["space", "train"],
      names: (text) => text.words.parts,
      default: "space",
      place: "top",
      asChips: true,
    },
    position: {
      kind: "number",
      label: (text) => text.common.position,
      range: wholeRange(0, LAST_POSITION),
      default: 3,
      slider: "linear",
      place: "main",
      when: inSpace,
    },
    turn: {
      kind: "number",
      label: (text) => text.words.turn,
      range: wholeRange(0, 360),
      default: 340,
      slider: "linear",
      when: inSpace,
    },
    corpus: {
      kind: "choice",
      label: (text) => text.words.corpus,
      choices: ["builtin", "own"],
      names: (text) => text.words.corpora,
      default: "builtin",
      place: "main",
      when: inTraining,
    },
    text: {
      kind: "text",
      label: (text) => text.words.ownText,
      longest: LONGEST_CORPUS,
      default: "",
      place: "own",
    },
    word: {
      kind: "text",
      label: (text) => text.words.word,
      longest: 100,
      default: ({ corpus }, text) => (corpus === "own" ? "" : (text.words.trio[0] ?? "")),
      place: "own",
    },
    seed: {
      kind: "number",
      label: (text) => text.common.seed,
      range: limits.seed,
      default: 0,
      when: inTraining,
    },
    run: { ...yesOrNo, label: (text) => text.lab.run, default: "no", place: "own" },
  },
};
