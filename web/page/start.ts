import { defineFigures } from "../figures/index.ts";
import { defineLesson } from "./lesson.ts";
import { startPage } from "./page.ts";

export function start(isOwnPage: boolean): void {
  defineFigures();
  defineLesson();
  if (isOwnPage) startPage();
}
