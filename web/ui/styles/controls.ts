import { css } from "lit";

export const controlStyles = css`
  .controls { display: flex; flex-wrap: wrap; gap: 0.7em 1.25em; align-items: start; }
  .control { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.2em; flex: 1 1 13em; min-width: 0; max-width: 22em; }
  .control.choice { flex-basis: auto; min-width: min(13em, 100%); }
  .control.number { flex: 0 1 8.5em; }
  .control:is(.sentence, .text, .choices) { flex: 3 1 18em; max-width: none; }
  .control > label, .label { color: var(--muted); font-size: 0.8125em; font-weight: 600; }
  .label b { margin-left: 0.3em; color: var(--ink); font-size: 1.15em; font-variant-numeric: tabular-nums; }
  /* A slider's number stands beside its label, and can be typed over. */
  .control.slider { grid-template-columns: auto 1fr; flex-basis: 9em; gap: 0 0.3em; align-items: center; }
  .control.slider > :is([type="range"], .problem) { grid-column: 1 / -1; }
  select, textarea, input[type="text"] {
    width: 100%;
    min-width: 0;
    min-height: 2.5em;
    padding: 0.44em 0.65em;
    border: 1px solid var(--outline);
    border-radius: 8px;
    background: var(--card);
  }
  textarea { display: block; max-height: 8.5em; field-sizing: content; resize: vertical; }
  input[type="text"] { font-variant-numeric: tabular-nums; }
  input { accent-color: var(--accent); }
  input[type="range"] { flex: 1; width: 100%; min-width: 0; height: 2em; margin: 0; }
  .slider input[type="text"] { width: clamp(2ch + 0.7em, var(--digits) * 1ch + 0.7em, 8em); min-height: 1.6em; padding: 0 0.3em; border-color: transparent; border-radius: 4px; background: var(--panel); font-weight: 650; }
  .slider input[type="text"]:hover { border-color: var(--accent); }
  .root [aria-invalid="true"]:is(input, select, textarea) { border-color: var(--bad); box-shadow: 0 0 0 1px var(--bad); }
  .problem { color: var(--bad); font-size: 0.8125em; }
  .buttons { display: flex; flex-wrap: wrap; gap: 0.5em; align-items: center; }
  button.square { width: 2.5em; padding: 0; }
  button.play { display: grid; place-items: center; border-color: var(--accent); border-radius: 50%; color: var(--accent); }
  .training .primary { min-width: 8.5em; }
  .progress { display: grid; flex: 1 1 9em; gap: 0.15em; margin: 0.3em 0 0 0.3em; }
  progress { width: 100%; height: 6px; overflow: hidden; border: 0; border-radius: 3px; background: var(--line); appearance: none; }
  progress::-webkit-progress-bar { background: var(--line); }
  progress::-webkit-progress-value { background: var(--accent); }
  progress::-moz-progress-bar { background: var(--accent); }
  .control.snug { flex: 0 1 auto; max-width: none; }
  .control > .switch { display: flex; gap: 0.5em; align-items: center; min-height: 2.5em; color: var(--ink); font-size: 0.9375em; font-weight: 400; cursor: pointer; }
  .switch input { flex: none; width: 1.2em; height: 1.2em; margin: 0; }
  a.link { color: var(--accent); text-underline-offset: 0.15em; }
  .owner .link { min-height: 1.8em; font-size: inherit; }
  button.link { padding: 0; border: 0; background: none; color: var(--accent); text-align: left; text-decoration: underline; text-underline-offset: 0.15em; }
  .choices .chips { max-height: none; }
  form { min-width: 0; margin: 0; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  legend { margin-bottom: 0.3em; padding: 0; }
  .chips { display: flex; flex-wrap: wrap; gap: 0.35em; max-height: 8.9em; margin: -2px 0; padding: 2px; overflow-y: auto; }
  .chip {
    position: relative;
    max-width: 100%;
    padding: 0.3em 0.75em;
    border: 1px solid var(--outline);
    border-radius: 1.1em;
    background: var(--card);
    font-size: 0.9375em;
    overflow-wrap: anywhere;
  }
  .chip input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .chip:has(:checked) { border-color: var(--accent); background: var(--accent); color: var(--onAccent); }
  .chip:has(:focus-visible) { outline: 2px solid var(--ink); }
  .chip small { margin-right: 0.15em; font-size: 0.75em; }
`;
