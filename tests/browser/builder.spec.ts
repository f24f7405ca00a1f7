import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { dist, downloaded, expect, reach, test } from "./fixtures.ts";

const SAMPLE = fileURLToPath(new URL("../data/questions/professora.gift.txt", import.meta.url));
const HOSTILE = String.raw`Is <b onclick="hacked()">\(\frac{a<b}{\sen 2} \in \R\)</b> </script><script>hacked()</script> <img src="x" onerror="hacked()" alt="pic"> <a href="javascript:hacked()">safe</a>? {T}`;

test("a teacher's choices reach the link and the snippet", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=en`);
  await page.getByRole("button", { name: "For teachers" }).click();
  const builder = await reach(page, "builder");
  await builder.getByRole("radio", { name: "Some figures" }).check();
  await builder.getByLabel("Students' language").selectOption("pt-BR");
  await builder.locator("input[type=file]").setInputFiles(SAMPLE);
  await expect(builder.locator(".count")).toHaveText("6 questions were read.");
  await expect(builder.locator(".notice").first()).toHaveText(
    "Line 28: A { is never closed by a }.",
  );
  await (await reach(builder, "pipeline")).getByLabel("Sua frase").fill("A turma chegou & sentou");
  await expect(builder).toContainText("A link needs a web address");
  await builder.getByLabel("Address where").fill(site.lesson);
  const [link, snippet] = await Promise.all(
    ["Link", "Code to embed (iframe)"].map((name) =>
      builder.getByRole("textbox", { name, exact: true }).inputValue(),
    ),
  );

  await page.goto(link);
  await expect(page.getByLabel("Sua frase")).toHaveValue("A turma chegou & sentou");
  const quiz = await reach(page, "quiz");
  await quiz.getByRole("button", { name: "Reiniciar" }).click();
  await quiz.getByRole("radio", { name: "5", exact: true }).check();
  await expect(quiz.locator(".stem math")).toContainText("sin");

  await page.goto(site.add(snippet));
  await expect(page.frameLocator("iframe").getByLabel("Sua frase")).toBeVisible();
  await expect
    .poll(async () => Number(await page.locator("iframe").getAttribute("height")))
    .toBeGreaterThan(1200);
});

test("from the offline file comes a file whose questions render and never run", async ({ page }, {
  outputDir,
}) => {
  await page.addInitScript("window.hacked = () => console.error('hacked')");
  await page.goto(`${dist("posenc-offline.html")}?view=builder&lang=en`);
  const builder = await reach(page, "builder");
  await builder.getByLabel("Or paste them").fill(HOSTILE);
  const path = `${outputDir}.html`;
  writeFileSync(path, await downloaded(builder, "Single HTML file"));
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("button", { name: "For teachers" })).toHaveCount(0);
  const stem = (await reach(page, "quiz")).locator(".stem");
  await expect(stem).toContainText("</script><script>hacked()</script> [pic] safe?");
  await expect(stem.locator("b mfrac")).toContainText("sen");
  await expect(stem.locator("script, img, [onclick], [href]")).toHaveCount(0);
});

test("what cannot be done is said, and the questions already there stay", async ({ open }) => {
  const builder = await open("builder", { address: "example.org/posenc/", scope: "figures" });
  await expect(builder.getByRole("textbox", { name: "Link" })).toHaveValue(
    "https://example.org/posenc/?embed=pipeline%2Cquiz",
  );
  const many = Array.from({ length: 501 }, () => `${randomBytes(60).toString("hex")} {T}`).join(
    "\n\n",
  );
  await builder
    .locator("input[type=file]")
    .setInputFiles({ name: "many.txt", mimeType: "text/plain", buffer: Buffer.from(many) });
  await expect(builder).toContainText("too long for a link. Take it as a file");
  await expect(builder).toContainText("at most 500 of your questions");
  await builder.locator("input[type=file]").setInputFiles({
    name: "big.csv",
    mimeType: "text/csv",
    buffer: Buffer.alloc(2 ** 21 + 1, "a"),
  });
  await expect(builder).toContainText("big.csv: The file is larger than 2 MB");
  await expect(builder.locator(".count")).toHaveText("501 questions were read.");
  expect(String(await downloaded(builder, "questions (GIFT)"))).toContain(
    "::why-positions::Why must a Transformer",
  );
});

test("Reset keeps the teacher's questions, and a button that goes hands the focus on", async ({
  open,
}) => {
  const builder = await open("builder", { scope: "figures", figures: "order" });
  await (await reach(builder, "order")).getByRole("button", { name: "Shuffle" }).click();
  await builder.getByRole("button", { name: "Clear 1 setting" }).press("Enter");
  await expect(builder.getByText("Put this lesson in your course")).toBeFocused();
  await open("builder");
  await builder.getByLabel("Or paste them").fill("Mine {T}");
  await builder.getByRole("button", { name: "Reset" }).first().click();
  await expect(builder.getByLabel("Or paste them")).toHaveValue("Mine {T}");
});
