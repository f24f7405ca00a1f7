import type english from "./text/samples.en.ts";

const files = import.meta.glob<typeof english>("./text/samples.*.ts", {
  eager: true,
  import: "default",
});

/** A run keeps the language that it began in, so the lab holds the sample texts of them all. */
export const samplesIn = (language: string): typeof english | undefined =>
  files[`./text/samples.${language}.ts`];
