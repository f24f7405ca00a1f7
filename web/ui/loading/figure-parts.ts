import { outline } from "../../content/index.ts";
import { importEngine } from "../../engine/load.ts";
import { lazyFor } from "../../support/lazy.ts";
import { define } from "../elements/element.ts";
import { textPart } from "./text-parts.ts";

/** What is known of a figure before its code is loaded. */
export interface FigureOutline {
  height: number;
  controlsBeside?: boolean;
  settings: string[];
  slides?: Record<string, string>[];
}

interface Entry extends FigureOutline {
  importer(): Promise<CustomElementConstructor>;
}

const figures = new Map<string, Entry>();

/** page/figures.ts lists them here, so that one figure can show another without importing it. */
export const listFigure = (name: string, entry: Entry): unknown => figures.set(name, entry);

export const figureOutline = (name: string): FigureOutline | undefined => figures.get(name);

/** Defines a figure's element, once its code, its text in this language and the engine are there. */
export const figurePart = lazyFor(async (name: string, language: string) => {
  const isFirst = name === outline.figures[0];
  const [element] = await Promise.all([
    figures.get(name)?.importer(),
    textPart(language, isFirst ? "opening" : "rest").load(),
    isFirst || importEngine(),
  ]);
  if (element) define(`posenc-${name}`, element);
});
