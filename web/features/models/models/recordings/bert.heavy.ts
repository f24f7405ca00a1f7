export { default } from "./bert.json" with { type: "json" };
