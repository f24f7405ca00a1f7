import createNative, { type MainModule } from "./generated/native.js";

/** An instance with memory of its own. */
export const instantiate = (module: WebAssembly.Module): Promise<MainModule> =>
  new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      return {};
    };
    createNative({ instantiateWasm }).then(resolve, reject);
  });
