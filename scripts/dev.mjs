import { watch } from "node:fs";
import { readFile } from "node:fs/promises";
import { buildAll } from "./build/all.mjs";
import { buildEngine } from "./build/engine.mjs";
import { buildPage } from "./build/site.mjs";
import { writeStringsType } from "./build/strings.mjs";
import { main } from "./support/commands.mjs";
import { filesUnder, fromRoot } from "./support/paths.mjs";
import { serveSite } from "./support/serve.mjs";

// The real bundle is rebuilt, not served as modules: a worker is made from its parts' own text.

const SETTLE_MILLISECONDS = 80;
const LISTENER = '<script>new EventSource("/changes").onmessage = () => location.reload()</script>';

/** @type {Set<import("node:http").ServerResponse>} */
const pages = new Set();

/** @type {import("vite").Plugin} */
const reloading = {
  name: "reloading",
  configurePreviewServer({ middlewares }) {
    middlewares.use(async (request, response, next) => {
      const path = request.url?.split("?")[0];
      if (path === "/changes") {
        response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
        pages.add(response.on("close", () => pages.delete(response)));
      } else if (path === "/" || path === "/index.html") {
        response.setHeader("Content-Type", "text/html");
        response.end((await readFile(fromRoot("dist/index.html"), "utf8")) + LISTENER);
      } else next();
    });
  },
};

await main(async () => {
  const toolchain = await buildAll();
  await serveSite([reloading]);

  /** @type {Set<string>} */
  const changed = new Set();
  /** @type {Map<string, import("node:fs").FSWatcher>} */
  const watchers = new Map();
  let queue = Promise.resolve();

  async function rebuild() {
    if (changed.size === 0) return;
    const engineChanged = [...changed].some((folder) => folder.startsWith("core"));
    changed.clear();
    await watchFolders();
    if (engineChanged) await buildEngine(toolchain);
    await writeStringsType();
    await buildPage();
    for (const page of pages) page.write("data: reload\n\n");
    console.log("▸ Rebuilt");
  }

  // One watcher a folder: on Linux, Node's recursive one loses a file that an editor replaces.
  async function watchFolders() {
    const entries = ["core", "web", ...(await filesUnder("core")), ...(await filesUnder("web"))];
    for (const folder of entries.filter((entry) => !/\.|generated/.test(entry))) {
      if (watchers.has(folder)) continue;
      const onChange = () => {
        changed.add(folder);
        setTimeout(() => {
          queue = queue.then(rebuild).catch((error) => console.error(error.message));
        }, SETTLE_MILLISECONDS);
      };
      watchers.set(folder, watch(fromRoot(folder), onChange));
    }
  }
  await watchFolders();
});
