import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { grammars } from "../../web/engine/wasm/generated/catalog.ts";
import { STARTS } from "../../web/features/experiments/invent/settings.ts";
import { presets } from "../../web/features/models/models/presets.ts";
import recordings from "../../web/features/models/surgery/recordings/findings.json" with {
  type: "json",
};
import { expect, reachAll, test, wakeAll } from "./fixtures.ts";
import { installInspector, keyboardFaults } from "./inspector.ts";
import { enter, openDrawers, STATES, settle } from "./states.ts";

// A condition is a language, a theme and a width. `npm test` audits each figure's first state in the
// one where most goes wrong, and `npm run test:full` does the rest. 640 px is a laptop's screen at 200% zoom.
const PHONE = ["pt-BR", "light", 360];
const DESKTOP = ["en", "light", 1280];
const OTHER_CONDITIONS = [DESKTOP, ["en", "dark", 360], ["pt-BR", "dark", 640]];

const require = createRequire(import.meta.url);
const AXE = require.resolve("axe-core/axe.min.js");

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** The words of the Portuguese texts, without the keys and placeholders that are code. */
function portugueseWords() {
  const folder = fileURLToPath(new URL("../../web/", import.meta.url));
  const texts = readdirSync(folder, { recursive: true })
    .filter((file) => /pt-BR.*\.(ts|md)$/.test(file))
    .map((file) => {
      const source = readFileSync(folder + file, "utf8");
      return file.endsWith(".md")
        ? source.replace(/^::(?!side|rope|:).*|\$[^$]*\$/gm, "")
        : source
            .replace(/\b(id|kind|chapter|figure): "[^"]*"/g, "")
            .match(/"(?:[^"\\\n]|\\.)*"|`[^`]*`/g)
            .join(" ");
    });
  return new Set(wordsIn(texts.join(" ").replace(/\{\w+\}/g, "")));
}

const NAMES =
  "posenc english png svg mermaid numpy npy pytorch rad cos wpe visual weight llama huggingface eleutherai distilbert distilgpt google vit base patch bert uncased facebookai roberta openai whisper tiny";
const PORTUGUESE = new Set([
  ...grammars["pt-BR"].words.flatMap(wordsIn),
  ...portugueseWords(),
  // What the real models read and guess, and the Python of a formula.
  ...Object.values(recordings)
    .flatMap(({ findings }) => Object.values(findings))
    .flatMap(({ tokens, guesses }) => wordsIn(String([tokens, guesses]))),
  ...wordsIn(Object.values(STARTS).join(" ")),
  ...presets.flatMap(({ name }) => wordsIn(name)),
  ...wordsIn(`${NAMES} milhão milhões trilhão`),
]);

async function faultsOf(page, lang) {
  const { violations, clipped, texts } = await page.evaluate(async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return {
      violations: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      clipped: inspector.clipped(),
      texts: inspector.texts(),
    };
  });
  const foreign =
    lang === "pt-BR" ? wordsIn(texts.join(" ")).filter((word) => !PORTUGUESE.has(word)) : [];
  return [...violations, ...clipped, ...new Set(foreign.map((word) => `not Portuguese: ${word}`))];
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(installInspector);
  await page.addInitScript({ path: AXE });
});

/** Puts an open state in another condition, without loading it again. */
async function switchTo([lang, theme, width], figure, [, settings, act]) {
  const page = figure.page();
  // A glide that began on the wider screen would carry on outside the narrower one.
  await page.evaluate(() => {
    for (const each of inspector.everything().filter((one) => one.matches(".glides")))
      for (const animation of each.getAnimations()) animation.finish();
  });
  await page.setViewportSize({ width, height: 800 });
  await figure.evaluate(
    (element, look) => {
      for (const [attribute, value] of Object.entries(look)) element.setAttribute(attribute, value);
    },
    { lang, theme },
  );
  // These train again, on the new language's text.
  if (settings.part === "train" || settings.task === "text") await act(figure);
  await settle(page);
}

