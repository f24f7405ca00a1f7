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

/** The names of the features in this code that an oldest browser lacks. @param {string} code */
export function lackedIn(code, oldest = oldestBrowsers()) {
  const { api, css, html, javascript, webassembly } = createRequire(fromRoot("tests/package.json"))(
    "@mdn/browser-compat-data",
  );
  /** @param {Feature} feature @param {string} browser @param {number} version */
  const has = ({ __compat }, browser, version) =>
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
  /** @param {Feature} feature */
  const isLacked = (feature) =>
    Boolean(feature.__compat) &&
    Object.entries(oldest).some(([browser, version]) => !has(feature, browser, version));

  /** @param {RegExp} pattern */
  const all = (pattern) =>
    new Set(Array.from(code.matchAll(pattern), (match) => match.slice(1).join(" ")));
  const declared = all(/[{;]\s+([a-z-]+): ([^;{}`]+)(?=;)/g);
  const declarations = [...declared].map((each) => each.split(/[^\w-]+/));
  const values = new Set(
    declarations.flatMap(([name, ...words]) => [name, ...words.map((word) => `${name}: ${word}`)]),
  );
  const [pseudos, rules] = [all(/:([a-z-]+)(?=(?:[(:\s,)][^;{}`\n]*)? \{)/g), all(/@([a-z-]+)/g)];
  const calls = new Set([...declared].flatMap((each) => each.match(/[a-z-]+(?=\()/g) ?? []));
  /** The page's own methods may share a name with a new one of the browser's. */
  const own = all(/[{},;](?:async )?(\w+)(?:[:=]|\([^()]*\)\{)/g);
  const [members, statics, globals] = [
    all(/\.(\w+)\(/g),
    all(/\b([A-Z]\w+)\.(\w+)/g),
    all(/(?:new |instanceof )([A-Z]\w+)|(?<![\w.#])(\w{12,})\(/g),
  ];
  const tags = [...all(/<([a-z]+(?: [^<>;]*)?)>/g)].map((tag) =>
    tag.replace(/"[^"]*"|\$\{[^}]*\}/g, "").split(/[^\w-]+/),
  );
  const attributes = new Set(
    tags.flatMap(([tag, ...names]) => [
      `<${tag}>`,
      ...names.flatMap((name) => [`<${tag} ${name}>`, `<* ${name}>`]),
    ]),
  );

  /** @type {Set<string>} */
  const found = new Set();
  /** @param {Feature} feature @param {boolean} isUsed @param {string} name */
  const note = (feature, isUsed, name) => isUsed && isLacked(feature) && found.add(name);
  for (const [name, property] of childrenOf(css.properties)) {
    const isPrefixed = () =>
      code.split(`-webkit-${name}:`).length * 2 - 1 === code.split(`${name}:`).length;
    note(property, values.has(name) && isLacked(property) && !isPrefixed(), name);
    for (const [word, value] of isLacked(property) ? [] : childrenOf(property))
      note(value, values.has(`${name}: ${word}`), `${name}: ${word}`);
  }
  for (const [name, selector] of childrenOf(css.selectors))
    note(selector, pseudos.has(name), `:${name}`);
  for (const [name, rule] of childrenOf(css["at-rules"])) note(rule, rules.has(name), `@${name}`);
  for (const [name, type] of [css.types, css.types.color, css.types.image].flatMap(childrenOf))
    note(type, calls.has(name), `${name}()`);
  for (const [name, attribute] of childrenOf(html.global_attributes))
    note(attribute, attributes.has(`<* ${name}>`), `<* ${name}>`);
  for (const [tag, element] of childrenOf(html.elements)) {
    note(element, attributes.has(`<${tag}>`), `<${tag}>`);
    for (const [name, attribute] of childrenOf(element))
      note(attribute, attributes.has(`<${tag} ${name}>`), `<${tag} ${name}>`);
  }
  const owners = [javascript.builtins, javascript.builtins.Intl, api, webassembly.api].flatMap(
    childrenOf,
  );
  const available = new Set(
    owners.flatMap(([, owner]) =>
      childrenOf(owner).flatMap(([name, member]) => (isLacked(member) ? [] : name)),
    ),
  );
  for (const [name, owner] of owners) {
    note(owner, globals.has(`${name} `) || globals.has(` ${name}`), name);
    for (const [key, member] of childrenOf(owner)) {
      const method = key.replace("_static", "");
      note(member, statics.has(`${name} ${method}`), `${name}.${method}`);
      note(member, name === "Window" && globals.has(` ${method}`), method);
      // The members of what a browser lacks altogether have such names as any library might give.
      note(
        member,
        !isLacked(owner) &&
          key === method &&
          members.has(method) &&
          !available.has(method) &&
          !own.has(method),
        `.${method}()`,
      );
    }
  }
  const helper =
    /\.(keys|values|entries)\(\)\.(map|filter|take|drop|flatMap|reduce|toArray|forEach|some|every|find)\(/;
  note(javascript.builtins.Iterator.map, helper.test(code), "iterator helpers");
  note(
    css.selectors.nesting,
    /[{;]\s+&[^;{}\n]* \{|[a-z]: [^;{}`]+;\s+[\w.:>[][^;{}`()\n]* \{\s+[a-z-]+: /.test(code),
    "CSS nesting",
  );
  return [...found];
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
