export const TAGS =
  "a b blockquote br code del div em h1 h2 h3 h4 h5 h6 hr i img li ol p pre s small span strong sub sup table tbody td th thead tr u ul".split(
    " ",
  );
const VOID = /^(br|hr|img)$/;
/** HTML lets these go unclosed. */
const OPEN_ENDED = /^(p|li|tr|td|th|tbody|thead)$/;
/** A "<", and the rest of its tag if it starts one. */
const BRACKET = /<(?:(\/?)([a-z][a-z\d]*)(\s+[\w-]+\s*=[^<>]*|\s*\/?)>)?/gi;

/**
 * Escapes every "<" but those of simple HTML that is used as such: opened and closed. So "a<b",
 * "</script>" and "is <b> a tag?" are text. In a `typed` file, so are the tokens <s> and </s>.
 */
export function withStrayTagsAsText(text: string, typed = false): string {
  const markup = new Set<number>();
  const unclosed = new Map<string, number[]>();
  for (const { 0: tag, 1: slash, 2: written = "", 3: attributes, index } of text.matchAll(
    BRACKET,
  )) {
    const name = written.toLowerCase();
    if (!TAGS.includes(name) || (typed && name === "s")) continue;
    const opened = unclosed.get(name) ?? [];
    unclosed.set(name, opened);
    if (VOID.test(name)) {
      if (attributes?.includes("=") || (name !== "img" && tag !== text.trim())) markup.add(index);
    } else if (slash) {
      const opening = opened.pop();
      if (opening !== undefined) markup.add(opening).add(index);
    } else {
      opened.push(index);
      const hasContent = /^\s?[\p{L}\d<\ue000]/u.test(
        text.slice(index + tag.length, index + tag.length + 2),
      );
      const startsBlock =
        index === 0 || !/\p{L} $/u.test(text.slice(Math.max(0, index - 2), index));
      if (OPEN_ENDED.test(name) && hasContent && startsBlock) markup.add(index);
    }
  }
  return text.replace(/</g, (sign, at) => (markup.has(at) ? sign : "&lt;"));
}
