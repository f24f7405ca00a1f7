import { css } from "lit";

// The picture sets --unit, the size of one of its own units on screen.
export const pictureStyles = css`
  posenc-ui-model { display: block; contain: layout; }
  .model { position: relative; margin-inline: auto; font-size: calc(14 * var(--unit)); -webkit-user-select: none; user-select: none; overflow-anchor: none; --flow: var(--meaning); }
  .model.summed { --flow: var(--sum); }
  .model svg { width: 100%; overflow: visible; fill: none; }
  .model text { fill: var(--muted); font-size: 11.5px; text-anchor: middle; }
  .model .slab { fill: color-mix(in srgb, var(--flow) 6%, var(--page)); stroke: color-mix(in srgb, var(--flow) 22%, var(--page)); }
  .model :is(.title, .label) { paint-order: stroke; stroke: color-mix(in srgb, var(--flow) 6%, var(--page)); stroke-width: 5px; stroke-linejoin: round; }
  .model .title { font-weight: 600; text-anchor: start; }
  .model .landing { fill: var(--flow); font-size: 13px; font-weight: 700; }
  .model .stream { stroke: var(--flow); stroke-width: 1.5; opacity: 0.25; }
  .model .stream.onward { stroke-width: 2.5; opacity: 1; }
  .model :is(.arc, .link) { stroke: var(--flow); }
  .model .arc { opacity: 0.85; }
  .model .faint { fill: var(--flow); fill-opacity: 0.1; }
  .model .faint.alone { fill-opacity: 0.32; }
  .model .link { stroke-width: 1.5; stroke-dasharray: 3 3; }
  .model :is(.tip, .node) { fill: var(--flow); }
  .model .mark rect { fill: var(--position); }
  .model .mark text { fill: var(--page); font-weight: 700; }
  .model .rail { fill: color-mix(in srgb, var(--position) 11%, var(--page)); }
  .model .rail.untrained { fill: none; stroke: var(--outline); stroke-dasharray: 3 3; }
  .model .thread { stroke: var(--position); stroke-width: 1.25; opacity: 0.55; }
  .model .thread.active { stroke-width: 2.5; opacity: 1; }
  .model .hint { fill: var(--position); font-weight: 600; text-anchor: start; }
  .model .hint.far { fill: var(--muted); font-weight: 400; text-anchor: end; }
  .model :is(.word, .knob, .plus) { position: absolute; display: grid; place-items: center; translate: -50% -50%; white-space: nowrap; line-height: 1; }
  .model .word { height: calc(32 * var(--unit)); min-height: 0; padding: 0; border: 1px solid var(--outline); border-bottom-width: 3px; border-radius: 8px; background: var(--card); }
  .model .word.marked { border-color: var(--meaning); background: color-mix(in srgb, var(--meaning) 9%, var(--card)); font-weight: 650; }
  .model .word.looks { border-color: var(--flow); font-weight: 650; }
  .model .word[aria-pressed="true"] { box-shadow: 0 0 0 2px var(--flow); }
  .model .word.loose { cursor: grab; touch-action: pan-y; }
  .model .word.held { z-index: 1; box-shadow: 0 3px 10px #0004; }
  .model .plus { min-width: 1.25em; height: 1.25em; border-radius: 1em; background: var(--position); color: var(--page); font-size: 0.82em; font-weight: 700; pointer-events: none; }
  .model .plus.numbered { height: 1.5em; padding-inline: 0.3em; }
  .model .plus sub { font-size: 0.9em; line-height: 0; vertical-align: -0.2em; }
  .model .knob { width: calc(24 * var(--unit)); aspect-ratio: 1; border: 1.5px solid var(--position); border-radius: 50%; background: var(--card); color: var(--position); font-size: 0.9em; font-weight: 700; cursor: ew-resize; touch-action: pan-y; }
  .model .knob::after { content: ""; position: absolute; inset: -4px -2px -14px; }
  .model .knob.active { z-index: 1; background: var(--position); color: var(--page); box-shadow: 0 0 0 3px color-mix(in srgb, var(--position) 28%, transparent); }
  .model .outcome { position: absolute; inset: 0 0 auto; display: flex; gap: 0.9em; justify-content: end; height: calc(46 * var(--unit)); line-height: 1.1; }
  .model .odds { display: grid; flex: 0 1 15em; grid-template-columns: auto 1fr 3.4em; gap: 0.3em 0.5em; align-content: center; align-items: center; font-size: 0.9em; font-variant-numeric: tabular-nums; text-align: right; }
  .model .odds i { height: 0.6em; border-radius: 1em; background: linear-gradient(90deg, var(--flow) var(--share), var(--line) 0); }
  .model .answer { display: grid; flex: none; place-content: center; width: 8em; border: 2px solid var(--flow); border-radius: 12px; background: var(--flow); color: var(--page); text-align: center; }
  .model .answer.guess { border-style: dashed; background: none; color: var(--ink); }
  .model .answer small { font-size: 0.8em; }
  .model .answer b { font-size: 1.45em; }
  .model .answer.guess b { font-size: 1.15em; }
`;
