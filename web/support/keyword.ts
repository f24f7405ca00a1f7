/** A header or keyword, without its case, accents or decoration. */
export const keyword = (text: string): string =>
  text
    .slice(0, 80)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();
