import { sharedEngine } from "../engine/load.ts";
import { lightParts } from "../runtime/parts/script.ts";
import { retryLoading } from "../ui/loading/loading.ts";

/**
 * Paper shows every figure. Where a part cannot be fetched once printing has begun (see
 * runtime/parts/download.ts), the keys for printing wait for all the parts, and a print from the
 * browser's menu says what it lacks and leaves the next one whole.
 */
export function loadForPrinting(): void {
  const { script, load } = posencLoader;
  if (!script.addresses) return;
  // What fails here is asked for again as the page prints, and then says so.
  const loadAll = () => Promise.allSettled([load(lightParts(script.manifest)), sharedEngine()]);
  addEventListener("beforeprint", retryLoading);
  addEventListener("afterprint", loadAll);
  // In a frame, the keys print the host's page.
  if (parent !== window) return;
  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, shiftKey, altKey, repeat } = event;
    const isMac = navigator.platform.startsWith("Mac");
    if (key !== "p" || !(isMac ? metaKey : ctrlKey) || shiftKey || altKey || repeat) return;
    event.preventDefault();
    void loadAll().then(() => print());
  });
}
