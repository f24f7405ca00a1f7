import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { assignmentSettings } from "../../quiz/assignment-settings.ts";

export interface Values {
  heading: string;
  instructions: string;
  chapters: string;
}

const { heading, instructions, chapters } = assignmentSettings;

export const definition: FigureDefinition<Values> = {
  name: "assignment",
  title: (text) => text.assignment.title,
  height: 80,
  settings: { heading, instructions, chapters },
};
