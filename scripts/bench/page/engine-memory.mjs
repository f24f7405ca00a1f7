/** Runs in the page, before its script. It leaves the engine's memory in `engineMemory`. */
export function keepEngineMemory() {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(/** @type {WebAssembly.Module} */ module, /** @type {any} */ imports) {
      const instance = await instantiate(module, imports);
      const memory = Object.values(instance.exports).find((each) => "buffer" in Object(each));
      Object.assign(window, { engineMemory: memory });
      return instance;
    },
  });
}
