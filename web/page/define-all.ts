import { render } from "lit";
import { languages } from "../content/index.ts";
import { languageFor } from "../content/languages.ts";
import { figureOutline } from "../ui/loading/figure-parts.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { loadStudentsFigures, TEACHERS_TOOLS } from "./figures.ts";
import { defineLesson } from "./lesson.ts";
import { placeholder } from "./placeholder.ts";

// Course editors strip tags that they do not know. `<div data-posenc="heatmap" data-base="100">`
// survives them, and becomes `<posenc-heatmap base="100">` here.

function upgrade(holder: HTMLElement): void {
  const figure = holder.dataset.posenc?.trim().toLowerCase() ?? "";
  const tag = `posenc-${figure}`;
  if (!(customElements.get(tag) || figureOutline(figure)) || holder.querySelector(tag)) return;
  const element = document.createElement(tag);
  for (const { name, value } of holder.attributes) {
    // Only settings: a "data-onclick" must not become a script.
    const setting = /^data-(?!posenc$|on|style$)([a-z][a-z.-]*)$/.exec(name)?.[1];
    if (setting) element.setAttribute(setting, value);
  }
  holder.replaceChildren(element);
}

function takeOverPage(): void {
  document.querySelectorAll<HTMLElement>("[data-posenc]").forEach(upgrade);
  // These are fetched from beside the script. A placeholder does that, or says why it cannot.
  for (const name of TEACHERS_TOOLS) {
    for (const tool of document.querySelectorAll<HTMLElement>(`posenc-${name}`)) {
      const tag = tool.closest("[lang]")?.getAttribute("lang");
      render(placeholder(name, languageFor(tag, ...navigator.languages), true), tool);
    }
  }
}

/** For a script that holds its parts. Nothing here waits for more than a microtask. */
export async function defineAll(): Promise<void> {
  await Promise.all(languages.map((language) => textPart(language, "rest").load()));
  await loadStudentsFigures();
  defineLesson();
  // While the page is being parsed, a holder may not have all its children yet.
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", takeOverPage);
  else takeOverPage();
}
