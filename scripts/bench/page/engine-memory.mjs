/** Runs in the page, before its script. `engineBytes()` then gives the size of all the engine's memories. */
export function keepEngineMemory() {
  const { instantiate } = WebAssembly;
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  const engineBytes = () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
  Object.assign(window, { engineBytes });
  Object.assign(WebAssembly, {
    async instantiate(/** @type {WebAssembly.Module} */ module, /** @type {any} */ imports) {
      const instance = await instantiate(module, imports);
      const memory = Object.values(instance.exports).find((each) => "buffer" in Object(each));
      memories.push(/** @type {WebAssembly.Memory} */ (memory));
      return instance;
    },
  });
}
