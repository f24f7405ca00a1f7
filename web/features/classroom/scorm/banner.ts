import { css, html } from "lit";
import { property } from "lit/decorators.js";
import { define, PosencElement } from "../../../ui/elements/element.ts";
import { baseStyles } from "../../../ui/styles/base.ts";

/** Above everything else, says that a visit from an LMS is not being recorded. */
class Banner extends PosencElement {
  static override styles = [
    baseStyles,
    css`
      p { padding: 0.7em 1em; background: var(--accent); color: var(--onAccent); font-weight: 600; text-align: center; }
    `,
  ];

  @property({ attribute: false }) mode: "preview" | "review" = "review";

  protected override content(): unknown {
    return html`<p role="status">${this.locale.text.quiz.closed[this.mode]}</p>`;
  }
}

export function banner(mode: Banner["mode"]): PosencElement {
  define("posenc-ui-banner", Banner);
  return Object.assign(document.createElement("posenc-ui-banner") as Banner, { mode });
}
