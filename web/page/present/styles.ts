import { css } from "lit";

/** A slide is laid out this wide, and then scaled to the screen. */
export const SLIDE_WIDTH = 940;

export const presenterStyles = css`
  dialog { width: 100%; max-width: none; height: 100%; max-height: none; padding: 0; border: 0; color: inherit; background: var(--page); overflow: clip; }
  dialog[open] { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); }
  nav { display: flex; gap: 0.3em; align-items: center; padding: 0.2em 1.5vw 0; font-size: max(15px, 1.25vw); white-space: nowrap; }
  nav select { min-width: 0; max-width: 60%; margin-right: auto; border: 0; background: var(--page); font-size: 1.3em; font-weight: 700; text-overflow: ellipsis; field-sizing: content; }
  nav button { flex: none; width: 2.5em; padding: 0; border: 0; background: none; }
  .stage { position: relative; margin: 0 1.5vw 1vw; outline: none; }
  .slide { position: absolute; left: 50%; display: flex; gap: 2em; align-items: center; width: ${SLIDE_WIDTH}px; translate: -50%; transform-origin: top; }
  .slide > :first-child { flex: 1; min-width: 0; }
  .slide > a { flex: 0 0 220px; color: var(--muted); text-align: center; text-decoration: none; }
  canvas { width: 100%; image-rendering: pixelated; }
  .predict { font-size: 1.15em; }
  .predict fieldset { display: grid; }
  .asks .predict { font-size: 1.6em; }
  .answer p { margin-top: 0.7em; }
  .predict label:last-child { display: none; }
`;

const WITH_SIDE = css`:host(:not(posenc-worked, posenc-quiz)) .inside:has(> .side > :not(.takeaway), > .side .caption:not(:empty))`;

/**
 * Added to a figure's own: the picture on the left, and its takeaway and controls on the right. The
 * figures named here are laid out otherwise, because they would be too tall.
 */
export const slideStyles = css`
  .root figure { padding: 0; }
  .heading { min-height: 0; }
  .inside { gap: 0 24px; }
  .inside > *, .inside > .side > * { margin-bottom: 0.5em; }
  .side .caption { font-size: 1.0625em; }
  ${WITH_SIDE} { grid-template: repeat(9, auto) 1fr / 100% 276px; margin-right: 300px; }
  ${WITH_SIDE} > * { grid-column: 1; }
  ${WITH_SIDE} > .side { grid-area: 1 / 2 / -1; }
  :host(posenc-worked) .inside { grid-template-columns: 1fr 1fr; }
  :host(posenc-worked) .inside .side { display: contents; }
  :host(posenc-worked) .inside :is(.sheet, .note, .notice) { grid-column: 1 / -1; }
  .takeaway::before, .takeaway::after, .drawers > :not(.fold), .guesses .quiet, .heading button,
  :host([presented="figure"]) .side > :has(.guesses),
  :host([presented="asks"]) :is(.heading, :is(.inside, .scene) > :not(.asked, .side, .scene, .picture), .side > :not(.asked)),
  :host(posenc-quiz) :is(.inside > .note, .side .controls) { display: none !important; }
  :host([presented="asks"]) .asked { font-size: 1.4em; }
  :host([presented="asks"]) .guesses { display: grid; }
`;
