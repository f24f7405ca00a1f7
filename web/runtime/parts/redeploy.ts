// Updating a site removes the parts that an open page has yet to load. That page then reloads.

import type { View } from "../course.ts";

/** In sessionStorage. This one, with a script's address after it, says that a reload has left that script. */
const LEFT = "posenc.left.";
/** The settings, since the address may lack the latest, and long text needs a part that is gone. */
const CARRIED = "posenc.carried-view";

/** A request that hangs would take up one of the few connections to the server. */
const PATIENCE_MILLISECONDS = 15_000;

let shownView: View | undefined;

/** The page changes this view in place, and a reload for a new version takes it along. */
export function carryView(view: View): void {
  shownView = view;
}

/** The text of the view that such a reload has brought. */
let brought: string | null = null;

export function carriedView(): View | undefined {
  try {
    brought ??= sessionStorage.getItem(CARRIED);
    sessionStorage.removeItem(CARRIED);
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return brought && arrival?.type === "reload" ? JSON.parse(brought) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the server now has this page with another script, and has that script too. */
async function isReplaced(ownScript: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const response = await fetch(location.href, { cache: "reload", signal });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const address = page.querySelector("script[data-page]")?.getAttribute("src");
  const script = address && new URL(address, response.url).href;
  return !!script && script !== ownScript && (await fetch(script, { method: "HEAD", signal })).ok;
}

function keepView(): void {
  if (shownView) sessionStorage.setItem(CARRIED, JSON.stringify(shownView));
}

/** Only for posenc's own page: a host's page is not posenc's to reload. */
export function reloadAfterRedeploy(): void {
  const ownScript = posencLoader.element?.src;
  if (!ownScript || !location.protocol.startsWith("http")) return;
  async function check(script: string): Promise<void> {
    // A cache may answer the reload with the old page, so each version is left only once.
    const wasLeft = () => sessionStorage.getItem(LEFT + script) !== null;
    if (wasLeft() || !(await isReplaced(script)) || wasLeft()) return;
    keepView();
    sessionStorage.setItem(LEFT + script, "yes");
    // The reader can still type until the new page comes.
    addEventListener("pagehide", keepView);
    location.reload();
  }
  // With no server or no storage, the part's notice stays.
  posencLoader.onFailure = () => void check(ownScript).catch(() => undefined);
}
