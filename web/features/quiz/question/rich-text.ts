import DOMPurify from "dompurify";
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { Lazy } from "../../../support/lazy.ts";
import { escapeMarkup } from "../../../support/markup.ts";
import type { Question } from "../questions.ts";
import { TAGS, withStrayTagsAsText } from "./tags.ts";

/** How a question's texts were written. */
type Writing = Pick<Question, "plain" | "typed">;

const FORMULA = /\\([([])((?:(?!\\[()[\]])[\s\S]){1,2000})\\[)\]]|\$\$([^$]{1,2000})\$\$/g;
/** Holds a formula's place while the HTML around it is cleaned. */
const SLOT = /\ue000(\d+)\ue001/;

const renderer = new Lazy(() => import("./tex.ts"));

const hasFormula = (value: unknown): boolean =>
  typeof value === "string"
    ? value.search(FORMULA) >= 0
    : value instanceof Object && Object.values(value).some(hasFormula);

export const partsToShow = (shown: Question | string): Lazy[] =>
  hasFormula(shown) ? [renderer] : [];

/** A formula stays as it was written until the renderer is there, or if it is not valid. */
function formula(tex: string, displayMode: boolean): Node {
  const holder = document.createElement("span");
  holder.textContent = tex;
  try {
    renderer.value?.renderTex(tex, holder, displayMode);
  } catch {
    holder.textContent = tex;
  }
  return holder;
}

function cleaned(markup: string): DocumentFragment {
  const fragment =
    DOMPurify.sanitize(markup, {
      ALLOWED_TAGS: TAGS,
      ALLOWED_ATTR: ["href", "src", "alt", "colspan", "rowspan"],
      ALLOW_DATA_ATTR: false,
      ALLOW_ARIA_ATTR: false,
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment();
  // This is still an inert document, so a picture on another host goes before it is ever fetched.
  for (const image of fragment.querySelectorAll("img")) {
    if (!image.getAttribute("src")?.startsWith("data:image/"))
      image.replaceWith(`[${image.alt || "…"}]`);
  }
  for (const link of fragment.querySelectorAll("a"))
    Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  return fragment;
}

function build(text: string, { plain, typed }: Writing): DocumentFragment {
  const formulas: Node[] = [];
  const slotted = text.replace(FORMULA, (whole, opening, inBrackets, inDollars, at) => {
    // Dollars in mid-sentence would break it in three.
    const isAlone = !/[^\n>]/.test(
      (text[at - 1] ?? "") + (text[at + whole.length] ?? "").replace("<", ""),
    );
    const made = formula(inBrackets ?? inDollars, inDollars ? isAlone : opening === "[");
    return `\ue000${formulas.push(made) - 1}\ue001`;
  });
  const fragment = cleaned(plain ? escapeMarkup(slotted) : withStrayTagsAsText(slotted, typed));
  const walker = document.createTreeWalker(fragment, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const node of texts)
    node.replaceWith(
      ...node.data.split(SLOT).map((part, at) => (at % 2 ? (formulas[Number(part)] ?? "") : part)),
    );
  return fragment;
}

const isSimple = (text: string) => !/[<&\\\n$]/.test(text);

/** A question's text, with its TeX rendered and its HTML made harmless. */
export function rich(text = "", writing: Writing = {}): unknown {
  if (isSimple(text)) return text;
  return guard([text, writing.plain, writing.typed, renderer.value], () => {
    const holder = document.createElement("span");
    holder.append(build(text, writing));
    // With no paragraphs of its own, a text keeps its line breaks, and code its indentation.
    holder.className = holder.querySelector("p, br, div, li, tr, pre") ? "rich" : "rich lines";
    return holder;
  });
}

/** For a menu's option, which can hold no markup. */
export const bare = (text: string, writing: Writing = {}): string =>
  isSimple(text) ? text : (build(text, writing).textContent ?? "");

export const descriptions = (texts: readonly string[] = []): unknown =>
  texts.map((text) => html`<div class="description">${rich(text)}</div>`);
