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

test.each([true, false])("a part is made portable, or refused (draft: %s)", async (isDraft) => {
  const made = (code) => partCode({ code, fileName: "part" }, isDraft);
  const code = await made("exports.a = { 𝒜: `ação <!-- </script>` };");
  expect(code).not.toMatch(/[^ -~]|<!--|<\/script/);
  const exports = {};
  new Function(`return ${code}`)()(exports);
  expect(exports.a).toEqual({ 𝒜: "ação <!-- </script>" });
  await expect(made("exports.a = /<!--/;")).rejects.toThrow("not safe");
});
