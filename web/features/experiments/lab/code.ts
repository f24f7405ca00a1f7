import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../../content/locale.ts";
import type { Scheme } from "../../../engine/types.ts";
import { Lazy } from "../../../support/lazy.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { copyable } from "../../../ui/controls/copyable.ts";
import { define, InnerElement } from "../../../ui/elements/element.ts";
import { Loading } from "../../../ui/loading/loading.ts";

const LIBRARIES = ["NumPy", "PyTorch"] as const;

const snippets = new Lazy(() => import("./snippets.ts"));

/** The few lines of Python behind each scheme in the run. */
class SchemeCode extends InnerElement {
  @property({ attribute: false }) locale!: Locale;
  @property({ attribute: false }) schemes: Scheme[] = [];
  @state() private picked?: Scheme;
  @state() private library: (typeof LIBRARIES)[number] = "NumPy";
  readonly #loading = new Loading(this, () => [snippets]);

  protected override render(): unknown {
    const { locale, schemes, library } = this;
    const { lab, common, schemes: words } = locale.text;
    const scheme = schemes.find((each) => each === this.picked) ?? schemes[0];
    if (!scheme) return nothing;
    const code = snippets.value?.snippetOf(library, scheme);
    return html`<div class="controls">
        ${chips({ name: "code-scheme", legend: common.scheme, labels: schemes.map((each) => words.names[each]), picked: schemes.indexOf(scheme), pick: (index) => (this.picked = schemes[index]) })}
        ${chips({ name: "code-library", legend: lab.code.library, labels: LIBRARIES, picked: LIBRARIES.indexOf(library), pick: (index) => (this.library = LIBRARIES[index] ?? library) })}
      </div>
      ${code ? copyable(locale, `${words.names[scheme]}, ${library}`, code) : this.#loading.notice(locale.tag)}
      <p class="note">${lab.code.note}</p>`;
  }
}

define("posenc-ui-scheme-code", SchemeCode);

export const schemeCode = (locale: Locale, schemes: Scheme[]): TemplateResult =>
  html`<posenc-ui-scheme-code class="stack tight" .locale=${locale} .schemes=${[...new Set(schemes)]}></posenc-ui-scheme-code>`;
