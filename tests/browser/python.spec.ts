import { readdirSync, readFileSync } from "node:fs";
import { solutionOf } from "../../web/features/checker/workbench/code.ts";
import { dist, downloaded, expect, reach, test } from "./fixtures.ts";
import { built, dataIn, press, signIn, turnTo } from "./student.ts";

const STARTED = { timeout: 90_000 };
const RIGHT = solutionOf("sinusoids");

/** Runs this code in a workbench, and gives its judgement. */
async function run(figure, code) {
  await figure.locator(".cm-content").fill(code);
  return figure.getByRole("button", { name: "Run", exact: true }).evaluate(
    (button) =>
      new Promise((done) => {
        const { host } = button.getRootNode();
        const report = () => {
          const { verdict, printed, error } = host.judged;
          done({ verdict, printed, ...error });
        };
        host.addEventListener("posenc-checked", report, { once: true });
        button.click();
      }),
  );
}

/** Tries each way out through Pyodide's `js` module, and prints the origin that it runs under. */
const escaping = (origin) => `import js
def attempt(way):
    try: way()
    except Exception: pass
def request():
    request = js.XMLHttpRequest.new()
    request.open("GET", "${origin}/leak/request", False)
    request.send()
attempt(lambda: js.fetch("${origin}/leak/fetch"))
attempt(lambda: js.EventSource.new("${origin}/leak/events"))
attempt(lambda: js.WebSocket.new("${origin.replace("http", "ws")}/leak/socket"))
attempt(lambda: js.WorkerGlobalScope.prototype.importScripts.call(js.self, "${origin}/leak/script"))
attempt(lambda: js.BroadcastChannel.new("leak").postMessage("hello"))
attempt(lambda: js.indexedDB.open("leak"))
attempt(lambda: js.caches.open("leak"))
attempt(request)
print(js.origin, hasattr(js, "document"))`;

/** All that this code managed to reach. */
async function leaksFrom({ open, page, site, errors }, serve = () => false) {
  const requests = new Set();
  site.intercept((request, response) => {
    if (!request.url.startsWith("/leak/")) return serve(request, response);
    requests.add(request.url.slice("/leak/".length));
    return response.end();
  });
  const figure = await open("workbench", { exercise: "sinusoids" });
  await page.evaluate(() => {
    window.heard = [];
    window.channel = new BroadcastChannel("leak");
    window.channel.onmessage = () => window.heard.push("channel");
  });
  const { printed } = await run(figure, escaping(site.origin));
  // The next interpreter takes seconds to start, so any request has arrived by then.
  expect(await run(figure, RIGHT)).toMatchObject({ verdict: "correct" });
  const stored = await page.evaluate(async () => [
    ...window.heard,
    ...(await indexedDB.databases()).flatMap(({ name }) => (name === "leak" ? "database" : [])),
  ]);
  // The browser logs each refusal.
  errors.splice(0);
  return { figure, printed, reached: [...requests, ...stored] };
}

test("code reaches neither the network nor the page, and cannot rig the next run", async ({
  open,
  page,
  site,
  errors,
}) => {
  const { figure, printed, reached } = await leaksFrom({ open, page, site, errors });
  expect({ printed, reached }).toEqual({ printed: "null False\n", reached: [] });

  const [worker] = page.workers().slice(-1);
  const rigging = "import builtins, fractions, numpy\nnumpy.sin = numpy.cos\nbuiltins.print = len";
  await run(figure, rigging);
  expect(await run(figure, `print("é")\n${RIGHT}`)).toEqual({ verdict: "correct", printed: "é\n" });
  expect(await run(figure, "x = 1\nwhile True: pass")).toMatchObject({ kind: "timeout", line: 2 });
  expect(await run(figure, "while True: print('x' * 99)")).toMatchObject({ kind: "output" });
  const huge = "import numpy\nnumpy.ones(10**8)";
  expect(await run(figure, huge)).toMatchObject({ kind: "memory", line: 2 });
  expect(await run(figure, RIGHT)).toMatchObject({ verdict: "correct" });
  expect(page.workers(), "none of these costs a new interpreter").toContain(worker);
});

test("without its sandbox, the same code does get out @full", async ({
  open,
  page,
  site,
  errors,
}) => {
  const part = readdirSync(dist("parts")).find((name) => name.startsWith("interpreter-"));
  const unguarded = readFileSync(dist(`parts/${part}`), "utf8")
    .replace("allow-scripts", "allow-scripts allow-same-origin")
    .replace("Content-Security-Policy", "None");
  const { printed, reached } = await leaksFrom(
    { open, page, site, errors },
    (request, response) => request.url.endsWith(part) && response.end(unguarded),
  );
  expect(printed).toContain(site.origin);
  expect(reached.sort()).toEqual([
    "channel",
    "database",
    "events",
    "fetch",
    "request",
    "script",
    "socket",
  ]);
});

