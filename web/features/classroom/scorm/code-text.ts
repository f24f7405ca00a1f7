// A report holds one line, and its cells lose spaces. Python needs its lines and indents back, so both
// are written as signs. The space after each line only lets the report wrap it.

const END = "∎";

export const writeCode = (code: string): string =>
  code
    .replace(/[%↵·∎<>&\\]|(?![\n ])[\s\p{Cc}]/gu, (sign) => encodeURIComponent(sign))
    .replaceAll(" ", "·")
    .replaceAll("\n", "↵ ") + END;

/** Without its last sign, the code was too long for the report. */
export function readCode(written: string): { code: string; isCut: boolean } {
  const code = written
    .replace(/[\s∎]/g, "")
    .replaceAll("·", " ")
    .replaceAll("↵", "\n")
    .replace(/(%[\dA-F]{2})+/g, (escaped) =>
      new TextDecoder().decode(
        Uint8Array.from(escaped.slice(1).split("%"), (byte) => Number.parseInt(byte, 16)),
      ),
    );
  return { code, isCut: !written.endsWith(END) };
}
