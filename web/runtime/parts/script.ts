/** How the parts of one build depend on each other. Each is named as the bundler named it. */
export interface Manifest {
  /** The part that runs first. */
  main: string;
  /** The part that only a worker runs. */
  worker: string;
  /** The part with the tools' jobs, which only some workers hold. */
  toolJobs: string;
  /** For every part, those that must be there before it runs. */
  needs: Record<string, string[]>;
  /**
   * The parts that posenc.js and a student's package leave out, each with its address from
   * posenc.js. A module named `*.heavy.ts` is one, with all that only it imports.
   */
  heavy: Record<string, string>;
}

/** Where a script finds the parts that it does not hold, from its own address. */
interface Addresses {
  parts: Record<string, string>;
  /** A script that holds all that a worker runs. */
  worker: string;
}

/** The loader and each part is a function, around a CommonJS module. Here `Code` stands for one. */
export interface Script<Code> {
  loader: Code;
  manifest: Manifest;
  parts: Record<string, Code>;
  addresses?: Addresses;
}

/** These parts, and all that they need. */
export function withNeeds({ needs }: Manifest, names: Iterable<string>): string[] {
  const all = new Set(names);
  for (const name of all) for (const needed of needs[name] ?? []) all.add(needed);
  return [...all];
}

/** What posenc.js and a student's package hold. */
export const lightParts = ({ needs, heavy }: Manifest): string[] =>
  Object.keys(needs).filter((name) => !heavy[name]);

export const workerParts = (manifest: Manifest, withTools: boolean): string[] =>
  withNeeds(manifest, [manifest.main, manifest.worker, ...(withTools ? [manifest.toolJobs] : [])]);

/** A classic script that holds the named parts, and starts posenc. It declares no global. */
export function writeScript(
  { loader, manifest, parts, addresses }: Script<unknown>,
  names: string[],
): string {
  // Brackets around a function let V8 compile it as the script downloads.
  const held = names.map((name) => `${JSON.stringify(name)}:(${parts[name]})`);
  const data = JSON.stringify({ manifest, addresses });
  return `((script,exports)=>{script.loader(exports);exports.start(script)})({...${data},loader:(${loader}),parts:{\n${held.join(",\n")}\n}},{});\n`;
}

/** The property of its own script element in which a part's file leaves its function. */
export const DELIVERY = "posencPart";

export const writePart = (code: string): string =>
  `document.currentScript.${DELIVERY}=(${code});\n`;