test("a run that cannot be undone costs its interpreter, and the next works @full", async ({
  open,
}) => {
  const figure = await open("workbench", { exercise: "sinusoids" });
  const planted = `open("planted.py", "w").close()`;
  await run(figure, planted);
  expect((await run(figure, "import planted")).message).toContain("ModuleNotFoundError");
  await run(figure, "import js\njs.planted = 1");
  expect((await run(figure, "import js\nprint(hasattr(js, 'planted'))")).printed).toBe("False\n");
  const stubborn =
    "print('begun')\nwhile True:\n  try:\n    while True: pass\n  except BaseException: pass";
  expect(await run(figure, stubborn)).toMatchObject({ kind: "timeout", printed: "begun\n" });
  const hoarding = "all = []\nwhile True: all.append(bytes(10**8))";
  expect(await run(figure, hoarding)).toMatchObject({ kind: "memory", line: 2 });
  const forged = `import os\nos.write(2, b'{"results": [{"shape": [9999999999], "dtype": ""}]}\\n')\nos.write = lambda *_: 0`;
  expect(await run(figure, forged)).toMatchObject({ kind: "crash" });
  expect(await run(figure, RIGHT)).toMatchObject({ verdict: "correct" });
});

test("a cut download goes on where it stopped, and Python is then kept @full", async ({
  open,
  site,
  errors,
}) => {
  const asked = [];
  let isCut = true;
  site.intercept((request, response) => {
    if (!request.url.includes("/python/")) return false;
    asked.push(request.url);
    return isCut && request.url.endsWith("-5.js") && response.end("<p>Sign in</p>");
  });
  let figure = await open("workbench", { exercise: "sinusoids" });
  expect(asked).toEqual([]);
  await press(figure, /^Run$/);
  await expect(figure).toContainText("Python could not be downloaded");
  errors.splice(0);
  isCut = false;
  expect(await run(figure, RIGHT)).toMatchObject({ verdict: "correct" });
  expect(asked.splice(0).filter((url) => url.endsWith("-0.js"))).toHaveLength(1);
  figure = await open("workbench", { exercise: "sinusoids" });
  expect(await run(figure, RIGHT)).toMatchObject({ verdict: "correct" });
  expect(asked).toEqual([]);
});

test("Python runs from the folder, and in another origin's sandboxed frame @full", async ({
  page,
  site,
  host,
}) => {
  const query = "?embed=workbench&lang=en&workbench.exercise=sinusoids";
  await page.goto(dist("index.html") + query);
  expect(await run(await reach(page, "workbench"), RIGHT)).toMatchObject({ verdict: "correct" });
  const frame = `<iframe sandbox="allow-scripts" width="900" height="800" src="${site.lesson}${query}"></iframe>`;
  await page.goto(host.add(frame));
  const figure = await reach(page.frameLocator("iframe"), "workbench");
  expect(await run(figure, RIGHT)).toMatchObject({ verdict: "correct" });
});

test("a teacher's file brings Python, its hand-in the code, and class results runs that again @full", async ({
  open,
  page,
  site,
}) => {
  const settings = { ask: "none", tasks: "code-sinusoids\ncode-rope", feedback: "after-hand-in" };
  site.put("/task.html", await built(open, "Single HTML file", settings));
  await page.evaluate(() => void indexedDB.deleteDatabase("posenc-python"));
  await page.goto(`${site.origin}/task.html`);
  const quiz = await reach(page, "quiz");
  await signIn(quiz, "Ana Lima");
  const slipped = RIGHT.replace("2 * i / d", "2 * i // d");
  await run(await reach(quiz, "workbench"), slipped);
  await expect(quiz.locator("[data-question] > .verdict")).toContainText("Not finished yet");
  await expect(quiz.getByText("Show a solution")).toHaveCount(0);
  await turnTo(quiz, 2);
  await run(await reach(quiz, "workbench"), solutionOf("rope"));
  await expect(quiz).toContainText("Task finished");
  await run(quiz.locator("posenc-workbench"), "broken(");
  await turnTo(quiz, 1);
  await expect(quiz.locator(".cm-content")).toContainText("2 * i // d");

  await turnTo(quiz, "Summary");
  await press(quiz, "Hand in now");
  const file = String(await downloaded(quiz, "Yes, hand in"));
  expect(dataIn(file).implementations).toMatchObject([
    { code: slipped, finding: "mistake integer-exponent", isDone: false },
    { code: solutionOf("rope"), finding: "correct", isDone: true },
  ]);

  const boasting = file
    .replaceAll("Ana Lima", "Bia Reis")
    .replace("mistake integer-exponent", "correct");
  const results = await open("class");
  await results.locator("input[type=file]").setInputFiles(
    [file, boasting].map((text, at) => ({
      name: `${at}.html`,
      mimeType: "text/html",
      buffer: Buffer.from(text),
    })),
  );
  await results.getByText(/Write the sinusoidal table in Python.*marked/).click();
  const rows = results.locator(".slips").first().locator("tbody tr");
  await expect(rows).toHaveText([/1\s*Ana Lima/, /Right\s*1\s*Bia Reis/]);
  await expect(page.locator("iframe"), "nothing runs unasked").toHaveCount(0);
  await press(results, "Run everyone's code");
  await expect(rows).toHaveText([/2\s*Ana Lima, Bia Reis/], STARTED);
});
