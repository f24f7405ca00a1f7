import { css } from "lit";

/** For what scripts/build/chapters.mjs makes of a chapter's Markdown. */
export const proseStyles = css`
  .prose :is(p, ul, ol, table, blockquote) { margin-block: 1em; }
  .prose li { margin-block: 0.35em; }
  .prose :is(ul, ol) { padding-left: 1.3em; }
  .unbroken { white-space: nowrap; }
  .prose blockquote { margin-inline: 0; padding: 0.01em 1em; border-left: 3px solid var(--accent); border-radius: 0 8px 8px 0; background: var(--panel); }
  .prose blockquote p { margin-block: 0.7em; }
  code { font: 0.9em ui-monospace, monospace; }
  table { width: 100%; border-collapse: collapse; font-size: 0.875em; line-height: 1.4; }
  th, td { padding: 0.5em 0.9em 0.5em 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
  th { border-color: var(--outline); }

  @media screen and (max-width: 42em) {
    thead { display: none; }
    tr, td { display: block; }
    tr { padding-block: 0.6em; border-bottom: 1px solid var(--line); }
    td { padding: 0.1em 0; border: 0; }
    td:first-child { font-weight: 650; }
    td + td::before { content: attr(data-column) ": "; color: var(--muted); }
  }

  button.term { min-height: 0; padding: 0; border: 0; border-radius: 0; background: none; font-size: 1em; text-decoration-line: underline; text-decoration-style: dotted; text-decoration-color: var(--accent); text-decoration-thickness: 2px; text-underline-offset: 0.2em; cursor: help; }
  .definition { inset: auto 12px 16px; width: auto; max-width: 30em; margin: auto; padding: 0.8em 1em; border: 1px solid var(--outline); border-radius: 12px; background: var(--card); color: var(--ink); font-size: 0.9375em; line-height: 1.45; box-shadow: 0 8px 28px #0004; }
  /* Without popovers, a definition shows while its term has the focus, or a finger's lingering hover. */
  @supports not selector(:popover-open) {
    .definition { position: fixed; z-index: 9; display: none; }
    .term:is(:focus, :hover) + .definition, .definition:hover { display: block; }
  }

  .predict { margin-block: 1em; padding: 0.1em 0.9em 0.8em; border-left: 4px solid var(--accent); border-radius: 4px 12px 12px 4px; background: var(--panel); }
  .predict fieldset { display: flex; flex-wrap: wrap; gap: 0.4em; min-width: 0; margin: 0; padding: 0; border: 0; }
  .predict legend { padding: 0.7em 0 0.5em; }
  .predict label { padding: 0.3em 0.7em; border: 1px solid var(--outline); border-radius: 8px; background: var(--card); font-size: 0.9375em; cursor: pointer; }
  .predict input { margin: 0 0.4em 0 0; accent-color: var(--accent); }
  .predict .answer p:last-child { margin-bottom: 0; }
  @media screen {
    .predict:has(:checked) .borne-out { border-color: var(--good); color: var(--good); font-weight: 600; }
    .predict:has(:checked) .borne-out::after { content: " ✓"; }
    .predict:not(:has(:checked)) .answer { display: none; }
  }
  /* A handout does not show the reader's choice. */
  @media print { .predict input { appearance: none; width: 0.8em; height: 0.8em; border: 1px solid; border-radius: 50%; } }
  .reveal { margin-block: 1em; }
  .reveal > summary { padding-block: 0.3em; color: var(--accent); font-weight: 600; }

  @media print {
    .reveal::details-content { content-visibility: visible; }
    .prose a[href^="http"]::after { content: " (" attr(href) ")"; color: var(--muted); font-size: 0.8em; overflow-wrap: anywhere; }
  }
`;
