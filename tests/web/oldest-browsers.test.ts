import { expect, test } from "vitest";
import { lackedIn } from "../../scripts/lint/browsers.mjs";

test("the lint finds what the oldest browsers lack, and passes what they have", () => {
  const lacked = {
    "grid-template-columns: subgrid": "a { grid-template-columns: subgrid; }",
    "user-select": "a { -webkit-user-select: none; user-select: none; } b { user-select: none; }",
    "CSS nesting": "a { color: red; b { color: blue; } }",
    "light-dark()": "a { color: light-dark(red, blue); }",
    "@starting-style": "@starting-style { a { opacity: 0; } }",
    ":user-invalid": "a:user-invalid { color: red; }",
    "<details name>": '<details name="a">',
    "Promise.withResolvers": "Promise.withResolvers()",
    "Object.groupBy": "Object.groupBy(a,b)",
    ".union()": "a.union(b)",
    "iterator helpers": "a.values().map(b)",
  };
  expect(lackedIn(Object.values(lacked).join("\n"))).toEqual(
    expect.arrayContaining(Object.keys(lacked)),
  );
  const had =
    "a:has(b) { color: color-mix(in srgb, red, blue); -webkit-user-select: none; user-select: none; }";
  expect(lackedIn(`${had}\na.toSorted().findLast(b);new Intl.Segmenter()`)).toEqual([]);
});
