import type english from "./en/strings/samples.ts";

const files = import.meta.glob<typeof english>("./*/strings/samples.ts", {
  eager: true,
  import: "default",
});

/** A run keeps the language that it began in, so the lab holds the sample texts of them all. */
export const samplesIn = (language: string): typeof english | undefined =>
  files[`./${language}/strings/samples.ts`];
