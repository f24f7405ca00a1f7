import { realpathSync } from "node:fs";
import { buildAll } from "./build/all.mjs";
import { main } from "./support/commands.mjs";
import { root } from "./support/paths.mjs";

// npm runs this to pack the project and to install it from git, which both need dist/. It also runs
// it after `npm install` in a checkout, which does not.
const { npm_command: command = "", INIT_CWD: calledFrom = root } = process.env;
const isOwnInstall =
  ["install", "ci"].includes(command) && realpathSync(calledFrom) === realpathSync(root);

// What `npm pack` prints is the tarball's name, which scripts read.
console.log = console.error;
if (!isOwnInstall) await main(buildAll);
