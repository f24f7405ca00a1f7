import { availableParallelism } from "node:os";
import { median, repeat, speedUp } from "../measure.mjs";
import { train } from "./lab.mjs";
import { inChromium, LAPTOP } from "./visit.mjs";

const TURNS = 5;
const COMPARISON = {
  query: "embed=lab&lab.question=free&lab.schemes=none,sinusoidal,learned,lstm&lab.steps=2000",
  figure: "posenc-lab",
  button: "Train",
  result: ".verdict b",
};

export const benchPool = inChromium(async (visit) => {
  // The pool takes its size from this.
  const secondsOn = (/** @type {number} */ cores) =>
    visit(LAPTOP, async (each) => {
      await each.page.addInitScript(
        `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`,
      );
      return (await train(each, COMPARISON, { isTraced: false })).seconds;
    });
  const turns = await repeat(TURNS, async () => ({
    one: await secondsOn(1),
    two: await secondsOn(2),
  }));
  const [one, two] = [median(turns.map((turn) => turn.one)), median(turns.map((turn) => turn.two))];
  return [
    speedUp(
      `Four models on ${availableParallelism()} cores, ${two.toFixed(2)} s on two workers against ${one.toFixed(2)} s on one`,
      one / two,
      1.6,
    ),
  ];
});
