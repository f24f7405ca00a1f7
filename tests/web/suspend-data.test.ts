import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { timespan } from "../../web/host/scorm/lms.ts";
import { readSuspendData, writeSuspendData } from "../../web/host/scorm/suspend-data.ts";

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

test("state cut at any point is noticed, and gives only true verdicts", () => {
  const progress = answersOf(10, () => "text");
  const { data } = writeSuspendData(progress);
  for (let length = 0; length < data.length; length++) {
    const read = readSuspendData(data.slice(0, length), [...progress.keys()]);
    expect(read.problem).toBe("cut");
    expect(verdicts(read.progress)).toEqual(
      verdicts(progress).slice(0, Math.max(0, Math.floor((length - 3) / 6))),
    );
  }
  expect(readSuspendData("P2:whatever", []).problem).toBe("newer");
});

test("time is HHHH:MM:SS.ss", () => {
  expect([timespan(0), timespan(3_723_459), timespan(59_999)]).toEqual([
    "0000:00:00.00",
    "0001:02:03.45",
    "0000:00:59.99",
  ]);
});
