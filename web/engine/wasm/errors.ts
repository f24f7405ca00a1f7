import type { Range } from "../../support/ranges.ts";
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
  /** Its place in a formula, from 0. */
  place?: number;
  cell?: { position: number; column: number };
}

function describe({ code, argument, range, choices, found, line, place, cell }: Problem): string {
  const subject = argument ? `${argument}: ` : "";
  if (choices && !found) return `${subject}must be one of ${choices.join(", ")}`;
  const where = [
    line && `line ${line}`,
    place !== undefined && `character ${place + 1}`,
    cell && `position ${cell.position}, column ${cell.column}`,
  ].find(Boolean);
  const cause = `${code.replaceAll("_", " ")}${found ? ` (${found})` : ""}${where ? ` at ${where}` : ""}`;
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
  readonly place?: number;
  readonly cell?: Problem["cell"];

  constructor(problem: Problem) {
    super(describe(problem));
    this.code = problem.code;
    this.argument = problem.argument;
    this.range = problem.range;
    this.choices = problem.choices;
    this.found = problem.found;
    this.line = problem.line;
    this.place = problem.place;
    this.cell = problem.cell;
  }
}

/** Any thrown value, as plain facts. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof EngineError))
    return { code: "unexpected", found: error instanceof Error ? error.name : typeof error };
  const { code, argument, range, choices, found, line, place, cell } = error;
  return { code, argument, range, choices, found, line, place, cell };
}
