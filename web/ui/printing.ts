/** Fits A4 and Letter, inside their usual margins. */
export const PAPER_PIXELS = 680;

let printing = false;

export const isPrinting = (): boolean => printing;

/** Calls back when printing starts and when it ends, until the returned function is called. */
export function watchPrinting(onChange: () => void): () => void {
  const listener = ({ type }: Event) => {
    printing = type === "beforeprint";
    onChange();
  };
  const types = ["beforeprint", "afterprint"];
  for (const type of types) addEventListener(type, listener);
  return () => {
    for (const type of types) removeEventListener(type, listener);
  };
}
