import { fromRoot } from "../support/paths.mjs";

/**
 * Lit keeps its state on the global object and on `Symbol`. This gives it an object of its own.
 * @returns {import("vite").Plugin}
 */
export const containedLit = () => ({
  name: "contained-lit",
  transform: {
    filter: { id: /node_modules\/(lit-html|lit-element|@lit)\// },
    async handler(code, id) {
      const { transformWithOxc } = await import("vite");
      return transformWithOxc(code, id, {
        define: {
          globalThis: "litScope",
          litPropertyMetadata: "litScope.litPropertyMetadata",
          "Symbol.metadata": "litScope.metadata",
        },
        inject: { litScope: [fromRoot("web/support/lit-scope.ts"), "litScope"] },
      });
    },
  },
});

/** Strings and `${…}`, which stay as they are; or else a sign with the space around it. */
const CSS_SPACE = /("[^"\n]*"|\$\{[^}]*\})|\s*(?:;\s*)?(\})\s*|\s*([{;,])\s*|(:)\s+/g;

/** @param {string} styles */
export const compactCss = (styles) =>
  styles
    .replace(/\/\*.*?\*\//gs, "")
    .replace(CSS_SPACE, (_, kept, closing, sign, colon) => kept ?? closing ?? sign ?? colon);

/**
 * A minifier leaves the text of a template alone, styles' comments included.
 * @returns {import("vite").Plugin}
 */
export const compactStyles = () => ({
  name: "compact-styles",
  transform: {
    filter: { id: /\/web\/.*\.ts$/, code: /css`/ },
    handler: (code) => ({ code: code.replace(/\bcss`[^`]*`/g, compactCss), map: null }),
  },
});
