import { readFileSync } from "node:fs";
import { snippetsOf } from "../snippets.ts";
import { dist, expect, fromContents, jobWorkers, reach, test, unfold } from "./fixtures.ts";

const LAB = 'question="free" schemes="learned" steps="100" run="yes"';
const LAB_LINK =
  "?embed=lab&lang=en&lab.question=free&lab.schemes=learned&lab.steps=100&lab.run=yes";
const trains = (scope) =>
  expect(scope.locator(".verdict")).toContainText("First to 95%", { timeout: 60_000 });
const policy = (rule) => ({ "Content-Security-Policy": rule });

async function answerFirst(quiz) {
  await quiz.locator('input[value="parallel"]').check();
  await quiz.getByRole("button", { name: "Check" }).click();
  await expect(quiz.locator(".verdict")).toContainText("That's right.");
}

test.describe("the lab trains", () => {
  test("in the offline file, with no other request", async ({ page }) => {
    const requests = [];
    page.on(
      "request",
      (request) => request.url().startsWith("blob:") || requests.push(request.url()),
    );
    await page.goto(dist("posenc-offline.html").href + LAB_LINK);
    await trains(page);
    expect([requests.length, jobWorkers(page).length]).toEqual([1, 1]);
  });

  test("in a sandbox, where the quiz also works with storage blocked", async ({
    host,
    page,
    site,
  }) => {
    const frame = (query) =>
      `<iframe sandbox="allow-scripts" width="600" height="800" src="${site.lesson}${query}"></iframe>`;
    await page.goto(host.add(frame(LAB_LINK) + frame("?embed=quiz&lang=en")));
    await trains(page.frameLocator("iframe").first());
    expect(jobWorkers(page)).toHaveLength(1);
    const quiz = page.frameLocator("iframe").last();
    await answerFirst(quiz);
    await expect(quiz.locator(".notice")).toContainText("cannot save anything");
  });

  test("in srcdoc, where the contents list keeps the frame @full", async ({ host, page }) => {
    await page.goto(host.add('<iframe width="900" height="800"></iframe>'));
    await page
      .locator("iframe")
      .evaluate(
        (frame, text) => Object.assign(frame, { srcdoc: text }),
        readFileSync(dist("posenc-offline.html"), "utf8"),
      );
    const frame = page.frameLocator("iframe");
    await fromContents(frame, "Or let the model learn them");
    await (await reach(frame, "lab")).getByRole("button", { name: "Just train" }).click();
    await expect(frame.locator("posenc-lab .verdict")).toContainText("got there sooner", {
      timeout: 60_000,
    });
  });

  test("in a frame of another origin, which reports its height", async ({ host, page, site }) => {
    await page.goto(
      host.add(
        `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe width="900" height="300" src="${site.lesson}${LAB_LINK}"></iframe>`,
      ),
    );
    const frame = page.frameLocator("iframe");
    await trains(frame);
    const height = Math.ceil((await frame.locator("main").boundingBox()).height);
    await expect
      .poll(() => page.evaluate("heard.slice(-3)"))
      .toEqual([
        { source: "posenc", version: 1, type: "height", height },
        { subject: "lti.frameResize", height },
        { context: "h5p", action: "resize", scrollHeight: height },
      ]);
  });

  test("from a script of another origin, in a Windows-1252 page", async ({ host, page, site }) => {
    await page.goto(
      host.add(`<script src="${site.script}"></script><posenc-lab ${LAB}></posenc-lab>`, {
        "Content-Type": "text/html; charset=windows-1252",
      }),
    );
    await trains(page);
    await page.locator("posenc-lab").evaluate((lab) => lab.setAttribute("lang", "pt-BR"));
    await expect(page.getByRole("radio", { name: "Sem posições" })).toBeVisible();
    expect(jobWorkers(page)[0].url()).toMatch(/^blob:/);
  });

  for (const [rule, workers] of [
    ["script-src 'self' 'wasm-unsafe-eval'", 1],
    ["script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'", 0],
  ]) {
    test(`under ${rule}`, async ({ page, site, errors }) => {
      await page.goto(
        site.add(
          `<script src="${site.script}"></script><posenc-lab ${LAB}></posenc-lab>`,
          policy(rule),
        ),
      );
      await trains(page);
      expect(page.workers().filter((worker) => worker.url() === site.script)).toHaveLength(workers);
      for (const error of errors.splice(0))
        expect(error).toMatch(/worker.*Content Security Policy/s);
    });
  }
});

