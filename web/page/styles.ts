import { css } from "lit";

export const lessonStyles = css`
  .bar summary, .bar select { padding: 0.5em; border: 0; border-radius: 8px; background: var(--page); color: var(--ink); font-size: 0.9375em; cursor: pointer; }
  .bar :is(button, summary, select) { scroll-margin-top: 0; }
  .bar > button.home { min-height: 2.25em; margin-right: auto; padding: 0 0.3em 0 0; border: 0; background: none; font-size: 1em; }
  .bar > button:not(.tool, .home) { display: grid; place-items: center; width: 2.5em; padding: 0; }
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
  nav button { display: grid; grid-template-columns: 1.6em 1fr auto; align-items: center; min-height: 2.2em; padding: 0.3em 0.6em; border: 0; text-align: left; }
  nav p { margin-top: 0.4em; padding: 0.6em 0.6em 0.1em 2.4em; border-top: 1px solid var(--line); color: var(--muted); font-size: 0.8125em; font-weight: 600; }
  nav button[aria-current] { background: var(--panel); box-shadow: inset 3px 0 var(--accent); font-weight: 650; }
  .done { color: var(--good); }
  @media (max-width: 900px) { .tool { display: none; } }
  nav button:hover { background: var(--panel); }
  .number { color: var(--muted); font-weight: 400; font-variant-numeric: tabular-nums; }

  h1, h2, .figure, .trips { scroll-margin-top: 100px; }
  h1:focus, h2:focus { outline: none; }
  .title { position: relative; display: flex; align-items: center; max-width: var(--prose); margin: 3.6em auto 0.9em; }
  h2 { flex: 1; margin: 0; font-size: clamp(1.35em, 3.5vw, 1.7em); line-height: 1.2; letter-spacing: -0.01em; }
  .tag { max-width: var(--prose); margin: 1.5em auto 0; padding-inline: 4px; color: var(--accent); font-size: 0.875em; font-weight: 600; }
  .tag + h1, .tag + .title { margin-top: 0.1em; }
  .tag:has(+ .title) { margin-top: 4em; }
  h2 .number { margin-right: 0.25em; }
  h3 { margin: 1.8em 0 0.4em; font-size: 1.1em; }
  .opening h1 + .prose + .figure { margin-block: 0.3em 0.5em; }
  .notices { display: grid; gap: 0.5em; margin-bottom: 0.5em; }
  .figure, posenc-ui-placeholder { display: block; }
  .unfinished { outline: none; }
  .figure { max-width: var(--prose); margin: 1.5em auto; padding-inline: 4px; }
  .figure:is(posenc-lab, posenc-rotary, posenc-distance, posenc-worked, posenc-pipeline) { max-width: 860px; }
  .wide > .figure, .root .figure.broad { max-width: var(--figure); }

  .shortcuts, .trips, .way-back { max-width: var(--prose); margin-inline: auto; padding-inline: 4px; }
  .shortcuts { color: var(--muted); font-size: 0.875em; }
  .prose .shortcuts { padding: 0; translate: -0.35em; }
  .shortcuts button { padding-inline: 0.35em; border: 0; background: none; color: var(--accent); font-size: 1em; text-decoration: underline; text-underline-offset: 0.15em; }
  .trips { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr)); gap: 0.5em; margin-block: 1.5em; }
  .trips button { display: grid; align-content: start; padding: 0.55em 0.8em; border-color: var(--line); background: none; line-height: 1.35; text-align: left; }
  .trips button:hover { border-color: var(--accent); }
  .trips b { color: var(--accent); }
  .trips b::after { content: "\\a0→"; }
  .trips :is(small, span) { color: var(--muted); font-size: 0.875em; }
  .way-back { margin-top: 2em; }

  @media print {
    header, .trips, .shortcuts, .way-back { display: none; }
    main { padding: 0; }
    .root { --prose: 860px; }
    .prose { font-size: 1.25em; line-height: 1.5; }
    .figure { margin-block: 1em; }
    .placeholder .waiting { height: auto !important; }
    .title, .tag:has(+ .title) { margin-top: 2em; }
    tr, blockquote { break-inside: avoid; }
    .tag, .title, h3 { break-after: avoid; }
  }
`;
