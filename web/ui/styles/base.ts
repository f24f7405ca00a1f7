import { css, unsafeCSS } from "lit";
import { FONT, MATH_FONT } from "../../support/fonts.ts";
import { type Palette, palettes } from "./palette.ts";

export const colourVariables = ({ diverging, ...colours }: Palette) =>
  unsafeCSS(
    Object.entries({ ...colours, diverging: diverging.join() })
      .map(([name, colour]) => `--${name}:${colour};`)
      .join(""),
  );

// Sizes are in em, never rem: a host page may set its root font to any size.
export const baseStyles = css`
  :host { display: block; }
  :host([hidden]) { display: none; }
  .root {
    all: initial;
    display: block;
    color: var(--ink);
    font: medium / 1.5 ${unsafeCSS(FONT)};
    overflow-wrap: break-word;
    -webkit-text-size-adjust: 100%;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .light { color-scheme: light; ${colourVariables(palettes.light)} }
  .dark { color-scheme: dark; ${colourVariables(palettes.dark)} }
  *, ::before, ::after { box-sizing: border-box; }
  /* Keeps a control that gets the focus from under the lesson's header. */
  a, button, input, select, textarea, summary, canvas { scroll-margin-top: 5em; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  p { margin: 0; }
  a { color: var(--accent); text-underline-offset: 0.15em; }
  math { font-family: ${unsafeCSS(MATH_FONT)}; font-size: 1.08em; }
  .meaning { color: var(--meaning); }
  .position { color: var(--position); }
  .sum { color: var(--sum); }
  
  .notice {
    padding: 0.6em 0.9em;
    border-left: 3px solid var(--bad);
    border-radius: 4px;
    background: color-mix(in srgb, var(--bad) 7%, var(--card));
    font-size: 0.9375em;
  }
  .remedied { display: flex; flex-wrap: wrap; gap: 0.5em 1em; align-items: center; }
  .retry { display: inline-grid; align-items: center; min-height: 2.5em; padding: 0 0.9em; border: 1px solid var(--outline); border-radius: 8px; background: var(--card); color: inherit; font-size: 1em; font-weight: 600; text-decoration: none; }
  .waiting > * { position: sticky; top: 5em; }
  /* A quick load shows no word at all. */
  .underway { padding-top: 3em; color: var(--muted); text-align: center; animation: appear 0.6s step-end; }
  @keyframes appear { from { visibility: hidden; } }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  button, select, input, textarea { color: inherit; font: inherit; }
  button {
    min-height: 2.5em;
    padding: 0 0.9em;
    border: 1px solid var(--outline);
    border-radius: 8px;
    background: var(--card);
    font-size: 0.9375em;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover, .retry:hover { border-color: var(--accent); }
  button.primary { border-color: var(--accent); background: var(--accent); color: var(--onAccent); font-weight: 600; }
  button.quiet { border-color: transparent; background: none; color: var(--muted); }
  button.quiet:hover { color: var(--accent); }
  button:is(:disabled, [aria-disabled="true"]) { opacity: 0.45; cursor: default; }
  summary { cursor: pointer; }
  posenc-ui-copy-link { display: inline-flex; flex: none; flex-direction: row-reverse; max-width: 60%; line-height: 1.2; align-items: center; color: var(--muted); font-size: 14px; font-weight: 400; letter-spacing: 0; }
  posenc-ui-copy-link button { display: grid; flex: none; place-items: center; width: 2.5em; padding: 0; }
  posenc-ui-copy-link input { position: absolute; inset: auto 0; z-index: 1; width: 100%; min-height: 2.5em; background: var(--card); }
  posenc-ui-copy-link .lacking:not(:empty) { position: absolute; right: 0; z-index: 1; max-width: 20em; margin-inline: 12px; padding: 0.5em 0.75em; border: 1px solid var(--outline); border-radius: 8px; background: var(--card); color: var(--ink); translate: 0 calc(50% + 1.4em); pointer-events: none; }
  @media print { posenc-ui-copy-link { display: none; } }
`;
