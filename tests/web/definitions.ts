const files = import.meta.glob("../../web/features/*/*/settings.ts", {
  eager: true,
  import: "definition",
});

/** Each figure's definition, by its name and in the order of the names. */
export const definitions = Object.fromEntries(
  Object.values(files)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((definition) => [definition.name, definition]),
);