test("where the policy forbids WebAssembly, the message says what to allow", async ({
  page,
  site,
  errors,
}) => {
  await page.goto(
    site.add(
      `<script src="${site.script}"></script><posenc-lab lang="pt-BR"></posenc-lab>`,
      policy("script-src 'self'"),
    ),
  );
  await expect(page.locator(".notice")).toContainText("precisa incluir 'wasm-unsafe-eval'");
  for (const error of errors.splice(0)) expect(error).toContain("Content Security Policy");
});

test("elements and their host leave each other alone, with the script loaded twice", async ({
  page,
  site,
}) => {
  const hostile =
    "* { color: red !important; font: italic 40px serif !important; letter-spacing: 9px } html { font-size: 3px }";
  const names = "[...Object.getOwnPropertyNames(window), ...Object.getOwnPropertyNames(Symbol)]";
  const address =
    site.add(`<title>Mine</title><style>${hostile}</style><script>const before = ${names}</script>
    <script src="${site.script}"></script><script src="${site.script}"></script>
    <script>const after = Promise.resolve().then(() => ${names})</script><posenc-order></posenc-order><posenc-order scheme="binary"></posenc-order>`);
  await page.goto(address);
  const [first, second] = await page.locator("posenc-order").all();
  await first.getByLabel("Position scheme").selectOption("index");
  await expect(second.getByLabel("Position scheme")).toHaveValue("binary");
  const style = await first
    .locator(".caption")
    .evaluate((caption) =>
      ["color", "fontSize", "fontStyle", "letterSpacing"].map(
        (name) => getComputedStyle(caption)[name],
      ),
    );
  expect(style).toEqual(["rgb(28, 33, 40)", "15px", "normal", "normal"]);
  expect(
    await page.evaluate("after.then((all) => all.filter((name) => !before.includes(name)))"),
  ).toEqual([]);
  expect(
    await page.evaluate(() => [
      location.href,
      document.title,
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
    ]),
  ).toEqual([address, "Mine", 1, 0]);
});

test("removed elements are freed, and one that is added again still works", async ({
  page,
  site,
}) => {
  await page.goto(site.add(`<script src="${site.script}"></script><div id="box"></div>`));
  await page.evaluate((lab) => {
    box.innerHTML = `<posenc-lab ${lab}></posenc-lab><posenc-quiz></posenc-quiz><posenc-heatmap></posenc-heatmap><posenc-pipeline></posenc-pipeline>`;
    for (const element of box.children) element.style = "position: absolute; inset: 0";
    window.references = [...box.children].map((element) => new WeakRef(element));
  }, LAB);
  await page.waitForFunction(() => box.firstChild.shadowRoot.querySelector(".verdict b"));
  await page.evaluate(() => {
    window.kept = box.lastChild;
    box.replaceChildren();
  });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() =>
      references.map((reference) => reference.deref()?.localName).filter(Boolean),
    );
  };
  await expect.poll(alive).toEqual(["posenc-pipeline"]);
  expect(page.workers()).toEqual([]);
  await page.evaluate(() => box.append(kept));
  await page.getByLabel("Your sentence").fill("back again");
  await expect(page.locator(".node")).toHaveCount(6);
});

test("two quizzes keep their own answers, and a lesson takes its figures' settings", async ({
  page,
  site,
}) => {
  await page.goto(
    site.add(
      `<script src="${site.script}"></script><posenc-quiz></posenc-quiz><posenc-quiz></posenc-quiz><posenc-lesson pipeline.sentence="one two"></posenc-lesson>`,
    ),
  );
  await answerFirst(await reach(page, "quiz"));
  await page.reload();
  await expect((await reach(page, "quiz")).getByRole("radio", { name: "1 ✓" })).toBeVisible();
  await expect(
    (await reach(page, "quiz:nth-of-type(2)")).getByRole("radio", { name: "1", exact: true }),
  ).toBeVisible();
  await expect((await reach(page, "pipeline")).locator(".node")).toHaveCount(6);
});

