// A student's random habits, against a model of what she has done. POSENC_SEED picks other walks.

import fc from "fast-check";
import { expect, test } from "./fixtures.ts";
import { StandInLms } from "./stand-in-lms.ts";
import { built, essays, expectOnlyFailedRequests, numbered } from "./student.ts";

const SEED = Number(process.env.POSENC_SEED ?? 1);
const [NUMBERS, ESSAYS, STEPS] = [12, 4, 45];

/** Runs in the package. Does one thing in one task, so that a reload of the player cannot come between. */
async function act(figure, { number, text, checks }) {
  const root = figure.shadowRoot;
  const pending = () =>
    [figure, ...root.querySelectorAll("*")].find((each) => each.isUpdatePending);
  const settle = async () => {
    while (pending()) await pending().updateComplete;
  };
  const press = (label) => {
    [...root.querySelectorAll("button")].find((each) => label.test(each.textContent))?.click();
    return settle();
  };
  root.querySelectorAll("[name=question]")[number - 1].click();
  await settle();
  await press(/Try again|Rewrite/);
  const field = root.querySelector(".typed, .essay");
  field.value += text;
  const { value } = field;
  field.dispatchEvent(new Event("input"));
  await settle();
  if (checks) await press(/Check|Compare/);
  return value;
}

/** Runs in the package: the text of each essay, with its other versions. */
async function essaysIn(figure, first) {
  const root = figure.shadowRoot;
  const shown = [];
  for (const chip of [...root.querySelectorAll("[name=question]")].slice(first, -1)) {
    chip.click();
    await new Promise((drawn) => setTimeout(drawn));
    shown.push(root.querySelector(".essay").value, root.querySelector(".other-texts")?.textContent);
  }
  return shown.join("\n");
}

for (const seed of [SEED, SEED + 1]) {
  test(`walk ${seed}: no first try changes, no grade falls and no text is lost @full`, async ({
    open,
    page,
    site,
    context,
    browser,
    errors,
  }) => {
    test.slow();
    const lms = new StandInLms(page, site);
    // The last essay is never written, so the attempt stays open.
    const questions = `${numbered(NUMBERS)}\n\n${essays(ESSAYS + 1)}`;
    lms.upload(await built(open, "SCORM package", { questions }));
    const second = await browser.newContext();
    const tabs = [page, await context.newPage(), await second.newPage()].map((each, at) =>
      Object.assign(lms.with({ page: each }), { device: at < 2 ? "laptop" : "phone" }),
    );
    const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 20_000 });
    const draw = (count) => draws.pop() % count;
    /** By device: its first response to each question, and each text that was typed on it. */
    const done = {
      laptop: { firsts: new Map(), texts: [] },
      phone: { firsts: new Map(), texts: [] },
    };
    const recorded = new Map();
    const log = [];
    let best = 0;

    const quizIn = (tab) => tab.frame.locator("posenc-quiz");
    /** A player may be replacing itself, which takes the page away from under the student. */
    const whenShown = (tab, work, argument) => {
      let result = null;
      const attempt = async () => {
        await quizIn(tab).locator("[name=question]").first().waitFor({ state: "attached" });
        result = await quizIn(tab).evaluate(work, argument);
      };
      return expect(attempt)
        .toPass({ intervals: [50] })
        .then(() => result);
    };

    function checkServer() {
      const firsts = new Map(lms.report.toReversed().map(({ id, response }) => [id, response]));
      for (const [id, response] of recorded) expect(firsts.get(id), log.join("\n")).toBe(response);
      for (const [id, response] of firsts) recorded.set(id, response);
      expect(lms.gradebook ?? 0, log.join("\n")).toBeGreaterThanOrEqual(best);
      best = lms.gradebook ?? 0;
    }

    /** With the server up, a launch on a device delivers all that it has. */
    async function deliver(tab) {
      lms.state = "up";
      await tab.launch();
      const ids = [...done[tab.device].firsts.keys()].map((number) => `how-much-${number}`);
      await expect
        .poll(() => lms.report.map(({ id }) => id.split("_")[0]), log.join("\n"))
        .toEqual(expect.arrayContaining(ids));
      const shown = await whenShown(tab, essaysIn, NUMBERS);
      for (const text of done[tab.device].texts) expect(shown, log.join("\n")).toContain(text);
    }

    const habits = {
      async answer(tab) {
        const number = 1 + draw(NUMBERS);
        const text = String(draw(2) ? number : 100 + log.length);
        await whenShown(tab, act, { number, text, checks: true });
        const { firsts } = done[tab.device];
        if (!firsts.has(number)) firsts.set(number, text);
      },
      async write(tab) {
        const text = Array.from({ length: 60 }, () => draw(1e9).toString(36)).join("");
        const number = NUMBERS + 1 + draw(ESSAYS);
        await whenShown(tab, act, { number, text, checks: draw(2) === 0 });
        done[tab.device].texts.push(text);
      },
      reload: (tab) => tab.open(),
      async back(tab) {
        await tab.followLink();
        await tab.page.goBack();
      },
      loseCommits: () => (lms.state = ["lossy", "busy", "up", "up"][draw(4)]),
      newLogin: (tab) =>
        tab.logIn().then(() => tab.page.evaluate("localStorage.clear()").catch(() => {})),
      // With a tab open, what is cleared goes back in at its next save.
      async clearStorage(tab) {
        await whenShown(
          tab,
          () =>
            new Promise((cleared) => {
              indexedDB.open("posenc-work").onsuccess = ({ target }) => {
                const all = target.result.transaction("work", "readwrite").objectStore("work");
                all.clear().onsuccess = () => cleared(target.result.close());
              };
            }),
        );
        await habits.write(tab);
      },
    };
    const names = [...Object.keys(habits), "answer", "answer", "answer", "write"];

    for (const tab of tabs) await tab.launch();
    for (let step = 0; step < STEPS; step++) {
      const [name, at] = [names[draw(names.length)], draw(tabs.length)];
      log.push(`${step}: ${name} in tab ${at}`);
      await habits[name](tabs[at]);
      await whenShown(tabs[at], () => {});
      checkServer();
    }
    for (const tab of tabs) await tab.page.goto("about:blank");
    for (const tab of [tabs[0], tabs[2]]) {
      await deliver(tab);
      checkServer();
      await tab.page.goto("about:blank");
    }

    // Each first try in the report is some device's first, and the grade is theirs alone.
    const firsts = [...recorded].flatMap(([id, response]) => {
      const number = Number(/^how-much-(\d+)/.exec(id)?.[1]);
      return number ? [[number, response]] : [];
    });
    for (const [number, response] of firsts)
      expect([done.laptop.firsts.get(number), done.phone.firsts.get(number)]).toContain(response);
    const right = firsts.filter(([number, response]) => response === String(number));
    expect(firsts.length).toBeGreaterThan(3);
    expect(lms.gradebook).toBeCloseTo((100 * right.length) / NUMBERS, 1);
    await second.close();
    expectOnlyFailedRequests(errors);
  });
}
