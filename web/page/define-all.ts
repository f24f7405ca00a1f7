import { languages } from "../content/index.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { loadAllFigures } from "./figures.ts";
import { defineLesson } from "./lesson.ts";

// Course editors strip tags that they do not know. `<div data-posenc="heatmap" data-base="100">`
// survives them, and becomes `<posenc-heatmap base="100">` here.

function upgrade(holder: HTMLElement): void {
  const tag = `posenc-${holder.dataset.posenc?.trim().toLowerCase()}`;
  if (!customElements.get(tag) || holder.querySelector(tag)) return;
  const element = document.createElement(tag);
  for (const { name, value } of holder.attributes) {
    // Only settings: a "data-onclick" must not become a script.
    const setting = /^data-(?!posenc$|on|style$)([a-z][a-z.-]*)$/.exec(name)?.[1];
    if (setting) element.setAttribute(setting, value);
  }
  holder.replaceChildren(element);
}

function upgradeOrdinaryTags(): void {
  const upgradeAll = () => document.querySelectorAll<HTMLElement>("[data-posenc]").forEach(upgrade);
  // While the page is being parsed, a holder may not have all its children yet.
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", upgradeAll);
  else upgradeAll();
}

/** For a script that holds every part. Nothing here waits for more than a microtask. */
export async function defineAll(): Promise<void> {
  await Promise.all(languages.map((language) => textPart(language, "rest").load()));
  await loadAllFigures();
  defineLesson();
  upgradeOrdinaryTags();
}
