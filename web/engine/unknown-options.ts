import leven from "leven";

/** What other libraries call our options. Spelling alone would not lead from `lr` to its name. */
const OTHER_NAMES: Record<string, string[]> = {
  learningRate: ["lr", "rate"],
  weightDecay: ["wd"],
  base: ["theta", "ropetheta", "maxperiod", "maxwavelength"],
  width: ["d", "dim", "dmodel", "dimensions", "hiddensize", "nembd"],
  dimensions: ["d", "dim", "dmodel", "width"],
  heads: ["nhead", "numattentionheads"],
  feedForward: ["dff", "dimfeedforward", "intermediatesize"],
  batch: ["batchsize", "bs"],
  length: ["n", "seqlen", "sequencelength", "blocksize"],
  positions: ["n", "seqlen", "maxlen", "rows"],
  causal: ["mask", "iscausal"],
};

const warned = new Set<string>();

function nearest(unknown: string, known: readonly string[]): string | undefined {
  const plain = unknown.toLowerCase().replaceAll("_", "");
  const distance = (name: string) =>
    OTHER_NAMES[name]?.includes(plain) ? 0 : leven(plain, name.toLowerCase());
  return known.toSorted((first, second) => distance(first) - distance(second))[0];
}

function warnOnce(call: string, unknown: string, known: readonly string[]): void {
  if (warned.has(`${call} ${unknown}`)) return;
  warned.add(`${call} ${unknown}`);
  console.warn(
    `posenc: ${call}() has no option "${unknown}", and ignores it. The nearest is "${nearest(unknown, known)}".`,
  );
}

/** A function's real options are those that it reads, so there is no list to keep in step. */
function watching(name: string, call: (...args: unknown[]) => unknown): typeof call {
  return (options, ...rest) => {
    const isPlain = Object.prototype.toString.call(options) === "[object Object]";
    if (!isPlain) return call(options, ...rest);
    const known = new Set<string>();
    const get = (target: object, key: string | symbol) => {
      known.add(String(key));
      return Reflect.get(target, key);
    };
    const result = call(new Proxy(options as object, { get }), ...rest);
    for (const key of Object.keys(options as object)) {
      if (known.size > 0 && !known.has(key)) warnOnce(name, key, [...known]);
    }
    return result;
  };
}

/** The same functions, which warn of options that they ignore. `except` take data, not options. */
export function warningOfUnknownOptions<Functions extends object>(
  functions: Functions,
  except: readonly (keyof Functions)[] = [],
): Functions {
  const entries = Object.entries(functions).map(([name, member]) => [
    name,
    typeof member === "function" && !except.includes(name as keyof Functions)
      ? watching(name, member)
      : member,
  ]);
  return Object.fromEntries(entries);
}
