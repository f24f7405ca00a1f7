// Keeps the README's oldest browsers true. It searches the built page, libraries included, for the
// names of all that MDN's data says one of them lacks. A search by name cannot follow types, so a
// method is reported only if nothing that these browsers have goes by the same name.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Failure } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";

/** What the page holds although an oldest browser lacks it, and why that does no harm. */
const HARMLESS = /** @type {Record<string, string>} */ ({
  "<* popover>": "prose-styles.ts shows a definition without it",
  "<button popovertarget>": "the same",
  ":popover-open": "it is the test for that",
  "<details name>": "several groups of the contents can then be open at once",
  "<* autocapitalize>": "browsers on phones have it",
  "<* autocorrect>": "iPhones have it, and spellcheck is off too",
  ":details-content": "only for paper, where a reveal then prints as the reader left it",
  "content-visibility": "the same",
  "break-after": "a heading may then end a printed page",
  cursor: "a phone has none",
  resize: "a phone's text areas have no handle",
  "field-sizing": "text areas also count their rows",
  "font-family: ui-monospace": "ui-monospace is followed by monospace",
  "font-family: math": "it is the last of several fonts",
  "overflow-anchor": "a browser without it does not anchor the scroll at all",
  "text-wrap": "lines then break as usual",
  ":-moz-progress-bar": "each engine has a rule of its own",
  ":-webkit-progress-bar": "the same",
  ":-webkit-progress-value": "the same",
  "Error.captureStackTrace": "fflate tests for it",
  ".captureStackTrace()": "the same",
  ".toBase64()": "@exodus/bytes tests for it",
  ".getComposedRanges()": "CodeMirror tests for it",
  requestIdleCallback: "CodeMirror tests for it",
  cancelIdleCallback: "the same",
});

/** @typedef {{ __compat?: import("@mdn/browser-compat-data").CompatStatement }} Feature */

/** @returns {Record<string, number>} */
function oldestBrowsers() {
  const stated = /Safari ([\d.]+), Chrome (\d+), Firefox (\d+)/.exec(
    readFileSync(fromRoot("README.md"), "utf8"),
  );
  if (!stated) throw new Failure("README.md no longer names the oldest browsers.");
  const [safari = 0, chrome = 0, firefox = 0] = stated.slice(1).map(Number);
  return { safari, safari_ios: safari, chrome, firefox };
}

/** @param {any} parent @returns {[string, any][]} */
const childrenOf = (parent) =>
  Object.entries(parent).filter(([name]) => /^[\w-]+$/.test(name) && name !== "__compat");

/** @typedef {(feature: Feature) => boolean} IsLacked */
/** @typedef {Generator<[name: string, feature: Feature]>} Uses What the code seems to use, with MDN's entry. */

/** @param {Feature} feature @param {string} browser @param {number} version */
const isSupported = ({ __compat }, browser, version) =>
  [Reflect.get(__compat?.support ?? {}, browser)]
    .flat()
    .some(
      (each) =>
        each &&
        !each.prefix &&
        !each.alternative_name &&
        !each.flags &&
        Number.parseFloat(String(each.version_added).replace("≤", "")) <= version &&
        !(Number.parseFloat(each.version_removed) <= version),
    );

/** The groups of each match, joined by spaces. @param {string} code @param {RegExp} pattern */
const matchesIn = (code, pattern) =>
  new Set(Array.from(code.matchAll(pattern), (match) => match.slice(1).join(" ").trim()));

