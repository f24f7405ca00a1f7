import type jsep from "jsep";
import { wrongType } from "../wasm/arguments.ts";
import { EngineError } from "../wasm/errors.ts";
import { formulaOperations } from "../wasm/generated/catalog.ts";
import { COMPARISONS, type Node, parse } from "./parse.ts";

export const LONGEST_FORMULA = 500;

/** A number, or one of the engine's operations with its operands. Terms may share an operand. */
type Term = number | { operation: string; operands: Term[] };

const apply = (operation: string, ...operands: Term[]): Term => ({ operation, operands });

const CONSTANTS = new Map(
  Object.entries({ pi: Math.PI, π: Math.PI, tau: 2 * Math.PI, e: Math.E, True: 1, False: 0 }),
);
/** What NumPy, PyTorch, the paper or a Brazilian textbook calls an operation. */
export const ALIASES = new Map(
  Object.entries({
    pos: "p",
    d_model: "d",
    sen: "sin",
    tg: "tan",
    ln: "log",
    pow: "**",
    power: "**",
    mod: "%",
    floor_divide: "//",
    bitwise_xor: "xor",
    trunc: "int",
    fabs: "abs",
    minimum: "min",
    maximum: "max",
    arcsin: "asin",
    arccos: "acos",
    arctan: "atan",
    arctan2: "atan2",
  }),
);
/** Operations of a program that a formula cannot name. */
const UNNAMED = ["number", "recall"];
const OPERATIONS = new Map<string, readonly [code: number, operands: number]>(
  Object.entries(formulaOperations),
);

/** Functions that are no single operation, or take any number of arguments. */
function composed(name: string, [first, ...rest]: Term[]): Term | undefined {
  const [second = 0, third = 0] = rest;
  if (first === undefined) return undefined;
  if ((name === "min" || name === "max") && rest.length > 0)
    return rest.reduce((sofar, each) => apply(name, sofar, each), first);
  if (name === "log" && rest.length === 1)
    return apply("/", apply("log", first), apply("log", second));
  if ((name === "clip" || name === "clamp") && rest.length === 2)
    return apply("min", apply("max", first, second), third);
  if (name === "xor" && rest.length === 1)
    return apply("-", apply("|", first, second), apply("&", first, second));
  return name === "float" && rest.length === 0 ? first : undefined;
}

const isKnown = (name: string) =>
  [ALIASES, CONSTANTS].some((names) => names.has(name)) ||
  (OPERATIONS.has(name) && !UNNAMED.includes(name)) ||
  ["clip", "clamp", "xor", "float"].includes(name);

/** A constant, a variable or a function's call. */
function named(node: Node, operands: Term[]): Term {
  const found = String(node.name);
  const name = ALIASES.get(found) ?? found;
  const term = operands.length === 0 ? CONSTANTS.get(name) : composed(name, operands);
  if (term !== undefined) return term;
  const wanted = UNNAMED.includes(name) ? undefined : OPERATIONS.get(name)?.[1];
  if (wanted === operands.length) return apply(name, ...operands);
  const facts = { argument: "formula", found, place: node.place };
  if (wanted === 0 || CONSTANTS.has(name))
    throw new EngineError({ ...facts, code: "formula_product" });
  if (wanted && operands.length > wanted && node.comma !== undefined)
    throw new EngineError({ ...facts, code: "formula_comma", found: ",", place: node.comma });
  if (wanted) {
    const range = { min: wanted, max: wanted, whole: true };
    throw new EngineError({ ...facts, code: "formula_arguments", range });
  }
  const isCapital = found !== found.toLowerCase() && isKnown(found.toLowerCase());
  throw new EngineError({ ...facts, code: isCapital ? "formula_capital" : "formula_name" });
}

/** Visits each node of the tree once. */
function termOf(part: unknown): Term {
  const node = part as Node;
  switch (node.type) {
    case "Literal":
      return Number(node.value);
    case "Identifier":
      return named(node, []);
    case "CallExpression":
      return named(node, (node.arguments as Node[]).map(termOf));
    case "UnaryExpression":
      return node.operator === "-"
        ? apply("negative", termOf(node.argument))
        : termOf(node.argument);
    case "ConditionalExpression":
      return apply("where", ...[node.test, node.consequent, node.alternate].map(termOf));
    default:
      return binaryTerm(node as jsep.BinaryExpression).term;
  }
}

/** The term, and its last operand, which a chain of comparisons uses again. */
function binaryTerm({ operator, left, right }: jsep.BinaryExpression): { term: Term; last: Term } {
  const isChain =
    !left.isBracketed &&
    left.type === "BinaryExpression" &&
    [operator, left.operator].every((each) => COMPARISONS.includes(String(each)));
  if (isChain) {
    // a < b < c is a < b and b < c.
    const earlier = binaryTerm(left as jsep.BinaryExpression);
    const last = termOf(right);
    return { term: apply("and", earlier.term, apply(operator, earlier.last, last)), last };
  }
  // The parser gives `not` a blank as its left operand.
  const before = operator === "not" ? [] : [termOf(left)];
  const last = termOf(right);
  return { term: apply(operator, ...before, last), last };
}

/**
 * Writes a term in postfix order, as pairs of an operation's code and a literal. A shared operand
 * is written once and then recalled, so a program grows only as fast as its formula's text.
 */
function writeProgram(whole: Term): Float64Array {
  const steps: [code: number, literal: number][] = [];
  const stepOf = new Map<Term, number>();
  const add = (operation: string, literal = 0) =>
    steps.push([OPERATIONS.get(operation)?.[0] ?? Number.NaN, literal]);
  function write(term: Term): void {
    if (typeof term === "number") add("number", term);
    else if (stepOf.has(term)) add("recall", stepOf.get(term));
    else {
      term.operands.forEach(write);
      stepOf.set(term, steps.length);
      add(term.operation);
    }
  }
  write(whole);
  return Float64Array.from(steps.flat());
}

/** Phones and word processors put these in. Each is one character, so places hold. */
export const plainly = (formula: string): string =>
  formula.replace(/[−–]/g, "-").replace(/[×·]/g, "*").replace(/÷/g, "/").replace(/\s/g, " ");

/** A formula as the program that core/encoding/formula.hpp runs. Nothing here is ever evaluated. */
function compile(formula: unknown): Float64Array {
  if (typeof formula !== "string") throw wrongType("formula");
  if (formula.length > LONGEST_FORMULA) {
    const range = { min: 0, max: LONGEST_FORMULA, whole: true };
    throw new EngineError({ code: "too_many_characters", argument: "formula", range });
  }
  const text = plainly(formula);
  // Among bit operators, a Python user means exclusive or.
  if (text.includes("^") && /<<|>>|[&|]/.test(text))
    throw new EngineError({
      code: "formula_caret",
      argument: "formula",
      place: text.indexOf("^"),
      found: "^",
    });
  return writeProgram(termOf(parse(text)));
}

/** The program of a request's formula, if its scheme is that. */
export const programOf = (options?: { scheme?: string; formula?: string }): Float64Array =>
  options?.scheme === "formula" ? compile(options.formula) : new Float64Array();
