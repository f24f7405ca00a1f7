import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Reply, WhoScheme } from "../../trained/who.ts";
import { WHO_CHECKPOINTS } from "./job.ts";
import { markOf } from "./verdict.ts";

const SYMBOLS = { right: "✓", wrong: "✗", lucky: "?", guess: "?" };
const CURVE = { width: 100, height: 26 };

export const panelStyles = css`
  .models { display: grid; grid-template-columns: 1fr 1fr; }
  .model { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.3em; align-content: start; min-width: 0; --tint: var(--outline); }
  .model.none { padding-right: clamp(0.6em, 3.5%, 1.5em); }
  .model.sinusoidal { padding-left: clamp(0.6em, 7%, 1.5em); border-left: 1px solid var(--line); --tint: var(--position); }
  .model.sinusoidal .subtitle { color: var(--position); }
  /* Each part starts at a fixed place, so that nothing jumps while training changes the answers. */
  .reply { display: flex; gap: 0.15em; font-size: clamp(1.35em, 5vw, 1.9em); font-weight: 700; line-height: 1.15; white-space: nowrap; }
  .reply [role] { flex: none; order: -1; width: 0.9em; }
  .reply.right [role] { color: var(--good); }
  .reply.wrong [role] { color: var(--bad); }
  .reply:is(.guess, .lucky) { color: var(--muted); }
  .reply small { flex: 1; margin-left: 0.2em; color: var(--muted); align-self: center; font-size: 0.55em; font-weight: 600; line-height: 1; white-space: normal; }
  .share { position: relative; display: grid; grid-template-columns: 1fr 3.3em; padding: 0 0.2em 0 0.4em; border-radius: 4px; background: var(--panel); font-size: 0.875em; font-variant-numeric: tabular-nums; isolation: isolate; }
  .share::before { content: ""; position: absolute; inset: 0 auto 0 0; z-index: -1; width: var(--share); border-radius: inherit; background: color-mix(in srgb, var(--tint) 32%, var(--page)); }
  @media (prefers-reduced-motion: no-preference) { .share::before { transition: width 0.3s; } }
  .record { display: grid; grid-template-columns: minmax(2.2em, 26%) 1fr; gap: 0.5em; align-items: center; line-height: 1.2; }
  /* A hidden copy of the longest text sets the height, so that a wrap in training moves nothing. */
  .record .note { display: grid; }
  .record .note::after { content: attr(data-longest); visibility: hidden; }
  .record .note::after, .record .note span { grid-area: 1 / 1; }
  .record svg[viewBox] { width: 100%; height: ${CURVE.height}px; overflow: visible; border-bottom: 1px solid var(--line); }
`;

interface Panel extends Appearance {
  scheme: WhoScheme;
  /** By token. */
  words: string[];
  candidates: string[];
  reply: Reply;
  accuracies: number[];
  /** Whether the takeaway points at it. */
  isSubject: boolean;
}

/** One model: its answer, how sure it is, and how its training has gone. */
export function panel({
  locale,
  scheme,
  words,
  candidates,
  reply,
  accuracies,
  isSubject,
}: Panel): TemplateResult {
  const text = locale.text.who;
  const mark = markOf(reply, scheme);
  // However sure it is, a model without positions has nothing to go on.
  const aside =
    mark === "lucky" ? text.byLuck : mark === "wrong" && scheme === "none" && text.aGuess;
  // The aside belongs to its word: a new word gets a new one, and the old one does not slide over.
  const asideOfWord = aside && keyed(reply.word, html` <small aria-hidden="true">${aside}</small>`);
  const curve = accuracies.map(
    (accuracy, checkpoint) =>
      `${(checkpoint / WHO_CHECKPOINTS) * CURVE.width},${(1 - accuracy) * CURVE.height}`,
  );
  const score = (share: number) => locale.fill(text.accuracy, { share: locale.percent(share) });
  return html`<div class="model ${scheme}" ?data-subject=${isSubject}>
    <p class="subtitle">${text.names[scheme]}</p>
    <p class="reply ${mark}">${mark === "guess" ? text.guessing : reply.word} ${mark ? html`<span role="img" aria-label=${text.verdicts[mark]}>${SYMBOLS[mark]}</span>` : nothing}${asideOfWord || nothing}</p>
    ${candidates.map((word, at) => {
      const share = reply.shares[at] ?? 0;
      return html`<p class="share" data-highlight=${words.includes(word) ? words.indexOf(word) : word} style="--share:${(100 * share).toFixed(1)}%"><span>${word}</span> <span>${locale.percent(share, 1)}</span></p>`;
    })}
    <div class="record">
      <svg viewBox="0 0 ${CURVE.width} ${CURVE.height}" preserveAspectRatio="none" aria-hidden="true">
        <polyline points=${curve.join(" ")} fill="none" stroke="var(--tint)" stroke-width="2" stroke-linejoin="round" vector-effect="non-scaling-stroke" />
      </svg>
      <p class="note" data-longest=${score(1)}><span>${score(accuracies.at(-1) ?? 0)}</span></p>
    </div>
  </div>`;
}
