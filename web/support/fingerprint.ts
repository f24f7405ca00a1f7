/** A short, stable name for a text. It is not for security. */
export function fingerprint(text: string, length: number): string {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(at), 0x85ebca6b) ^ (second >>> 13);
  }
  return [first, second]
    .map((half) => (half >>> 0).toString(36).padStart(6, "0").slice(-6))
    .join("")
    .slice(0, length);
}

/** Ten letters and digits. `crypto.randomUUID` is missing on plain http, which schools still use. */
export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 36).toString(36)).join("");
