import { readFileSync } from "node:fs";
import { strFromU8 } from "fflate";
import { test as base, dist, downloaded, expect, reach, setOption } from "./fixtures.ts";
import { StandInLms } from "./stand-in-lms.ts";
import { expectOnlyFailedRequests, press } from "./student.ts";

const THREE = "Um {#0,14112:0}\n\nDois {=ação}\n\nTrês {#3}";
const FIVE = [1, 2, 3, 4, 5].map((number) => `Quanto? (${number}) {#${number}}`).join("\n\n");

const test = base.extend({
  lms: ({ page, site }, use) => use(new StandInLms(page, site)),
  /** Uploads the builder's package of these questions. */
  assign: ({ open, lms }, use) =>
    use(async (questions) => {
      const settings = { scope: "figures", figures: "quiz", language: "pt-BR", pass: 60 };
      const builder = await open("builder", { ...settings, feedback: "immediate" });
      await builder.getByLabel("Or paste them").fill(questions);
      lms.upload(await downloaded(builder, "SCORM package"));
    }),
});

const wholeLesson = () => readFileSync(dist("posenc-scorm.zip"));
const responsesIn = ({ report }) => report.map(({ response, result }) => `${response} ${result}`);

async function type(quiz, ...texts) {
  for (const text of texts) {
    await quiz.locator(".typed").fill(text);
    await press(quiz, "Conferir");
    await press(quiz, /Próxima|Ver o resumo/);
  }
}

test("the built package: its manifest, a first launch, an answer, and a resume", async ({
  page,
  lms,
}) => {
  const files = lms.upload(wholeLesson());
  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, "application/xml");
    const resource = parsed.querySelector("resource");
    const listed = [...parsed.querySelectorAll("file")].map((file) => file.getAttribute("href"));
    return [
      parsed.querySelector("schemaversion").textContent,
      resource.getAttribute("adlcp:scormtype"),
      resource.getAttribute("href"),
      listed,
    ];
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toEqual(["1.2", "sco", "index.html", Object.keys(files).slice(1)]);

  let quiz = await lms.launch();
  await expect
    .poll(() => lms.held)
    .toMatchObject({
      "cmi.core.lesson_status": "incomplete",
      "cmi.core.exit": "suspend",
    });
  await quiz.locator('input[value="parallel"]').check();
  await press(quiz, "Check");
  await expect.poll(() => lms.grade).toEqual(["incomplete", "3.45"]);
  expect(lms.report).toMatchObject([{ id: "why-positions", result: "correct" }]);
  await lms.leave();
  quiz = await lms.launch();
  await expect(quiz.getByRole("radio", { name: "1 ✓" })).toBeVisible();
  await lms.leave();
  lms.held = {};
  quiz = await lms.launch();
  await expect(quiz.getByRole("radio", { name: "1", exact: true })).toBeVisible();
});

for (const [second, status, raw] of [
  ["ação", "passed", "66.67"],
  ["outra", "failed", "33.33"],
]) {
  test(`the builder's package: ${status}, across two visits`, async ({ assign, lms }) => {
    await assign(THREE);
    await type(await lms.launch(), "0,14112");
    await lms.leave();
    expect(lms.grade[0]).toBe("incomplete");
    const quiz = await lms.launch();
    await type(quiz, second, "4");
    await press(quiz, "Reiniciar");
    await expect(quiz.getByRole("alert")).toHaveText(/não dá para apagá-las/);
    await expect(quiz.getByRole("button", { name: /Apagar/ })).toHaveCount(0);
    await expect(quiz).toContainText("são enviadas à plataforma");
    await quiz.getByRole("radio", { name: "1 ✓" }).check();
    await expect(quiz.locator(".typed")).toHaveValue("0,14112");
    await lms.leave();
    expect([lms.grade, responsesIn(lms).at(-1), lms.report.length]).toEqual([
      [status, raw],
      "4 wrong",
      3,
    ]);
  });
}

test("a visit saved in version 1 resumes", async ({ lms }) => {
  lms.upload(wholeLesson());
  const saved = readFileSync(new URL("../data/released/scorm-v1.json", import.meta.url), "utf8");
  const { core, suspend_data } = JSON.parse(saved);
  lms.held = { "cmi.core.lesson_status": core.lesson_status, "cmi.suspend_data": suspend_data };
  const quiz = await lms.launch();
  await expect(quiz.locator(".chip:is(.right, .wrong)")).toHaveText(["1 ✓", "20 ✓"]);
  await expect(quiz.locator(".notice")).toHaveCount(0);
  await quiz.getByRole("radio", { name: "3", exact: true }).check();
  await quiz.getByRole("radio", { name: "In my own words" }).check();
  await expect(quiz.locator(".essay")).toHaveValue(/^São parâmetros/);
});

