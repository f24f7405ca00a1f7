import { css } from "lit";

/** The top of the page, which the splash shows before the lesson does. */
export const frameStyles = css`
  .root { --prose: 680px; --figure: 1000px; background: var(--page); }
  header { position: sticky; top: 0; z-index: 3; border-bottom: 1px solid var(--line); background: var(--page); }
  .bar { position: relative; display: flex; flex-wrap: wrap; gap: 0 0.4em; align-items: center; max-width: calc(var(--figure) + 24px); min-height: 2.84375em; margin: auto; padding: 0.25em 12px; }
  .brand { display: flex; gap: 0.4em; align-items: center; margin-right: auto; font-weight: 700; }
  @media (max-width: 400px) { .brand span { display: none; } }
  main { padding: 0 12px 6em; }
  h1, h2, .prose, .notices { max-width: var(--prose); margin-inline: auto; padding-inline: 4px; }
  h1 { margin-block: clamp(0.4em, 2vw, 1em) 0.25em; font-size: clamp(1.5em, 4.5vw, 2.1em); line-height: 1.15; text-wrap: balance; letter-spacing: -0.02em; }
  .wide > :is(h1, .prose) { max-width: var(--figure); }
  .opening h1 + .prose { color: var(--muted); line-height: 1.4; text-wrap: pretty; }
  .opening h1 + .prose p { margin: 0; }
  .prose { font-size: 1.0625em; line-height: 1.65; }
  @media (max-width: 520px) { .prose { line-height: 1.55; } }
  .prose b { font-weight: 600; }
  .placeholder { margin: 0; padding-top: 2.85em; }
`;
