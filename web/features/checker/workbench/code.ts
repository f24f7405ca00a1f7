import type { Strings } from "../../../content/generated/strings.ts";

export const exercises = ["sinusoids", "rope", "position-ids"] as const;

export type Exercise = (typeof exercises)[number];

const SIGNATURES = {
  sinusoids: "sinusoids(length, d)",
  rope: "rope(x, positions, base=10000.0)",
  "position-ids": "position_ids(mask, new)",
};

const STARTERS = {
  sinusoids: `p = np.arange(length)[:, None]
angles = p * np.ones(d)
return np.sin(angles)`,
  rope: `d = x.shape[-1]
angles = positions[:, None]
return x * np.cos(angles)`,
  "position-ids": `batch = mask.shape[0]
ids = np.arange(new)
return np.array([ids] * batch)`,
};

const SOLUTIONS = {
  sinusoids: `p = np.arange(length)[:, None]
i = np.arange(d // 2)
angles = p / 10000 ** (2 * i / d)
table = np.zeros((length, d))
table[:, 0::2] = np.sin(angles)
table[:, 1::2] = np.cos(angles)
return table`,
  rope: `d = x.shape[-1]
i = np.arange(d // 2)
angles = positions[:, None] / base ** (2 * i / d)
cos, sin = np.cos(angles), np.sin(angles)
a, b = x[..., 0::2], x[..., 1::2]
out = np.empty_like(x)
out[..., 0::2] = a * cos - b * sin
out[..., 1::2] = a * sin + b * cos
return out`,
  "position-ids": `ids = np.cumsum(mask, axis=1) - 1
return np.maximum(ids, 0)[:, -new:]`,
};

const moduleOf = (exercise: Exercise, body: string) =>
  `import numpy as np\n\ndef ${SIGNATURES[exercise]}:\n${body.replace(/^/gm, "    ")}\n`;

/** Code that runs and is wrong, under comments that give the shapes. */
export const starterOf = (exercise: Exercise, text: Strings): string =>
  moduleOf(
    exercise,
    `${text.workbench.shapes[exercise].replace(/^/gm, "# ")}\n${STARTERS[exercise]}`,
  );

export const solutionOf = (exercise: Exercise): string => moduleOf(exercise, SOLUTIONS[exercise]);
