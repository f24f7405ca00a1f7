// Finds written answers for a question as people type it. Nothing here leaves the device.

import MiniSearch, { type SearchResult } from "minisearch";
import type { AnswerId } from "../../quiz/questions.ts";
import { ANSWERS, answersInEveryLanguage } from "./answers.ts";
import type english from "./text/searching.en.ts";

const searching = Object.values(
  import.meta.glob<typeof english>("./text/searching.*.ts", { eager: true, import: "default" }),
);

/** Endings differ, in both languages, while a word's first letters stay: rotação, rotacionar. */
const STEM_LETTERS = 6;
/** A result is shown if it scores at least this share of the best one. */
const SHARE_OF_BEST = 0.2;
/**
 * Without any of the subject's own words, a question needs this score, or a lower one and also a
 * word of the field or this share of its words known.
 */
const SURE = { score: 25, lowerScore: 6, known: 0.7 };

const shorthand: Record<string, string> = {
  "pos enc": "positional encoding",
  "pos encoding": "positional encoding",
  "pos emb": "positional embedding",
  "pos embed": "positional embedding",
  "pos embedding": "positional embedding",
  "pos embeddings": "positional embedding",
  posenc: "positional encoding",
  pe: "positional encoding",
  ctx: "context",
  seq: "sequence",
  len: "length",
  attn: "attention",
  // The formula's i, as against the pronoun.
  ...Object.fromEntries(["the", "is", "does", "o", "esse"].map((word) => [`${word} i`, "2i"])),
};
const SHORTHAND = new RegExp(`\\b(${Object.keys(shorthand).join("|")})\\b`, "g");

/** With no accents or capitals. A name from code counts whole, and by its parts. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase()
    .replace(/√/g, " sqrt ")
    .replace(SHORTHAND, (short) => shorthand[short] ?? short)
    .replace(/(?<=\d)[., ](?=000)/g, "");
  return (plain.match(/[\p{L}\p{N}_]+/gu) ?? []).flatMap((word) =>
    word.includes("_") ? [word, ...word.split("_")] : word,
  );
}

const listed = (list: keyof typeof english) =>
  new Set(searching.flatMap((each) => wordsOf(each[list])));
const stopWords = listed("stopWords");
const ownWords = listed("ownWords");
const fieldWords = listed("fieldWords");
const otherSubjects = listed("otherSubjects");

function stemOf(word: string): string | undefined {
  if (!word || stopWords.has(word)) return undefined;
  if (/[_\d]/.test(word)) return word;
  return word
    .replace(/(?<=...)(ing|ed|s)$/, "")
    .replace(/(?<=...)[aeo]$/, "")
    .slice(0, STEM_LETTERS);
}

const commonTerms = new Set([...listed("commonWords")].map(stemOf));

export interface Entry {
  id: string;
  title: string;
  /** Other words for it. */
  asked?: string;
  text?: string;
}

export function indexOf(entries: Entry[]): (question: string) => SearchResult[] {
  const index = new MiniSearch<Entry>({
    fields: ["title", "asked", "text"],
    tokenize: wordsOf,
    processTerm: stemOf,
  });
  index.addAll(entries);
  const isKnown = (term: string) => index.search(term, { processTerm: (same) => same }).length > 0;
  return (question) =>
    index.search(question, {
      boost: { title: 1, asked: 1.5, text: 0.3 },
      // A long list of other words must not count against an entry.
      bm25: { k: 1.2, b: 0.2, d: 0.5 },
      boostTerm: (term) => (/[a-z][_\d]/.test(term) ? 2 : commonTerms.has(term) ? 0.3 : 1),
      // Only a word that the index lacks can be a typo, or still half typed.
      fuzzy: (term) => (term.length >= 5 && !/\d/.test(term) && !isKnown(term) ? 1 : false),
      prefix: (term, at, all) => at === all.length - 1 && term.length >= 3 && !isKnown(term),
    });
}

/** A question on another subject often shares a stray word with some entry. */
function isOnSubject(results: SearchResult[], question: string): boolean {
  const words = wordsOf(question);
  const count = (list: Set<string>) => words.filter((word) => list.has(word)).length;
  const [own, others] = [count(ownWords), count(otherSubjects)];
  if (own + others > 0) return own >= others;
  const terms = new Set(words.flatMap((word) => stemOf(word) ?? []));
  const known = new Set(results.flatMap(({ queryTerms }) => queryTerms));
  const best = results[0]?.score ?? 0;
  // One word, or half of one, scores little.
  if (terms.size === 1) return best > 0;
  const isLikely = count(fieldWords) > 0 || known.size >= SURE.known * terms.size;
  return best >= (isLikely ? SURE.lowerScore : SURE.score);
}

/** The ids of the results that are worth showing, best first. */
export function bestOf(results: SearchResult[], question: string, most: number): string[] {
  const least = SHARE_OF_BEST * (results[0]?.score ?? 0);
  const good = isOnSubject(results, question) ? results.filter(({ score }) => score >= least) : [];
  return good.slice(0, most).map(({ id }) => id);
}

const searchAnswers = indexOf(
  (Object.keys(ANSWERS) as AnswerId[]).map((id) => {
    const all = (field: "question" | "asked" | "text") =>
      answersInEveryLanguage.map((answers) => answers[id][field]).join(" ");
    return { id, title: all("question"), asked: all("asked"), text: all("text") };
  }),
);

export const findAnswers = (question: string, most = 4): AnswerId[] =>
  bestOf(searchAnswers(question), question, most) as AnswerId[];
