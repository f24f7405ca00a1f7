import type { FindingsOf, ModelFacts, Study } from "../../language-model/studies.ts";
import recordings from "./recordings.json" with { type: "json" };

/** What `npm run models -- record` keeps of one real model. */
interface Recording extends ModelFacts {
  /** Of its three files. */
  bytes: number;
  findings: Record<string, FindingsOf<Study>>;
}

const all = new Map(Object.entries(recordings as unknown as Record<string, Recording>));

export const recordingOf = (model: string): Recording | undefined => all.get(model.trim());
