import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Failure } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";

const COMPILED_IN = `The WebAssembly engine and its glue contain:
- Eigen, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Its source, unchanged, is at https://gitlab.com/libeigen/eigen.
- Emscripten, Copyright (c) 2010-2014 Emscripten authors, and musl, Copyright (c) 2005-2020 Rich Felker, et al., both under the MIT License above.
- libc++, libc++abi and compiler-rt, under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).`;

/** Its text names no holder, and its own appendix gives it by this address. */
const APACHE = "Under the Apache License, Version 2.0: https://www.apache.org/licenses/LICENSE-2.0";

/** @param {string} folder */
async function noticeIn(folder) {
  const { name, version } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).sort().find((entry) => /^licen[sc]e/i.test(entry));
  if (!file) throw new Failure(`${name} is bundled, but has no licence file.`);
  const text = (await readFile(join(folder, file), "utf8")).replace(/[ \t]+/g, " ").trim();
  return { title: `${name} ${version}`, text: text.startsWith("Apache License") ? APACHE : text };
}

/**
 * A comment with the licence of posenc and of every package among these modules.
 * @param {string[]} modules
 */
export async function licenceNotices(modules) {
  const folders = new Set(
    modules.flatMap((id) => /^\/.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []),
  );
  /** @type {Map<string, string[]>} */
  const titlesByText = new Map();
  for (const { title, text } of await Promise.all(
    [fromRoot(), ...[...folders].sort()].map(noticeIn),
  )) {
    titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  }
  const parts = [...titlesByText].map(([text, titles]) => `== ${titles.join(", ")} ==\n${text}`);
  return `/*! Licences\n\n${[...parts, COMPILED_IN].join("\n\n").replaceAll("*/", "* /").replaceAll("\r", "")}\n*/`;
}
