import type { Range } from "../support/ranges.ts";
import type { ProblemCode } from "./problem-codes.ts";

/** The facts of a problem. Unlike an Error's own fields, they survive the trip from a worker. */
export interface Problem {
  code: ProblemCode;
  argument?: string;
  range?: Range;
  choices?: readonly string[];
  /** The piece of the input that was refused. */
  found?: string;
  /** Its line in a text, from 1. */
  line?: number;
}

function describe({ code, argument, range, choices, found, line }: Problem): string {
  const subject = argument ? `${argument}: ` : "";
  if (choices && !found) return `${subject}must be one of ${choices.join(", ")}`;
  const cause = `${code.replaceAll("_", " ")}${found ? ` (${found})` : ""}${line ? ` at line ${line}` : ""}`;
  if (!range) return subject + cause;
  const kind = range.whole ? "a whole number" : "a number";
  return `${subject}${cause}; expected ${kind} from ${range.min} to ${range.max}`;
}

/** A refused call. The engine stays usable. */
export class EngineError extends Error implements Problem {
  override readonly name = "EngineError";
  readonly code: ProblemCode;
  readonly argument?: string;
  readonly range?: Range;
  readonly choices?: readonly string[];
  readonly found?: string;
  readonly line?: number;

  constructor(problem: Problem) {
    super(describe(problem));
    this.code = problem.code;
    this.argument = problem.argument;
    this.range = problem.range;
    this.choices = problem.choices;
    this.found = problem.found;
    this.line = problem.line;
  }
}

/** Any thrown value, as plain facts. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof EngineError))
    return { code: "unexpected", found: error instanceof Error ? error.name : typeof error };
  const { code, argument, range, choices, found, line } = error;
  return { code, argument, range, choices, found, line };
}
