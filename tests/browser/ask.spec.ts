import { expect, reach, test } from "./fixtures.ts";

const box = (page) => page.getByRole("searchbox", { name: /Ask a question|Faça uma pergunta/ });
const firstResult = (scope) => scope.locator("article").first();

test("a question in the header finds its answer, and nothing that is typed leaves the page", async ({
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?lang=pt-BR`);
  const requests = [];
  page.on("request", (request) => requests.push(request.url() + request.postData()));
  await box(page).pressSequentially("rotate_half zebra");
  await expect(firstResult(page)).toContainText("Por que o código do RoPE é diferente");
  await expect(box(page)).toBeFocused();
  await expect(page).toHaveURL(/view=ask/);
  const link = firstResult(page).getByRole("link").first();
  await expect(link).toHaveAttribute("href", "?answer=rope-pairing");
  await link.click();
  await expect(
    (await reach(page.locator("posenc-ask"), "rotary")).locator("#halves"),
  ).toBeChecked();
  await box(page).fill("receita de bolo de cenoura");
  await expect(page.locator("posenc-ask")).toContainText("Não há resposta para isso");
  const kept = page.url() + JSON.stringify(await page.evaluate("history.state"));
  expect([kept, ...requests].filter((text) => /zebra|cenoura/.test(text))).toEqual([]);
  await page.goBack();
  await expect(page.locator("#who")).toBeVisible();
});

test("an answer's link opens it with its figure, and an unknown one says so", async ({
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?answer=why-10000&lang=en`);
  await expect(firstResult(page)).toContainText("nothing magic");
  await expect(page.locator("posenc-ask posenc-why")).toHaveAttribute("question", "base");
  await page.goto(`${site.lesson}?answer=no-such&lang=en`);
  await expect(page.locator("posenc-ask .notice")).toContainText("does not exist");
});

test("in a course page, the figure finds chapters, terms and figures too", async ({
  page,
  site,
}) => {
  await page.goto(
    site.add(
      `<script src="${site.script}"></script><posenc-ask lang="en" question="perplexity"></posenc-ask>`,
    ),
  );
  const ask = await reach(page, "ask");
  await expect(ask.locator("article")).not.toHaveCount(0);
  for (const [question, id] of [
    ["heatmap", "figure-heatmap"],
    ["what is a token", "term-1"],
    ["count with clocks", "chapter-clocks"],
  ]) {
    await ask.getByRole("searchbox").fill(question);
    await expect(ask.locator(`[data-answer=${id}]`)).toBeVisible();
  }
});

test("a wrong answer in the quiz leads to the answer for that very mistake", async ({ open }) => {
  const quiz = await open("quiz");
  await quiz.locator('input[value="forgets"]').check();
  await quiz.getByRole("button", { name: "Check" }).click();
  await quiz.getByRole("button", { name: "Read the explanation" }).click();
  await expect(quiz.locator("article")).toHaveAttribute("data-answer", "rnn");
});

test("a teacher's view has Ask only if she has allowed it", async ({ page, site }) => {
  const fileWith = (quiz) => {
    const course = JSON.stringify({ version: 2, page: { lang: "en" }, figures: { quiz } });
    return site.add(`<body><script data-page='${course}' src="${site.script}"></script>`);
  };
  await page.goto(`${fileWith({ feedback: "never" })}?answer=rnn&quiz.search=yes`);
  await expect(page.locator("#who")).toBeVisible();
  await expect(page.locator("posenc-ask, .ask input")).toHaveCount(0);
  await page.goto(fileWith({ feedback: "never", search: "yes" }));
  await box(page).fill("lstm");
  await expect(firstResult(page)).toHaveAttribute("data-answer", "rnn");
});