test("a preview and a review say so at the top, and change nothing @full", async ({
  assign,
  lms,
  page,
}) => {
  await assign(THREE);
  const banner = page.frameLocator("iframe").locator("body > :visible").first();
  await type(await lms.launch("browse"), "9");
  await expect(banner).toContainText("prévia");
  await lms.leave();
  expect(lms.held).toEqual({ "cmi.core.lesson_status": "browsed" });

  const quiz = await lms.launch();
  await expect(quiz.locator(".notice")).toHaveCount(0);
  await type(quiz, "0,14112", "ação", "9");
  await lms.leave();
  expect(lms.grade).toEqual(["passed", "66.67"]);

  const before = { ...lms.held };
  await press(await lms.launch(), /Refazer/);
  await type(quiz, "3");
  await expect(banner).toContainText("revisando");
  await lms.leave();
  expect(lms.held).toEqual(before);
});

test.describe("answers that could not be sent @full", () => {
  const ALL = ["1 correct", "2 correct", "3 correct", "4 correct", "5 correct"];

  async function expectAllArrived(lms) {
    await expect.poll(() => [lms.grade, responsesIn(lms)]).toEqual([["passed", "100"], ALL]);
    for (const [at, { id, type }] of lms.report.entries()) {
      expect(`${id} ${type}`).toMatch(new RegExp(`^quanto-${at + 1}_q[0-9a-z]{12} numeric$`));
      expect(lms.held[`cmi.interactions.${at}.correct_responses.0.pattern`]).toBe(String(at + 1));
    }
    expect(lms.held).toMatchObject({
      "cmi.objectives.0.id": "teacher",
      "cmi.objectives.0.score.raw": "100",
      "cmi.objectives.0.status": "passed",
    });
  }

  async function expectResumeWhole(lms) {
    await expect((await lms.launch()).locator(".score")).toHaveText("Acertos: 5 de 5");
  }

  test("offline: there is a notice, and they go on reconnecting", async ({
    assign,
    lms,
    context,
    errors,
  }) => {
    await assign(FIVE);
    const quiz = await lms.launch();
    await type(quiz, "1", "2", "3");
    await lms.settle();
    await context.setOffline(true);
    await type(quiz, "4", "5");
    await expect(quiz.getByRole("alert")).toContainText("sem conexão");
    expect(lms.grade).toEqual(["incomplete", "60"]);
    await context.setOffline(false);
    await expectAllArrived(lms);
    await expect(quiz.getByRole("alert")).toHaveCount(0);
    await lms.leave();
    await expectResumeWhole(lms);
    expectOnlyFailedRequests(errors);
  });

  for (const state of ["busy", "unreachable"]) {
    for (const remedy of ["Send again", "the next launch"]) {
      test(`to a server that is ${state}: they go on ${remedy}`, async ({
        assign,
        lms,
        errors,
      }) => {
        await assign(FIVE);
        const quiz = await lms.launch();
        await type(quiz, "1", "2", "3");
        await lms.settle();
        await lms.holdReloads();
        lms.state = state;
        await type(quiz, "4", "5");
        await expect(quiz.getByRole("alert")).toContainText("Não foi possível enviar");
        await press(quiz, "Enviar de novo");
        await expect(quiz.getByRole("alert")).toContainText("Não foi possível enviar");
        lms.state = "up";
        if (remedy === "Send again") {
          await press(quiz, "Enviar de novo");
          await expectAllArrived(lms);
          await expect(quiz.getByRole("alert")).toHaveCount(0);
        } else await lms.launch();
        await lms.leave();
        await expectAllArrived(lms);
        await expectResumeWhole(lms);
        expectOnlyFailedRequests(errors);
      });
    }
  }
});

test("lost state locks nobody out, and a package with no LMS says so @full", async ({
  assign,
  lms,
  page,
  site,
}) => {
  await assign(THREE);
  const passed = {
    "cmi.core.exit": "suspend",
    "cmi.core.lesson_status": "passed",
    "cmi.core.score.raw": "100",
  };
  for (const state of ["", "P1:abc"]) {
    lms.held = { ...passed, "cmi.suspend_data": state };
    const quiz = await lms.launch("normal");
    await expect(quiz.locator(".notice")).toContainText("não devolveu todo o seu progresso");
    await type(quiz, "9");
    await lms.leave();
    expect(lms.grade).toEqual(["passed", "100"]);
  }
  await page.goto(`${site.origin}/package/index.html`);
  await expect(page.locator(".notice")).toContainText("não conseguiu falar com a plataforma");
});

