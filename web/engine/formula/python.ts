import { ALIASES, plainly } from "./compile.ts";
import { NAME, NUMBER } from "./parse.ts";

const OWN = /^(?:[pjidn]|min|max|abs|int|float|round|True|False)$/;
/** What is neither Python's own nor in `math` under the engine's name for it. */
const ELSEWHERE = new Map(
  Object.entries({
    π: "math.pi",
    "**": "pow",
    "%": "np.mod",
    "//": "np.floor_divide",
    xor: "np.bitwise_xor",
    sign: "np.sign",
    clip: "np.clip",
    clamp: "np.clip",
    where: "np.where",
    negative: "np.negative",
  }),
);

/** A formula as Python reads it, for one cell at a time, with `math` and `np` imported. */
export function inPython(formula: string): string {
  const text = plainly(formula).trim().replaceAll("^", "**");
  let written = "";
  for (let at = 0; at < text.length; ) {
    const rest = text.slice(at);
    const [token = "", found] =
      NUMBER.exec(rest) ?? NAME.exec(rest) ?? /^(?:\w+|.)/s.exec(rest) ?? [];
    const name = found && (ALIASES.get(found) ?? found);
    written += name ? (ELSEWHERE.get(name) ?? (OWN.test(name) ? name : `math.${name}`)) : token;
    at += token.length;
  }
  return written;
}
