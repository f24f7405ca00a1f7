import { mkdir, writeFile } from "node:fs/promises";
import { posix } from "node:path";
import { filesUnder, fromRoot } from "../support/paths.mjs";

const FOLDER = "web/content/generated";

/** The English files give the type of every language's strings, so a new file needs no listing. */
export async function writeStringsType() {
  const fields = (await filesUnder("web")).flatMap((file) => {
    const name = /\/text\/(\w+)\.en\.ts$/.exec(file)?.[1];
    // The lab and Ask read these themselves, in every language.
    return name && !["samples", "answers", "searching"].includes(name)
      ? `  ${name}: typeof import("${posix.relative(FOLDER, file)}").default;\n`
      : [];
  });
  await mkdir(fromRoot(FOLDER), { recursive: true });
  await writeFile(
    fromRoot(FOLDER, "strings.ts"),
    `export interface Strings {\n${fields.join("")}}\n`,
  );
}
