import { join } from "node:path";
import { ensureEnvironment } from "./environment.mjs";

const TORCH = ["pytorch-cpu=2.14.1", "numpy", "python=3.13"];

/** The path of a Python that has NumPy and PyTorch. */
export const ensurePython = async () =>
  join(await ensureEnvironment("pytorch", TORCH, "NumPy and PyTorch"), "bin/python");
