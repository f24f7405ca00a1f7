import { css } from "lit";

export const figureStyles = css`
  figure {
    position: relative;
    margin: 0;
    padding: 0.6em 1.25em 0.75em;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
  }
  @media (max-width: 520px) { figure { padding-inline: 0.75em; } }
  .heading { display: flex; gap: 0.5em; align-items: center; justify-content: space-between; margin-bottom: 0.35em; }
  .heading p { font-weight: 650; line-height: 1.3; outline: none; }
  .heading button { flex: none; margin-right: -0.7em; }
  .inside, .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.9em; align-content: start; }
  .stack.tight { gap: 0.4em; }
  .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20em), 1fr)); gap: 1em 1.5em; align-items: start; }
  .card { padding: 0.8em 0.9em; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
  .subtitle { font-size: 0.875em; font-weight: 650; overflow-wrap: anywhere; }
  .note { color: var(--muted); font-size: 0.8125em; }
  .caption { max-width: 50em; font-size: 0.9375em; overflow-wrap: anywhere; }
  [role="status"]:is(.caption, .verdict):empty { position: absolute; }
  .arithmetic { display: flex; flex-wrap: wrap; gap: 0.3em 0.35em; align-items: baseline; }
  .drawers { display: flex; flex-wrap: wrap; gap: 0 1.5em; }
  .drawers:not(:has(*)) { display: none; }
  .drawers > details[open] { flex: 1 0 100%; min-width: 0; padding-bottom: 0.5em; }
  summary { padding: 0.4em 0; color: var(--muted); font-size: 0.875em; }
  svg, canvas { display: block; max-width: 100%; }
  svg[viewBox] { height: auto; }
  svg text { font-variant-numeric: tabular-nums; }
  .legend { display: flex; flex-wrap: wrap; gap: 0.1em 1em; align-items: center; color: var(--muted); font-size: 0.8125em; }
  table { width: 100%; border-collapse: collapse; font-size: 0.875em; font-variant-numeric: tabular-nums; line-height: 1.3; }
  th, td { padding: 0.35em 0.5em 0.35em 0; border-bottom: 1px solid var(--line); text-align: left; }
  th { font-weight: 500; }
  thead th { color: var(--muted); font-size: 0.93em; vertical-align: bottom; }
  .keyed svg { flex: none; }
  .legend > span, .keyed { display: inline-flex; gap: 0.4em; align-items: center; }
  .bars { display: grid; grid-template-columns: fit-content(40%) 1fr auto; gap: 0.15em 0.6em; align-items: center; margin: 0; padding: 0; font-size: 0.875em; }
  .bars li { display: contents; }
  .bars li > :first-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .bars small { color: var(--muted); }
  .bar { height: 0.6em; min-width: 1px; border-radius: 0 3px 3px 0; background: var(--outline); }
  @media (min-width: 900px) { .columns.lopsided { grid-template-columns: 2fr 1fr; } }
  th small { color: var(--muted); }
  ul.plain { margin: 0; padding: 0; list-style: none; }
  .picker { position: relative; display: grid; padding: 0.8em; border: 1.5px dashed var(--outline); border-radius: 10px; background: var(--card); text-align: center; cursor: pointer; }
  .picker b { color: var(--accent); }
  .picker:hover, .picker:has(:focus-visible) { border-color: var(--accent); border-style: solid; }
  .picker:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
  .ramp { width: 6em; height: 0.65em; border-radius: 2px; background: linear-gradient(90deg, var(--diverging)); }
  .source { min-height: 7em; font: 0.8125em / 1.4 ui-monospace, monospace; overflow-wrap: anywhere; field-sizing: fixed; }
  posenc-ui-chart, posenc-ui-heatmap { display: block; position: relative; min-width: 0; }
  posenc-ui-chart .plot { position: relative; }
  .plot .notice { position: absolute; inset: 0 0 auto; }
  posenc-ui-heatmap canvas { width: 100%; cursor: crosshair; touch-action: manipulation; }
  @media print {
    figure { break-inside: avoid; }
    .plot canvas { width: 100% !important; height: 100% !important; }
    .drawers, .buttons:not(.guesses), .heading button, .stepper button, input[type="range"] { display: none; }
  }
`;
