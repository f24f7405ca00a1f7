// The stand-in LMS's side in the browser: scorm-again's data model, with the rules that it does not
// enforce and the habits of Moodle 4.5's mod/scorm/datamodels/scorm_12.js and request.js.

/** Runs in the player's page, which never reads the server again. */
export function player({ launched, commitUrl, frameUrl }) {
  const STATUS = "cmi.core.lesson_status";
  const log = Object.assign(window, { calls: [], breaches: [], isRunning: false });
  const rules = [
    [/suspend_data/, /^[ -~]{0,4096}$/],
    [/score\./, /^\d+(\.\d+)?$/],
    [/session_time/, /^\d{4}:\d\d:\d\d\.\d\d$/],
    [/core\.exit/, /^(suspend|logout|time-out|)$/],
    [/\.id$/, /^[!-~]{1,255}$/],
    [/student_response/, /^.{0,255}$/],
    [/\.result/, /^(correct|wrong|neutral)$/],
  ];
  const isRow = (name) => /^cmi\.(interactions|objectives)/.test(name);
  const only = (fields, test) =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => test(name)));
  // Rows never start as sent, so a page's first commit writes back all that it was launched with.
  const attempted = only(launched, (name) => !isRow(name));
  let model = null;
  let values = {};
  let error = "0";

  let isLeaving = false;
  for (const type of ["beforeunload", "pagehide", "pageshow"])
    addEventListener(type, () => (isLeaving = type !== "pageshow"));
  addEventListener("visibilitychange", () => (isLeaving = document.hidden));

  function post(body) {
    // A beacon that is queued counts as a success.
    if (isLeaving) return navigator.sendBeacon(commitUrl, body);
    const request = new XMLHttpRequest();
    request.open("POST", commitUrl, false);
    try {
      request.send(body);
      return request.responseText === "true";
    } catch {
      return navigator.sendBeacon(commitUrl, body);
    }
  }

  // Only what changed since the last attempt goes, and it is marked as sent before it does.
  function store(isFinish) {
    if (isFinish && values[STATUS] === "not attempted") values[STATUS] = "completed";
    const changed = only(values, (name) => attempted[name] !== values[name]);
    Object.assign(attempted, values);
    const isStored = post(JSON.stringify({ changed, isFinish }));
    error = isStored ? "0" : "101";
    return String(isStored);
  }

  function askModel(method, name, value) {
    const result = model[method](name, value);
    error = model.LMSGetLastError();
    if (error !== "0") log.breaches.push(`${method} ${name}: error ${error}`);
    return result;
  }

  const methods = {
    // Any call, even one that is refused, puts the values back to those of the last commit
    // attempt. If that had rows, they are dropped and the call throws.
    LMSInitialize() {
      const hasSentRows = Object.keys(attempted).some(isRow);
      values = {
        [STATUS]: "not attempted",
        ...only(attempted, (name) => !isRow(name)),
        ...(!hasSentRows && only(launched, isRow)),
      };
      model = new Scorm12API({ logLevel: 5 });
      model.loadFromFlattenedJSON(
        Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])),
      );
      model.LMSInitialize("");
      if (hasSentRows) throw new TypeError("Cannot set properties of undefined");
      error = log.isRunning ? "101" : "0";
      log.isRunning = true;
      return String(error === "0");
    },
    LMSGetValue: (name) => askModel("LMSGetValue", name),
    LMSSetValue(name, value) {
      if (rules.some(([field, form]) => field.test(name) && !form.test(value)))
        log.breaches.push(`${name} = ${value}`);
      const result = askModel("LMSSetValue", name, value);
      // A score is launched as text and set as a number, so setting it first is always a change.
      if (result === "true" && !name.endsWith("session_time"))
        values[name] = /score\./.test(name) ? Number(value) : value;
      return result;
    },
    LMSCommit: () => store(false),
    LMSFinish() {
      log.isRunning = false;
      return store(true);
    },
  };
  window.API = { LMSGetLastError: () => error };
  for (const [method, run] of Object.entries(methods)) {
    window.API[method] = (name, value) => {
      const isStart = method === "LMSInitialize";
      if (isStart ? log.calls.includes(method) : !log.isRunning)
        log.breaches.push(`${method} out of turn`);
      log.calls.push(method);
      if (isStart || log.isRunning) return run(name, value);
      error = "301";
      return method === "LMSGetValue" ? "" : "false";
    };
  }
  addEventListener("load", () => {
    const frame = { id: "scorm_object", width: 900, height: 850, src: frameUrl };
    setTimeout(() => document.body.append(Object.assign(document.createElement("iframe"), frame)));
  });
}
