// Modules that scripts/build/virtual.mjs writes for the page.

declare module "virtual:outline" {
  const outline: import("./content/outline.ts").Outline;
  export default outline;
}

declare module "virtual:sections" {
  const importers: Record<string, () => Promise<{ default: object }>>;
  export default importers;
}

declare module "virtual:figures" {
  const outlines: typeof import("./page/figure-outlines.ts").outlines;
  export default outlines;
}

declare module "*.py?raw" {
  const source: string;
  export default source;
}
