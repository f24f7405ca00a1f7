import { expect, test } from "vitest";
import { compactCss } from "../../scripts/build/lit.mjs";

test.each([
  ["a > b ,\n c :hover { top: 0; /* why */ margin: 0 1px; }", "a > b,c :hover{top:0;margin:0 1px}"],
  ['td::before { content: attr(x) ": , { "; }', 'td::before{content:attr(x) ": , { "}'],
  [`a { width: calc(1px + \${f(a, b)}px) \${c}; }`, `a{width:calc(1px + \${f(a, b)}px) \${c}}`],
])("styles lose only the space that means nothing: %s", (written, compact) =>
  expect(compactCss(written)).toBe(compact),
);
