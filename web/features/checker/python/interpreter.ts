// The page's side of a run. The code can forge whatever its worker sends, so each message is checked
// and counted.

import * as v from "valibot";
import { downloadPython, type OnProgress } from "./download.ts";
import type { NdArray, Outcome, Program, PythonError } from "./python.ts";
import { openSandbox, type Sandbox } from "./sandbox.ts";
import type { Request } from "./worker.ts";

/** In milliseconds: when Python is interrupted, and when a worker that ignored that is ended. */
const [INTERRUPT_AFTER, END_AFTER] = [3000, 4000];
/** In characters, which take up to four bytes. */
const MOST_PRINTED = 20_000;
const MOST_VALUES = 2 ** 21;
const MOST_REPLY_BYTES = 8 * MOST_VALUES + 2 ** 16;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const Reply = v.union([
  v.object({
    results: v.array(v.object({ shape: v.pipe(v.array(Count), v.maxLength(64)), dtype: text(16) })),
  }),
  v.object({
    error: v.object({
      kind: v.picklist([
        "syntax",
        "exception",
        "torch",
        "missing",
        "returned",
        "timeout",
        "memory",
        "output",
      ]),
      message: text(2000),
      line: v.optional(Count),
    }),
  }),
]);

type Ending = { results: NdArray[] } | { error: PythonError };

const failure = (kind: PythonError["kind"]): Ending => ({ error: { kind, message: "" } });

function requestFor({ code, calls }: Program): Request {
  const arrays = calls.flatMap(({ args }) => args).filter((each) => typeof each !== "number");
  const values = new Float64Array(arrays.reduce((sum, each) => sum + each.values.length, 0));
  let end = 0;
  function place(argument: number | NdArray) {
    if (typeof argument === "number") return argument;
    const start = end;
    values.set(argument.values, start);
    end += argument.values.length;
    return { shape: argument.shape, dtype: argument.dtype, start, end };
  }
  const program = JSON.stringify({
    code,
    calls: calls.map(({ name, args }) => ({ name, args: args.map(place) })),
    mostPrinted: MOST_PRINTED,
    mostValues: MOST_VALUES,
  });
  return { program, values, milliseconds: INTERRUPT_AFTER };
}

/** Throws unless the bytes are a whole reply to this program. */
function readReply(bytes: Uint8Array, { code, calls }: Program): Ending {
  const newline = bytes.indexOf(10);
  const reply = v.parse(Reply, JSON.parse(new TextDecoder().decode(bytes.subarray(0, newline))));
  if ("error" in reply) {
    const { line, ...error } = reply.error;
    const isInCode = line && line <= code.split(/\r\n?|\n/).length;
    return { error: isInCode ? { ...error, line } : error };
  }
  const values = new Float64Array(bytes.slice(newline + 1).buffer);
  let end = 0;
  const results = reply.results.map(({ shape, dtype }) => {
    const start = end;
    end += shape.reduce((size, length) => size * length, 1);
    return { shape, dtype, values: values.slice(start, end) };
  });
  if (end !== values.length || results.length !== calls.length) throw new RangeError("Bad reply.");
  return { results };
}

function exchange({ port }: Sandbox, program: Program) {
  return new Promise<{ outcome: Outcome; isSpent: boolean }>((resolve) => {
    const decoder = new TextDecoder();
    let printed = "";
    let reply: Uint8Array = new Uint8Array();
    let isSpent = false;
    const timer = setTimeout(() => abort("timeout"), END_AFTER);
    function finish(ending: Ending): void {
      clearTimeout(timer);
      port.onmessage = null;
      resolve({ outcome: { printed, ...ending }, isSpent });
    }
    function abort(kind: PythonError["kind"]): void {
      isSpent = true;
      finish(failure(kind));
    }
    port.onmessage = ({ data }) => {
      try {
        if (data.spent) isSpent = true;
        else if (data.done) finish(readReply(reply, program));
        else if (data.printed instanceof Uint8Array) {
          printed += decoder.decode(data.printed.subarray(0, 4 * MOST_PRINTED), { stream: true });
          if (printed.length > 2 * MOST_PRINTED) abort("output");
        } else if (!(data.reply instanceof Uint8Array)) abort("crash");
        else if (data.reply.length > MOST_REPLY_BYTES) abort("output");
        else reply = data.reply;
      } catch {
        abort("crash");
      }
    };
    port.postMessage(requestFor(program));
  });
}

let archive: Promise<ArrayBuffer> | undefined;
let sandbox: Promise<Sandbox> | undefined;
let queue: Promise<unknown> = Promise.resolve();
let progress: Parameters<OnProgress> | undefined;
const listeners = new Set<OnProgress>();

function report(...now: Parameters<OnProgress>): void {
  progress = now;
  for (const listener of listeners) listener(...now);
}

function ready(): Promise<Sandbox> {
  archive ??= downloadPython(report).then((python) => python.archive);
  sandbox ??= archive.then(openSandbox).catch((error) => {
    archive = sandbox = progress = undefined;
    throw error;
  });
  return sandbox;
}

export async function load(onProgress: OnProgress): Promise<void> {
  if (progress) onProgress(...progress);
  listeners.add(onProgress);
  await ready().finally(() => listeners.delete(onProgress));
}

export function run(program: Program): Promise<Outcome> {
  const turn = queue.then(async () => {
    const current = await ready();
    const { outcome, isSpent } = await exchange(current, program);
    if (isSpent) {
      current.close();
      sandbox = undefined;
      // The next one starts while the student reads. Should it fail, the next run tries again.
      ready().catch(() => {});
    }
    return outcome;
  });
  queue = turn.catch(() => {});
  return turn;
}
