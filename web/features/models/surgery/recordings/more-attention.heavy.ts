export { default } from "./more-attention.json" with { type: "json" };