test("an attempt waits for its essay, which arrives whole, and partial credit counts @full", async ({
  assign,
  lms,
}) => {
  await assign("Um {#=1 =%50%2}\n\nDois {#2}\n\nExplique. {}");
  await type(await lms.launch(), "2", "2");
  await lms.leave();
  expect(lms.grade).toEqual(["incomplete", "75"]);
  const quiz = await lms.launch();
  await expect(quiz.getByRole("radio", { name: "1 ◐" })).toBeVisible();
  await quiz.locator(".essay").fill("a".repeat(2001));
  await expect(quiz).toContainText("2.001 de 2.000 caracteres. A plataforma do curso não aceita");
  await press(quiz, /Comparar/);
  const essay = "Sem posições, a atenção vê um saco de palavras. ".repeat(13).trim();
  await quiz.locator(".essay").fill(essay);
  await press(quiz, /Comparar/);
  await lms.leave();
  expect(lms.grade).toEqual(["passed", "75"]);
  expect(
    lms.report
      .slice(2)
      .map(({ response }) => response)
      .join(""),
  ).toBe(essay);
});

test("handing in ends the attempt as it stands, with the essay's draft @full", async ({
  assign,
  lms,
}) => {
  await assign("Um {#1}\n\nExplique. {}\n\nTrês {#3}");
  const quiz = await lms.launch();
  await type(quiz, "1");
  await quiz.locator(".essay").fill("Um rascunho");
  await quiz.getByRole("radio", { name: "Resumo" }).check();
  await expect(quiz).toContainText(/2 questões.*fica aberta/s);
  await press(quiz, "Entregar agora");
  await press(quiz, "Sim, entregar");
  await expect
    .poll(() => [lms.grade, responsesIn(lms)])
    .toEqual([
      ["failed", "50"],
      ["1 correct", "Um rascunho neutral"],
    ]);
  await quiz.getByRole("radio", { name: "3", exact: true }).check();
  await expect(quiz).toContainText("Você já entregou");
  await type(quiz, "3");
  await lms.leave();
  expect([lms.grade, lms.report.length]).toEqual([["failed", "50"], 2]);
});

test("the lesson says which checks count, points to no tool, and resumes its place and its run", async ({
  lms,
}) => {
  lms.upload(wholeLesson());
  let frame = await lms.open();
  for (const [id, remark] of [
    ["average-order", "it is not graded"],
    ["added-size", "your first try counts"],
  ]) {
    const check = frame.locator(`posenc-check[question=${id}]`);
    await check.scrollIntoViewIfNeeded();
    await expect(check).toContainText(remark);
  }
  await expect(frame.locator("main")).toContainText("Our tiny models only illustrate this");
  await expect(frame.locator("main")).not.toContainText("Real models");
  await setOption(await reach(frame, "heatmap"), "base", "100");
  const lab = await reach(frame, "lab");
  await press(lab, "Just train");
  await expect(lab.locator(".verdict b")).toBeVisible({ timeout: 60_000 });
  const verdict = await lab.locator(".verdict").textContent();
  await lab.evaluate((figure) => scrollBy(0, figure.getBoundingClientRect().top + 50));
  await lms.leave();

  frame = await lms.open();
  await expect(lab.locator(".verdict")).toHaveText(verdict, { timeout: 60_000 });
  await expect
    .poll(() => lab.evaluate((figure) => figure.getBoundingClientRect().top))
    .toBeCloseTo(-50, -1);
  await frame.locator("body").press("Shift");
  await expect((await reach(frame, "heatmap")).locator("#base")).toHaveValue("100");
});

test("200 answered questions resume whole @full", async ({ assign, lms }) => {
  await assign(
    Array.from({ length: 200 }, (_, at) => `Seno de ${at} {#${Math.sin(at)}:0.001}`).join("\n\n"),
  );
  await (await lms.launch()).evaluate(async (figure) => {
    const root = figure.shadowRoot;
    const pending = () =>
      [figure, ...root.querySelectorAll("*")].find((each) => each.isUpdatePending);
    async function settle() {
      while (pending()) await pending().updateComplete;
    }
    for (let at = 0; at < 200; at++) {
      Object.assign(root.querySelector(".typed"), { value: Math.sin(at).toFixed(6) }).dispatchEvent(
        new Event("input"),
      );
      for (const _ of ["check", "next"])
        await settle().then(() => root.querySelector(".primary").click());
      await settle();
    }
  });
  await lms.leave();
  expect(lms.grade).toEqual(["passed", "100"]);
  const quiz = await lms.launch();
  await expect(quiz.locator(".score")).toHaveText("Acertos: 200 de 200");
  await quiz.getByRole("radio", { name: "200 ✓" }).check();
  await expect(quiz.locator(".typed")).toHaveValue(Math.sin(199).toFixed(6));
});
