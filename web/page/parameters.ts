import { outline } from "../content/index.ts";
import { matchLanguage } from "../content/languages.ts";

/** A value that can be meant for posenc. Moodle, for one, adds `embed=1` to a file's address. */
const PLAUSIBLE: Record<string, RegExp> = {
  embed: /^(?!(true|false|yes|no)$).*[a-z]/i,
  chapter: new RegExp(
    `^(all|main|${outline.chapters.flatMap(({ id, figures }) => [id, ...figures]).join("|")})$`,
  ),
  answer: /^[a-z][a-z\d]*(-[a-z\d]+)*$/,
  path: /^rope$/,
  v: /^\d{1,2}$/,
};

/** A teacher's file is opened by a host alone, so there a value is posenc's only if it is valid. */
const VALID: Record<string, (value: string) => unknown> = {
  embed: (names) => names.split(",").every((name) => outline.figures.includes(name.trim())),
  lang: matchLanguage,
  theme: (name) => ["light", "dark", "auto"].includes(name),
};

/** The address without the host's parameters that share a name with posenc's, and those. */
export function splitAddress(address: URL, isTeachersFile: boolean) {
  const isHosts = ([name, value]: [string, string]) =>
    (Object.hasOwn(PLAUSIBLE, name) && !PLAUSIBLE[name]?.test(value)) ||
    (isTeachersFile && Object.hasOwn(VALID, name) && !VALID[name]?.(value));
  const all = [...address.searchParams];
  const own = new URL(address);
  own.search = String(new URLSearchParams(all.filter((entry) => !isHosts(entry))));
  return { own, hosts: all.filter(isHosts) };
}
