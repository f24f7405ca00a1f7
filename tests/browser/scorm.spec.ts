import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { dist, downloaded, expect, reach, test } from "./fixtures.ts";

const SCORM_AGAIN = readFileSync(
  new URL("../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url),
  "utf8",
);

/** Runs in the LMS's page: scorm-again, behind the rules that it does not enforce itself. */
function standInLms(saved) {
  const real = new Scorm12API({ logLevel: 5 });
  real.loadFromJSON({ cmi: saved });
  const log = Object.assign(window, {
    calls: [],
    values: {},
    committed: {},
    breaches: [],
    isDown: false,
  });
  const rules = [
    [/suspend_data/, /^[ -~]{0,4096}$/],
    [/score\.raw/, /^\d+(\.\d+)?$/],
    [/session_time/, /^\d{4}:\d\d:\d\d\.\d\d$/],
    [/core\.exit/, /^(suspend|logout|time-out|)$/],
    [/\.id$/, /^[!-~]{1,255}$/],
    [/student_response/, /^.{0,255}$/],
    [/\.result/, /^(correct|wrong|neutral)$/],
  ];
  const guarded = (method) => (name, value) => {
    if (
      log.calls.includes("LMSFinish") ||
      (method === "LMSInitialize") !== (log.calls.length === 0)
    )
      log.breaches.push(`${method} out of turn`);
    log.calls.push(method);
    if (method === "LMSCommit" && log.isDown) return "false";
    const result = real[method](name, value);
    if (real.LMSGetLastError() !== "0")
      log.breaches.push(`${method} ${name}: error ${real.LMSGetLastError()}`);
    if (method === "LMSCommit") log.committed = { ...log.values };
    if (method !== "LMSSetValue") return result;
    log.values[name] = value;
    if (rules.some(([field, form]) => field.test(name) && !form.test(value)))
      log.breaches.push(`${name} = ${value}`);
    return result;
  };
  window.API = Object.fromEntries(
    ["Initialize", "GetValue", "SetValue", "Commit", "Finish"].map((name) => [
      `LMS${name}`,
      guarded(`LMS${name}`),
    ]),
  );
}

function unpack(site, zip) {
  const files = unzipSync(zip);
  for (const [name, content] of Object.entries(files))
    site.put(`/package/${name}`, Buffer.from(content));
  site.put("/scorm-again.js", SCORM_AGAIN);
  return files;
}

async function launch(page, site, saved = {}) {
  await page.goto(
    site.add(`<script src="/scorm-again.js"></script><script>(${standInLms})(${JSON.stringify(saved)})</script>
    <iframe width="900" height="850" src="/package/index.html"></iframe>`),
  );
  return reach(page.frameLocator("iframe"), "quiz");
}

/** Leaves the activity, and returns what an LMS would hand back at the next launch. */
async function leave(page) {
  await page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
  await expect.poll(() => page.evaluate("calls.at(-1)")).toBe("LMSFinish");
  expect(await page.evaluate("[breaches, localStorage.length]")).toEqual([[], 0]);
  const values = await page.evaluate("committed");
  const core = {
    entry: "resume",
    lesson_status: values["cmi.core.lesson_status"],
    score: { raw: values["cmi.core.score.raw"] ?? "" },
  };
  return { core, suspend_data: values["cmi.suspend_data"] };
}

async function build(open, site, questions) {
  const builder = await open("builder", {
    scope: "figures",
    figures: "quiz",
    language: "pt-BR",
    pass: 60,
  });
  await builder.getByLabel("Or paste them").fill(questions);
  unpack(site, await downloaded(builder, "SCORM package"));
}

async function type(quiz, text) {
  await quiz.locator(".typed").fill(text);
  await quiz.getByRole("button", { name: "Conferir" }).click();
  await quiz.getByRole("button", { name: /Próxima|Ver o resumo/ }).click();
}

const THREE = "Um {#0,14112:0}\n\nDois {=ação}\n\nTrês {#3}";

test("the built package: its manifest, a first launch, an answer, and a resume", async ({
  page,
  site,
}) => {
  const files = unpack(site, readFileSync(dist("posenc-scorm.zip")));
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

  let quiz = await launch(page, site);
  expect(await page.evaluate("committed")).toMatchObject({
    "cmi.core.lesson_status": "incomplete",
    "cmi.core.exit": "suspend",
  });
  await quiz.locator('input[value="parallel"]').check();
  await quiz.getByRole("button", { name: "Check" }).click();
  expect(await page.evaluate("committed")).toMatchObject({
    "cmi.core.score.raw": "3.45",
    "cmi.interactions.0.id": "why-positions",
    "cmi.interactions.0.result": "correct",
  });
  quiz = await launch(page, site, await leave(page));
  await expect(quiz.getByRole("radio", { name: "1 ✓" })).toBeVisible();
  await leave(page);
  quiz = await launch(page, site);
  await expect(quiz.getByRole("radio", { name: "1", exact: true })).toBeVisible();
});

for (const [second, status, raw] of [
  ["ação", "passed", "66.67"],
  ["outra", "failed", "33.33"],
]) {
  test(`the builder's package: ${status}, across two visits`, async ({ open, page, site }) => {
    await build(open, site, THREE);
    await type(await launch(page, site), "0,14112");
    const halfway = await leave(page);
    expect(halfway.core.lesson_status).toBe("incomplete");
    const quiz = await launch(page, site, halfway);
    await type(quiz, second);
    await type(quiz, "4");
    await quiz.getByRole("button", { name: "Reiniciar" }).click();
    await expect(quiz.getByRole("alert")).toHaveText(/não dá para apagá-las/);
    await expect(quiz.getByRole("button", { name: /Apagar/ })).toHaveCount(0);
    await expect(quiz).toContainText("são enviadas à plataforma");
    await quiz.getByRole("radio", { name: "1 ✓" }).check();
    await expect(quiz.locator(".typed")).toHaveValue("0,14112");
    expect(await page.evaluate("committed")).toMatchObject({
      "cmi.interactions.1.student_response": "4",
      "cmi.interactions.1.result": "wrong",
    });
    expect((await leave(page)).core).toMatchObject({ lesson_status: status, score: { raw } });
  });
}

test("a visit saved in version 1 resumes", async ({ page, site }) => {
  unpack(site, readFileSync(dist("posenc-scorm.zip")));
  const saved = readFileSync(new URL("../data/released/scorm-v1.json", import.meta.url), "utf8");
  const quiz = await launch(page, site, JSON.parse(saved));
  await expect(quiz.locator(".chip:is(.right, .wrong)")).toHaveText(["1 ✓", "3 ✗", "20 ✓"]);
  await expect(quiz.locator(".notice")).toHaveCount(0);
});

test("review writes nothing, a failed commit is told, and lost state locks nobody out", async ({
  open,
  page,
  site,
}) => {
  await build(open, site, THREE);
  const passed = { entry: "resume", lesson_status: "passed", score: { raw: "100" } };
  let quiz = await launch(page, site, { core: { ...passed, lesson_mode: "review" } });
  await expect(quiz.locator(".notice")).toContainText("revisando");
  await type(quiz, "9");
  await leave(page);
  expect(await page.evaluate("values")).toEqual({});

  for (const suspend_data of ["", "P1:abc"]) {
    quiz = await launch(page, site, { core: passed, suspend_data });
    await expect(quiz.locator(".notice")).toContainText("não devolveu todo o seu progresso");
    await type(quiz, "9");
    expect((await leave(page)).core).toMatchObject({
      lesson_status: "passed",
      score: { raw: "100" },
    });
  }

  quiz = await launch(page, site);
  await page.evaluate("isDown = true");
  await type(quiz, "0.14112");
  await expect(quiz.locator(".notice")).toContainText("Não foi possível enviar");
  await page.evaluate("isDown = false");
  await quiz.getByRole("button", { name: "Enviar de novo" }).click();
  await expect(quiz.locator(".notice")).toHaveCount(0);
  expect(await page.evaluate("committed['cmi.core.score.raw']")).toBe("33.33");

  await page.goto(`${site.origin}/package/index.html`);
  await expect(page.locator(".notice")).toContainText("não conseguiu falar com a plataforma");
});

test("200 answered questions resume whole", async ({ open, page, site }) => {
  await build(
    open,
    site,
    Array.from({ length: 200 }, (_, at) => `Seno de ${at} {#${Math.sin(at)}:0.001}`).join("\n\n"),
  );
  await (await launch(page, site)).evaluate(async (figure) => {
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
  const saved = await leave(page);
  expect(saved.core).toMatchObject({ lesson_status: "passed", score: { raw: "100" } });
  const quiz = await launch(page, site, saved);
  await expect(quiz.locator(".score")).toHaveText("Acertos: 200 de 200");
  await quiz.getByRole("radio", { name: "200 ✓" }).check();
  await expect(quiz.locator(".typed")).toHaveValue(Math.sin(199).toFixed(6));
});
