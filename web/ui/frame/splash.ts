import { css, unsafeCSS } from "lit";
import { contentOf, languages, outline } from "../../content/index.ts";
import type { Splash } from "../../features/classroom/course-files.ts";
import { escapeMarkup } from "../../support/markup.ts";
import { baseStyles, colourVariables } from "../styles/base.ts";
import { palettes } from "../styles/palette.ts";
import { BRAND, frameStyles } from "./styles.ts";

const inTheirLanguage = unsafeCSS(
  languages.map((tag) => `:root:lang(${tag}) #splash section[lang="${tag}"]`),
);

// The lesson's own styles, so that nothing moves when it takes over. open.ts sets the classes.
const styles = css`
  ${baseStyles} ${frameStyles}
  .auto { ${colourVariables(palettes.light)} }
  @media (prefers-color-scheme: dark) { .auto { ${colourVariables(palettes.dark)} } }
  #splash { min-height: 100vh; }
  #splash section, .bare :is(header, h1, .prose), .trouble, .failed .placeholder { display: none; }
  ${inTheirLanguage}, .failed section .trouble { display: block; }
  #splash .placeholder { height: 60vh; }
  #splash :is(.placeholder, .trouble) { width: min(100% - 8px, var(--prose) - 8px); margin: 0.3em auto 0; }
  #splash .trouble { margin-top: 1.25em; }
  .late .notice + .notice { margin-top: 0.5em; }
  .bare main { padding-top: 1px; }
  /* While the first script is on its way, only a style can tell the time. */
  #splash:not(.started) .late { display: block; animation: unseen 15s step-end; }
  @keyframes unseen { from { visibility: hidden; position: absolute; } }
`;

// The parser reaches these only after the script has run or failed, so they need no script. With
// none, nothing can tell the reader's language, and the page speaks them all.
const unstarted = css`
  #splash:not(.started) :is(section, .trouble) { display: block; }
  #splash:not(.started) section + section { margin-top: 3em; }
  #splash:not(.started) :is(.placeholder, .trouble.late) { display: none; }
`;
const scriptless = css`#splash .trouble[role] { display: none !important; }`;

function opening(language: string): string {
  const { title = "", blocks = [] } = contentOf(language).chapters[0] ?? {};
  const words = outline.languages[language]?.loading;
  const [lead] = blocks;
  const say = (key: keyof NonNullable<typeof words>) => escapeMarkup(words?.[key] ?? "");
  return `<section class="opening" lang="${language}">
<h1>${escapeMarkup(title)}</h1>
<div class="prose">${lead?.kind === "prose" ? lead.html : ""}</div>
<div class="placeholder"><p class="underway">${say("underWay")}</p></div>
<div class="trouble" role="alert"><p class="notice remedied"><span>${say("pageFailed")}</span> <a class="retry" href="">${say("retry")}</a></p></div>
<noscript><div class="trouble"><p class="notice">${say("needsScript")}</p></div></noscript>
</section>`;
}

function lateNotice(language: string): string {
  const { pageLate = "", retry = "" } = outline.languages[language]?.loading ?? {};
  return `<p class="notice remedied" lang="${language}"><span>${escapeMarkup(pageLate)}</span> <a class="retry" href="">${escapeMarkup(retry)}</a></p>`;
}

const styleOf = ({ cssText }: { cssText: string }) => `<style>${cssText}</style>`;

/** Each language's opening must be loaded. */
export const splashOf = (): Splash => ({
  inside: `${styleOf(styles)}
<header><div class="bar">${BRAND}</div></header>
<main>
<div class="trouble late">${languages.map(lateNotice).join("")}</div>
${languages.map(opening).join("\n")}
</main>`,
  afterScript: `${styleOf(unstarted)}<noscript>${styleOf(scriptless)}</noscript>`,
});
