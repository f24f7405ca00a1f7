import { css, html, nothing } from "lit";
import { outline } from "../../../content/index.ts";
import { chaptersIn } from "../../../content/outline.ts";
import type { Lazy } from "../../../support/lazy.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { partsToShow, rich } from "../../quiz/question/rich-text.ts";
import { definition, type Values } from "./settings.ts";

/** A teacher's title and instructions. The lesson reads its `chapters`. */
export default class Assignment extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .heading { display: none; }
      h1 { margin: 0.4em 0 0; font-size: 1.9em; line-height: 1.15; letter-spacing: -0.02em; }
      .inside { overflow-wrap: anywhere; }
      .lines { white-space: pre-wrap; }
      a { color: var(--accent); }
    `,
  ];

  protected override parts(): Lazy[] {
    return partsToShow(this.values.instructions);
  }

  protected override draw(): Drawing {
    const { locale } = this;
    const { heading, instructions, chapters } = this.values;
    const choices = outline.chapters.map(({ id }) => id);
    const isKnown = chaptersIn(chapters).every((id) => choices.includes(id));
    return {
      body: html`<h1 dir="auto">${heading.trim() || locale.text.assignment.title}</h1>
        ${instructions.trim() ? html`<div dir="auto">${rich(instructions)}</div>` : nothing}
        ${isKnown ? nothing : notice(`chapters: ${locale.explain({ code: "unknown_choice", choices })}`)}`,
    };
  }
}
