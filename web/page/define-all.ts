import { languages } from "../content/index.ts";
import { loadAllFigures } from "../figures/index.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { defineLesson } from "./lesson.ts";
import { upgradeOrdinaryTags } from "./ordinary-tags.ts";

/** For a script that holds every part. Nothing here waits for more than a microtask. */
export async function defineAll(): Promise<void> {
  await Promise.all(languages.map((language) => textPart(language, "rest").load()));
  await loadAllFigures();
  defineLesson();
  upgradeOrdinaryTags();
}
