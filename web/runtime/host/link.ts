import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { decodeBase64, encodeBase64Url } from "../../support/base64.ts";
import type { View } from "../course.ts";
import {
  type LinkProblem,
  longValuesOf,
  type ReadLink,
  readParameters,
  writePlainLink,
} from "./plain-link.ts";

const LONGEST_FRAGMENT = 32_000;
const LARGEST_CONTENT = 2_000_000;
const FRAGMENT_PREFIX = "#z=";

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

export function readLink(url: URL, course?: View): ReadLink {
  const entries = [...url.searchParams];
  let problem: LinkProblem | undefined;
  try {
    if (url.hash.startsWith(FRAGMENT_PREFIX))
      entries.push(...unpack(url.hash.slice(FRAGMENT_PREFIX.length)));
  } catch {
    problem = "damaged";
  }
  const read = readParameters(entries, course);
  return { link: read.link, problem: read.problem ?? problem };
}

/** The address of this view. Content that is too long even for the fragment is left out. */
export function writeLink(base: URL, view: View): { url: URL; problem?: LinkProblem } {
  const url = writePlainLink(base, view);
  const long = longValuesOf(view);
  if (long.length === 0) return { url };
  const content = strToU8(JSON.stringify(Object.fromEntries(long)));
  const packed = pack(content);
  if (!packed) return { url, problem: "tooLong" };
  url.hash = FRAGMENT_PREFIX + packed;
  return { url };
}
