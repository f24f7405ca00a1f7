import DOMPurify from "dompurify";
import { guard } from "lit/directives/guard.js";
import type { Question } from "../../quiz/questions.ts";
import { Lazy } from "../../support/lazy.ts";

const TAGS =
  "a b blockquote br code del div em h1 h2 h3 h4 h5 h6 hr i img li ol p pre s small span strong sub sup table tbody td th thead tr u ul".split(
    " ",
  );
/** A "<" that opens none of those tags is text, as in "a<b" or a question about </script>. */
const STRAY_BRACKET = new RegExp(
  `<(?!/?(?:${TAGS.join("|")})(?:\\s+[\\w-]+\\s*=[^<>]*)?\\s*/?>)`,
  "gi",
);
const FORMULA = /\\([([])((?:(?!\\[()[\]])[\s\S]){1,2000})\\[)\]]/g;
/** Holds a formula's place while the HTML around it is cleaned. */
const SLOT = /\ue000(\d+)\ue001/;

const renderer = new Lazy(() => import("./tex.ts"));

const hasFormula = (value: unknown): boolean =>
  typeof value === "string"
    ? value.search(FORMULA) >= 0
    : value instanceof Object && Object.values(value).some(hasFormula);

export const partsToShow = (question: Question): Lazy[] => (hasFormula(question) ? [renderer] : []);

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
  const lines = /<(p|br|div|li|tr|pre)\b/i.test(markup) ? markup : markup.replaceAll("\n", "<br>");
  const fragment =
    DOMPurify.sanitize(lines, {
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

function build(text: string, isPlain: boolean): DocumentFragment {
  const formulas: Node[] = [];
  const slotted = text.replace(
    FORMULA,
    (_, opening: string, tex: string) =>
      `\ue000${formulas.push(formula(tex, opening === "[")) - 1}\ue001`,
  );
  const fragment = cleaned(
    isPlain
      ? slotted.replaceAll("&", "&amp;").replaceAll("<", "&lt;")
      : slotted.replace(STRAY_BRACKET, "&lt;"),
  );
  const walker = document.createTreeWalker(fragment, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const node of texts)
    node.replaceWith(
      ...node.data.split(SLOT).map((part, at) => (at % 2 ? (formulas[Number(part)] ?? "") : part)),
    );
  return fragment;
}

const isSimple = (text: string) => !/[<&\\\n]/.test(text);

/** A question's text, with its TeX rendered and its HTML made harmless. */
export function rich(text = "", isPlain = false): unknown {
  if (isSimple(text)) return text;
  return guard([text, isPlain, renderer.value], () => {
    const holder = document.createElement("span");
    holder.className = "rich";
    holder.append(build(text, isPlain));
    return holder;
  });
}

/** For a menu's option, which can hold no markup. */
export const bare = (text: string, isPlain = false): string =>
  isSimple(text) ? text : (build(text, isPlain).textContent ?? "");
