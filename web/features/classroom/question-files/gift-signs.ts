import { MOST_OPTIONS, type Parsed } from "./entry.ts";
import type { Marked } from "./gift-text.ts";

// GIFT starts an answer at every = and ~, but teachers write "d = 8" without escaping it. So the
// signs are read twice: as Moodle does, and as their spacing suggests. A reading that makes no
// sound question drops out. If two are left, the teacher is asked.

interface Sign {
  at: number;
  isEquals: boolean;
  startsLine: boolean;
  hasSpaceBefore: boolean;
  hasSpaceAfter: boolean;
}

/** More than any question's answers and their formulas could hold. */
const MOST_SIGNS = 20 * MOST_OPTIONS;

function signsIn({ signs }: Marked): Sign[] {
  const found: Sign[] = [];
  for (const { index, 0: match, 1: before = "" } of signs.matchAll(/(?<!\s)(\s*)[=~]/g)) {
    const at = index + before.length;
    found.push({
      at,
      isEquals: match.endsWith("="),
      startsLine: at === 0 || before.includes("\n"),
      hasSpaceBefore: at === 0 || before !== "",
      // "== " is a comparison. A match with no prompt is written "= -> match" in any style.
      hasSpaceAfter: /^=?\s(?!->)/.test(signs.slice(at + 1, at + 4)),
    });
    if (found.length > MOST_SIGNS) break;
  }
  return found;
}

/** The two readings, the one that spacing suggests first. They may be the same. */
function readingsOf(all: Sign[], inside: Marked): [Sign[], Sign[]] {
  const isSpaced = all[0]?.hasSpaceAfter ?? false;
  const isAlike = (sign: Sign) => sign.hasSpaceBefore && sign.hasSpaceAfter === isSpaced;
  const lineStarts = all.filter(({ startsLine }) => startsLine);
  if (lineStarts.length > 1) {
    const alike = all.filter((sign) => sign.startsLine || isAlike(sign));
    // "about ~5 steps" could be one answer or two, and so could a line with a sign between spaces.
    const isAbout = ({ at, startsLine }: Sign) =>
      !startsLine && /^\p{L} ~\d/u.test(inside.signs.slice(at - 2, at + 2));
    const isClear = !isSpaced && !alike.some(isAbout) && !hasSeveralRight(alike);
    return [isClear ? alike : lineStarts, alike];
  }
  const suggested = all.filter(
    (sign) => sign.startsLine || isAlike(sign) || !(sign.isEquals || sign.hasSpaceAfter),
  );
  // In "= d = 8 ~ d = 4" spacing tells nothing, but an = in every wrong answer does.
  const wrong = suggested.flatMap((sign, at) => (sign.isEquals ? [] : [suggested[at + 1]]));
  const isInEach = (isSpaced || wrong.length > 1) && wrong.every((next) => next?.isEquals);
  if (!isInEach || !hasSeveralRight(suggested)) return [suggested, all];
  return [suggested.filter(({ at, isEquals }) => at === 0 || !isEquals), all];
}

const hasSeveralRight = (signs: Sign[]) =>
  signs.filter(({ isEquals }) => isEquals).length > 1 && signs.some(({ isEquals }) => !isEquals);

/** `parse` makes the question whose answers start at these places. */
export function bySoundReading(inside: Marked, parse: (starts: number[]) => Parsed): Parsed {
  const all = signsIn(inside);
  const [suggested, literal] = readingsOf(all, inside);
  const read = (signs: Sign[]) => parse(signs.map(({ at }) => at));
  if (suggested.length === literal.length) return read(literal);
  const [first, second] = [read(suggested), read(literal)];
  const isFirstSound = !(
    "code" in first ||
    (hasSeveralRight(suggested) && !suggested.every(({ startsLine }) => startsLine)) ||
    (first.kind === "short" && literal.some(({ isEquals }) => !isEquals))
  );
  // Read as Moodle does, "~d = 4 ~none" has the right answer "4", which nobody meant.
  const splitsFormula =
    all.some(({ at, hasSpaceBefore }) => at > 0 && hasSpaceBefore) &&
    literal.some((sign) => sign.isEquals && !suggested.includes(sign));
  const isSecondSound = !("code" in second || hasSeveralRight(literal));
  if (isFirstSound && !isSecondSound) return first;
  if (!isFirstSound && ("code" in second || (isSecondSound && !splitsFormula))) return second;
  const shown = (signs: Sign[]) =>
    signs
      .map(({ at, isEquals }, index) => {
        const text = inside
          .slice(at + 1, signs[index + 1]?.at)
          .cut("#")[0]
          .source.trim();
        return `${isEquals ? "✓" : "✗"} ${text}`;
      })
      .join("  ");
  return { code: "ambiguous_signs", readings: [shown(suggested), shown(literal)] };
}
