import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fromRoot } from "../support/paths.mjs";

/** The English files give the type of every language's strings, so a new file needs no listing. */
export async function writeStringsType() {
  const fields = (await readdir(fromRoot("web/content/en/strings")))
    // The samples are read through web/content/samples.ts.
    .filter((file) => file.endsWith(".ts") && file !== "samples.ts")
    .map(
      (file) => `  "${basename(file, ".ts")}": typeof import("../en/strings/${file}").default;\n`,
    );
  await mkdir(fromRoot("web/content/generated"), { recursive: true });
  await writeFile(
    fromRoot("web/content/generated/strings.ts"),
    `export interface Strings {\n${fields.join("")}}\n`,
  );
}
