import type { Jobs } from "./runner.ts";

export { createEngine } from "../../engine/engine.ts";

/** The jobs that most readers never start. They are a part of their own, with workers of their own. */
export const toolJobs: Partial<Jobs> = Object.assign(
  {},
  ...Object.values(
    import.meta.glob("../../features/**/tool-job.ts", { eager: true, import: "jobs" }),
  ),
);
