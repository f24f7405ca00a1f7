import { readFile } from "node:fs/promises";
import { dist, expect, test } from "./fixtures.ts";

const FILE = {
  name: "prova.txt",
  mimeType: "text/plain",
  buffer: Buffer.from("A posição é somada? {T}", "latin1"),
};

async function openFile(page) {
  const builder = page.locator("posenc-builder");
  await builder.locator("input[type=file]").last().setInputFiles(FILE);
  return builder;
}

test.describe("the reader of text files", () => {
  test("is fetched from beside posenc.js, once a file is opened", async ({ page, site }) => {
    const fetched = [];
    page.on("request", (request) => /heavy/.test(request.url()) && fetched.push(request.url()));
    await page.goto(
      site.add(`<script src="${site.script}"></script><posenc-builder></posenc-builder>`),
    );
    await page.locator("input[type=file]").last().waitFor({ state: "attached" });
    expect(fetched).toEqual([]);
    await expect((await openFile(page)).locator(".key")).toContainText("A posição é somada?");
    expect(fetched).toHaveLength(1);
  });

  test("is inside the offline file", async ({ page, site }) => {
    site.put("/alone.html", await readFile(dist("posenc-offline.html")));
    await page.goto(`${site.origin}/alone.html?embed=builder`);
    await expect((await openFile(page)).locator(".key")).toContainText("A posição é somada?");
  });

  test("and the builder are said to be missing where posenc.js stands alone", async ({
    page,
    site,
    errors,
  }) => {
    site.put("/posenc.js", await readFile(dist("posenc.js")));
    await page.goto(
      site.add(`<script src="/posenc.js"></script><posenc-builder></posenc-builder>`),
    );
    await expect(page.getByRole("alert")).toContainText("posenc-offline.html");
    await page.waitForLoadState("networkidle");
    for (const error of errors.splice(0)) expect(error).toContain("404");
  });
});

test.describe("text past a limit", () => {
  const HUGE = "word ".repeat(780_000);

  async function paste(page, field) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await field.focus();
    await page.evaluate((text) => navigator.clipboard.writeText(text), HUGE);
    await page.keyboard.press("ControlOrMeta+V");
  }

  test("is refused in the pipeline's sentence", async ({ page, open }) => {
    const figure = await open("pipeline");
    const field = figure.getByRole("textbox").first();
    await paste(page, field);
    await expect(figure).toContainText(/at most [\d,]+ characters/);
    expect((await field.inputValue()).length).toBeLessThan(50_000);
  });

  test("is refused in an essay, which keeps what it had", async ({ page, open }) => {
    const field = (await open("quiz", { questions: "Why? {}" })).getByRole("textbox").first();
    await field.fill("Because.");
    await paste(page, field);
    await expect.poll(() => field.evaluate((each) => each.validationMessage)).toContain("50,000");
    await expect(field).toHaveValue("Because.");
  });

  test("is left out of a question file, and the rest is asked", async ({ open }) => {
    const builder = await open("builder");
    const buffer = Buffer.from(`${'"'.repeat(190_000)} {T}\n\nIs this one kept? {T}`);
    await builder
      .locator("input[type=file]")
      .last()
      .setInputFiles({ ...FILE, buffer });
    await expect(builder.getByRole("alert")).toContainText("more than 20,000 characters");
    await expect(builder.locator(".key")).toContainText("Is this one kept?");
  });
});
