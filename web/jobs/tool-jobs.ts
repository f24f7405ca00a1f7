import { modelHost } from "./model-host.ts";
import { tableAnalyses, tableCheck } from "./tables.ts";

/** The jobs that most readers never start. They are a part of their own, with workers of their own. */
export const toolJobs = { tableCheck, tableAnalyses, modelHost };
