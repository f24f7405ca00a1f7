import { generate } from "lean-qr/nano";

/** One pixel a module, black on white in either theme. Undefined if the address is too long for one. */
export function qrCode(address: string): HTMLCanvasElement | undefined {
  const canvas = document.createElement("canvas");
  try {
    generate(address).toCanvas(canvas, { off: [255, 255, 255] });
  } catch {
    return undefined;
  }
  return Object.assign(canvas, { ariaHidden: "true" });
}
