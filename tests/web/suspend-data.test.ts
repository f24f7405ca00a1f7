import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { interactionsFor, LONGEST_TEXT } from "../../web/features/classroom/scorm/interactions.ts";
import { timespan } from "../../web/features/classroom/scorm/lms.ts";
import {
  readSuspendData,
  writeSuspendData,
} from "../../web/features/classroom/scorm/suspend-data.ts";

const answersOf = (count, textOf) =>
  new Map(
    Array.from({ length: count }, (_, at) => [
      `q${at}`,
      {
        picks: at % 2 ? [String(at % 4)] : [],
        text: at % 2 ? "" : textOf(at),
        first: at % 3 > 0,
        correct: at % 5 > 0,
      },
    ]),
  );
const verdicts = (progress) =>
  [...progress].map(([id, { first, correct }]) => [id, first, correct]);

test("200 answers fit in 4,096 characters and come back digit for digit", () => {
  const progress = answersOf(200, (at) => String(Math.sin(at)).replace(".", ","));
  const { data, isWhole } = writeSuspendData(progress);
  expect([data.length <= 4096, isWhole]).toEqual([true, true]);
  expect(readSuspendData(data, [...progress.keys()])).toEqual({ progress });
});

test.each([200, 535])(
  "with %d answers and long texts, the texts give way and every verdict stays",
  (count) => {
    const progress = answersOf(count, () => randomBytes(200).toString("hex"));
    const { data, isWhole } = writeSuspendData(progress);
    expect([data.length <= 4096, isWhole]).toEqual([true, false]);
    expect(verdicts(readSuspendData(data, [...progress.keys()]).progress)).toEqual(
      verdicts(progress),
    );
  },
);

test("of four long essays, all that fit come back, and the others are known to be elsewhere", () => {
  // Hexadecimal text packs to two thirds of its length, so three of these fit and four do not.
  const written = Array.from({ length: 4 }, (_, at) => [
    `q${at}`,
    {
      picks: [],
      text: randomBytes(850 + at).toString("hex"),
      first: true,
      correct: true,
      at: 1e12 + at,
    },
  ]);
  const { data } = writeSuspendData(new Map(written), { attempt: "abcdefghij" });
  const ids = written.map(([id]) => id);
  const { progress, attempt } = readSuspendData(data, ids);
  expect([attempt, [...progress].slice(0, 3)]).toEqual(["abcdefghij", written.slice(0, 3)]);
  expect(progress.get("q3")).toMatchObject({ text: "", elsewhere: expect.any(String) });
  expect(readSuspendData(writeSuspendData(progress).data, ids).progress).toEqual(progress);
});

test("state cut at any point is noticed, and gives only true verdicts", () => {
  const progress = answersOf(10, () => "text");
  const { data } = writeSuspendData(progress);
  // The parts after the fourth are the dates and the view, without which the answers are whole.
  for (let length = 0; length <= data.split("~", 4).join("~").length; length++) {
    const read = readSuspendData(data.slice(0, length), [...progress.keys()]);
    expect(read.problem).toBe("cut");
    expect(verdicts(read.progress)).toEqual(
      verdicts(progress).slice(0, Math.max(0, Math.floor((length - "P3:~".length) / 6))),
    );
  }
  expect(readSuspendData("P4:whatever", []).problem).toBe("newer");
});

const VIEW = {
  page: { lang: "pt-BR" },
  figures: { lab: { question: "free", run: "yes" }, heatmap: { base: "100" } },
  place: { block: "learned.1", share: 0.25 },
};

test("partial credit, a hand-in and the view come back, and the view gives way to the answers", () => {
  const progress = answersOf(9, () => "text");
  progress.get("q0").credit = 0.6667;
  const ids = [...progress.keys()];
  const words = { text: randomBytes(3000).toString("hex"), run: "yes" };
  const view = { ...VIEW, figures: { ...VIEW.figures, words } };
  const { data, isWhole } = writeSuspendData(progress, { isHandedIn: true, view });
  expect([isWhole, readSuspendData(data, ids)]).toEqual([
    true,
    { progress, isHandedIn: true, view: VIEW },
  ]);
});

test("with the most questions, every one partly right, no mark is lost", () => {
  const progress = answersOf(535, (at) => `text ${at}`);
  for (const [at, answer] of [...progress.values()].entries())
    Object.assign(answer, {
      first: false,
      credit: [0.25, 0.3333, 0.5, 0.6667, 0.75][(at * at) % 7],
    });
  const { data } = writeSuspendData(progress, { view: VIEW });
  const creditsIn = (answers) => [...answers.values()].map(({ credit }) => credit);
  expect(data.length).toBeLessThanOrEqual(4094);
  expect(creditsIn(readSuspendData(data, [...progress.keys()]).progress)).toEqual(
    creditsIn(progress),
  );
});

test("a typed answer of any allowed length goes out whole, in parts that an LMS takes", () => {
  const unit = fc.constantFrom("a", "é", " ", "word ", "😀", "x".repeat(120), "y".repeat(199));
  fc.assert(
    fc.property(fc.array(unit, { maxLength: 600, size: "max" }), (pieces) => {
      const text = pieces.join("").replace(/ +/g, " ").slice(0, LONGEST_TEXT).toWellFormed().trim();
      const parts = interactionsFor(3, { id: "q", kind: "essay", stem: "" }, { text }).map(
        (fields, at) => fields[`cmi.interactions.${3 + at}.student_response`],
      );
      expect(parts.join("")).toBe(text);
      for (const part of parts) expect(part.length <= 255 && part.isWellFormed()).toBe(true);
    }),
  );
});

test("time is HHHH:MM:SS.ss", () => {
  expect([timespan(0), timespan(3_723_459), timespan(59_999)]).toEqual([
    "0000:00:00.00",
    "0001:02:03.45",
    "0000:00:59.99",
  ]);
});
