import { css } from "lit";

export const labStyles = css`
  .ask { font-size: 1.125em; font-weight: 650; line-height: 1.3; }
  .brief, .verdict { max-width: 50em; font-size: 0.9375em; }
  .asked { padding-top: 0.8em; }
  .verdict:not(:empty) { max-width: none; padding: 0.6em 0.75em; border-radius: 8px; background: var(--panel); }
  .guesses button { padding-block: 0.4em; text-align: left; }
  .scores td { text-align: right; }
  .scores thead th:not(:first-child) { text-align: right; }
  .scores small { display: block; color: var(--muted); }
  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr)); gap: 0.5em; }
  .answers :is(tbody, tr) { display: contents; }
  .answers { display: grid; grid-template-columns: auto 1fr; }
  .answers th small { color: var(--muted); }
  .answers td { display: flex; flex-wrap: wrap; align-content: center; padding-right: 0; font-family: ui-monospace, monospace; }
  .answers td span { width: 1.15em; text-align: center; }
  del { border-radius: 3px; background: color-mix(in srgb, var(--bad) 14%, var(--card)); color: var(--bad); }
  @media (max-width: 520px) {
    .answers { grid-template-columns: 1fr; }
    .answers th { padding-bottom: 0; border: 0; }
  }
`;
