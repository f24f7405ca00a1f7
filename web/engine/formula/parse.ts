import jsep from "jsep";
import { EngineError } from "../wasm/errors.ts";

// jsep reads JavaScript's expressions. These settings and hooks make them Python's.

/** A node of jsep's tree. Those that can be at fault know their `place` in the text. */
export type Node = jsep.Expression & {
  place?: number;
  isBracketed?: boolean;
  /** Of a call: the place of its first comma between two digits, which may be meant as a decimal point. */
  comma?: number;
};

type Parser = jsep.HookScope & { depth?: number };

const DEEPEST_FORMULA = 32;
export const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];
/** From the loosest to the tightest. `not` gets a blank as its left operand. */
const PRECEDENCE = [
  ["or"],
  ["and"],
  ["not"],
  COMPARISONS,
  ["|"],
  ["&"],
  ["<<", ">>"],
  ["+", "-"],
  ["*", "/", "//", "%"],
];
export const NUMBER = /^(?:\d(?:_?\d)*\.?(?:\d(?:_?\d)*)?|\.\d+)(?:e[+-]?\d+)?/i;
export const NAME =
  /^(?!(?:if|else|and|or|not)\b)(?:(?:np|numpy|math|torch)\.)?([\p{L}_][\p{L}\w]*)/u;
const BEFORE_NOT = /(?:^|[(,]|\b(?:and|or|not|if|else))\s*$/;

function syntaxError(text: string, place: number): EngineError {
  const [found] = /^(?:[\p{L}\w]+|.)/su.exec(text.slice(place)) ?? [];
  const before = text.slice(0, place);
  if (found === ")" && before.split(")").length >= before.split("(").length)
    return new EngineError({ code: "formula_bracket", argument: "formula", place, found });
  const code = found === "," ? "formula_comma" : found ? "formula_syntax" : "formula_ends";
  return new EngineError({ code, argument: "formula", place, found });
}

function take(parser: Parser, pattern: RegExp): RegExpExecArray | null {
  parser.gobbleSpaces();
  const match = pattern.exec(parser.expr.slice(parser.index));
  parser.index += match?.[0].length ?? 0;
  return match;
}

function expect(parser: Parser, pattern: RegExp): void {
  if (!take(parser, pattern)) parser.throwError("");
}

function atom(parser: Parser): Node {
  const place = parser.index;
  const number = take(parser, NUMBER)?.[0];
  if (number) return { type: "Literal", value: Number(number.replaceAll("_", "")) };
  const name = take(parser, NAME)?.[1];
  if (name && !take(parser, /^\(/)) return { type: "Identifier", name, place };
  if (!name) expect(parser, /^\(/);
  const inside: Node[] = [parser.gobbleExpression()];
  let comma: number | undefined;
  while (name && take(parser, /^,/)) {
    const at = parser.index - 1;
    if (/^\d,\d/.test(parser.expr.slice(at - 1))) comma ??= at;
    inside.push(parser.gobbleExpression());
  }
  expect(parser, /^\)/);
  return name
    ? { type: "CallExpression", name, arguments: inside, place, comma }
    : { ...(inside[0] as Node), isBracketed: true };
}

/** A power binds tighter than a sign before it: -2**2 is −4. */
function operand(parser: Parser): Node {
  const place = parser.index;
  if (take(parser, /^(?=not\b)/)) {
    return BEFORE_NOT.test(parser.expr.slice(0, place)) ? { type: "Blank" } : parser.throwError("");
  }
  const sign = take(parser, /^[-+]/)?.[0];
  if (sign) return { type: "UnaryExpression", operator: sign, argument: parser.gobbleToken() };
  const left = atom(parser);
  expect(parser, /^(?!not\b)/);
  return take(parser, /^(?:\*\*|\^)/)
    ? { type: "BinaryExpression", operator: "**", left, right: parser.gobbleToken() }
    : left;
}

jsep.removeAllBinaryOps();
for (const [level, operators] of PRECEDENCE.entries())
  for (const operator of operators) jsep.addBinaryOp(operator, level + 1, operator === "not");

jsep.hooks.add("gobble-token", function (this: Parser, found) {
  const depth = this.depth ?? 0;
  if (depth > DEEPEST_FORMULA) {
    const range = { min: 0, max: DEEPEST_FORMULA, whole: true };
    throw new EngineError({
      code: "formula_too_deep",
      argument: "formula",
      place: this.index,
      range,
    });
  }
  this.depth = depth + 1;
  found.node = operand(this);
  this.depth = depth;
});

// It comes before jsep's own hook, and so keeps `?` and `;` out.
jsep.hooks.add(
  "after-expression",
  function (this: Parser, found) {
    if (take(this, /^if\b/)) {
      const test = this.gobbleBinaryExpression();
      expect(this, /^else\b/);
      const alternate = this.gobbleExpression();
      found.node = { type: "ConditionalExpression", test, consequent: found.node, alternate };
    }
    expect(this, this.depth ? /^(?=[),])/ : /^$/);
  },
  true,
);

export function parse(text: string): Node {
  const first = text.search(/\S|$/);
  // jsep skips separators, and gives nothing for nothing.
  if (/^[,;]?$/.test(text.charAt(first))) throw syntaxError(text, first);
  try {
    return jsep(text);
  } catch (error) {
    throw error instanceof EngineError
      ? error
      : syntaxError(text, Reflect.get(Object(error), "index"));
  }
}
