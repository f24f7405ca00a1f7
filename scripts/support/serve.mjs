import { root } from "./paths.mjs";

/**
 * Serves dist/ on loopback, at PORT or the next free port, compressed as a static host would.
 * @param {import("vite").Plugin[]} [plugins]
 */
export async function startServer(plugins = []) {
  const { preview } = await import("vite");
  const server = await preview({
    configFile: false,
    root,
    appType: "mpa",
    plugins,
    preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 4173) },
  });
  return { address: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}

/** @param {import("vite").Plugin[]} [plugins] */
export async function serveSite(plugins) {
  const { address } = await startServer(plugins);
  console.log(`\nposenc is running at ${address} (Ctrl+C stops it)`);
}
