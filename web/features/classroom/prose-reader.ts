import { Lazy } from "../../support/lazy.ts";

/** Loaded when a teacher opens a file. It fails where posenc.js has no parts/ beside it. */
export const proseReader = new Lazy(
  async () => (await import("../../support/files/prose.heavy.ts")).readProse,
);
