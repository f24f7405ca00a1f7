import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { textWithIncludes } from "../../scripts/lint/cpp.mjs";

test("clang-tidy sees a file as changed when a header that it reaches changes, and only then", () => {
  const folder = mkdtempSync(join(tmpdir(), "posenc-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  const state = () => textWithIncludes(join(folder, "tests/main.cpp"), join(folder, "core"));
  write("tests/main.cpp", '#include <vector>\n#include "beside.hpp"');
  write("tests/beside.hpp", '#include "deep/far.hpp"');
  write("core/deep/far.hpp", '#include "deep/far.hpp"');
  const before = state();

  write("core/deep/unrelated.hpp", "int changed;");
  expect(state()).toBe(before);
  write("core/deep/far.hpp", '#include "deep/far.hpp"\nint changed;');
  expect(state()).not.toBe(before);
});
