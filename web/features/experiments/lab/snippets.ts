import type { Scheme } from "../../../engine/types.ts";
import NumPy from "./snippets/with_numpy.py?raw";
import PyTorch from "./snippets/with_torch.py?raw";

// `npm run snippets` cuts the same files at the same marks, and checks each piece against the engine.

const SOURCES = { NumPy, PyTorch };

/** A file's imports, and then the lines under `# %% SCHEME`. */
export function snippetOf(library: keyof typeof SOURCES, scheme: Scheme): string | undefined {
  const [imports, ...pieces] = SOURCES[library].split(/^# %% (\w+)\r?\n/m);
  const at = pieces.indexOf(scheme);
  return at < 0 ? undefined : `${imports}${pieces[at + 1]?.trimEnd()}\n`;
}
