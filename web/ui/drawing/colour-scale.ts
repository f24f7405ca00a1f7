import type { Palette } from "../styles/palette.ts";

/** Odd, so that zero has a shade of its own. */
const SHADES = 255;
const MIDDLE = (SHADES - 1) / 2;

const channels = (hex: string) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

const ramps = new WeakMap<Palette, Uint8ClampedArray>();

function rampOf(palette: Palette): Uint8ClampedArray {
  const known = ramps.get(palette);
  if (known) return known;
  const stops = palette.diverging.map(channels);
  const ramp = new Uint8ClampedArray(SHADES * 4);
  for (let shade = 0; shade < SHADES; shade++) {
    const place = (shade / (SHADES - 1)) * (stops.length - 1);
    const [from = [], to = []] = [stops[Math.floor(place)], stops[Math.ceil(place)]];
    const mixed = from.map((value, channel) => value + ((to[channel] ?? 0) - value) * (place % 1));
    ramp.set([...mixed, 255], shade * 4);
  }
  ramps.set(palette, ramp);
  return ramp;
}

const shadeOf = (fromMiddle: number) =>
  Math.max(0, Math.min(SHADES - 1, (fromMiddle + MIDDLE + 0.5) | 0));

/** The diverging scale, centred on zero and full at ±`bound`. */
export class ColourScale {
  readonly #bytes: Uint8ClampedArray;
  readonly #pixels: Uint32Array;
  readonly #gain: number;

  constructor(
    palette: Palette,
    readonly bound: number,
  ) {
    this.#bytes = rampOf(palette);
    this.#pixels = new Uint32Array(this.#bytes.buffer);
    this.#gain = MIDDLE / bound;
  }

  /** Colours pixels, laid over ImageData, one for each value. */
  paint(pixels: Uint32Array, values: Float32Array): void {
    const [shades, gain] = [this.#pixels, this.#gain];
    for (let x = 0; x < pixels.length; x++)
      pixels[x] = shades[shadeOf((values[x] as number) * gain)] as number;
  }

  css(value: number): string {
    const at = shadeOf(value * this.#gain) * 4;
    return `rgb(${this.#bytes.subarray(at, at + 3).join(",")})`;
  }
}

/** A round end for a scale that must reach all these values. */
export function boundOf(...lists: ArrayLike<number>[]): number {
  let largest = 0;
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) largest = Math.max(largest, Math.abs(list[i] as number));
  }
  if (largest === 0) return 1;
  const unit = 10 ** Math.floor(Math.log10(largest)) / 2;
  return Math.ceil(largest / unit - 1e-6) * unit;
}

/** The ends of a legend for these values. It leaves out a sign that none of them has. */
export function rangeOf(...lists: Float32Array[]): [low: number, high: number] {
  const bound = boundOf(...lists);
  const has = (sign: number) => lists.some((list) => list.some((value) => sign * value > 0));
  return [has(-1) ? -bound : 0, has(1) || !has(-1) ? bound : 0];
}
