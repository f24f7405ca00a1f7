import { refuse } from "./floats.ts";

// A pickle is a program for a stack machine. This follows only its steps that build data. A name
// of Python's stays a name, and a call is whatever the caller makes of it: nothing is ever run.

export class PythonName {
  constructor(readonly name: string) {}
}

export interface Meanings {
  call(name: string, args: unknown[]): unknown;
  /** For a reference to data outside the pickle. */
  load(id: unknown): unknown;
}

const bad = (): never => refuse("bad_archive");

/** Tuples and lists become arrays, and dictionaries Maps. */
export function unpickle(bytes: Uint8Array, meanings: Meanings): unknown {
  const stack: unknown[] = [];
  const marks: number[] = [];
  const memo = new Map<number, unknown>();
  let at = 0;
  const take = (count: number) => {
    at += count;
    return at <= bytes.length ? bytes.subarray(at - count, at) : bad();
  };
  const whole = (count: number) => take(count).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const text = (count: number) => new TextDecoder().decode(take(count));
  const line = () => text(Math.max(bytes.indexOf(10, at) + 1 - at, 0)).trim();
  const last = (count: number) =>
    count <= stack.length ? stack.splice(stack.length - count) : bad();
  const marked = () => stack.splice(marks.pop() ?? bad());
  const push = (value: unknown) => stack.push(value);
  const remember = (key: number) => memo.set(key, stack.at(-1));
  const append = (items: unknown[]) => {
    const list = stack.at(-1);
    for (const item of items) (Array.isArray(list) ? list : bad()).push(item);
  };
  const setItems = (items: unknown[]) => {
    const map = stack.at(-1);
    for (let key = 0; key < items.length; key += 2)
      (map instanceof Map ? map : bad()).set(items[key], items[key + 1]);
  };
  const call = () => {
    const [callee, args] = last(2);
    push(
      callee instanceof PythonName && Array.isArray(args)
        ? meanings.call(callee.name, args)
        : bad(),
    );
  };
  // By opcode, as in Python's pickletools.
  const steps: Record<string, () => unknown> = {
    "\x80": () => take(1), // PROTO
    "\x95": () => take(8), // FRAME
    "(": () => marks.push(stack.length),
    N: () => push(null),
    "\x88": () => push(true),
    "\x89": () => push(false),
    K: () => push(whole(1)),
    M: () => push(whole(2)),
    J: () => push(whole(4) | 0),
    "\x8a": () => push(whole(whole(1))), // LONG1
    G: () => push(new DataView(Uint8Array.from(take(8)).buffer).getFloat64(0)),
    X: () => push(text(whole(4))),
    "\x8c": () => push(text(whole(1))),
    ")": () => push([]),
    "]": () => push([]),
    "}": () => push(new Map()),
    t: () => push(marked()),
    "\x85": () => push(last(1)),
    "\x86": () => push(last(2)),
    "\x87": () => push(last(3)),
    a: () => append(last(1)),
    e: () => append(marked()),
    s: () => setItems(last(2)),
    u: () => setItems(marked()),
    q: () => remember(whole(1)),
    r: () => remember(whole(4)),
    "\x94": () => remember(memo.size),
    h: () => push(memo.get(whole(1))),
    j: () => push(memo.get(whole(4))),
    c: () => push(new PythonName(`${line()}.${line()}`)),
    "\x93": () =>
      push(
        new PythonName(
          last(2)
            .filter((part) => typeof part === "string")
            .join("."),
        ),
      ),
    Q: () => push(meanings.load(last(1)[0])),
    R: call,
    "\x81": call, // NEWOBJ
    b: () => last(1), // BUILD: a state dict's attributes hold no numbers
  };
  for (;;) {
    const code = String.fromCharCode(whole(1));
    if (code === ".") return stack.pop();
    (steps[code] ?? (() => refuse("pickle")))();
  }
}
