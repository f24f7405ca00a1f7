// The page's own code, for the scripts that record with it. They read this through `importSource`.
import { sharedEngine } from "../../web/engine/load.ts";

export * from "../../web/features/checker/array-files/safetensors.ts";
export * from "../../web/features/models/decoder/load.ts";
export * from "../../web/features/models/decoder/studies.ts";
export * from "../../web/features/models/decoder/surgeon.ts";
export * from "../../web/features/models/hub.ts";
export * from "../../web/features/models/surgery/recordings/recordings.ts";
export * from "../../web/features/models/surgery/settings.ts";
export * from "../../web/features/models/surgery/wanted.ts";
export * from "../../web/support/pieces.ts";

// Loaded now, because `import()` stops working once `importSource` has returned.
export const engine = await sharedEngine();
