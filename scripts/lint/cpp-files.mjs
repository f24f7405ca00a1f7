import { filesUnder } from "../support/paths.mjs";

export async function cppFiles() {
  const files = [...(await filesUnder("core")), ...(await filesUnder("tests/core"))];
  return files.filter((file) => /\.[ch]pp$/.test(file));
}
