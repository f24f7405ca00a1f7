import { InsideFigure } from "../inside/inside.ts";
import { definition } from "./settings.ts";

export default class Recap extends InsideFigure {
  static override definition = definition;
}
