// The worker that holds Python. Its script is Pyodide's own, followed by the text of `serve`, so that
// function may use nothing else of this module.
//
// Starting Python takes seconds, so one interpreter serves many runs, and its memory is put back
// before each. All other state is JavaScript's, which WebAssembly reaches only through its imports.
// Before any import that could change such state, the page is told that this worker is spent.

import type { loadPyodide as LoadPyodide } from "pyodide";

export interface Start {
  /** The pack's files, by name. */
  files: Record<string, Uint8Array<ArrayBuffer>>;
  harness: string;
  mostMemory: number;
}

export interface Request {
  /** The JSON that harness.py reads. */
  program: string;
  values: Float64Array;
  /** After this long, Python is interrupted. */
  milliseconds: number;
}

type Import = (...args: number[]) => unknown;

/** The little of Emscripten's module that is used here. */
interface Native {
  HEAPU8: Uint8Array;
  FS: { streams: unknown[] };
  _malloc(bytes: number): number;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(address: number): number;
}

declare const loadPyodide: typeof LoadPyodide;
declare const _createPyodideModule: never;

export async function serve(port: MessagePort, { files, harness, mostMemory }: Start) {
  const post = port.postMessage.bind(port);
  let isRunning = false;
  let isSpent = false;
  let deadline = Number.POSITIVE_INFINITY;

  function spend(): void {
    if (!isSpent) post({ spent: true });
    isSpent = true;
  }

  const READS_ONLY =
    /^(clock_time_get|random_get|emscripten_(get_now|date_now|get_heap_max|resize_heap)|fd_(write|fdstat_get)|__syscall_(f?stat64|lstat64|newfstatat|getcwd|getdents64|readlinkat)|_Py_CheckEmscriptenSignals_Helper|_PyEM_TrampolineCall\w*)$/;
  const [WRITES_OR_CREATES, NO_SPACE, SIGINT] = [0o1103, 51, 2];

  function isHarmless(name: string, [descriptor = 0, command = 0, flags = 0]: number[]): boolean {
    if (name === "__syscall_openat") return (flags & WRITES_OR_CREATES) === 0;
    // Commands 1 to 3 ask about a file, or have it closed when another program starts.
    if (name === "__syscall_fcntl64") return command >= 1 && command <= 3;
    return /^(fd_(read|seek|close)|__syscall_ioctl)$/.test(name) && descriptor > 2;
  }

  function watched(name: string, original: Import): Import {
    const readsOnly = READS_ONLY.test(name);
    const watcher: Import = (...args) => {
      if (!isRunning) return original(...args);
      if (name === "emscripten_resize_heap" && (args[0] ?? 0) >>> 0 > mostMemory) return false;
      // Files are held in memory that has no limit.
      if (name === "fd_write" && (args[0] ?? 0) > 2) return NO_SPACE;
      if (!readsOnly && !isHarmless(name, args)) spend();
      return original(...args);
    };
    return Object.assign(watcher, original);
  }

  // Pyodide asks for its two files by address.
  Object.assign(globalThis, {
    fetch: ((realFetch) => (address: URL | string, options?: RequestInit) => {
      const file = files[String(address).replace("pack:/", "")];
      return file ? Promise.resolve(new Response(file)) : realFetch(address, options);
    })(fetch),
  });
  // Without stack switching, every import is a plain function.
  for (const name of ["Suspending", "promising"]) Reflect.deleteProperty(WebAssembly, name);
  WebAssembly.instantiateStreaming = async (response, imports = {}) => {
    for (const group of new Set([imports.env, imports.wasi_snapshot_preview1]))
      for (const [name, value] of Object.entries(group ?? {}))
        if (group && typeof value === "function") group[name] = watched(name, value as Import);
    return WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  };

  const pyodide = await loadPyodide({
    indexURL: "pack:/",
    createPyodideModule: _createPyodideModule,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    env: { PYTHONHASHSEED: "0" },
    async fsInit(FS, { sitePackages }) {
      for (const [name, bytes] of Object.entries(files)) {
        if (!name.startsWith("numpy/")) continue;
        FS.mkdirTree(`${sitePackages}/${name.replace(/\/[^/]*$/, "")}`);
        FS.writeFile(`${sitePackages}/${name}`, bytes, { canOwn: true });
      }
    },
  });
  pyodide.runPython(harness);
  const sender = (key: string) => ({
    write(bytes: Uint8Array) {
      post({ [key]: bytes.slice() });
      return bytes.length;
    },
  });
  pyodide.setStdout(sender("printed"));
  pyodide.setStderr(sender("reply"));
  // Python polls this as it runs. Interrupted so, it can say at which line, and is not lost.
  const signals = {
    get 0() {
      if (performance.now() < deadline) return 0;
      deadline = Number.POSITIVE_INFINITY;
      return SIGINT;
    },
    set 0(_cleared) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  const native: Native = Reflect.get(pyodide, "_module");
  const openFiles = () => native.FS.streams.filter(Boolean).length;
  const clean = { memory: native.HEAPU8.slice(), openFiles: openFiles() };

  port.onmessage = ({ data: { program, values, milliseconds } }: MessageEvent<Request>) => {
    try {
      native.HEAPU8.set(clean.memory);
      native.HEAPU8.fill(0, clean.memory.length);
      const address = native._malloc(values.byteLength + 8);
      new Float64Array(native.HEAPU8.buffer, address, values.length).set(values);
      const call = `run(${JSON.stringify(program)}, ${address}, ${values.length})`;
      const source = native.stringToNewUTF8(call);
      deadline = performance.now() + milliseconds;
      isRunning = true;
      native._PyRun_SimpleString(source);
      isRunning = false;
      // Memory never shrinks, so a worker that took much makes way for a small one.
      if (openFiles() !== clean.openFiles || native.HEAPU8.length > mostMemory / 2) spend();
    } catch {
      spend();
    }
    post({ done: true });
  };
  post({ done: true });
}
