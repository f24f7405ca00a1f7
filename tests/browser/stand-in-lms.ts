// An LMS for the tests, with the habits of Moodle 4.5 under its default settings (mod/scorm's
// player.php, datamodel.php and scorm_check_mode). What counts is what reaches its server.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, reach } from "./fixtures.ts";
import { player } from "./stand-in-player.ts";

const SCORM_AGAIN = readFileSync(
  new URL("../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url),
  "utf8",
);
const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";
const isFinished = (held) => /passed|failed|completed/.test(held[STATUS]);

/** Runs in every page of a logged-in student. */
function clearAfterNewLogin(login) {
  if (localStorage.login !== login) localStorage.clear();
  localStorage.login = login;
}

const script = (run, argument) =>
  `<script>(${run})(${JSON.stringify(argument).replaceAll("<", "\\u003c")})</script>`;

function sendPage(response, body, login) {
  // A reload asks the server again, but Back takes the old page from the cache.
  response
    .writeHead(200, {
      "Content-Type": "text/html; charset=utf-8",
      "Cache-Control": "private, max-age=0",
    })
    .end(
      `<!doctype html><link rel="icon" href="data:,">${login ? script(clearAfterNewLogin, login.key) : ""}${body}`,
    );
}

/** The site: its logins, its activities and everyone's attempts. */
class Server {
  state = "up";
  finishes = 0;
  /** Where a login leads: the last address that was refused for lack of one, even a commit's. */
  afterLogin = "";
  /** Moodle's "Force new attempt" with "Disable preview mode": true once one is finished, or "always". */
  forcesNewAttempt = false;
  /** Moodle's "Lock after final attempt" with one attempt, which is spent by its first score. */
  locks = false;
  /** By the key in their cookie. */
  logins = new Map();
  /** The folder of each activity's latest upload. */
  folders = new Map();
  uploads = 0;
  #attempts = new Map();

  constructor(site) {
    this.origin = site.origin;
    site.put("/scorm-again.js", SCORM_AGAIN);
    site.intercept((request, response) => {
      if (this.state === "unreachable") return request.socket.destroy();
      const { pathname, searchParams } = new URL(request.url, site.origin);
      if (pathname === "/login") return !sendPage(response, "<h1>Log in</h1>");
      if (!/^\/(mod\/scorm\/|package)/.test(pathname)) return false;
      const login = this.logins.get(request.headers.cookie?.match(/login=(\d+)/)?.[1]);
      if (!login?.isLive) {
        this.afterLogin = request.url;
        return response.writeHead(303, { Location: "/login" }).end();
      }
      if (pathname.startsWith("/package")) {
        response.setHeader("Cache-Control", "private, max-age=7776000, immutable");
        return false;
      }
      return request.toArray().then((chunks) => {
        const body = String(Buffer.concat(chunks));
        const query = Object.fromEntries(searchParams);
        if (pathname === "/mod/scorm/datamodel.php")
          return this.#commit(response, login, query, body);
        const fields = { ...query, ...Object.fromEntries(new URLSearchParams(body)) };
        if (pathname === "/mod/scorm/player.php")
          return sendPage(response, this.#player(login, fields), login);
        if (pathname === "/mod/scorm/loadSCO.php") {
          const file = `${this.folders.get(fields.a)}/index.html`;
          return sendPage(response, `<body onload="location = '${file}'">`);
        }
        const isOver = isFinished(this.attemptsOf(login.student, fields.a).at(-1));
        if (this.forcesNewAttempt === "always" || (this.forcesNewAttempt && isOver))
          fields.newattempt = "on";
        const inputs = Object.entries(fields).map(
          ([name, value]) => `<input type="hidden" name="${name}" value="${value}">`,
        );
        const form = `<form method="post" action="/mod/scorm/player.php">${inputs.join("")}<button>Enter</button></form>`;
        return sendPage(response, form, login);
      });
    });
  }

  attemptsOf(student, activity) {
    const key = `${student.id} ${activity}`;
    if (!this.#attempts.has(key)) this.#attempts.set(key, [{}]);
    return this.#attempts.get(key);
  }

  #player({ student, key }, { a: activity, mode, newattempt, forced }) {
    const attempts = this.attemptsOf(student, activity);
    const isOver = () => isFinished(attempts.at(-1));
    if (this.locks && attempts[0][SCORE]) return "You have reached the maximum number of attempts.";
    const isSpent = this.forcesNewAttempt === "always" ? attempts.at(-1)[STATUS] : isOver();
    if ((newattempt || this.forcesNewAttempt) && isSpent) attempts.push({});
    const usualMode = isOver() ? "review" : "normal";
    const lessonMode = forced ?? (mode === "browse" ? mode : usualMode);
    const held = attempts.at(-1);
    const laterEntry = held["cmi.core.exit"] === "suspend" ? "resume" : "";
    const launched = {
      "cmi.core.student_id": student.id,
      "cmi.core.student_name": student.name,
      ...held,
      "cmi.core.entry": held[STATUS] ? laterEntry : "ab-initio",
      "cmi.core.lesson_mode": lessonMode,
      "cmi.core.credit": lessonMode === "normal" ? "credit" : "no-credit",
    };
    const place = { a: activity, scoid: 1, currentorg: "course", attempt: attempts.length };
    const commitUrl = `datamodel.php?${new URLSearchParams({ ...place, key })}`;
    const frameUrl = `${this.origin}/mod/scorm/loadSCO.php?${new URLSearchParams({ ...place, mode: lessonMode.replace("normal", "") })}`;
    return `<script src="/scorm-again.js"></script>${script(player, { launched, commitUrl, frameUrl })}<body>`;
  }

  #commit(response, login, { a: activity, key, attempt }, body) {
    if (this.state === "busy") return response.writeHead(503).end();
    if (key !== login.key) return response.writeHead(404).end();
    const { changed, isFinish } = JSON.parse(body);
    const held = this.attemptsOf(login.student, activity)[attempt - 1];
    if (this.state !== "lossy")
      for (const [name, value] of Object.entries(changed)) held[name] = String(value);
    this.finishes += Number(isFinish);
    return response.end("true");
  }
}

/** One student at one activity, in one tab. `with` gives the others on the same site. */
export class StandInLms {
  constructor(page, site, server = new Server(site)) {
    Object.assign(this, { page, site, server });
    this.student = { id: "ana", name: "Ana Souza" };
    this.activity = "first";
  }

  /** Changes any of `page` (a tab or a device), `student` ({ id, name }) and `activity` (a name). */
  with(changes) {
    return Object.assign(new StandInLms(this.page, this.site, this.server), this, changes);
  }

  /**
   * Of the whole site: "up", "busy" (503 for commits), "unreachable" (every request is dropped), or
   * "lossy" (commits are lost, like a beacon that never arrives, and nothing shows it).
   */
  set state(state) {
    this.server.state = state;
  }

  get state() {
    return this.server.state;
  }

  /** What the server holds of each attempt, oldest first. */
  get attempts() {
    return this.server.attemptsOf(this.student, this.activity);
  }

  /** What the server holds of the latest attempt. */
  get held() {
    return this.attempts.at(-1);
  }

  set held(values) {
    this.attempts.splice(-1, 1, values);
  }

  get grade() {
    return [this.held[STATUS], this.held[SCORE]];
  }

  /** The highest of the attempts' scores, each as it was last written. */
  get gradebook() {
    const scores = this.attempts.filter((held) => held[SCORE]).map((held) => Number(held[SCORE]));
    return scores.length > 0 ? Math.max(...scores) : undefined;
  }

  /** The rows of the interactions report. */
  get report() {
    const field = (at, name) => this.held[`cmi.interactions.${at}.${name}`];
    const count = Object.keys(this.held).filter((name) => /interactions.*id$/.test(name)).length;
    return Array.from({ length: count }, (_, at) => ({
      id: field(at, "id"),
      type: field(at, "type"),
      response: field(at, "student_response"),
      result: field(at, "result"),
    }));
  }

  /** The package's frame. */
  get frame() {
    return this.page.frameLocator("iframe");
  }

  /** Each upload has a new address, and the attempts stay. The site's first is in /package. */
  upload(zip) {
    const files = unzipSync(zip);
    const folder = `/package${this.server.uploads++ || ""}`;
    this.server.folders.set(this.activity, folder);
    for (const [name, content] of Object.entries(files))
      this.site.put(`${folder}/${name}`, Buffer.from(content));
    return files;
  }

  /** Pages of an earlier login in this browser can no longer send. The next page clears localStorage. */
  async logIn() {
    const key = String(this.server.logins.size + 1);
    this.server.logins.set(key, { key, student: this.student, isLive: true });
    await this.page.context().addCookies([{ name: "login", value: key, url: this.site.origin }]);
  }

  /** From now on, this browser's commits and uncached requests end at the login page, with a 200. */
  async expireLogin() {
    (await this.#login()).isLive = false;
  }

  async #login() {
    const cookies = await this.page.context().cookies(this.site.origin);
    return this.server.logins.get(cookies.find(({ name }) => name === "login")?.value);
  }

  /**
   * Logs in if need be, presses Enter and returns the package's frame. Enter posts a form, which a
   * reload posts again. A finished attempt reopens for review, unless `mode` is "new attempt".
   * "browse" is the preview, and "normal" forces a mode that only another LMS would give.
   */
  async open(mode = "") {
    const login = await this.#login();
    if (!login?.isLive || login.student.id !== this.student.id) await this.logIn();
    const asked = { "new attempt": { newattempt: "on" }, normal: { forced: mode } }[mode];
    const query = new URLSearchParams({ a: this.activity, ...(asked ?? { mode }) });
    await this.page.goto(`${this.site.origin}/mod/scorm/view.php?${query}`);
    await this.page.getByRole("button").dispatchEvent("click");
    await this.page.waitForURL("**/mod/scorm/player.php");
    return this.frame;
  }

  async launch(mode) {
    return reach(await this.open(mode), "quiz");
  }

  /** Reloads the package alone, under the same player. */
  async reloadFrame() {
    const frame = await (await this.page.$("iframe")).contentFrame();
    await Promise.all([
      this.page.waitForEvent("framenavigated", (each) => each === frame),
      frame.evaluate(() => void setTimeout(() => location.reload())),
    ]);
  }

  /** Leaves for another page, from which `page.goBack()` shows the player as it was first sent. */
  async followLink() {
    await this.page.goto(this.site.add("<h1>Another page</h1>"));
  }

  /** The rules that the package has broken in this player page. */
  breaches() {
    return this.page.evaluate("breaches");
  }

  /** Waits until the package would let the student leave without a warning. */
  async settle() {
    const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
    await expect.poll(() => this.frame.locator("body").evaluate(mayLeave)).toBe(true);
  }

  /** As if the package had just reloaded the player, which it does once a minute for a lost commit. */
  holdReloads() {
    return this.page.evaluate(() => sessionStorage.setItem("posenc.reloads", Date.now()));
  }

  /** Closes the package, which must finish, and must have broken no rule nor used localStorage. */
  async leave() {
    await this.settle();
    const before = this.server.finishes;
    await this.page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
    await expect.poll(() => this.server.finishes).toBe(before + 1);
    expect(await this.page.evaluate("[breaches, Object.keys(localStorage)]")).toEqual([
      [],
      ["login"],
    ]);
  }
}
