import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { requireWithinBudget } from "../../scripts/build/download.mjs";

test("the build fails when its files together pass 450 KB gzipped", () => {
  // Random bytes do not compress, and zeros nearly vanish.
  expect(() => requireWithinBudget([randomBytes(440_000), Buffer.alloc(2e6)])).not.toThrow();
  expect(() => requireWithinBudget([randomBytes(440_000), randomBytes(11_000)])).toThrow(
    "over its budget",
  );
});
