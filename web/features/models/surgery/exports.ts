import type { Locale } from "../../../content/locale.ts";
import type { Cell } from "../../../support/files/csv.ts";
import type { Exports, Fact } from "../../../ui/export/spec.ts";
import { attentionOf, type SentenceFindings } from "../decoder/studies.ts";
import { type Operated, visible } from "./picture.ts";
import { definition, FIELDS, type Values } from "./settings.ts";

/** The model, the operation and the text. */
export function factsOf({ text }: Locale, model: string, values: Values): Fact[] {
  const { surgery, common } = text;
  const named: Fact = [common.exports.model, model];
  if (values.part === "length")
    return values.text ? [named] : [named, [surgery.textName, surgery.story]];
  const fact = (name: keyof Values): Fact => [
    definition.settings[name].label(text),
    String(values[name]),
  ];
  return [
    named,
    [surgery.operation, surgery.operations[values.operation]],
    ...(FIELDS[values.operation] ?? []).map(fact),
    fact("sentence"),
    ...(values.part === "heads"
      ? [[surgery.habit, surgery.habits[values.habit]] satisfies Fact]
      : []),
  ];
}

/** The numbers of a picture of guesses or of heads. Each row says whether it is before or after. */
export function numbersOf(
  locale: Locale,
  operated: Operated,
  part: Values["part"],
): Pick<Exports, "data" | "tables"> {
  const { surgery: text, common, lab } = locale.text;
  const table = (header: string[], rowsOf: (findings: SentenceFindings) => Cell[][]) => () => [
    [text.when, ...header],
    ...(["before", "after"] as const).flatMap((side) =>
      operated[side] ? rowsOf(operated[side]).map((row) => [text[side], ...row]) : [],
    ),
  ];
  if (part === "words")
    return {
      data: table([text.token, common.position, lab.loss], ({ tokens, positions, losses }) =>
        tokens.map((token, at) => [visible(token), positions[at] ?? "", losses[at - 1] ?? ""]),
      ),
      tables: {
        [text.next]: table([text.token, common.exports.probability], ({ guesses }) =>
          guesses.map(([token, share]) => [visible(token), share]),
        ),
      },
    };
  const heads = operated.before.habits.first.flatMap((row, layer) =>
    row.map((_, head) => ({ layer, head })),
  );
  const attention = table([text.layer, lab.head, text.query, text.key, text.weight], (findings) =>
    heads.flatMap((each) =>
      (attentionOf(findings, each) ?? []).flatMap((row, query) =>
        row.map((weight, key) => [
          each.layer + 1,
          each.head + 1,
          query,
          key,
          Number(weight.toFixed(5)),
        ]),
      ),
    ),
  );
  const hasAttention = Object.values(operated).every((side) => !side || side.attention);
  return {
    data: table([text.layer, lab.head, text.habits.previous, text.habits.first], ({ habits }) =>
      heads.map(({ layer, head }) => [
        layer + 1,
        head + 1,
        habits.previous[layer]?.[head] ?? "",
        habits.first[layer]?.[head] ?? "",
      ]),
    ),
    tables: hasAttention ? { [text.attention]: attention } : {},
  };
}
