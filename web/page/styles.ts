import { css } from "lit";

export const lessonStyles = css`
  .contents > summary { display: flex; gap: 0.4em; align-items: center; min-height: 2.4em; padding: 0 0.5em; border-radius: 8px; font-size: 0.9375em; }
  .contents > summary::-webkit-details-marker { display: none; }
  /* A screen reader still finds the word. */
  @media (max-width: 520px) { .contents > summary span { position: absolute; clip-path: inset(50%); } }
  .bar :is(button, summary, select) { scroll-margin-top: 0; }
  .bar > button.home { min-height: 2.25em; padding: 0 0.3em 0 0; border: 0; background: none; font-size: 1em; }
  .bar > button:not(.tool, .home), .language { display: grid; place-items: center; width: 2.25em; padding: 0; }
  .tool { padding-inline: 0.5em; }
  .tabs { display: flex; margin-right: auto; }
  .tab { padding-inline: 0.5em; border: 0; border-radius: 0; background: none; color: var(--muted); }
  .tab[aria-current] { box-shadow: 0 2px var(--position); color: var(--ink); }
  .ask { position: relative; display: grid; align-items: center; width: 13.5em; color: var(--muted); }
  .ask svg { position: absolute; left: 0.55em; pointer-events: none; }
  .ask input { width: 100%; min-height: 2.1em; padding: 0 0.5em 0 2em; border: 1px solid var(--outline); border-radius: 1.1em; background: var(--card); color: var(--ink); appearance: none; }
  .ask input::placeholder { color: var(--muted); opacity: 1; }
  @media (max-width: 660px) {
    .ask:is(.in-use, :focus-within) { order: 1; width: 100%; margin-block: 0.3em; }
    .ask:not(.in-use, :focus-within) { width: 2.2em; }
    .ask:not(.in-use, :focus-within) input { padding: 0; opacity: 0; }
  }
  .language { position: relative; min-height: 2.5em; border-radius: 8px; color: var(--muted); font-size: 0.875em; font-weight: 600; }
  .language span { text-transform: uppercase; }
  .language select { position: absolute; inset: 0; width: 100%; background: var(--page); color: var(--ink); opacity: 0; cursor: pointer; }
  .language:has(:focus-visible) { outline: 2px solid var(--accent); }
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
  nav button { display: grid; grid-template-columns: 1.6em 1fr auto; align-items: center; width: 100%; min-height: 2.2em; padding: 0.3em 0.6em; border: 0; text-align: left; }
  nav summary { padding: 0.5em 0.6em; font-weight: 650; }
  nav > * + details { border-top: 1px solid var(--line); }
  nav button[aria-current] { background: var(--panel); box-shadow: inset 3px 0 var(--accent); font-weight: 650; }
  .done { color: var(--good); }
  @media (max-width: 1020px) { .tool { display: none; } }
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
  .figure:is(posenc-rotary, posenc-worked) { max-width: 860px; }
  .wide > .figure, .root .figure:is(.broad, posenc-workbench) { max-width: var(--figure); }

  .shortcuts, .trips, .way-back { max-width: var(--prose); margin-inline: auto; padding-inline: 4px; }
  .shortcuts { color: var(--muted); font-size: 0.875em; }
  .prose .shortcuts { padding: 0; translate: -0.35em; }
  .shortcuts button { padding-inline: 0.35em; border: 0; background: none; color: var(--accent); font-size: 1em; text-decoration: underline; text-underline-offset: 0.15em; }
  .trips { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr)); gap: 0.2em 1.5em; margin-block: 1.5em; }
  .trips p { grid-column: 1 / -1; color: var(--muted); font-size: 0.8125em; font-weight: 600; }
  .trips button { display: grid; grid-template-columns: auto 1fr; column-gap: 0.8em; align-content: center; padding: 0.3em 0; border: 0; background: none; font-size: 0.875em; line-height: 1.3; text-align: left; }
  .trips svg { grid-row: span 2; align-self: center; width: 64px; height: 48px; border-radius: 8px; background: var(--panel); }
  .trips b { align-self: end; color: var(--accent); }
  .trips button:hover b { text-decoration: underline; }
  .trips span { color: var(--muted); }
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
