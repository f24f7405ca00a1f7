/** Every sentence that a frame allows, where "a|b" offers either word and "_" joins a phrase. */
export function expand(frame: string): string[] {
  return frame
    .split(" ")
    .reduce(
      (starts, slot) =>
        starts.flatMap((start) => slot.split("|").map((choice) => `${start} ${choice}`)),
      [""],
    )
    .map((sentence) => `${sentence.trim().replaceAll("_", " ")}.`);
}

/** A corpus that takes a sentence from each frame in turn, so that its topics are mixed. */
export function corpusOf(frames: readonly string[]): string {
  const lists = frames.map(expand);
  const longest = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) =>
    lists.flatMap((list) => list[index] ?? []).join(" "),
  ).join("\n");
}
