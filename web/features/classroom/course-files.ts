import { strToU8, zipSync } from "fflate";
import { type Course, writeCourse } from "../../runtime/course.ts";
import { escapeMarkup } from "../../support/markup.ts";
import { type Pieces, pieceElements, pieceFiles } from "../checker/python/pieces.ts";

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Cpath d='M3 16C7 0 12 0 16 16s9 16 13 0' fill='none' stroke='%23c96a00' stroke-width='4' stroke-linecap='round'/%3E%3C/svg%3E";

/** What a page shows until its script takes over, or if it never does. See ui/frame/splash.ts. */
export interface Splash {
  inside: string;
  afterScript: string;
}

interface Page {
  splash: Splash;
  course?: Course;
  title?: string;
  /** The script's text, for a page that is a single file. */
  source?: string;
  /** Or else its address, and those of parts that it will soon ask for. */
  address?: string;
  preloads?: string[];
  python?: Pieces;
}

/** posenc's page. */
export function pageHtml(page: Page): string {
  const { splash, course, title = "posenc", source, address = "posenc.js", preloads = [] } = page;
  const data = course ? escapeMarkup(writeCourse(course)) : "";
  return `<!doctype html>
<html lang="${escapeMarkup(course?.page.lang ?? "en")}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="${ICON}">
${preloads.map((part) => `<link rel="preload" as="script" href="${part}">\n`).join("")}<style>body { margin: 0; }</style>
</head>
<body>
<div id="splash" class="root auto${course?.page.embed || course?.figures.assignment ? " bare" : ""}">
${splash.inside}
</div>
<script data-page="${data}"${source === undefined ? ` src="${address}">` : `>${source}`}</script>
${splash.afterScript}
${page.python ? pieceElements(page.python) : ""}</body>
</html>
`;
}

// No mastery score: Moodle would use it to fail a student who leaves halfway.
const manifest = (title: string, files: string[]) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="posenc" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="lesson" identifierref="page"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((name) => `      <file href="${name}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;

export function scormZip(
  { splash, course, source, python }: Page & Required<Pick<Page, "course" | "source">>,
  title: string,
): Uint8Array<ArrayBuffer> {
  const texts = {
    "index.html": pageHtml({ splash, course: { ...course, scorm: true } }),
    "posenc.js": source,
    ...(python && pieceFiles(python)),
  };
  const all = { "imsmanifest.xml": manifest(escapeMarkup(title), Object.keys(texts)), ...texts };
  const files = Object.fromEntries(
    Object.entries(all).map(([name, text]) => [name, strToU8(text)]),
  );
  // The date is fixed, so that one build gives one ZIP.
  return zipSync(files, { level: 9, mem: 12, mtime: new Date(2026, 0, 1) });
}