async function faultsIn(conditions, figure, state) {
  const page = figure.page();
  await page.addStyleTag({ content: "main { padding: 0 12px }" }); // as narrow as in the lesson
  const faults = [];
  for (const condition of conditions) {
    const [lang, , width] = condition;
    await switchTo(condition, figure, state);
    faults.push(...(await faultsOf(page, lang)).map((fault) => `${lang} ${width}: ${fault}`));
  }
  return faults;
}

for (const state of STATES) {
  const [name, settings] = state;
  const title = `${name} ${JSON.stringify(settings)}`;
  const isFirst = STATES.find(([figure]) => figure === name) === state;

  test(`${title}: no axe violation, clipping or English, and Tab reaches every control${isFirst ? "" : " @full"}`, async ({
    open,
    page,
  }) => {
    const figure = await enter(open, state);
    const conditions = isFirst ? [PHONE] : [PHONE, ...OTHER_CONDITIONS];
    expect.soft(await faultsIn(conditions, figure, state)).toEqual([]);
    await switchTo(DESKTOP, figure, state);
    if (name === "builder") await wakeAll(page); // or the presses outrun the preview's downloads
    await settle(page);
    expect(await keyboardFaults(page, "Tab")).toEqual([]);
  });

  if (!isFirst) continue;
  test(`${title}: no axe violation, clipping or English in the other conditions @full`, async ({
    open,
  }) => {
    expect(await faultsIn(OTHER_CONDITIONS, await enter(open, state), state)).toEqual([]);
  });
}

for (const condition of [PHONE, ...OTHER_CONDITIONS]) {
  const [lang, theme, width] = condition;
  const tag = condition === PHONE ? "" : " @full";
  test(`the lesson and its tools in ${lang}, ${theme}, at ${width} px${tag}`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    for (const view of ["", "builder", "checker", "models"]) {
      await page.goto(`${site.lesson}?lang=${lang}&theme=${theme}&view=${view}&chapter=all`);
      await reachAll(page);
      // The builder's preview scrolls too, and its header would lie over whatever had stopped there.
      await page.evaluate(() => {
        for (const each of [window, ...inspector.everything()]) each.scrollTo(0, 0);
      });
      await settle(page);
      expect(await faultsOf(page, lang)).toEqual([]);
    }
  });
}

for (const chapter of ["who", "learned", "waves"]) {
  test(`the slide that opens ${chapter} has no axe violation and no English`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site.lesson}?lang=pt-BR&theme=dark&view=present&chapter=${chapter}`);
    await expect(
      page.locator(".slide").locator(".tile, .turnable, .predict").first(),
    ).toBeVisible();
    if (chapter === "waves") await expect(page.locator(".slide > a canvas")).toBeVisible();
    await settle(page);
    expect(await faultsOf(page, "pt-BR")).toEqual([]);
  });
}

test("with text alone at 200%, nothing is clipped", async ({ page, site, context }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  await page.goto(`${site.lesson}?lang=pt-BR&chapter=all`);
  await reachAll(page);
  await openDrawers(page);
  await settle(page);
  await expect(page.locator(".root").first()).toHaveCSS("font-size", "32px");
  expect(await page.evaluate(() => inspector.clipped())).toEqual([]);
});

test("the checks above find each kind of fault", async ({ open, page }) => {
  const figure = await open("rotary", { scheme: "sinusoidal" }, "pt-BR");
  await figure.locator("canvas[width]").evaluate((canvas) => {
    canvas.getContext("2d").fillText("Loading", canvas.width - 5, 50);
    canvas.closest(".stack").insertAdjacentHTML(
      "beforeend",
      `<input><p style="width:2000px">larga</p><p style="width:9px;overflow:hidden;white-space:pre">1234</p>
      <label>Par <select style="width:40px"><option>123456789</select></label>`,
    );
  });
  const faults = (await faultsOf(page, "pt-BR")).join("\n");
  for (const fault of [
    "label: <input",
    "sideways",
    "larga",
    ">1234\n",
    "<select",
    "canvas: Loading",
    "not Portuguese: loading",
  ])
    expect(faults).toContain(fault);
});
