// An LMS for the tests: scorm-again's data model, with the rules that it does not enforce and the
// habits of Moodle 4.5's player (mod/scorm/datamodels/scorm_12.js and request.js). What counts is
// what reaches its server.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, reach } from "./fixtures.ts";

const SCORM_AGAIN = readFileSync(
  new URL("../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url),
  "utf8",
);
const STATUS = "cmi.core.lesson_status";

/** Runs in the player's page. */
function player(launched) {
  const real = new Scorm12API({ logLevel: 5 });
  real.loadFromFlattenedJSON(launched);
  const log = Object.assign(window, { calls: [], breaches: [] });
  const rules = [
    [/suspend_data/, /^[ -~]{0,4096}$/],
    [/score\./, /^\d+(\.\d+)?$/],
    [/session_time/, /^\d{4}:\d\d:\d\d\.\d\d$/],
    [/core\.exit/, /^(suspend|logout|time-out|)$/],
    [/\.id$/, /^[!-~]{1,255}$/],
    [/student_response/, /^.{0,255}$/],
    [/\.result/, /^(correct|wrong|neutral)$/],
  ];
  const values = { "cmi.core.lesson_status": "not attempted", ...launched };
  const attempted = { ...launched };

  // Only what changed since the last attempt goes, and it is marked as sent before it does.
  function store(isFinish) {
    if (isFinish && values["cmi.core.lesson_status"] === "not attempted")
      values["cmi.core.lesson_status"] = "completed";
    const changed = Object.entries(values).filter(([name, value]) => attempted[name] !== value);
    Object.assign(attempted, values);
    const body = JSON.stringify(Object.fromEntries([...changed, ["isFinish", isFinish]]));
    const request = new XMLHttpRequest();
    request.open("POST", "/lms", false);
    try {
      request.send(body);
      return String(request.status === 200);
    } catch {
      // Offline, or unloading. A beacon that is queued counts as a success.
      return String(navigator.sendBeacon("/lms", body));
    }
  }

  const guarded = (method) => (name, value) => {
    if (
      log.calls.includes("LMSFinish") ||
      (method === "LMSInitialize") !== (log.calls.length === 0)
    )
      log.breaches.push(`${method} out of turn`);
    log.calls.push(method);
    if (method === "LMSCommit" || method === "LMSFinish") return store(method === "LMSFinish");
    const result = real[method](name, value);
    if (real.LMSGetLastError() !== "0")
      log.breaches.push(`${method} ${name}: error ${real.LMSGetLastError()}`);
    if (method !== "LMSSetValue") return result;
    values[name] = /score\./.test(name) ? String(Number(value)) : value;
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

/** One student's attempt at one package. */
export class StandInLms {
  /** What the server holds. */
  held = {};
  /** "up", "busy" (503 for commits), or "unreachable" (every request is dropped). */
  state = "up";
  #finishes = 0;

  constructor(page, site) {
    Object.assign(this, { page, site });
    site.put("/scorm-again.js", SCORM_AGAIN);
    site.intercept((request, response) => {
      if (this.state === "unreachable") return request.socket.destroy();
      if (request.url !== "/lms") return false;
      return request.toArray().then((chunks) => {
        if (this.state === "busy") return response.writeHead(503).end();
        const { isFinish, ...changed } = JSON.parse(String(Buffer.concat(chunks)));
        Object.assign(this.held, changed);
        this.#finishes += Number(isFinish);
        response.end("true");
      });
    });
  }

  get grade() {
    return [this.held[STATUS], this.held["cmi.core.score.raw"]];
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

  upload(zip) {
    const files = unzipSync(zip);
    for (const [name, content] of Object.entries(files))
      this.site.put(`/package/${name}`, Buffer.from(content));
    return files;
  }

  /** A finished attempt reopens for review. Returns the package's frame. */
  async open(mode = /passed|failed|completed/.test(this.held[STATUS]) ? "review" : "normal") {
    const { "cmi.core.session_time": _, ...held } = this.held;
    const launched = {
      ...held,
      "cmi.core.entry": held["cmi.core.exit"] === "suspend" ? "resume" : "ab-initio",
      "cmi.core.lesson_mode": mode,
    };
    await this.page.goto(
      this.site.add(`<script src="/scorm-again.js"></script><script>(${player})(${JSON.stringify(launched).replaceAll("<", "\\u003c")})</script>
      <iframe width="900" height="850" src="/package/index.html"></iframe>`),
    );
    return this.page.frameLocator("iframe");
  }

  async launch(mode) {
    return reach(await this.open(mode), "quiz");
  }

  async leave() {
    const before = this.#finishes;
    await this.page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
    await expect.poll(() => this.#finishes).toBe(before + 1);
    expect(await this.page.evaluate("[breaches, localStorage.length]")).toEqual([[], 0]);
  }
}
