/**
 * The build gives Chart.js this in place of its colour library. Chart.js would use that to animate
 * colours, which these charts never do, and to darken a point under the pointer.
 */
export class Color {
  constructor(private readonly written: string) {}
  saturate = () => this;
  darken = () => this;
  hexString = () => this.written;
}
