import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";
import { localeFor } from "../../../content/locale.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { parseNumber } from "../../../support/numbers.ts";
import { check, EXIT } from "./check.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4173;

/** Only these, the parts and Python are served, so no path can lead anywhere else. */
const FILES = new Map([
  ["index.html", "text/html; charset=utf-8"],
  ["posenc.js", "text/javascript"],
  ["posenc-offline.html", "text/html; charset=utf-8"],
  ["posenc-scorm.zip", "application/zip"],
]);
const PART = /^(parts|python)\/[\w.-]+\.js$/;

const listen = (server: Server, port: number) =>
  new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(port, LOOPBACK, resolve),
  );

/** Serves the built lesson, and returns its address. With no port given, a free one will do. */
async function serve(folder: URL, port: number | undefined): Promise<string> {
  const server = createServer(async (request, response) => {
    const name = request.url?.split("?")[0]?.slice(1) || "index.html";
    const type = PART.test(name) ? "text/javascript" : FILES.get(name);
    const body = type && (await readFile(new URL(name, folder)).catch(() => undefined));
    response
      .writeHead(body ? 200 : 404, { "Content-Type": (body && type) || "text/plain" })
      .end(body || "Not found");
  });
  await listen(server, port ?? USUAL_PORT).catch((error) =>
    port === undefined ? listen(server, 0) : Promise.reject(error),
  );
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

const OPTIONS = {
  port: { type: "string" },
  json: { type: "boolean" },
  input: { type: "string" },
  "time-axis": { type: "string" },
  base: { type: "string" },
  expect: { type: "string" },
  lang: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

const { values, positionals } = parseArgs({
  options: OPTIONS,
  allowPositionals: true,
  strict: false,
});
const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const locale = localeFor(String(values.lang), (LC_ALL || LC_MESSAGES || LANG)?.split(".")[0]);
const text = locale.text.command;

function refuse(message: string): number {
  console.error(`posenc: ${message}`);
  return EXIT.unreadable;
}

async function serveLesson(): Promise<number> {
  const port =
    values.port === undefined ? undefined : Number(/^\d+$/.exec(String(values.port))?.[0]);
  if (port !== undefined && !(port <= 65535)) {
    return refuse(
      `--port: ${locale.explain({ code: "out_of_range", range: { min: 0, max: 65535, whole: true } })}`,
    );
  }
  try {
    console.log(
      locale.fill(text.running, {
        address: await serve(new URL(/* @vite-ignore */ "..", import.meta.url), port),
      }),
    );
    return 0;
  } catch {
    return refuse(locale.fill(text.portTaken, { port: String(port) }));
  }
}

async function checkFiles(files: string[]): Promise<number> {
  if (files.length === 0) return refuse(text.noFile);
  const { input, json, expect } = values;
  const [timeAxis, base] = [values["time-axis"], values.base].map((written) =>
    written === undefined ? undefined : parseNumber(String(written), locale.thousands),
  );
  const range = limits.meantBase;
  if (base !== undefined && !(base >= range.min && base <= range.max))
    return refuse(`--base: ${locale.explain({ code: "out_of_range", range })}`);
  if (timeAxis !== undefined && !Number.isInteger(timeAxis)) return refuse(text.badAxis);
  if (typeof input === "boolean") return refuse(text.noInput);
  if (expect !== undefined && expect !== "table" && expect !== "rope")
    return refuse(text.badExpect);
  return check(files, { input, timeAxis, base, expect, locale, asJson: Boolean(json) });
}

async function run(): Promise<number> {
  if (values.help) {
    console.log(text.help);
    return 0;
  }
  const unknown = Object.keys(values).find((name) => !(name in OPTIONS));
  const [action, ...files] = positionals;
  const word = unknown ? `--${unknown}` : action === "check" ? undefined : action;
  if (word) return refuse(locale.fill(text.unknown, { word }));
  return action ? checkFiles(files) : serveLesson();
}

process.exitCode = await run();
