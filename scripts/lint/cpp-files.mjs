import { filesUnder } from "../support/paths.mjs";

export async function cppFiles() {
  const files = (
    await Promise.all(["core", "tests/core", "tests/fuzz", "scripts/bench"].map(filesUnder))
  ).flat();
  return files.filter((file) => /\.[ch]pp$/.test(file));
}
