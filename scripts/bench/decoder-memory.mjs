// Loads a model, reads some tokens, and prints this process's peak memory in MB and the seconds.

import { pathToFileURL } from "node:url";
import { realModel } from "../models/download.mjs";
import { fromRoot } from "../support/paths.mjs";
import { milliseconds } from "./measure.mjs";

const [name = "", count] = process.argv.slice(2);
const { loadModel } = await import(pathToFileURL(fromRoot("dist/lib/posenc.js")).href);
const model = await loadModel((await realModel(name)).files);
const tokens = Array.from({ length: Number(count) }, (_, at) => at);
const seconds = milliseconds(() => model.run({ tokens })) / 1000;
console.log(JSON.stringify({ megabytes: (1024 * process.resourceUsage().maxRSS) / 1e6, seconds }));
