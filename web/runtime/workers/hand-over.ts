import { transfer } from "comlink";

/** Smaller buffers are copied in a moment. */
const LEAST_BYTES = 2 ** 22;

function largeBuffersIn(value: unknown): ArrayBufferLike[] {
  const buffer = ArrayBuffer.isView(value) ? value.buffer : value;
  if (buffer instanceof ArrayBuffer) return buffer.byteLength >= LEAST_BYTES ? [buffer] : [];
  return value instanceof Object ? Object.values(value).flatMap(largeBuffersIn) : [];
}

/** Has a message move the large buffers in `given`, which its sender can then no longer read. */
export const handingOver = <Message extends object>(message: Message, given: unknown): Message =>
  transfer(message, [...new Set(largeBuffersIn(given))] as ArrayBuffer[]);
