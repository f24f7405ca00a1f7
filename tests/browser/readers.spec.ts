import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import axeCore from "axe-core";
import { grammars } from "../../web/engine/wasm/generated/catalog.ts";
import { STARTS } from "../../web/features/experiments/invent/starts.ts";
import { presets } from "../../web/features/models/models/presets.ts";
import recordings from "../../web/features/models/surgery/recordings.json" with { type: "json" };
import { expect, reachAll, test } from "./fixtures.ts";
import { installInspector } from "./inspector.ts";
import { enter, openDrawers, STATES, settle } from "./states.ts";

// 640 px is a laptop's screen at 200% zoom.
const CONDITIONS = [
  ["en", "light", 1280],
  ["en", "dark", 360],
  ["pt-BR", "dark", 640],
  ["pt-BR", "light", 360],
];

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** The words of the Portuguese texts, without the keys and placeholders that are code. */
function portugueseWords() {
  const folder = fileURLToPath(new URL("../../web/", import.meta.url));
  const texts = readdirSync(folder, { recursive: true })
    .filter((file) => /pt-BR.*\.(ts|md)$/.test(file))
    .map((file) => {
      const source = readFileSync(folder + file, "utf8");
      return file.endsWith(".md")
        ? source.replace(/^::(?!side|further|:).*|\$[^$]*\$/gm, "")
        : source
            .replace(/\b(id|kind|chapter|figure): "[^"]*"/g, "")
            .match(/"(?:[^"\\\n]|\\.)*"|`[^`]*`/g)
            .join(" ");
    });
  return new Set(wordsIn(texts.join(" ").replace(/\{\w+\}/g, "")));
}

const NAMES =
  "posenc english png svg mermaid numpy npy pytorch rad cos wpe visual weight llama huggingface";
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
  await page.addInitScript(axeCore.source);
});

for (const [name, settings, act] of STATES) {
  test(`${name} ${JSON.stringify(settings)}: no axe violation, nothing clipped, no English in Portuguese`, async ({
    open,
    page,
  }) => {
    const figure = await enter(open, [name, settings, act]);
    await page.addStyleTag({ content: "main { padding: 0 12px }" }); // as narrow as in the lesson
    const faults = [];
    for (const [lang, theme, width] of CONDITIONS) {
      await page.setViewportSize({ width, height: 800 });
      await figure.evaluate(
        (element, look) => {
          for (const [attribute, value] of Object.entries(look))
            element.setAttribute(attribute, value);
        },
        { lang, theme },
      );
      if (settings.part === "train") await act(figure); // it trains again, on the new language's text
      await settle(page);
      faults.push(...(await faultsOf(page, lang)).map((fault) => `${lang} ${width}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}

for (const [lang, theme, width] of CONDITIONS) {
  test(`the lesson and its tools in ${lang}, ${theme}, at ${width} px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 800 });
    for (const view of ["", "builder", "checker", "models"]) {
      await page.goto(`${site.lesson}?lang=${lang}&theme=${theme}&view=${view}&chapter=all`);
      await reachAll(page);
      await page.evaluate(() => scrollTo(0, 0));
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
    await expect(page.locator(".slide").locator(".tile, .guesses, .predict").first()).toBeVisible();
    if (chapter !== "who") await expect(page.locator(".slide > a canvas")).toBeVisible();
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
  const figure = await open("rotary", {}, "pt-BR");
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
