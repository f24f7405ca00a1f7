// Languages share their keys, ids and numbers. The build writes those once, as a shape with a blank for
// each text that differs, and each language as its texts alone, which saves a seventh of their bytes.

const BETWEEN_TEXTS = "\u001f";

const mapped = (value: object, change: (child: unknown, key: string) => unknown): unknown =>
  Array.isArray(value)
    ? value.map((child, at) => change(child, String(at)))
    : Object.fromEntries(Object.entries(value).map(([key, child]) => [key, change(child, key)]));

/** The versions must have the same keys. */
export function takeApart(versions: unknown[]): { shape: unknown; texts: string[] } {
  const lists: string[][] = versions.map(() => []);
  function shapeOf(values: unknown[]): unknown {
    const [first] = values;
    if (first instanceof Object)
      return mapped(first, (_, key) =>
        shapeOf(values.map((value) => Reflect.get(Object(value), key))),
      );
    if (values.every((value) => value === first)) return first;
    for (const [at, list] of lists.entries()) list.push(values[at] as string);
    return null;
  }
  return { shape: shapeOf(versions), texts: lists.map((list) => list.join(BETWEEN_TEXTS)) };
}

export function putTogether(shape: unknown, texts: string): unknown {
  const remaining = texts.split(BETWEEN_TEXTS).values();
  const filled = (value: unknown): unknown =>
    value instanceof Object ? mapped(value, filled) : (value ?? remaining.next().value);
  return filled(shape);
}
