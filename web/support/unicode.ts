// Normalizing sorts each run of combining marks, in time that grows with the square of its length.
// No language stacks more than 30, which is where Unicode's stream-safe format (UAX #15) cuts a run.

const LONG_RUN = /[\p{M}\uff9e\uff9f]{30}(?=[\p{M}\uff9e\uff9f])/gu;
const GRAPHEME_JOINER = "\u034f";

export const hasLongRunOfMarks = (text: string): boolean => text.search(LONG_RUN) >= 0;

/** `normalize`, in linear time whatever the text. */
export const normalized = (text: string, form: "NFC" | "NFKD" = "NFC"): string =>
  text.replace(LONG_RUN, `$&${GRAPHEME_JOINER}`).normalize(form);

/** A header or keyword, without its case, accents or decoration. */
export const keyword = (text: string): string =>
  text
    .slice(0, 80)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();
