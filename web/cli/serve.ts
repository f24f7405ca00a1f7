import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4173;

/** Only these and the parts are served, so no path can lead anywhere else. */
const FILES = new Map([
  ["index.html", "text/html; charset=utf-8"],
  ["posenc.js", "text/javascript"],
  ["posenc-offline.html", "text/html; charset=utf-8"],
  ["posenc-scorm.zip", "application/zip"],
]);
const PART = /^parts\/[\w-]+\.js$/;

const listen = (server: Server, port: number) =>
  new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(port, LOOPBACK, resolve),
  );

/** Serves the built lesson, and returns its address. With no port given, a free one will do. */
export async function serve(folder: URL, port: number | undefined): Promise<string> {
  const server = createServer(async (request, response) => {
    const name = request.url?.split("?")[0]?.slice(1) || "index.html";
    const type = PART.test(name) ? "text/javascript" : FILES.get(name);
    const body = type && (await readFile(new URL(name, folder)).catch(() => undefined));
    response
      .writeHead(body ? 200 : 404, { "Content-Type": (body && type) || "text/plain" })
      .end(body || "Not found");
  });
  await listen(server, port ?? USUAL_PORT).catch((error) =>
    port === undefined ? listen(server, 0) : Promise.reject(error),
  );
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
