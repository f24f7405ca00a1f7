import { css } from "lit";

export const labStyles = css`
  .ask { font-size: 1.125em; font-weight: 650; line-height: 1.3; }
  .brief, .verdict { max-width: 50em; font-size: 0.9375em; }
  .verdict:empty { position: absolute; }
  .verdict:not(:empty) { padding: 0.6em 0.9em; border-left: 3px solid var(--accent); border-radius: 4px; background: var(--card); }
  .guesses button { padding-block: 0.4em; text-align: left; }
  .scores td { text-align: right; }
  .scores thead th:not(:first-child) { text-align: right; }
  .scores small { display: block; color: var(--muted); }
  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr)); gap: 0.5em; }
  .answers { width: auto; }
  .answers th { position: sticky; left: 0; background: var(--card); white-space: nowrap; }
  .answers th small { color: var(--muted); }
  .answers td { padding: 0.3em 0; font-family: ui-monospace, monospace; text-align: center; min-width: 1.3em; }
  mark { padding: 0 0.15em; border-radius: 3px; background: color-mix(in srgb, var(--bad) 14%, var(--card)); color: var(--bad); text-decoration: line-through; }
`;
