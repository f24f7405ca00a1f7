import { css } from "lit";

/** The top of the page, which the splash shows before the lesson does. */
export const frameStyles = css`
  .root { --prose: 680px; --figure: 1080px; background: var(--page); }
  header { position: sticky; top: 0; z-index: 3; border-bottom: 1px solid var(--line); background: var(--page); }
  .bar { position: relative; display: flex; flex-wrap: wrap; gap: 0 0.4em; align-items: center; max-width: calc(var(--figure) + 24px); min-height: 2.84375em; margin: auto; padding: 0.25em 12px; }
  .brand { display: flex; gap: 0.4em; align-items: center; margin-right: auto; font-weight: 700; }
  @media (max-width: 400px) { .brand span { display: none; } }
  main { padding: 0 12px 6em; }
  h1, h2, .prose, .notices { max-width: var(--prose); margin-inline: auto; padding-inline: 4px; }
  h1 { margin-block: 0.8em 0.25em; font-size: clamp(1.65em, 4.5vw, 2.5em); line-height: 1.15; letter-spacing: -0.02em; }
  h1, h1 + .prose { max-width: var(--figure); }
  h1 + .prose { color: var(--muted); }
  .opening h1 + .prose p { margin: 0; }
  .prose { font-size: 1.0625em; line-height: 1.65; }
  .prose b { font-weight: 600; }
  .placeholder { margin: 0; padding: 2em 1.25em; border: 1px solid var(--line); border-radius: 14px; background: var(--panel); }
`;

export const lessonStyles = css`
  .bar summary, .bar select { padding: 0.5em; border: 0; border-radius: 8px; background: var(--page); color: var(--ink); font-size: 0.9375em; cursor: pointer; }
  .bar > button:not(.tool) { display: grid; place-items: center; width: 2.5em; padding: 0; }
  nav {
    position: absolute;
    top: 100%;
    right: 12px;
    display: grid;
    width: min(26em, 100% - 24px);
    max-height: calc(100dvh - 4em);
    padding: 0.4em;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    box-shadow: 0 8px 28px #0003;
  }
  nav button { display: grid; grid-template-columns: 1.9em 1fr; align-items: center; min-height: 2.2em; padding: 0.3em 0.6em; border: 0; text-align: left; }
  nav hr { width: 100%; border: 0; border-top: 1px solid var(--line); }
  @media (max-width: 900px) { .tool { display: none; } }
  nav button:hover { background: var(--panel); }
  .number { color: var(--muted); font-weight: 400; font-variant-numeric: tabular-nums; }

  h1, h2, .figure { scroll-margin-top: 76px; }
  h1:focus, h2:focus { outline: none; }
  h2 { margin-block: 2.6em 0.6em; font-size: clamp(1.35em, 3.5vw, 1.7em); line-height: 1.2; letter-spacing: -0.01em; }
  h2 .number { margin-right: 0.25em; }
  h3 { margin: 1.8em 0 0.4em; font-size: 1.1em; }
  h1 + .prose + .figure { margin-top: 1.25em; }
  .notices { display: grid; gap: 0.5em; margin-bottom: 0.5em; }
  .figure, posenc-ui-placeholder { display: block; }
  .unfinished { outline: none; }
  .figure { max-width: var(--figure); margin: 2em auto; }
  .figure:is(posenc-quiz, posenc-order, posenc-parallel) { max-width: 820px; }
  posenc-check.figure { max-width: var(--prose); }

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

  @media print {
    header { display: none; }
    main { padding: 0; }
    .root { --prose: 860px; }
    .prose { font-size: 1.25em; line-height: 1.5; }
    .figure { margin-block: 1em; }
    .placeholder .waiting { height: auto !important; }
    h2 { margin-top: 1.4em; }
    tr, blockquote { break-inside: avoid; }
    h2, h3 { break-after: avoid; }
  }
`;
