/**
 * What Lit takes for the global object, so that it leaves nothing on a host's page and shares
 * nothing with a host's own Lit. The build injects it: see scripts/build/lit.mjs.
 */
export const litScope = {
  ShadowRoot,
  trustedTypes: Reflect.get(globalThis, "trustedTypes"),
};
