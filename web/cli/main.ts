import { parseArgs } from "node:util";
import { localeFor } from "../content/locale.ts";
import { check, EXIT } from "./check.ts";
import { serve } from "./serve.ts";

const OPTIONS = {
  port: { type: "string" },
  json: { type: "boolean" },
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

async function run(): Promise<number> {
  if (values.help) {
    console.log(text.help);
    return 0;
  }
  const unknown = Object.keys(values).find((name) => !(name in OPTIONS));
  const [action, file, surplus] = positionals;
  const word = unknown ? `--${unknown}` : action === "check" ? surplus : action;
  if (word) return refuse(locale.fill(text.unknown, { word }));
  if (action) return file ? check(file, locale, Boolean(values.json)) : refuse(text.noFile);
  return serveLesson();
}

process.exitCode = await run();
