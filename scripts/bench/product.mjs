import { ensurePageToolchain } from "../setup/toolchain.mjs";
import { run } from "../support/commands.mjs";
import { speedUp } from "./measure.mjs";

/** @type {import("./measure.mjs").Benchmark} */
export async function benchProduct() {
  const { env } = await ensurePageToolchain();
  await run("cmake", ["--build", "--preset", "wasm", "--target", "product_bench"], {
    env,
    quiet: true,
  });
  const output = await run(process.execPath, ["build/wasm/product_bench.cjs"], { quiet: true });
  return output
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => {
      const [shape, ours, eigen] = line.split(" ");
      return speedUp(
        `${shape}, ${ours} GFLOP/s against Eigen's ${eigen}`,
        Number(ours) / Number(eigen),
        1,
      );
    });
}
