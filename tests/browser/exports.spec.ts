import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import Papa from "papaparse";
import { palettes } from "../../web/ui/styles/palette.ts";
import { downloaded, exported, seriesOf, test } from "./fixtures.ts";

const TRAINED = { timeout: 60_000 };
const RUN = { run: "yes", seed: 7 };
/** What each figure needs in order to have something to show. */
const SETTINGS = {
  lab: { question: "free", steps: 30, ...RUN },
  why: RUN,
  stretch: RUN,
  who: { seed: 7 },
  attention: { seed: 7 },
  inside: { seed: 7 },
};
const FIGURES = ["lesson", "experiments", "models", "checker"].flatMap((group) =>
  readdirSync(`web/features/${group}`, { recursive: true })
    .filter((path) => /^\w+\/figure\.ts$/.test(path))
    .map((path) => path.slice(0, -"/figure.ts".length))
    // Ask draws nothing of its own.
    .filter((name) => name !== "ask"),
);

/** Runs in the page. */
async function read(source) {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml");
  const field = (name) => svg.getElementsByTagName(`dc:${name}`)[0]?.textContent;
  const all = (selector) => [...svg.querySelectorAll(selector)];
  return {
    strangers: all("parsererror, foreignObject, script, style, [style], [class]").length,
    shapes: all("path, rect, circle, line, polyline, image").length,
    text: all("text")
      .map((each) => each.textContent)
      .join(""),
    href: svg.querySelector("a")?.getAttribute("href"),
    description: field("description"),
    source: field("source"),
  };
}

const rowsOf = (file) => Papa.parse(String(file), { skipEmptyLines: true }).data;

for (const name of FIGURES) {
  test(`${name} saves each picture as a light SVG that stands alone, and its data`, async ({
    open,
    page,
  }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    const settings = SETTINGS[name] ?? {};
    const figure = await open(name, settings);
    if (settings.run) await expect(figure.locator(".verdict")).not.toBeEmpty(TRAINED);
    await figure.locator(".export").click();
    const panel = figure.locator(".exporting");
    await panel.getByRole("button").first().waitFor();
    const labels = await panel
      .locator("button[aria-label]")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    const [pictures, tables] = ["SVG", "CSV"].map((end) =>
      labels.filter((label) => label.endsWith(end)),
    );
    expect(Math.min(pictures.length, tables.length)).toBeGreaterThan(0);
    for (const label of pictures) {
      const source = String(await downloaded(panel, label));
      expect(source.replace(/base64,[^"]*/g, "")).not.toMatch(
        /var\(--|color-mix|currentcolor|color\(|NaN|undefined|dominant-baseline/i,
      );
      for (const key of ["ink", "muted", "meaning", "position", "sum", "page"]) {
        const dark = palettes.dark[key];
        const channels = dark.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
        expect(source).not.toMatch(new RegExp(`${dark}|rgb\\(${channels.join(", ?")}\\)`));
      }
      const svg = await page.evaluate(read, source);
      expect(svg.strangers).toBe(0);
      expect(svg.shapes).toBeGreaterThan(5);
      expect(svg.text).toContain(svg.description);
      expect(svg.text).toContain(svg.source);
      expect(svg.href).toBe(svg.source);
      for (const [setting, value] of Object.entries(settings))
        expect(new URL(svg.href).searchParams.get(`${name}.${setting}`)).toBe(String(value));
      if (settings.seed) expect(svg.description).toMatch(/Task: .*Seed: 7/);
    }
    for (const label of tables) {
      const [header, ...rows] = rowsOf(await downloaded(panel, label));
      expect(rows.map((row) => row.length)).toEqual(rows.map(() => header.length));
      expect(rows.flat().some((cell) => /^-?\d/.test(cell))).toBe(true);
    }
    await expect(figure.locator(".root")).toHaveClass(/dark/);
  });
}

test("a chart's CSV holds its points, and its picture's link draws them again", async ({
  open,
  page,
}) => {
  const figure = await open("rotary", { scheme: "sinusoidal", distance: 5 });
  const series = await seriesOf(figure.locator("posenc-ui-chart"));
  const [, ...rows] = rowsOf(await exported(figure, /^(?!The whole).*CSV/));
  expect(rows.map((row) => Math.fround(row[2]))).toEqual(series.flat().map(Math.fround));
  const { href } = await page.evaluate(read, String(await exported(figure, /^(?!The whole).*SVG/)));
  await page.goto("about:blank");
  await page.goto(href);
  expect(await seriesOf(page.locator("posenc-rotary posenc-ui-chart"))).toEqual(series);
});

for (const name of ["who", "inside"]) {
  test(`${name}'s bars are as long in the picture as its numbers say`, async ({ open, page }) => {
    const figure = await open(name);
    await expect(figure.locator(".caption")).toContainText(/sure|biter/, TRAINED);
    const source = String(await exported(figure, "The whole figure: SVG"));
    const shares = await figure
      .locator("[style*='--share']")
      .evaluateAll((all) =>
        all.map(({ style }) => Number.parseFloat(style.getPropertyValue("--share")) / 100),
      );
    const drawn = await page.evaluate((text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      const widthOf = (rect) => rect.getAttribute("width");
      return [
        ...[...svg.querySelectorAll("stop:first-child")].map((stop) => stop.getAttribute("offset")),
        ...[...svg.querySelectorAll("rect + rect")].map(
          (bar) => widthOf(bar) / widthOf(bar.previousSibling),
        ),
      ];
    }, source);
    expect(shares.length).toBeGreaterThan(1);
    for (const share of shares)
      expect(drawn.some((each) => Math.abs(each - share) < 0.005)).toBe(true);
  });
}

test("a reader's text stays text, in the picture and in the sheet", async ({ open, page }) => {
  const figure = await open("waves", { sentence: "a<script>b &amp; \u0001 one two three" });
  const svg = await page.evaluate(read, String(await exported(figure, "The whole figure: SVG")));
  expect(svg).toMatchObject({ strangers: 0, text: expect.stringContaining("a<script>b &amp;") });
  const lab = await open("lab", { ...SETTINGS.lab, entrants: 'formula formula="-p/99"' });
  await expect(lab.locator(".verdict")).not.toBeEmpty(TRAINED);
  const cells = rowsOf(await exported(lab, /^Results/)).flat();
  expect(cells).toContain("'-p/99");
});
