/** The build wraps the whole bundle in a function of this name. */
declare function posencBundle(): void;

const element =
  typeof document === "undefined" ? null : (document.currentScript as HTMLScriptElement | null);

/** The address that the script was loaded from; empty if it is inline. */
export const ownAddress = element?.src ?? "";

/** Only posenc's own page has this. In any other, the script defines elements and nothing else. */
export const pageAttribute = element?.getAttribute("data-page") ?? undefined;

/** The script's text, with no fetch. */
export const ownSource = (): string => `(${posencBundle})();`;
