import { decodeHTMLAttribute } from "entities/decode";
import { strFromU8 } from "fflate";
import * as v from "valibot";
import type { Course } from "../../runtime/course.ts";
import { upgraded, VIEW_VERSION } from "../../runtime/host/plain-link.ts";
import { asBytes, type Bytes, startsWith } from "../../support/files/bytes.ts";
import { listZip, unpack } from "../../support/files/zip.ts";

/** Of the file, and of its page once unpacked. The longest questions fit several times. */
export const LARGEST_PACKAGE = 40_000_000;

export type PackageProblem = "too_large" | "not_package" | "damaged" | "newer";

const Settings = v.record(v.string(), v.string());
const CourseSchema = v.object({ page: Settings, figures: v.record(v.string(), Settings) });

/** Only the page is unpacked. */
function pageIn(zip: Uint8Array): Uint8Array | PackageProblem {
  const entries = listZip(zip);
  if (typeof entries === "string") return entries;
  const pages = entries.filter(({ name }) => /^[^.].*\.html?$/i.test(name.split("/").at(-1) ?? ""));
  // A folder of submissions may hold such a page too, among others.
  const [page, another] = pages;
  if (!page || another || !/(^|\/)index\.html$/.test(page.name)) return "not_package";
  return page.size > LARGEST_PACKAGE ? "too_large" : (unpack(zip, [page])[0] ?? "damaged");
}

/** The teacher's choices in a SCORM package or an HTML file. Nothing in the file is run. */
export function readPackage(input: Bytes): Course | PackageProblem {
  const bytes = asBytes(input);
  if (bytes.length > LARGEST_PACKAGE) return "too_large";
  try {
    const page = startsWith(bytes, "PK") ? pageIn(bytes) : bytes;
    if (typeof page === "string") return page;
    const attribute = /<script data-page="([^"]*)/.exec(strFromU8(page))?.[1];
    if (!attribute) return "not_package";
    const { version, ...course } = JSON.parse(decodeHTMLAttribute(attribute));
    if (version > VIEW_VERSION) return "newer";
    if (!(version >= 1 && v.is(CourseSchema, course))) return "damaged";
    return { ...course, figures: upgraded({ ...course, version }, "course").figures };
  } catch {
    return "damaged";
  }
}
