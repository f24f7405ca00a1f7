import { bestFirst, type Diagnosis, type Hypothesis } from "../../engine/diagnosis.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Table } from "../../engine/types.ts";
import { type Pieces, phase } from "../../support/pieces.ts";
import { type Note, shapeText } from "./array-files/arrays.ts";
import { refuse } from "./array-files/floats.ts";
import {
  type Homework,
  MASKED,
  type ReadHomework,
  readingHomework,
} from "./array-files/submission.ts";

/** What a function was found to do to its input. */
interface Operation {
  operation: "added" | "rotary" | "multiplied";
  timeAxis: number;
  /** What the input was multiplied by first. */
  inputScale: number;
}

export interface CheckedHomework {
  /** As it was handed in; for a function, what it did to one sequence. */
  table: Table;
  diagnosis: Diagnosis & Partial<Operation>;
  shape: number[];
  notes: Note[];
  /** What the student said, or the file did. */
  stated: Pick<ReadHomework, "base" | "timeAxis" | "positions">;
}

/** The engine saw a cache laid out as the paper's table. */
function asCache<Found extends Hypothesis>(found: Found, { cache, expect }: ReadHomework): Found {
  if (!cache || found.verdict === "unrecognized") return found;
  const isMisnamed = cache === "named" && found.kinds.includes("sine-cosine-swapped");
  const isUnwanted = expect === "table";
  const kinds = [
    ...new Set(["rope-cache", ...found.kinds, ...(isUnwanted ? ["not-a-table"] : [])]),
  ];
  return { ...found, kinds, verdict: isMisnamed || isUnwanted ? "mistake" : found.verdict };
}

export function* checking(engine: Engine, homework: Homework): Pieces<CheckedHomework> {
  const read = yield* phase(0, 0.3, readingHomework(homework));
  const end = read.withFirstIds ? 0.7 : 1;
  let ranking = yield* phase(0.3, end, engine.rankingHypotheses(read));
  let diagnosis = bestFirst(ranking);
  if (read.withFirstIds && diagnosis.verdict === "unrecognized") {
    // If one list of positions explains every item, the items' own ids were ignored.
    const shared = yield* phase(end, 1, engine.rankingHypotheses(read.withFirstIds));
    const found = bestFirst(shared);
    if (found.verdict !== "unrecognized") {
      const kinds = [...new Set(["ignores-positions", ...found.kinds])];
      [ranking, diagnosis] = [
        shared,
        { ...found, verdict: "mistake", kinds, alternatives: [], readings: undefined },
      ];
    }
  }
  const { table, input, shape, notes, base, positions } = read;
  const { effect, timeAxis, inputScale } = ranking;
  const rest = { shape, notes, stated: { base, timeAxis: read.timeAxis, positions } };
  if (!input && read.axes) {
    if (diagnosis.measured.family !== "bias") refuse("not_a_matrix", shapeText(shape));
    const values = table.values.map((value) => (value === MASKED ? 0 : value));
    return { ...rest, table: { ...table, values }, diagnosis };
  }
  if (!input) {
    const alternatives = diagnosis.alternatives.map((other) => asCache(other, read));
    const readings = diagnosis.readings?.map((each) => asCache(each, read));
    return { ...rest, table, diagnosis: { ...asCache(diagnosis, read), alternatives, readings } };
  }
  const operation = ranking.operation as Operation["operation"];
  return { ...rest, table: effect, diagnosis: { ...diagnosis, operation, timeAxis, inputScale } };
}
