import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fromRoot } from "../support/paths.mjs";

/**
 * The fonts that the tests bring, each with the manifest of its npm package. The page prefers
 * Roboto, as on Android, and then Noto Sans. DejaVu is the widest, and has the symbols they lack.
 */
export const FONTS = {
  "DejaVu Sans": "dejavu-fonts-ttf/package.json",
  Roboto: "@expo-google-fonts/roboto/package.json",
  "Noto Sans": "@expo-google-fonts/noto-sans/package.json",
};

const GENERIC_FAMILIES = {
  "sans-serif": "DejaVu Sans",
  sans: "DejaVu Sans",
  "system-ui": "DejaVu Sans",
  serif: "DejaVu Serif",
  monospace: "DejaVu Sans Mono",
};

/**
 * Environment variables under which a browser on Linux sees DejaVu, this font, and no other.
 * macOS has no fontconfig: there the page always takes the system's own font.
 * @param {keyof typeof FONTS} font
 */
export function environmentWithFont(font) {
  const { resolve } = createRequire(fromRoot("tests/package.json"));
  const folders = [...new Set([FONTS[font], FONTS["DejaVu Sans"]])].map((manifest) =>
    dirname(resolve(manifest)),
  );
  const xmlPath = (/** @type {string} */ path) =>
    path.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const rules = [
    ...folders.map((folder) => `<dir>${xmlPath(folder)}</dir>`),
    `<cachedir>${xmlPath(fromRoot("build/fonts/cache"))}</cachedir>`,
    ...Object.entries(GENERIC_FAMILIES).map(
      ([generic, family]) =>
        `<alias><family>${generic}</family><prefer><family>${family}</family></prefer></alias>`,
    ),
    "<!-- Any other family falls back on sans-serif. -->",
    '<match><edit name="family" mode="append_last"><string>DejaVu Sans</string></edit></match>',
    '<match><edit name="hintstyle" mode="append"><const>hintslight</const></edit></match>',
  ];
  const file = fromRoot("build/fonts", `${font}.conf`);
  mkdirSync(dirname(file), { recursive: true });
  // Each test worker writes this file, while another's browser may be reading it.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, `<?xml version="1.0"?>\n<fontconfig>\n${rules.join("\n")}\n</fontconfig>\n`);
  renameSync(draft, file);
  return { ...process.env, FONTCONFIG_FILE: file };
}
