import { openPage } from "./page/open.ts";

// Each `import()` is a part of its own. Only posenc's own page has the attribute: in any other, the
// script defines elements and nothing else.
const pageAttribute = posencLoader.element?.getAttribute("data-page");

if (typeof document === "undefined") {
  void import("./runtime/workers/worker.ts").then(({ serve }) => serve());
} else if (typeof pageAttribute === "string") {
  void openPage(pageAttribute);
} else {
  void import("./page/define-all.ts").then(({ defineAll }) => defineAll());
}
