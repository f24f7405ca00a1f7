import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../../content/locale.ts";
import { Lazy } from "../../../support/lazy.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { copyable } from "../../../ui/controls/copyable.ts";
import { define, InnerElement } from "../../../ui/elements/element.ts";
import { Loading } from "../../../ui/loading/loading.ts";
import type { Entrant } from "../comparison.ts";

const LIBRARIES = ["NumPy", "PyTorch"] as const;

const snippets = new Lazy(() => import("./snippets.ts"));

/** The few lines of Python behind each scheme in the run. */
class SchemeCode extends InnerElement {
  @property({ attribute: false }) locale!: Locale;
  @property({ attribute: false }) entrants: readonly Entrant[] = [];
  @state() private picked?: string;
  @state() private library: (typeof LIBRARIES)[number] = "NumPy";
  readonly #loading = new Loading(this, () => [snippets]);

  protected override render(): unknown {
    const { locale, library } = this;
    const { lab, common, schemes: words } = locale.text;
    // Entrants of one scheme share its code, unless their formulas differ.
    const entrants = this.entrants.filter(
      ({ options }, at, all) =>
        options.formula !== undefined ||
        all.findIndex((other) => other.options.scheme === options.scheme) === at,
    );
    const nameOf = ({ label, options }: Entrant) =>
      options.formula === undefined ? words.names[options.scheme] : label;
    const shown = entrants.find(({ id }) => id === this.picked) ?? entrants[0];
    if (!shown) return nothing;
    const code = snippets.value?.snippetOf(library, shown.options.scheme, shown.options.formula);
    return html`<div class="controls">
        ${chips({ name: "code-scheme", legend: common.scheme, labels: entrants.map(nameOf), picked: entrants.indexOf(shown), pick: (index) => (this.picked = entrants[index]?.id) })}
        ${chips({ name: "code-library", legend: lab.code.library, labels: LIBRARIES, picked: LIBRARIES.indexOf(library), pick: (index) => (this.library = LIBRARIES[index] ?? library) })}
      </div>
      ${code ? copyable(locale, `${nameOf(shown)}, ${library}`, code) : this.#loading.notice(locale.tag)}
      <p class="note">${lab.code.note}</p>`;
  }
}

define("posenc-ui-scheme-code", SchemeCode);

export const schemeCode = (locale: Locale, entrants: readonly Entrant[]): TemplateResult =>
  html`<posenc-ui-scheme-code class="stack tight" .locale=${locale} .entrants=${entrants}></posenc-ui-scheme-code>`;
