import type jsep from "jsep";
import { wrongType } from "../wasm/arguments.ts";
import { EngineError } from "../wasm/errors.ts";
import { formulaOperations } from "../wasm/generated/catalog.ts";
import { COMPARISONS, type Node, parse } from "./parse.ts";

export const LONGEST_FORMULA = 500;

/** Postfix: the names of the engine's operations, and numbers. */
type Steps = (string | number)[];

const CONSTANTS = new Map(
  Object.entries({ pi: Math.PI, π: Math.PI, tau: 2 * Math.PI, e: Math.E, True: 1, False: 0 }),
);
/** What NumPy, PyTorch, the paper or a Brazilian textbook calls an operation. */
const ALIASES = new Map(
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
const OPERATIONS = new Map<string, readonly [code: number, operands: number]>(
  Object.entries(formulaOperations),
);

/** Functions that are no single operation, or take any number of arguments. */
function composed(name: string, [first = [], ...rest]: Steps[]): Steps | undefined {
  const [second = [], third = []] = rest;
  if ((name === "min" || name === "max") && rest.length > 0)
    return [...first, ...rest.flatMap((each) => [...each, name])];
  if (name === "log" && rest.length === 1) return [...first, "log", ...second, "log", "/"];
  if ((name === "clip" || name === "clamp") && rest.length === 2)
    return [...first, ...second, "max", ...third, "min"];
  if (name === "xor" && rest.length === 1)
    return [...first, ...second, "|", ...first, ...second, "&", "-"];
  return name === "float" && rest.length === 0 ? first : undefined;
}

function named(node: Node, operands: Steps[]): Steps {
  const found = String(node.name);
  const name = ALIASES.get(found) ?? found;
  const constant = operands.length === 0 ? CONSTANTS.get(name) : undefined;
  const steps = constant === undefined ? composed(name, operands) : [constant];
  if (steps) return steps;
  const wanted = name === "number" ? undefined : OPERATIONS.get(name)?.[1];
  if (wanted === operands.length) return [...operands.flat(), name];
  const facts = { argument: "formula", found, place: node.place };
  throw new EngineError(
    wanted
      ? { ...facts, code: "formula_arguments", range: { min: wanted, max: wanted, whole: true } }
      : { ...facts, code: "formula_name" },
  );
}

function stepsOf(part: unknown): Steps {
  const node = part as Node;
  switch (node.type) {
    case "Literal":
      return [Number(node.value)];
    case "Identifier":
      return named(node, []);
    case "CallExpression":
      return named(node, (node.arguments as Node[]).map(stepsOf));
    case "UnaryExpression":
      return [...stepsOf(node.argument), ...(node.operator === "-" ? ["negative"] : [])];
    case "ConditionalExpression":
      return [...[node.test, node.consequent, node.alternate].flatMap(stepsOf), "where"];
    case "BinaryExpression":
      return binarySteps(node as jsep.BinaryExpression);
    default:
      return []; // the blank before `not`
  }
}

function binarySteps({ operator, left, right }: jsep.BinaryExpression): Steps {
  const isChain =
    !left.isBracketed &&
    [operator, left.operator].every((each) => COMPARISONS.includes(String(each)));
  // a < b < c is a < b and b < c.
  return isChain
    ? [...[left, left.right, right].flatMap(stepsOf), operator, "and"]
    : [...[left, right].flatMap(stepsOf), operator];
}

/** A formula as the program that core/encoding/formula.hpp runs. Nothing here is ever evaluated. */
function compile(formula: unknown): Float64Array {
  if (typeof formula !== "string") throw wrongType("formula");
  if (formula.length > LONGEST_FORMULA) {
    const range = { min: 0, max: LONGEST_FORMULA, whole: true };
    throw new EngineError({ code: "too_many_characters", argument: "formula", range });
  }
  // Phones and word processors put these in. Each is one character, so places hold.
  const text = formula
    .replace(/[−–]/g, "-")
    .replace(/[×·]/g, "*")
    .replace(/÷/g, "/")
    .replace(/\s/g, " ");
  // Among bit operators, a Python user means exclusive or.
  if (text.includes("^") && /<<|>>|[&|]/.test(text))
    throw new EngineError({
      code: "formula_caret",
      argument: "formula",
      place: text.indexOf("^"),
      found: "^",
    });
  return Float64Array.from(
    stepsOf(parse(text)).flatMap((step) =>
      typeof step === "number"
        ? [formulaOperations.number[0], step]
        : [OPERATIONS.get(step)?.[0] ?? Number.NaN, 0],
    ),
  );
}

/** The program of a request's formula, if its scheme is that. */
export const programOf = (options?: { scheme?: string; formula?: string }): Float64Array =>
  options?.scheme === "formula" ? compile(options.formula) : new Float64Array();
