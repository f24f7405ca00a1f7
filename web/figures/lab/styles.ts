import { css } from "lit";

export const labStyles = css`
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
