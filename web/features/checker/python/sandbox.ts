// Python's worker lives in a sandboxed frame. The frame's origin is opaque, so it has no storage and no
// way into the page, and its policy, which the worker inherits, allows no request of any kind.

import { strFromU8, unzipSync } from "fflate";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { countdown } from "../../../support/countdown.ts";
import harness from "./harness.py?raw";
import { type Start, serve } from "./worker.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
const MOST_MEMORY = 512 * 2 ** 20;
/** In seconds: for the frame to answer, and then for Python to start. */
const PATIENCE = { frame: 10, python: 120 };

/** The frame's whole script. It takes one message, and never listens to its worker. */
function startWorker({ data: { script, start }, ports: [port, status] }: MessageEvent): void {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onerror = () => status?.postMessage("failed");
  worker.postMessage(start, port ? [port] : []);
  status?.postMessage("started");
}

export interface Sandbox {
  /** What comes from it is untrusted. */
  port: MessagePort;
  close(): void;
}

/** Starts Python from the pack's ZIP. */
export function openSandbox(archive: ArrayBuffer): Promise<Sandbox> {
  const { "pyodide.js": pyodide = new Uint8Array(), ...files } = unzipSync(new Uint8Array(archive));
  const start = { files, harness, mostMemory: MOST_MEMORY } as Start;
  const script = `${strFromU8(pyodide)}
    addEventListener("message", ({ data, ports }) => (${serve})(ports[0], data).catch(reportError), { once: true });`;
  const [{ port1: port, port2 }, status] = [new MessageChannel(), new MessageChannel()];
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.style.setProperty("display", "none", "important");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <script>addEventListener("message", (event) => event.source === parent && (${startWorker})(event))</script>`;
  frame.onload = () =>
    frame.contentWindow?.postMessage({ script, start }, "*", [port2, status.port2]);
  function close(): void {
    port.close();
    frame.remove();
  }

  return new Promise((resolve, reject) => {
    let patience = countdown(PATIENCE.frame, fail);
    function settle(): void {
      patience.stop();
      status.port1.close();
    }
    function fail(): void {
      settle();
      close();
      reject(new EngineError({ code: "python_blocked" }));
    }
    status.port1.onmessage = ({ data }) => {
      if (data !== "started") return fail();
      patience.stop();
      patience = countdown(PATIENCE.python, fail);
    };
    port.onmessage = () => {
      settle();
      resolve({ port, close });
    };
    document.documentElement.append(frame);
  });
}
