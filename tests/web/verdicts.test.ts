import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { verdictOf } from "../../web/features/experiments/lab/verdicts.ts";

const plan = { shared: { task: "previous" } };

const outcome = (scheme, accuracy, steps, unseen = 0) => ({
  entrant: { id: scheme },
  curve: [{ accuracy: { median: accuracy } }],
  solvedAt: { median: steps },
  unseen: { accuracy: { median: unseen } },
});

test.each([
  [
    "positions",
    [
      outcome("none", 0.2, Infinity),
      outcome("sinusoidal", 1, 90),
      outcome("learned", 1, 60),
      outcome("lstm", 0.5, Infinity),
    ],
    "a",
    /scored 20%.*only 50%/,
  ],
  [
    "positions",
    [
      outcome("none", 1, 70),
      outcome("sinusoidal", 1, 90),
      outcome("learned", 1, 60),
      outcome("lstm", 1, 50),
    ],
    "c",
    /surprisingly/,
  ],
  [
    "layout",
    [outcome("sinusoidal", 1, 50), outcome("learned", 1, 200), outcome("random", 1, 200)],
    "a",
    /Surprisingly, sinusoids/,
  ],
  [
    "layout",
    [outcome("sinusoidal", 0.5, Infinity), outcome("learned", 1, 60), outcome("random", 1, 300)],
    "b",
    /ran out of steps.*learning the table did help/,
  ],
  [
    "layout",
    [
      outcome("sinusoidal", 0.5, Infinity),
      outcome("learned", 0.5, Infinity),
      outcome("random", 1, 300),
    ],
    undefined,
    /Neither/,
  ],
  [
    "record",
    [outcome("sinusoidal", 1, 260), outcome("learned", 1, 60)],
    "b",
    /table took 60 steps, and sinusoids took 260 steps\.$/,
  ],
  [
    "longer",
    [
      outcome("sinusoidal", 1, 90, 0.97),
      outcome("learned", 1, 60, 0.1),
      outcome("rope", 1, 50, 0.4),
    ],
    "b",
    /sinusoids held.*fell to 40%/,
  ],
])(
  "the verdict on %s follows the numbers, also when they surprise",
  (question, outcomes, borneOut, wording) => {
    const verdict = verdictOf(localeFor("en"), question, plan, outcomes);
    expect(verdict.borneOut).toBe(borneOut);
    expect(verdict.sentences.join(" ")).toMatch(wording);
  },
);

test("free play gives scores, not blame, and says who leads on longer input", () => {
  const entered = (label, accuracy, steps, atLongest) => ({
    ...outcome(label, accuracy, steps),
    entrant: { label, options: { scheme: label, causal: true } },
    byLength: [{ length: 64, accuracy: { median: atLongest } }],
  });
  const said = (...outcomes) => verdictOf(localeFor("en"), "free", plan, outcomes).sentences;
  expect(said(entered("rope", 1, 50, 0.27), entered("alibi", 0.87, Infinity, 0.66))).toEqual([
    "First to 95%, at step 50: rope.",
    "At the last step: alibi (87%).",
    expect.stringMatching(/length 64 the lead changes.*alibi \(66%\) and rope \(27%\)/),
  ]);
  expect(said(entered("rope", 1, 50, 0.9), entered("alibi", 0.87, Infinity, 0.66))).toHaveLength(2);
});
