import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";
import { environmentWithFont } from "../../scripts/setup/fonts.mjs";

// Playwright and Puppeteer cannot drive WebKitGTK. It speaks W3C WebDriver, of which this needs little.

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function startWebKit(driverPath) {
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1000x24"];
  const display = spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
  const DISPLAY = `:${String(await once(display.stdout, "data")).trim()}`;
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], {
    env: { ...environmentWithFont("DejaVu Sans"), DISPLAY },
    stdio: "ignore",
  });
  const stop = () => [driver, display].map((child) => child.kill());

  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId, capabilities } = await vi
    .waitFor(() => send("GET", "/status"), 10_000)
    .then(() => send("POST", "/session", { capabilities: {} }))
    .catch((error) => {
      stop();
      throw error;
    });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  const evaluate = (expression) =>
    post("/execute/sync", { script: `return ${expression}`, args: [] });
  const element = async (expression) => `/element/${Object.values(await evaluate(expression))[0]}`;
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => post("/url", { url }),
    evaluate,
    click: async (expression) => post(`${await element(expression)}/click`),
    type: async (expression, text) => post(`${await element(expression)}/value`, { text }),
    close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
  };
}
