import { strToU8, Zip, ZipPassThrough } from "fflate";

/** A fixed date, so that one build gives one ZIP. */
const DATE = new Date(2026, 0, 1);

/** Takes its bytes already deflated, since the platform packs them 4% tighter than fflate does. */
class Deflated extends ZipPassThrough {
  constructor(
    name: string,
    private readonly deflated: Uint8Array<ArrayBuffer>,
  ) {
    super(name);
    this.compression = 8;
    this.mtime = DATE;
  }

  protected override process(): void {
    this.ondata(null, this.deflated, true);
  }
}

export async function zipOf(files: Record<string, string>): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, text] of Object.entries(files)) {
    const deflating = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
    const file = new Deflated(name, new Uint8Array(await new Response(deflating).arrayBuffer()));
    zip.add(file);
    file.push(strToU8(text), true);
  }
  zip.end();
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
