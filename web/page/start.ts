import { defineFigures } from "../figures/index.ts";
import { defineLesson } from "./lesson.ts";
import { startPage } from "./page.ts";

export async function start(pageAttribute: string | undefined): Promise<void> {
  if (pageAttribute !== undefined) return startPage(pageAttribute);
  await defineFigures();
  defineLesson();
}
