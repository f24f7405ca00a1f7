import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { dist, downloaded, expect, reach, setOption, test } from "./fixtures.ts";
import { signIn } from "./student.ts";

const SAMPLE = fileURLToPath(new URL("../data/questions/professora.gift.txt", import.meta.url));
const HOSTILE = String.raw`Is <b onclick="hacked()">\(\frac{a<b}{\sen 2} \in \R\)</b> </script><script>hacked()</script> <img src="x" onerror="hacked()" alt="pic"> <a href="javascript:hacked()">safe</a>? {T}`;

test("a teacher's choices reach the link and the snippet", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=en`);
  await page.getByRole("button", { name: "For teachers" }).click();
  const builder = await reach(page, "builder");
  await builder.getByRole("radio", { name: "Some figures" }).check();
  await builder.getByText("Language and theme").click();
  await builder.getByLabel("Students' language").selectOption("pt-BR");
  await builder.locator("input[type=file]").setInputFiles(SAMPLE);
  await expect(builder.locator(".count")).toHaveText("6 questions were read.");
  await expect(builder.locator(".notice").first()).toHaveText(
    "Line 28: A { is never closed by a }.",
  );
  await (await reach(builder, "pipeline")).getByLabel("Sua frase").fill("A turma chegou & sentou");
  await expect(builder.locator(".shown > .takeaway")).toContainText(
    "Students get 2 figures. The quiz has 6 questions of yours.",
  );
  await builder.getByRole("radio", { name: "At once" }).check();
  await builder.getByText("Or as a link").click();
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
  await quiz.getByLabel("Seu nome").fill("Ana");
  await quiz.getByRole("button", { name: "Começar" }).click();
  await quiz.getByRole("radio", { name: "Resumo" }).check();
  await quiz.getByRole("button", { name: "Prática livre" }).click();
  await quiz.getByRole("button", { name: "Reiniciar" }).click();
  await quiz.getByRole("radio", { name: "5", exact: true }).check();
  await expect(quiz.locator(".stem math")).toContainText("sin");

  // As an editor leaves it.
  await page.goto(site.add(snippet.replace(/<iframe.*<\/iframe>/, "<p>$&</p><p></p>")));
  await expect(page.frameLocator("iframe").getByLabel("Sua frase")).toBeVisible();
  const hidden = () =>
    page.frames()[1].evaluate("document.documentElement.scrollHeight - innerHeight");
  await expect(page.locator("iframe")).not.toHaveAttribute(
    "height",
    /height="(\d+)"/.exec(snippet)[1],
  );
  await expect.poll(hidden).toBe(0);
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
  const quiz = await reach(page, "quiz");
  await signIn(quiz, "Ana");
  const stem = quiz.locator(".stem");
  await expect(stem).toContainText("</script><script>hacked()</script> [pic] safe?");
  await expect(stem.locator("b mfrac")).toContainText("sen");
  await expect(stem.locator("script, img, [onclick], [href]")).toHaveCount(0);
});

test("what cannot be done is said, and the questions already there stay", async ({ open }) => {
  const builder = await open("builder", { address: "example.org/posenc/", scope: "figures" });
  await expect(builder.getByRole("textbox", { name: "Link" })).toHaveValue(
    /^https:\/\/example\.org\/posenc\/\?embed=pipeline%2Cquiz&v=2&quiz\.feedback=after-hand-in&quiz\.assignment=\w{10}$/,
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
  await expect(builder).toContainText(/read from big.csv.*The file is larger than 2 MB/s);
  await expect(builder.locator(".count")).toHaveText("501 questions were read.");
  await builder.getByText("Pass mark and templates").click();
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
  await builder.getByText("Pass mark and templates").click();
  await builder.getByLabel("Pass mark").first().fill("50");
  await builder.getByRole("button", { name: "Reset" }).first().click();
  await expect(builder.getByLabel("Or paste them")).toHaveValue("Mine {T}");
});

test("every question is listed with its key, and what cannot be read cannot be exported", async ({
  open,
}) => {
  const builder = await open("builder");
  const picker = builder.locator("input[type=file]");
  await picker.setInputFiles(fileURLToPath(new URL("../data/questions/bank.xml", import.meta.url)));
  await expect(builder.locator(".key > li")).toHaveCount(6);
  await expect(builder.locator(".key .right")).toHaveText([
    /RoPE \(50%\)/,
    /<s> \(50%\)/,
    /False/,
    /10000/,
    /Q/,
    /BERT → A table/,
    /LLaMA → RoPE/,
  ]);
  await expect(builder.locator(".key .description")).toHaveText("Take d = 4.");
  await expect(builder.locator(".key img")).toHaveJSProperty("naturalWidth", 1);
  await expect(builder.locator(".notice")).toHaveText(/Line 20: .*“cloze” are not supported/);

  await picker.setInputFiles({
    name: "notes.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("q {=a"),
  });
  await expect(builder).toContainText("No question could be read from notes.txt");
  await expect(builder.getByLabel("Or paste them")).toHaveValue(/<quiz>/);
  await expect(builder.getByRole("button", { name: "SCORM package" })).toBeVisible();
  await builder.getByLabel("Or paste them").fill("q {=a");
  await expect(builder).toContainText("None of your questions could be read");
  await expect(builder.getByRole("button", { name: /SCORM package|HTML file/ })).toHaveCount(0);
});

test("a link to the lesson holds to the teacher's choices, and the preview saves nothing @full", async ({
  open,
  page,
  site,
}) => {
  const builder = await open("builder", {
    address: `${site.lesson}?course=7`,
    feedback: "immediate",
  });
  await (await reach(builder, "pipeline")).getByLabel("Your sentence").fill("from the teacher");
  const check = await reach(builder, "check");
  await check.locator(".option input").first().check();
  await check.getByRole("button", { name: "Check" }).click();
  await expect(check.locator(".verdict")).toBeVisible();
  expect(await page.evaluate("indexedDB.databases()")).not.toContainEqual(
    expect.objectContaining({ name: "posenc-work" }),
  );
  await builder.getByRole("button", { name: "Use the dark theme" }).click();
  await builder.getByLabel("Language", { exact: true }).selectOption("pt-BR");
  const link = builder.getByRole("textbox", { name: "Link", exact: true });
  await expect(link).toHaveValue(/course=7.*lang=pt-BR/);

  await page.goto(await link.inputValue());
  const pipeline = await reach(page, "pipeline");
  await expect(page.locator("posenc-lesson")).toHaveAttribute("theme", "dark");
  await expect(page.getByRole("button", { name: "Para professores" })).toHaveCount(0);
  await pipeline.getByLabel("Sua frase").fill("from the student");
  await expect(page).toHaveURL(/course=7.*student/);
  await page.reload();
  await expect(pipeline.getByLabel("Sua frase")).toHaveValue("from the student");
  await pipeline.getByRole("button", { name: "Reiniciar" }).click();
  await expect(pipeline.getByLabel("Sua frase")).toHaveValue("from the teacher");
});

test("a host's parameters mean nothing to a teacher's file, and stay in its address @full", async ({
  open,
  page,
  site,
}) => {
  const builder = await open("builder", { scope: "figures", figures: "heatmap" });
  site.put("/file.html", await downloaded(builder, "Single HTML file"));
  await page.goto(`${site.origin}/file.html?embed=1&theme=boost&v=2024100700&forcedownload=0`);
  await setOption(await reach(page, "heatmap"), "base", "100");
  await expect(page.locator(".notice, posenc-lesson")).toHaveCount(0);
  await expect(page).toHaveURL(
    /forcedownload=0.*heatmap.base=100&.*embed=1&theme=boost&v=2024100700/,
  );
  await page.goto(`${site.lesson}?embed=1`);
  await expect(page.locator("#reference")).toBeAttached();
  await expect(page.locator(".notice")).toHaveCount(0);
});