// Styles and templates keep their spaces in the build, and minified script has none.
/** `; color: red;` */
const DECLARATION = /[{;]\s+([a-z-]+): ([^;{}`]+)(?=;)/g;
/** `:hover`, on a line that goes on to open a rule. */
const PSEUDO_CLASS = /:([a-z-]+)(?=(?:[(:\s,)][^;{}`\n]*)? \{)/g;
/** `{ &:hover {`, or a rule that follows a declaration. */
const NESTED_RULE = /[{;]\s+&[^;{}\n]* \{|[a-z]: [^;{}`]+;\s+[\w.:>[][^;{}`()\n]* \{\s+[a-z-]+: /;
/** `<details open>` */
const OPENING_TAG = /<([a-z]+(?: [^<>;]*)?)>/g;
const ATTRIBUTE_VALUE = /"[^"]*"|\$\{[^}]*\}/g;
/** `,name:`, `;name=` or `}name(a){` */
const DEFINED_MEMBER = /[{},;](?:async )?(\w+)(?:[:=]|\([^()]*\)\{)/g;
/** `new Name`, `instanceof Name`, or a call of a name too long to be the minifier's. */
const GLOBAL = /(?:new |instanceof )([A-Z]\w+)|(?<![\w.#])(\w{12,})\(/g;
const ITERATOR_HELPER =
  /\.(keys|values|entries)\(\)\.(map|filter|take|drop|flatMap|reduce|toArray|forEach|some|every|find)\(/;

/** @param {string} code @param {any} css @param {IsLacked} isLacked @returns {Uses} */
function* usedInStyles(code, css, isLacked) {
  const declarations = [...matchesIn(code, DECLARATION)];
  const declared = new Set(
    declarations.flatMap((each) => {
      const [name, ...words] = each.split(/[^\w-]+/);
      return [name, ...words.map((word) => `${name}: ${word}`)];
    }),
  );
  const count = (/** @type {string} */ text) => code.split(text).length - 1;
  for (const [name, property] of childrenOf(css.properties)) {
    if (!declared.has(name)) continue;
    if (isLacked(property)) {
      const isAlwaysPrefixedToo = 2 * count(`-webkit-${name}:`) === count(`${name}:`);
      if (!isAlwaysPrefixedToo) yield [name, property];
      continue;
    }
    for (const [word, value] of childrenOf(property))
      if (declared.has(`${name}: ${word}`)) yield [`${name}: ${word}`, value];
  }
  const pseudoClasses = matchesIn(code, PSEUDO_CLASS);
  for (const [name, selector] of childrenOf(css.selectors))
    if (pseudoClasses.has(name)) yield [`:${name}`, selector];
  const atRules = matchesIn(code, /@([a-z-]+)/g);
  for (const [name, rule] of childrenOf(css["at-rules"]))
    if (atRules.has(name)) yield [`@${name}`, rule];
  const functions = matchesIn(declarations.join(";"), /([a-z-]+)\(/g);
  for (const [name, type] of [css.types, css.types.color, css.types.image].flatMap(childrenOf))
    if (functions.has(name)) yield [`${name}()`, type];
  if (NESTED_RULE.test(code)) yield ["CSS nesting", css.selectors.nesting];
}

/** @param {string} code @param {any} html @returns {Uses} */
function* usedInMarkup(code, html) {
  const written = new Set(
    [...matchesIn(code, OPENING_TAG)].flatMap((each) => {
      const [tag, ...names] = each.replace(ATTRIBUTE_VALUE, "").split(/[^\w-]+/);
      return [`<${tag}>`, ...names.flatMap((name) => [`<${tag} ${name}>`, `<* ${name}>`])];
    }),
  );
  for (const [tag, element] of [["*", html.global_attributes], ...childrenOf(html.elements)]) {
    if (written.has(`<${tag}>`)) yield [`<${tag}>`, element];
    for (const [name, attribute] of childrenOf(element))
      if (written.has(`<${tag} ${name}>`)) yield [`<${tag} ${name}>`, attribute];
  }
}

/** @param {string} code @param {any} data @param {IsLacked} isLacked @returns {Uses} */
function* usedInScript(code, { api, javascript, webassembly }, isLacked) {
  const { builtins } = javascript;
  const classes = [builtins, builtins.Intl, api, webassembly.api].flatMap(childrenOf);
  const globals = matchesIn(code, GLOBAL);
  const statics = matchesIn(code, /\b([A-Z]\w+\.\w+)/g);
  const called = matchesIn(code, /\.(\w+)\(/g);
  /** A call of one of these may be of the page's own method, or of one that every browser has. */
  const ambiguous = new Set([
    ...matchesIn(code, DEFINED_MEMBER),
    ...classes.flatMap(([, owner]) =>
      childrenOf(owner).flatMap(([name, member]) => (isLacked(member) ? [] : name)),
    ),
  ]);
  for (const [name, owner] of classes) {
    if (globals.has(name)) yield [name, owner];
    for (const [key, member] of childrenOf(owner)) {
      const path = `${name}.${key.replace("_static", "")}`;
      if (statics.has(path)) yield [path, member];
      if (name === "Window" && globals.has(key)) yield [key, member];
      // The members of what a browser lacks altogether have such names as any library might give.
      if (called.has(key) && !ambiguous.has(key) && !isLacked(owner)) yield [`.${key}()`, member];
    }
  }
  if (ITERATOR_HELPER.test(code)) yield ["iterator helpers", builtins.Iterator.map];
}

/** The names of the features in this code that an oldest browser lacks. @param {string} code */
export function lackedIn(code, oldest = oldestBrowsers()) {
  const data = createRequire(fromRoot("tests/package.json"))("@mdn/browser-compat-data");
  /** @type {IsLacked} */
  const isLacked = (feature) =>
    Boolean(feature.__compat) &&
    Object.entries(oldest).some(([browser, version]) => !isSupported(feature, browser, version));
  const used = [
    ...usedInStyles(code, data.css, isLacked),
    ...usedInMarkup(code, data.html),
    ...usedInScript(code, data, isLacked),
  ];
  return [...new Set(used.flatMap(([name, feature]) => (isLacked(feature) ? name : [])))];
}

export function checkBrowsers() {
  const files = [
    "index.html",
    ...readdirSync(fromRoot("dist/parts")).map((name) => `parts/${name}`),
  ];
  const code = files
    .filter((name) => /\.(js|html)$/.test(name))
    .map((name) => readFileSync(fromRoot(`dist/${name}`), "utf8"));
  const lacked = lackedIn(code.join("\n"));
  const faults = lacked.filter(
    (name) => !(name in HARMLESS || name.replace(/: .*/, "") in HARMLESS),
  );
  if (faults.length > 0)
    throw new Failure(
      `One of the README's oldest browsers lacks: ${faults.join(", ")}.\nDo without, or say in scripts/lint/browsers.mjs why it does no harm.`,
    );
}
