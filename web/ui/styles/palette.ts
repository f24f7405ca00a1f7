const light = {
  page: "#ffffff",
  panel: "#f5f6f8",
  card: "#ffffff",
  ink: "#1c2128",
  muted: "#59626d",
  line: "#dfe1e4",
  outline: "#838b95",
  accent: "#1d5bbf",
  onAccent: "#ffffff",
  good: "#1a7340",
  bad: "#b42318",
  meaning: "#00756a",
  position: "#a85400",
  sum: "#6b3fd4",
  /** From most negative to most positive. Blue against red holds for colour-blind readers. */
  diverging: ["#1d4f91", "#7fb0d9", "#f4f3f0", "#e995a8", "#a3123f"],
};

export type Palette = typeof light;

const dark: Palette = {
  page: "#14171c",
  panel: "#1b1f26",
  card: "#222730",
  ink: "#e6e9ed",
  muted: "#a3acb8",
  line: "#343b46",
  outline: "#747e8c",
  accent: "#8ab8ff",
  onAccent: "#10151d",
  good: "#6fd69a",
  bad: "#ff9a8f",
  meaning: "#4fd6c0",
  position: "#f5b153",
  sum: "#bda4ff",
  diverging: ["#8cc8ff", "#3470ad", "#262b33", "#b04462", "#ffa3b8"],
};

export const palettes = { light, dark };

export type Theme = keyof typeof palettes;
