import { expect, test } from "vitest";
import { faultsIn } from "../../scripts/lint/layers.mjs";

test.each([
  ["core/model/a.hpp", '#include "lab/plan.hpp"', "one way"],
  ["core/lab/a.cpp", '#include "figures/camera.hpp"', "one way"],
  ["core/extra/a.cpp", '#include "support/range.hpp"', "no layer"],
  ["web/engine/a.ts", 'import { a } from "../features/quiz/a.ts";', "one way"],
  ["web/ui/a.ts", 'await import("../page/page.ts")', "one way"],
  ["web/ui/a.ts", 'import "../library.ts";', "one way"],
  ["web/features/lesson/who/a.ts", 'export { a } from "../order/figure.ts";', "by its name"],
  ["web/runtime/a.ts", 'import { live } from "lit/directives/live.js";', "does not draw"],
  ["web/ui/a.ts", 'import { a } from "../../tests/web/helpers.ts";', "outside web/"],
  ["web/features/lesson/waves/a.ts", "const y = Math.sin(x);", "Math.sin"],
])("%s may not hold %s", (file, source, reason) => {
  expect(faultsIn(file, source)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ["core/lab/a.cpp", '#include "model/models.hpp"\n#include "lab/plan.hpp"'],
  ["web/runtime/a.ts", 'import type { A } from "../features/quiz/a.ts";'],
  ["web/main.ts", 'import("./page/start.ts")'],
  [
    "web/features/experiments/lab/a.ts",
    'import { html } from "lit"; import { a } from "./plan.ts";',
  ],
  ["web/ui/chart/a.ts", 'import { a } from "../../engine/types.ts"; Math.log10(a);'],
])("%s may hold %s", (file, source) => {
  expect(faultsIn(file, source)).toEqual([]);
});
