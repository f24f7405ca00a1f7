import { type Cause, type Entry, lettered, lettersIn } from "./entry.ts";

export const ANSWER_LINE =
  /^(?:correct answer|answer|resposta(?: correta| certa)?|gabarito)\s*[:=–-]\s*(.*)$/i;
const OPTION_LINE = /^\(?([a-z])\s?[).]\s*(.*)$/i;

interface Open {
  line: number;
  stem: string[];
  options: string[];
  problem?: Cause;
}

function close({ line, stem, options, problem }: Open, answer: string): Entry {
  if (stem.length === 0) return { line, found: "no_stem" };
  // "B) the second" names its option too.
  const right = lettersIn(answer) ?? lettersIn(OPTION_LINE.exec(answer)?.[1] ?? "?");
  return {
    line,
    found: problem ?? (answer ? lettered(stem.join("\n"), options, right) : "no_answer"),
  };
}

/** A first line that stands alone, and does not end like a question, is the list's title. */
function firstQuestionLine(lines: readonly string[]): number {
  const first = lines.findIndex((line) => line.trim());
  const next = lines.find((line, at) => at > first && line.trim())?.trim() ?? "";
  const isTitle =
    lines[first + 1]?.trim() === "" &&
    !/[?:.…]$/.test(lines[first]?.trim() ?? "") &&
    !OPTION_LINE.test(next);
  return isTitle ? first + 1 : 0;
}

export function* readAiken(lines: readonly string[]): Generator<Entry> {
  let open: Open | undefined;
  for (let at = firstQuestionLine(lines); at < lines.length; at++) {
    const text = lines[at]?.trim() ?? "";
    if (text === "") continue;
    const [, letter, option = ""] = OPTION_LINE.exec(text) ?? [];
    const answer = ANSWER_LINE.exec(text)?.[1];
    // A long option may wrap, but text after a blank line is the next question.
    const wraps =
      !letter &&
      answer === undefined &&
      lines[at - 1]?.trim() &&
      !/^\(?a\s?[).]/i.test(lines[at + 1]?.trim() ?? "");
    if (open && open.options.length > 0 && !letter && answer === undefined && !wraps) {
      yield close(open, "");
      open = undefined;
    }
    open ??= { line: at + 1, stem: [], options: [] };
    const place = letter ? letter.toLowerCase().charCodeAt(0) - 97 : -1;
    if (answer !== undefined) {
      yield close(open, answer);
      open = undefined;
    } else if (place === 0 || (letter && open.options.length > 0)) {
      if (place !== open.options.length) open.problem = "option_order";
      open.options.push(option);
    } else if (open.options.length > 0) {
      open.options.push(`${open.options.pop()} ${text}`);
    } else {
      open.stem.push(text);
    }
  }
  if (open) yield close(open, "");
}
