import { InsideFigure } from "./inside.ts";
import { definition } from "./settings.ts";

export default class Inside extends InsideFigure {
  static override definition = definition;
}
