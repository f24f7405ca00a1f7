import { expose } from "comlink";
import { loadEngine } from "../engine/load.ts";
import { createRunner, type Request } from "../jobs/runner.ts";

/** What the bundle does when it finds itself in a worker. */
export function serve(): void {
  const runner = loadEngine().then(createRunner);
  expose(async (request: Request) => (await runner)(request));
}
