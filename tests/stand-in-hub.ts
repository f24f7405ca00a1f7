import { createServer } from "node:http";

/**
 * Serves one model's files as huggingface.co does: large ones through a redirect, with ranges, to any
 * origin. The first part of the path names how it behaves.
 */
export async function startHub(fileOf) {
  const requests = [];
  const server = createServer((request, response) => {
    const [, habit, file] = request.url.split(/[/?]/);
    const isWeights = file === "model.safetensors";
    const [begin, last] = request.headers.range?.match(/\d+/g).map(Number) ?? [];
    response
      .setHeader("Access-Control-Allow-Origin", "*")
      .setHeader("Access-Control-Expose-Headers", "Content-Range");
    if (Number(habit)) return response.writeHead(Number(habit)).end("Repository not found");
    if (isWeights && !request.url.endsWith("?cdn"))
      return response.writeHead(302, { Location: `${request.url}?cdn` }).end();
    const bytes = Buffer.from(fileOf(file, habit));
    if (begin !== undefined)
      return response
        .writeHead(206, { "Content-Range": `bytes ${begin}-${last}/${bytes.length}` })
        .end(bytes.subarray(begin, last + 1));
    requests.push(`${habit}/${file}`);
    if (!isWeights || !["drops", "cuts", "hangs"].includes(habit)) return response.end(bytes);
    const half = bytes.subarray(0, bytes.length >> 1);
    if (habit === "cuts") return response.end(half);
    response
      .writeHead(200, { "Content-Length": bytes.length })
      .write(half, () => habit === "drops" && response.destroy());
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    /** The whole files that were asked for. */
    requests,
    folder: (habit) => `http://127.0.0.1:${server.address().port}/${habit}/`,
    close: () => server.close().closeAllConnections(),
  };
}
