import { defineFigures } from "../figures/index.ts";
import { defineLesson } from "./lesson.ts";
import { startPage } from "./page.ts";

export function start(pageAttribute: string | undefined): void {
  defineFigures();
  defineLesson();
  if (pageAttribute !== undefined) startPage(pageAttribute);
}
