import { upgraded, VIEW_VERSION } from "./host/plain-link.ts";

/** Settings as text, by figure and then by name. */
export type FigureSettings = Record<string, Record<string, string>>;

/** The block at the top of the screen, and the share of its height that is above it. */
export interface Place {
  block: string;
  share: number;
  /** Pixels to leave above it. */
  margin?: number;
}

/** What a link says, or a teacher's file. */
export interface View {
  /** Of a stored view: the `VIEW_VERSION` whose defaults its settings count on. Without it, 1. */
  version?: number;
  /** Parameters of the page itself, such as `lang`. */
  page: Record<string, string>;
  figures: FigureSettings;
  /** Where the reader was, if this is a visit to return to. */
  place?: Place;
}

export interface Course extends View {
  /** It reports to a learning management system. */
  scorm?: boolean;
}

export const readCourse = (attribute: string): Course | undefined =>
  attribute ? upgraded(JSON.parse(attribute), "course") : undefined;

export const writeCourse = (course: Course): string =>
  JSON.stringify({ ...course, version: VIEW_VERSION });
