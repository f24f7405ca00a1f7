import { Lazy } from "../../../../support/lazy.ts";
import { type FindingsOf, keyOf, type ModelFacts, type Study } from "../../decoder/studies.ts";
import findings from "./findings.json" with { type: "json" };
import openingAttention from "./opening-attention.json" with { type: "json" };

// What `npm run models -- record` keeps of the real models.

interface Recording extends ModelFacts {
  /** Of its three files. */
  bytes: number;
  findings: Record<string, FindingsOf<Study>>;
}

/** By model and study: one base-36 digit for each weight. */
type Attention = Record<string, Record<string, string>>;

/** Attention is recorded in this many steps from 0 to 1. */
export const ATTENTION_STEPS = 20;

/** That of the studies which the figure does not open on. */
export const moreAttention = new Lazy<Attention>(
  async () => (await import("./more-attention.heavy.ts")).default,
);

const all = new Map(Object.entries(findings as unknown as Record<string, Recording>));

export const recordingOf = (model: string): Recording | undefined => all.get(model.trim());

export function recordedFindings<Kind extends Study>(
  model: string,
  study: Kind,
): FindingsOf<Kind> | undefined {
  const [name, key] = [model.trim(), keyOf(study)];
  const found = recordingOf(name)?.findings[key] as FindingsOf<Kind> | undefined;
  const digits = (openingAttention as Attention)[name]?.[key] ?? moreAttention.value?.[name]?.[key];
  if (!found || !digits) return found;
  const weightOf = (digit: string) => Number.parseInt(digit, 36) / ATTENTION_STEPS;
  return { ...found, attention: Float32Array.from(digits, weightOf) };
}
