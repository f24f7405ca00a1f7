import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { FigureSettings, View } from "../formats/course.ts";
import { decodeBase64, encodeBase64Url } from "../support/base64.ts";

const VERSION = "1";
/** Longer values go compressed into the fragment, which is never sent to a server. */
const LONGEST_PLAIN_VALUE = 200;
const LONGEST_FRAGMENT = 32_000;
const LARGEST_CONTENT = 2_000_000;
const FRAGMENT_PREFIX = "#z=";

export type LinkProblem = "damaged" | "newer" | "tooLong";

/** Most texts that cannot fit show it within this many bytes, in a fraction of the time. */
const TRIAL_BYTES = 150_000;

function pack(content: Uint8Array): string | undefined {
  const ifItFits = (bytes: Uint8Array) => {
    const deflated = deflateSync(bytes);
    return deflated.length * 4 <= LONGEST_FRAGMENT * 3 ? encodeBase64Url(deflated) : undefined;
  };
  if (content.length > LARGEST_CONTENT) return undefined;
  if (content.length > TRIAL_BYTES && !ifItFits(content.subarray(0, TRIAL_BYTES))) return undefined;
  return ifItFits(content);
}

function unpack(fragment: string): URLSearchParams {
  if (fragment.length > LONGEST_FRAGMENT) throw new RangeError("fragment too long");
  // A fixed buffer bounds what a small fragment can inflate to.
  const bytes = inflateSync(decodeBase64(fragment), { out: new Uint8Array(LARGEST_CONTENT + 1) });
  if (bytes.length > LARGEST_CONTENT) throw new RangeError("content too large");
  return new URLSearchParams(Object.entries(JSON.parse(strFromU8(bytes))));
}

export function viewOf(parameters: Iterable<[string, string]>): View {
  const page = new Map<string, string>();
  const figures = new Map<string, Record<string, string>>();
  for (const [key, value] of parameters) {
    const [, figure, setting] = /^([a-z]+)\.([a-z]+)$/.exec(key) ?? [];
    if (figure && setting) figures.set(figure, { ...figures.get(figure), [setting]: value });
    else page.set(key, value);
  }
  return { page: Object.fromEntries(page), figures: Object.fromEntries(figures) };
}

export const queryOf = (figures: FigureSettings): [string, string][] =>
  Object.entries(figures).flatMap(([figure, values]) =>
    Object.entries(values).map(([name, value]): [string, string] => [`${figure}.${name}`, value]),
  );

export function readLink(url: URL): { link: View; problem?: LinkProblem } {
  const entries = [...url.searchParams];
  let problem: LinkProblem | undefined;
  try {
    if (url.hash.startsWith(FRAGMENT_PREFIX))
      entries.push(...unpack(url.hash.slice(FRAGMENT_PREFIX.length)));
  } catch {
    problem = "damaged";
  }
  const {
    page: { v: version = VERSION, ...page },
    figures,
  } = viewOf(entries);
  return { link: { page, figures }, problem: version === VERSION ? problem : "newer" };
}

/** The address of this view. Content that is too long even for the fragment is left out. */
export function writeLink(base: URL, { page, figures }: View): { url: URL; problem?: LinkProblem } {
  const settings = queryOf(figures);
  const url = new URL(base);
  const plain = settings.filter(([, value]) => value.length <= LONGEST_PLAIN_VALUE);
  const version = settings.length > 0 ? [["v", VERSION]] : [];
  url.search = String(new URLSearchParams([...Object.entries(page), ...version, ...plain]));
  url.hash = "";
  const long = settings.filter(([, value]) => value.length > LONGEST_PLAIN_VALUE);
  if (long.length === 0) return { url };
  const content = strToU8(JSON.stringify(Object.fromEntries(long)));
  const packed = pack(content);
  if (!packed) return { url, problem: "tooLong" };
  url.hash = FRAGMENT_PREFIX + packed;
  return { url };
}
