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
