/** The wide layout, shrunk to the 680 pixels that fit A4 and Letter, so that a figure fits one page. */
export const ON_PAPER = { width: "1000px", zoom: "0.68" };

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
