import { Tokenizer } from "@huggingface/tokenizers";
import { EngineError } from "../../../engine/wasm/errors.ts";

/** An embedding is often padded to a round number of rows, but never by more than this. */
const MOST_SPARE_ROWS = 512;

export interface Subwords {
  encode(text: string): number[];
  /** What the model expects before any text, such as LLaMA's `<s>`. */
  start: number[];
  /** One token's text, with its leading space. A part of a character reads as U+FFFD. */
  spell(token: number): string;
}

function built(json: unknown): Tokenizer {
  try {
    return new Tokenizer(json as object, { clean_up_tokenization_spaces: false });
  } catch {
    throw new EngineError({ code: "bad_tokenizer", argument: "tokenizer" });
  }
}

/** Reads a parsed tokenizer.json, and refuses one that belongs to another model. */
export function subwordsOf(json: unknown, symbols: number, endTokens: unknown): Subwords {
  const tokenizer = built(json);
  const size = [...tokenizer.get_vocab(true).values()].reduce(
    (most, id) => Math.max(most, id + 1),
    0,
  );
  const added = tokenizer.get_added_tokens_decoder();
  // Vocabularies of about one size still end a text with different ids.
  const ends = [endTokens ?? []].flat().filter((id) => Number(id) < symbols);
  const knowsEnd =
    added.size === 0 || ends.length === 0 || ends.some((id) => added.has(Number(id)));
  if (size > symbols || size < symbols - MOST_SPARE_ROWS || !knowsEnd)
    throw new EngineError({ code: "tokenizer_mismatch", argument: "tokenizer" });
  const encode = (text: string) => tokenizer.encode(text, { add_special_tokens: false }).ids;
  const decode = (tokens: number[]) => (tokens.length > 0 ? tokenizer.decode(tokens) : "");
  const word = encode("a");
  const framed = tokenizer.encode("a").ids;
  return {
    encode,
    start: framed.slice(0, Math.max(0, framed.indexOf(word[0] ?? -1))),
    // LLaMA's decoder drops the space that opens a text, so the token is read after a word.
    spell: (token) => (token < size ? decode([...word, token]).slice(decode(word).length) : ""),
  };
}
