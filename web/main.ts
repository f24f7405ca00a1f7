import { pageAttribute } from "./host/own-script.ts";

// One script is both the page's code and its worker's. The build keeps these imports in the
// bundle; they are dynamic so that a worker never evaluates code that needs a document.
if (typeof document === "undefined") {
  void import("./workers/worker.ts").then(({ serve }) => serve());
} else {
  void import("./page/start.ts").then(({ start }) => start(pageAttribute));
}
