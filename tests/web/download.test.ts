import { expect, test } from "vitest";
import { requireOpeningStrings } from "../../scripts/build/opening-strings.mjs";
import { partCode } from "../../scripts/build/script.mjs";

test("the build fails when the first screen reads strings that come later", () => {
  const check = (code) => () =>
    requireOpeningStrings(code, { opening: ["common", "quiz.pass"], files: ["common", "quiz"] });
  expect(
    check("text.quiz.pass; locale.text.common.quiz; const { quiz } = locale.text.common;"),
  ).not.toThrow();
  expect(check("locale.text.quiz.title")).toThrow("quiz");
  expect(check("const { common, quiz } = this.locale.text;")).toThrow("quiz");
});

test("a part is made safe for any page, and means the same", () => {
  const source = "exports.a = [`<!-- </script>`, '</SCRIPT', /(?<!--)<!--/.test('<!--')];";
  const code = partCode({ code: source, fileName: "part" });
  expect(code).not.toMatch(/<!--|<\/script/i);
  const exports = {};
  new Function(`return ${code}`)()(exports);
  expect(exports.a).toEqual(["<!-- </script>", "</SCRIPT", true]);
});

test("a part that is not ASCII is refused", () =>
  expect(() => partCode({ code: "String.raw`ação`", fileName: "part" })).toThrow("not safe"));
