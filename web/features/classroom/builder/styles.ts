import { css } from "lit";

export const builderStyles = css`
  .desk { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.5em 2em; align-items: start; }
  .desk.wide { grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); }
  /* The preview follows the steps in the page, so that a keyboard need not cross it. */
  .desk > .shown { order: -1; }
  .desk.wide > .shown { position: sticky; top: 4.5em; order: 0; }
  .preview { display: grid; grid-template-columns: minmax(0, 1fr); grid-auto-rows: max-content; gap: 1em; height: min(30em, 62vh); overflow-y: auto; border: 1px solid var(--outline); border-radius: 10px; isolation: isolate; position: relative; }
  .preview[inert] { height: 13em; }
  .steps { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.25em; margin: 0; padding: 0; list-style: none; counter-reset: step; }
  .steps > li { gap: 0.6em; }
  .steps > li + li { padding-top: 1em; border-top: 1px solid var(--line); }
  .step { display: flex; gap: 0.5em; align-items: center; font-size: 1.0625em; font-weight: 650; }
  .step::before { content: counter(step); counter-increment: step; display: grid; flex: none; place-items: center; width: 1.6em; height: 1.6em; border-radius: 50%; background: var(--ink); color: var(--page); font-size: 0.875em; }
  .ordered { margin: 0; padding: 0; counter-reset: chapter; font-size: 0.9375em; }
  .ordered li { display: flex; gap: 0.25em; align-items: center; padding-block: 0.15em; }
  .ordered li::before { content: counter(chapter); counter-increment: chapter; min-width: 1.2em; color: var(--muted); }
  .ordered span { flex: 1; line-height: 1.25; }
  .ordered button { flex: none; }
  .tick { display: flex; gap: 0.6em; padding-block: 0.35em; font-size: 0.875em; line-height: 1.35; cursor: pointer; }
  .tick input { flex: none; width: 1.3em; height: 1.3em; margin: 0; }
  .weight { display: flex; gap: 0.8em; align-items: center; padding-block: 0.25em; font-size: 0.875em; line-height: 1.3; }
  .weight span { display: -webkit-box; flex: 1; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .weight input[type="text"] { flex: none; width: 4.5em; text-align: right; }
  .listed { display: grid; gap: 0.3em; margin: 0; padding-left: 1.2em; font-size: 0.875em; line-height: 1.35; overflow-wrap: anywhere; }
  .prompt { margin: 0 0 0.5em 1.7em; }
  .steps .fold[open] { padding-bottom: 0.6em; }
  .source { min-height: 4.6em; word-break: break-all; }
  .count:empty { position: absolute; }
`;