test("answers and completion reach the host as events and messages, with nothing that was typed", async ({
  page,
  site,
}) => {
  const questions = encodeURIComponent("Name it {=rope}\n\nExplain {}");
  await page.goto(
    site.add(`<script>heard = []; onmessage = ({ data }) => /answer|complete/.test(data.type) && heard.push(data)</script>
    <iframe width="700" height="700" src="${site.lesson}?embed=quiz&lang=en&quiz.questions=${questions}"></iframe>`),
  );
  const quiz = page.frameLocator("iframe");
  await quiz.locator(".typed").fill("my secret");
  await quiz.getByRole("button", { name: "Check" }).click();
  await quiz.getByRole("button", { name: "Next question" }).click();
  await quiz.locator(".essay").fill("another secret");
  await quiz.getByRole("button", { name: "Compare" }).click();
  const shared = { source: "posenc", version: 1 };
  const question = expect.stringMatching(/^q\w{12}$/);
  await expect
    .poll(() => page.evaluate("heard"))
    .toEqual([
      { ...shared, type: "answer", question, kind: "short", correct: false, firstAttempt: true },
      { ...shared, type: "complete", right: 0, total: 1, percent: 0, passed: false },
      { ...shared, type: "answer", question, kind: "essay", correct: null, firstAttempt: true },
    ]);
});

test("the snippets of docs/embedding.md work", async ({ page, site, host }) => {
  const [frame, elements, ordinary] = snippetsOf("embedding", "html").map((code) =>
    code.replace("HOST/?", `${site.lesson}?`).replace("HOST/posenc.js", site.script),
  );
  await page.goto(host.add(frame));
  await expect((await reach(page.frameLocator("iframe"), "heatmap")).locator("#base")).toHaveValue(
    "100",
  );
  await page.goto(host.add(elements));
  await expect((await reach(page, "pipeline")).getByLabel("Sua frase")).toHaveValue(
    "O rei viu a rainha",
  );
  await expect((await reach(page, "quiz")).locator(".stem")).toHaveText("BERT uses sinusoids.");
  await expect((await reach(page, "heatmap")).locator("#base")).toHaveValue("100");
  await expect(page.getByRole("button", { name: "For teachers" })).toHaveCount(0);
  await page.goto(host.add(ordinary));
  await expect((await reach(page, "heatmap")).locator("#base")).toHaveValue("100");
  await expect(page.locator("[data-posenc] > *")).toHaveCount(1);
});

test("keys that a figure uses stay in it, and the others reach the host's shortcuts", async ({
  page,
  site,
}) => {
  const shortcuts =
    'heard = []; for (const type of ["keydown", "keyup", "keypress"]) document.addEventListener(type, ({ key }) => heard.push(key))';
  await page.goto(
    site.add(
      `<script>${shortcuts}</script><script src="${site.script}"></script><posenc-pipeline sentence=""></posenc-pipeline>`,
    ),
  );
  const pipeline = await reach(page, "pipeline");
  await pipeline.getByLabel("Your sentence").pressSequentially("the kin");
  await (await unfold(pipeline)).getByRole("radio").first().press("ArrowRight");
  await (await unfold(pipeline)).getByLabel("Position scheme").press("b");
  const reset = pipeline.getByRole("button", { name: "Reset" });
  await reset.press("n");
  await reset.press("Space");
  expect(await page.evaluate("heard")).toEqual(["n", "n", "n"]);
});

test("a lesson in a frame that is out of view still gets all its chapters @full", async ({
  page,
  site,
  host,
}) => {
  await page.goto(
    host.add(
      `<iframe sandbox="allow-scripts" style="margin-top:5000px" src="${site.lesson}"></iframe>`,
    ),
  );
  await expect(page.frameLocator("iframe").locator("#reference")).toBeAttached();
});
