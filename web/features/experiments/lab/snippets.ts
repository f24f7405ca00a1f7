import { inPython } from "../../../engine/formula/python.ts";
import type { Scheme } from "../../../engine/types.ts";
import NumPy from "./snippets/with_numpy.py?raw";
import PyTorch from "./snippets/with_torch.py?raw";

// `npm run snippets` cuts the same files at the same marks, and checks each piece against the engine.

const SOURCES = { NumPy, PyTorch };

/** A file's imports, and then the lines under `# %% SCHEME`, with the reader's formula if there is one. */
export function snippetOf(
  library: keyof typeof SOURCES,
  scheme: Scheme,
  formula?: string,
): string | undefined {
  const [imports, ...pieces] = SOURCES[library].split(/^# %% (\w+)\r?\n/m);
  const at = pieces.indexOf(scheme);
  if (at < 0) return undefined;
  const code = `${imports}${pieces[at + 1]?.trimEnd()}\n`;
  return formula === undefined
    ? code
    : code.replace(/(def cell.*\s+return ).*/, (_, head) => head + inPython(formula));
}
