import { strFromU8, unzipSync } from "fflate";
import { COURSE_VERSION, type Course } from "../../runtime/course.ts";
import { withoutEntities } from "../../support/entities.ts";
import { asBytes, type Bytes, startsWith } from "../../support/files/bytes.ts";
import { fits, recordOf } from "../../support/shape.ts";

/** Of the file, and of its page once unpacked. The longest questions fit several times. */
export const LARGEST_PACKAGE = 40_000_000;

export type PackageProblem = "too_large" | "not_package" | "damaged" | "newer";

const SHAPE = { page: recordOf("string"), figures: recordOf(recordOf("string")) };

/** Only the page is unpacked, and into no more room than the archive says that it takes. */
function pageIn(zip: Uint8Array): Uint8Array | "too_large" | undefined {
  let size: number | undefined;
  let pages = 0;
  const files = unzipSync(zip, {
    filter({ name, originalSize }) {
      if (/(^|\/)[^./][^/]*\.html?$/i.test(name)) pages++;
      if (size !== undefined || !/(^|\/)index\.html$/.test(name)) return false;
      size = originalSize;
      return size <= LARGEST_PACKAGE;
    },
  });
  // A folder of submissions may hold such a page too, among others.
  if (pages > 1) return undefined;
  return (size ?? 0) > LARGEST_PACKAGE ? "too_large" : Object.values(files)[0];
}

/** The teacher's choices in a SCORM package or an HTML file. Nothing in the file is run. */
export function readPackage(input: Bytes): Course | PackageProblem {
  const bytes = asBytes(input);
  if (bytes.length > LARGEST_PACKAGE) return "too_large";
  try {
    const page = startsWith(bytes, "PK") ? pageIn(bytes) : bytes;
    if (page === "too_large") return page;
    const attribute = page && /<script data-page="([^"]*)/.exec(strFromU8(page))?.[1];
    if (!attribute) return "not_package";
    const { version, ...course } = JSON.parse(withoutEntities(attribute));
    if (version > COURSE_VERSION) return "newer";
    return version === COURSE_VERSION && fits(course, SHAPE) ? course : "damaged";
  } catch {
    return "damaged";
  }
}
