// See tests/web/promises.test.ts. These open the same files in the built page.

import { readFileSync } from "node:fs";
import { expect, reach, test } from "./fixtures.ts";

const released = (name) =>
  readFileSync(new URL(`../data/released/${name}.json`, import.meta.url), "utf8");

for (const { link, figure, shows } of ["links", "links-2", "links-v2"].flatMap((name) =>
  JSON.parse(released(name)),
)) {
  test(`a shared link opens as it did: ${link.slice(0, 70)}`, async ({ page, site }) => {
    await page.goto(site.lesson + link);
    const element = await reach(page, figure);
    for (const text of shows) await expect(element).toContainText(text, { timeout: 60_000 });
    await expect(page.locator(".notice, [aria-invalid=true]")).toHaveCount(0);
  });
}

test("the script defines every element, and each observes its attributes", async ({
  page,
  site,
}) => {
  await page.goto(
    site.add(
      `<script src="${site.script}"></script><posenc-builder></posenc-builder><posenc-class></posenc-class>`,
    ),
  );
  const lesson = { view: {}, chapter: {}, "no-tools": {} };
  const files = ["attributes", "attributes-2"].map((name) => JSON.parse(released(name)));
  for (const [name, attributes] of [{ lesson }, ...files].flatMap(Object.entries)) {
    expect(
      await page.evaluate(
        async (tag) => (await customElements.whenDefined(tag)).observedAttributes,
        `posenc-${name}`,
      ),
    ).toEqual(expect.arrayContaining(["lang", "theme", ...Object.keys(attributes)]));
  }
});

for (const [key, query] of [
  ["posenc.progress", ""],
  ["posenc.progress:turma", "&quiz.name=turma"],
]) {
  test(`progress saved under ${key} is there`, async ({ page, site }) => {
    await page.addInitScript(
      ([name, saved]) => localStorage.setItem(name, saved),
      [key, released("progress-v1")],
    );
    await page.goto(`${site.lesson}?embed=quiz&lang=en${query}`);
    const quiz = await reach(page, "quiz");
    await expect(quiz.locator(".chip:is(.right, .wrong)")).toHaveText(["1 ✓", "20 ✓"]);
    await quiz.getByRole("radio", { name: "3", exact: true }).check();
    await quiz.getByRole("radio", { name: "In my own words" }).check();
    await expect(quiz.locator(".essay")).toHaveValue(/^São parâmetros/);
    await quiz.getByRole("radio", { name: "20 ✓" }).check();
    await expect(quiz.locator(".typed")).toHaveValue("0,91");
  });
}

test("a teacher's page of version 1 works with the present script", async ({ page, site }) => {
  await page.goto(
    site.add(
      `<body><script data-page='${released("teacher-page-v1")}' src="${site.script}"></script>`,
    ),
  );
  await expect((await reach(page, "heatmap")).locator("#base")).toHaveValue("100");
  await expect((await reach(page, "quiz")).locator(".stem")).toHaveText("Quem usa RoPE?");
  await expect(page.getByRole("button", { name: "Conferir" })).toBeVisible();
});
