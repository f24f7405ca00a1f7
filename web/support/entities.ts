const NAMED: Record<string, string> = {
  quot: '"',
  apos: "'",
  amp: "&",
  lt: "<",
  gt: ">",
  nbsp: "\xa0",
};

/** Undoes the escapes that programs write in HTML and XML. */
export const withoutEntities = (text: string): string =>
  text.replace(/&(?:#(\d+|x[\da-f]+)|(quot|apos|amp|lt|gt|nbsp));/gi, (whole, code, name) =>
    code ? String.fromCodePoint(Math.min(Number(`0${code}`), 0x10ffff)) : (NAMED[name] ?? whole),
  );
