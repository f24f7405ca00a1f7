import { strToU8, zipSync } from "fflate";
import { FONT, MATH_FONT } from "../support/fonts.ts";
import { escapeMarkup } from "../support/markup.ts";
import { type Course, type View, writeCourse } from "./course.ts";

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Cpath d='M3 16C7 0 12 0 16 16s9 16 13 0' fill='none' stroke='%23c96a00' stroke-width='4' stroke-linecap='round'/%3E%3C/svg%3E";
/** A fixed date, so that one build gives one ZIP. */
const ZIP_DATE = new Date(2026, 0, 1);

/**
 * posenc's page. With the script's `source`, it is a single file. The splash shows while the script
 * downloads, which is also when the browser can best afford to find its fonts.
 */
export function pageHtml({ source, course }: { source?: string; course?: Course } = {}): string {
  const data = course ? escapeMarkup(writeCourse(course)) : "";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>posenc</title>
<link rel="icon" href="${ICON}">
<style>
body { margin: 0; }
#splash { display: grid; justify-items: center; margin: 0; padding-top: 30vh; color: GrayText; font-family: ${FONT}; }
#splash math { font-family: ${MATH_FONT}; }
@media (scripting: none) { #splash { display: none; } }
</style>
</head>
<body>
<p id="splash"><b>posenc</b><math><mi>x</mi><mo>=</mo><mi>E</mi><mo>+</mo><mtext>PE</mtext></math>…</p>
<noscript><p>This lesson needs JavaScript.</p><p lang="pt-BR">Esta aula precisa de JavaScript.</p></noscript>
<script data-page="${data}"${source === undefined ? ' src="posenc.js">' : `>${source}`}</script>
</body>
</html>
`;
}

// No mastery score: Moodle would use it to fail a student who leaves halfway.
const manifest = (title: string) => `<?xml version="1.0" encoding="UTF-8"?>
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
      <file href="index.html"/>
      <file href="posenc.js"/>
    </resource>
  </resources>
</manifest>
`;

export function scormZip(source: string, title: string, view: View): Uint8Array<ArrayBuffer> {
  const files = {
    "imsmanifest.xml": strToU8(manifest(escapeMarkup(title))),
    "index.html": strToU8(pageHtml({ course: { ...view, scorm: true } })),
    "posenc.js": strToU8(source),
  };
  return zipSync(files, { mtime: ZIP_DATE }) as Uint8Array<ArrayBuffer>;
}
