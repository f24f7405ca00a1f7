import { css } from "lit";

export const labStyles = css`
  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr)); gap: 0.5em; }
  .answers :is(tbody, tr) { display: contents; }
  .answers { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr); }
  .answers th { overflow-wrap: anywhere; }
  .answers th small { color: var(--muted); }
  .answers td { display: flex; align-items: center; padding-right: 0; font-family: ui-monospace, monospace; }
  .answers td span { flex: 0 1 1.15em; min-width: 0; text-align: center; }
  .answers .row-start:not(:first-child) { box-shadow: -1px 0 var(--outline); }
  .answers tbody + tbody tr:first-child > * { margin-top: 1.2em; }
  .entrants li { border-bottom: 1px solid var(--line); }
  .entrant { display: flex; flex-wrap: wrap; gap: 0 1em; align-items: center; font-size: 0.9375em; }
  .keyed { min-width: 0; overflow-wrap: break-word; }
  .entrant .keyed { overflow-wrap: anywhere; }
  .actions { display: flex; margin-left: auto; }
  .actions button { padding-inline: 0.5em; font-size: 0.9375em; }
  .fields { margin-bottom: 0.6em; padding: 0.7em; border-radius: 8px; background: var(--panel); }
  .fields .control.number { flex: 1 1 8em; max-width: 14em; }
  .fields .controls:not(:has(.problem:not(:empty))) { align-items: end; }
  #entrant-formula { font-family: ui-monospace, monospace; }
  .kept { padding: 0.75em; border: 1.5px dashed var(--outline); border-radius: 10px; }
  .kept .ask { font-size: 1em; }
  .facts { display: flex; flex-wrap: wrap; gap: 0 1.1em; overflow-wrap: anywhere; }
  .facts b { color: var(--ink); font-weight: 600; }
  #notes { min-height: 6em; max-height: 20em; }
  posenc-ui-scheme-code .source { height: auto; min-height: 14em; max-height: none; field-sizing: content; }
  del { border-radius: 3px; background: color-mix(in srgb, var(--bad) 14%, var(--card)); color: var(--bad); }
  @media (max-width: 520px) {
    .answers { grid-template-columns: minmax(0, 1fr); }
    .answers tbody + tbody tr:first-child > td { margin-top: 0; }
    .answers th { padding-bottom: 0; border: 0; }
  }
  .other-notes { margin: 0; font-size: 0.9375em; overflow-wrap: anywhere; }
  .other-notes dt { margin-top: 0.5em; color: var(--muted); font-size: 0.875em; }
  .other-notes dd { margin: 0; white-space: pre-wrap; }
`;
