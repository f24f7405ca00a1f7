import { css } from "lit";

export const figureStyles = css`
  /* In a host's page a figure brings its own ground, so that its theme is always legible. */
  figure { position: relative; margin: 0; padding: 0.25em 0.75em 0.5em; border-radius: 10px; background: var(--page); }
  :host(.figure) figure { padding: 0; }
  .heading { position: relative; display: flex; align-items: center; min-height: 2.5em; margin-bottom: 0.35em; }
  .heading p { flex: 1; color: var(--muted); font-size: 0.875em; font-weight: 600; line-height: 1.3; outline: none; }
  .heading > button { flex: none; padding-inline: 0.5em; font-size: 0.875em; }
  .heading > .export { display: grid; place-items: center; width: 2.5em; padding: 0; font-size: 14px; }
  .export[aria-expanded="true"], .exporting { background: var(--panel); }
  .exporting { margin-bottom: 0.9em; padding: 0.6em 0.75em; border-radius: 8px; }
  .exporting .buttons { gap: 0.35em; font-size: 0.875em; }
  .exporting .group { flex: 1 1 6em; max-width: 26em; overflow-wrap: anywhere; }
  :host([presented]) .exporting { display: none; }
  /* What the reader is asked stands on a panel. What the reader is shown stands on the page. */
  .asked, :host(posenc-check) .root figure, :host(posenc-quiz) .root figure { padding: 0.4em 0.9em 0.9em; border-left: 4px solid var(--accent); border-radius: 4px 12px 12px 4px; background: var(--panel); }
  :host(posenc-check) .heading p, :host(posenc-quiz) .heading p { color: var(--accent); }
  :host([data-task]) :is(.inside, .scene) > :not(.scene, .picture, .side):has([name="question"], [name="part"], [name="example"], [name="exercise"]), :host([data-task="fixed"]) :is(.heading, .more) { display: none; }
  :host([data-task]) figure { padding-top: 0.75em; }
  .inside, .stack, .scene, .scene > :is(.picture, .side) { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.9em; align-content: start; }
  .scene.two { grid-template: auto 1fr / minmax(0, 1fr) 300px; gap: 0 32px; }
  .two > .picture { grid-area: 1 / 1 / -1; }
  .two > .controls { margin-bottom: 0.9em; }
  .two > .side { grid-area: 2 / 2; }
  .two .control.slider { flex-basis: 100%; }
  .stack.tight { gap: 0.4em; }
  .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20em), 1fr)); gap: 1em 1.5em; align-items: start; }
  .subtitle { font-size: 0.875em; font-weight: 650; overflow-wrap: anywhere; }
  .note { color: var(--muted); font-size: 0.8125em; }
  .caption { font-size: 0.9375em; font-weight: 500; line-height: 1.4; overflow-wrap: anywhere; }
  .takeaway { position: relative; margin-top: -0.2em; padding: 0.5em 0.75em; border: 1px solid transparent; border-radius: 8px; background: var(--panel); }
  .takeaway:has(.caption:empty) { position: absolute; padding: 0; border: 0; }
  .tight > .takeaway { margin-top: 0.3em; }
  [data-pointing] { border-color: var(--outline); }
  [data-pointing]:not(:has(.caption:empty))::after { content: ""; position: absolute; bottom: calc(100% + 9px); left: min(var(--subject) - 1.5px, 100%); height: calc(var(--rise) - 10px); border-left: 1px dashed var(--outline); pointer-events: none; }
  [data-pointing]:not(:has(.caption:empty))::before {
    content: "";
    position: absolute;
    top: -7px;
    left: clamp(4px, var(--subject) - 7px, 100% - 16px);
    width: 12px;
    height: 12px;
    border: solid var(--outline);
    border-width: 1px 0 0 1px;
    background: inherit;
    rotate: 45deg;
  }
  .root .two > .side [data-pointing]:not(:has(.caption:empty))::before { top: clamp(8px, var(--drop) - 7px, 100% - 20px); left: -7px; rotate: -45deg; }
  .root .two > .side [data-pointing]::after { display: none; }
  .stepper { display: flex; gap: 0.5em; align-items: center; }
  .stepper > button { flex: none; }
  .stepper .control { max-width: none; }
  [role="status"]:is(.caption, .verdict):empty { position: absolute; }
  .arithmetic { display: flex; flex-wrap: wrap; gap: 0.3em 0.35em; align-items: baseline; }
  .drawers { display: flex; flex-wrap: wrap; gap: 0 1.5em; }
  .drawers:not(:has(*)) { display: none; }
  .drawers > details[open] { flex: 1 0 100%; min-width: 0; padding-bottom: 0.5em; }
  summary { padding: 0.4em 0; color: var(--muted); font-size: 0.875em; }
  .fold > summary { color: var(--accent); }
  svg, canvas { display: block; max-width: 100%; }
  /* The browser must not scroll the page to keep up with a mark that a control moves. */
  svg, .glides, .track { overflow-anchor: none; }
  :is(tr, li, span, bdi, b, p, td, mtext)[data-lit] { border-radius: 4px; outline: 2px solid var(--accent); filter: none; }
  [data-lit] { filter: drop-shadow(0 0 2px var(--accent)); }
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
  @media (min-width: 900px) { .columns.lopsided { grid-template-columns: 3fr 2fr; } }
  th small { color: var(--muted); }
  ul.plain { margin: 0; padding: 0; list-style: none; }
  .picker { position: relative; display: grid; padding: 0.8em; border: 1.5px dashed var(--outline); border-radius: 10px; background: var(--card); text-align: center; cursor: pointer; }
  .picker b { color: var(--accent); }
  .picker:hover, .picker:has(:focus-visible) { border-color: var(--accent); border-style: solid; }
  .picker:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
  .ramp { width: 6em; height: 0.65em; border-radius: 2px; background: linear-gradient(90deg, var(--diverging)); }
  .source { min-height: 7em; font: 0.8125em / 1.4 ui-monospace, monospace; overflow-wrap: anywhere; field-sizing: fixed; }
  posenc-ui-chart, posenc-ui-heatmap { display: block; position: relative; min-width: 0; }
  posenc-ui-chart .plot { position: relative; touch-action: pan-y pinch-zoom; }
  .pin { position: absolute; width: 18px; height: 18px; border-radius: 50%; translate: -50% -50%; pointer-events: none; }
  .plot .pin[data-subject] { border: 1px solid var(--muted); }
  .plot .pin[data-lit] { border: 2px solid var(--accent); }
  .plot .notice { position: absolute; inset: 0 0 auto; }
  posenc-ui-heatmap canvas { width: 100%; cursor: crosshair; touch-action: manipulation; }
  @media print {
    figure { break-inside: avoid; }
    .pin, .takeaway::before, .takeaway::after { display: none; }
    .plot canvas { width: 100% !important; height: 100% !important; }
    .drawers > :not(.fold), .exporting, .buttons:not(.guesses), .heading button, .stepper button, input[type="range"] { display: none; }
  }
`;
