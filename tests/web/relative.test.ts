import { expect, test } from "vitest";
import { engine, expectClose, problemIn, referenceCases } from "./helpers.ts";

test.each(referenceCases("rope"))("rotate matches $name", ({ params, expected, tolerance }) => {
  const { pairing, base, rotary_dimensions: rotaryDimensions, positions, inputs } = params;
  positions.forEach((position, row) => {
    expectClose(
      engine.rotate({ vector: inputs[row], position, pairing, base, rotaryDimensions }),
      expected[row],
      tolerance,
    );
  });
});

test.each(referenceCases("alibi"))(
  "alibiSlopes matches $name",
  ({ params, expected, tolerance }) => {
    const ratios = engine.alibiSlopes(params.heads).map((slope, head) => slope / expected[head]);
    expectClose(
      ratios,
      expected.map(() => 1),
      tolerance,
    );
  },
);

test.each(referenceCases("t5_buckets"))("t5Bucket matches $name", ({ params, expected }) => {
  const { bidirectional, num_buckets: buckets, max_distance: maxDistance, offsets } = params;
  expect(
    offsets.map((offset) => engine.t5Bucket({ offset, bidirectional, buckets, maxDistance })),
  ).toEqual(expected);
});

test("wrong types are refused, not coerced", () => {
  expect(problemIn(() => engine.t5Bucket({ offset: 1, bidirectional: "false" })).code).toBe(
    "wrong_type",
  );
  expect(problemIn(() => engine.rotate({ vector: [1, "2"], position: 0 })).code).toBe("bad_values");
  expect(problemIn(() => engine.alibiSlopes(2.5)).range).toEqual({
    min: 1,
    max: 1024,
    whole: true,
  });
});
