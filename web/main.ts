import { defineFigures } from "./figures/index.ts";
import { defineLesson } from "./page/lesson.ts";
import { startPage } from "./page/page.ts";

defineFigures();
defineLesson();
// Only posenc's own page sets this. In any other, the script defines elements and does nothing else.
if (document.currentScript?.hasAttribute("data-page")) startPage();
