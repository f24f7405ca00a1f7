import { DELIVERY } from "./script.ts";

/** Printing lets no request finish, so until it ends a part is fetched the blocking way. */
let isPrinting = false;
/** For each download under way, a blocking attempt at it. */
const printLoaders = new Set<() => void>();

export function hurryWhilePrinting(): void {
  addEventListener("beforeprint", () => {
    isPrinting = true;
    for (const hurry of printLoaders) hurry();
  });
  addEventListener("afterprint", () => (isPrinting = false));
}

/** Gives nothing from a file, in a sandbox, or under a policy that forbids inline scripts. */
function downloadBlocking(address: URL): unknown {
  if (address.origin !== origin || address.protocol === "file:") return undefined;
  const script = document.createElement("script");
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    if (request.status === 200) script.text = request.responseText;
    document.head.appendChild(script).remove();
  } catch {
    // The script element that is also trying will report the failure.
  }
  return Reflect.get(script, DELIVERY);
}

/** A part's function, or nothing if the request fails. Only a classic script loads from a file and in a sandbox. */
export function download<Code>(address: URL): Promise<Code | undefined> {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    function finish(code: unknown): void {
      printLoaders.delete(hurry);
      script.remove();
      resolve(code as Code | undefined);
    }
    function hurry(): void {
      const code = downloadBlocking(address);
      if (code) finish(code);
    }
    printLoaders.add(hurry);
    if (isPrinting) hurry();
    if (!printLoaders.has(hurry)) return;
    // A cut file, or a sign-in page in its place, loads well but delivers nothing.
    script.onload = script.onerror = () => finish(Reflect.get(script, DELIVERY));
    script.src = address.href;
    document.head.append(script);
  });
}
