import { css } from "lit";

export const questionStyles = css`
  posenc-ui-question { display: block; min-width: 0; }
  .stem { font-size: 1.0625em; font-weight: 600; line-height: 1.4; }
  [tabindex="-1"]:focus { outline: none; }
  fieldset.inputs { min-width: 0; margin: 0; padding: 0; border: 0; }
  .inputs :is(.typed, .essay):disabled { color: var(--ink); opacity: 1; }
  .options { display: grid; gap: 0.45em; }
  .option {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7em;
    padding: 0.6em 0.8em;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--card);
  }
  .option:has(:enabled) { cursor: pointer; }
  .option:has(:enabled):hover, .option:has(:checked) { border-color: var(--accent); }
  .option input { width: 1.1em; height: 1.1em; margin: 0.2em 0 0; }
  .option:is(.right, .partial, .wrong) { border-color: var(--verdict); box-shadow: inset 3px 0 var(--verdict); }
  .option:is(.right, .partial, .wrong):has(:checked) { border-color: var(--verdict); }
  .right { --verdict: var(--good); }
  .partial { --verdict: var(--accent); }
  .wrong { --verdict: var(--bad); }
  .feedback { display: block; margin-top: 0.2em; color: var(--muted); font-size: 0.875em; }
  .feedback b, .verdict b { color: var(--verdict); }
  .option.match { grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr)); gap: 0.3em 0.7em; align-items: center; cursor: auto; }
  .option.match:not(.right, .wrong) { border-color: var(--line); }
  .match select:disabled { opacity: 1; }
  input[type="text"].typed { max-width: 16em; }
  .verdict, .explanation, .expected { font-size: 0.9375em; }
  .picture { max-width: 26em; }
  .picture ul { margin: 0; padding: 0; list-style: none; }
  .rich { overflow-wrap: anywhere; }
  .rich :is(img, table, pre, math[display="block"]) { max-width: 100%; overflow-x: auto; }
  .rich.lines { white-space: pre-wrap; tab-size: 4; }
  .graded { color: var(--accent); font-size: 0.875em; font-weight: 600; }
  .description { padding-left: 0.8em; border-left: 3px solid var(--line); }
  .rich p + p { margin-top: 0.5em; }
  .rich pre { font-weight: 400; white-space: pre-wrap; }
  @media screen { .on-paper { display: none; } }
  .essay { min-height: 6.5em; max-height: 20em; }
  .other-texts p { margin-top: 0.5em; padding-left: 0.8em; border-left: 3px solid var(--line); white-space: pre-wrap; overflow-wrap: anywhere; }
  ::placeholder { color: var(--muted); }
`;
