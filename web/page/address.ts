import type { View } from "../formats/course.ts";
import { type LinkProblem, longValuesOf, writePlainLink } from "../host/plain-link.ts";

/** The address of a view. The compressor is loaded only for long text. */
export async function addressOf(
  view: View,
): Promise<{ url: URL; problem?: LinkProblem | "unsaved" }> {
  const hasLongText = () => longValuesOf(view).length > 0;
  const packer = hasLongText() ? await import("../host/link.ts").catch(() => undefined) : undefined;
  const base = new URL(location.href);
  return (
    packer?.writeLink(base, view) ?? {
      url: writePlainLink(base, view),
      problem: hasLongText() ? "unsaved" : undefined,
    }
  );
}
