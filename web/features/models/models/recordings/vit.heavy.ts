export { default } from "./vit.json" with { type: "json" };
