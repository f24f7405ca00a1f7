import { parseArgs } from "node:util";
import { localeFor } from "../ui/locale.ts";
import { serve } from "./serve.ts";

const BAD_INPUT = 2;
const OPTIONS = {
  port: { type: "string" },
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
  return BAD_INPUT;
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
  if (unknown || positionals.length > 0)
    return refuse(
      locale.fill(text.unknown, { word: unknown ? `--${unknown}` : (positionals[0] ?? "") }),
    );
  return serveLesson();
}

process.exitCode = await run();
