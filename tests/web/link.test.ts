import { randomBytes } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../../web/runtime/host/link.ts";
import { readParameters } from "../../web/runtime/host/plain-link.ts";
import { definitions } from "./definitions.ts";

const base = new URL("https://example.org/course/index.html");
const withSentence = (sentence) => ({ page: { lang: "en" }, figures: { pipeline: { sentence } } });
const read = (rest) => readLink(new URL(rest, base));

test("settings are written as NAME.setting=value, with a version", () => {
  const { url } = writeLink(base, {
    page: { lang: "pt-BR" },
    figures: { heatmap: { base: "100" } },
  });
  expect(url.href).toBe(`${base}?lang=pt-BR&v=2&heatmap.base=100`);
});

test.each(["a.b=1", `a.b=${"1".repeat(300)}`])(
  "a link carries every setting of every figure",
  (value) => {
    for (const [figure, { settings }] of Object.entries(definitions)) {
      for (const name of Object.keys(settings)) {
        const view = { page: {}, figures: { [figure]: { [name]: value } } };
        expect(readLink(writeLink(base, view).url).link).toEqual(view);
      }
    }
  },
);

test("any text comes back as it went, short or long", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 600, size: "max" }), (sentence) => {
      const { url } = writeLink(base, withSentence(sentence));
      expect(url.hash === "").toBe(sentence.length <= 200);
      expect(readLink(new URL(url.href))).toEqual({ link: withSentence(sentence) });
    }),
  );
});

test("text too long for a link is reported, and the rest is kept", () => {
  const { url, problem } = writeLink(base, withSentence(randomBytes(40_000).toString("hex")));
  expect([problem, url.search, url.hash]).toEqual(["tooLong", "?lang=en&v=2", ""]);
});

test("a cut fragment, a bomb and a newer version are named, and the query still applies", () => {
  const { url } = writeLink(base, withSentence("uma frase bem comprida ".repeat(20)));
  expect(read(url.href.slice(0, -9))).toEqual({
    link: { page: { lang: "en" }, figures: {} },
    problem: "damaged",
  });
  const bomb = deflateRawSync(JSON.stringify({ "a.b": "x".repeat(9e6) })).toString("base64url");
  expect(read(`#z=${bomb}`).problem).toBe("damaged");
  expect(read("?v=99&heatmap.base=5")).toMatchObject({
    problem: "newer",
    link: { figures: { heatmap: { base: "5" } } },
  });
});

test("names in a link are only ever data", () => {
  const { link } = read("?__proto__.x=1&constructor.name=2");
  expect(link.figures).toEqual({ constructor: { name: "2" } });
  expect({}.x).toBeUndefined();
});

test("a teacher's chapter “order” of version 1 still brings the figure on attention", () => {
  const chaptersOf = (query) =>
    readParameters(new URLSearchParams(query)).link.figures.assignment.chapters;
  expect(chaptersOf("v=1&assignment.chapters=who,order,quiz")).toBe("who,attention,order,quiz");
  expect(chaptersOf("v=2&assignment.chapters=who,order,quiz")).toBe("who,order,quiz");
});
