import { root } from "./paths.mjs";

/**
 * Serves dist/ on loopback, at PORT or the next free port, and prints the address.
 * @param {import("vite").Plugin[]} [plugins]
 */
export async function serveSite(plugins = []) {
  const { preview } = await import("vite");
  const server = await preview({
    configFile: false,
    root,
    appType: "mpa",
    plugins,
    preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 4173) },
  });
  console.log(`\nposenc is running at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it)`);
}
