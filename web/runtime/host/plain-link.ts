// The part of a link that is in its query. link.ts adds the fragment, which takes a compressor.

import type { FigureSettings, View } from "../course.ts";

/**
 * Links, teachers' files and bookmarks leave out the settings that are at their defaults. So each
 * row holds the defaults of one version that the next version changed, starting with version 1.
 * To change a default, add a row: that also starts a new version. Write a number with "~" if its
 * range depends on other settings.
 */
const FORMER_DEFAULTS: FigureSettings[] = [
  {
    checker: { example: "none" },
    clocks: { stage: "bits", position: "11" },
    distance: { positions: "64", position: "~10", offset: "~14" },
    lab: { question: "positions" },
    order: { preset: "scrambled" },
    pipeline: { example: "short" },
    quiz: { set: "lesson" },
    surgery: { operation: "shuffle" },
    waves: { pair: "~6" },
  },
];

export const VIEW_VERSION = FORMER_DEFAULTS.length + 1;

/** Longer values go compressed into the fragment, which is never sent to a server. */
const LONGEST_PLAIN_VALUE = 200;

const PAGE_PARAMETER = /^(lang|theme|embed|view|path|answer|chapter|tools|v)$/;
const SETTING = /^([a-z]+)\.([a-z-]+)$/;

/** Any other parameter is the host's. It is not read, and stays in the address as it is. */
const isOwn = (name: string): boolean => PAGE_PARAMETER.test(name) || SETTING.test(name);

export type LinkProblem = "damaged" | "newer" | "tooLong";

export interface ReadLink {
  link: View;
  problem?: LinkProblem;
}

export function viewOf(parameters: Iterable<[string, string]>): View {
  const page = new Map<string, string>();
  const figures = new Map<string, Record<string, string>>();
  for (const [key, value] of parameters) {
    const [, figure, setting] = SETTING.exec(key) ?? [];
    if (figure && setting) figures.set(figure, { ...figures.get(figure), [setting]: value });
    else page.set(key, value);
  }
  return { page: Object.fromEntries(page), figures: Object.fromEntries(figures) };
}

export const queryOf = (figures: FigureSettings): [string, string][] =>
  Object.entries(figures).flatMap(([figure, values]) =>
    Object.entries(values).map(([name, value]): [string, string] => [`${figure}.${name}`, value]),
  );

export const longValuesOf = ({ figures }: View): [string, string][] =>
  queryOf(figures).filter(([, value]) => value.length > LONGEST_PLAIN_VALUE);

/** Whether a teacher's link shows the quiz. */
const assignsQuiz = ({ page }: View): boolean =>
  page.embed ? page.embed.includes("quiz") : page.tools === "no";

/**
 * A stored view of any version, with the settings that open it as it was. A figure that it does not
 * set follows today's defaults, except a teacher's quiz, on whose questions grades depend.
 * `source` is "course" for a teacher's file, or that file for a view that lies on top of one.
 */
export function upgraded<Stored extends View>(view: Stored, source?: "course" | View): Stored {
  const figures = { ...view.figures };
  const beneath = source === "course" ? undefined : source?.figures;
  const hasQuiz =
    source === "course" ? (view.page.embed ?? "quiz").includes("quiz") : assignsQuiz(view);
  for (const row of FORMER_DEFAULTS.slice((view.version ?? 1) - 1)) {
    for (const [name, defaults] of Object.entries(row)) {
      const isSet = Object.keys(figures[name] ?? {}).length > 0;
      if (name === "quiz" ? beneath || !(isSet || hasQuiz) : !isSet) continue;
      const missing = Object.entries(defaults).filter(([key]) => !beneath?.[name]?.[key]);
      figures[name] = { ...Object.fromEntries(missing), ...figures[name] };
    }
  }
  // In version 1, the chapter "order" also held what is now the chapter "attention".
  for (const name of (view.version ?? 1) === 1 ? ["assignment", "builder"] : []) {
    const chapters = figures[name]?.chapters?.replace(/\border\b/, "attention,order");
    if (chapters) figures[name] = { ...figures[name], chapters };
  }
  // The builder's draft holds the settings of its preview as a query.
  if (figures.builder?.starting) {
    const preview = viewOf(new URLSearchParams(figures.builder.starting));
    const query = queryOf(upgraded({ ...preview, version: view.version }).figures);
    figures.builder = { ...figures.builder, starting: String(new URLSearchParams(query)) };
  }
  return { ...view, figures, version: VIEW_VERSION };
}

/** `course` is the teacher's file that the link opens, if it opens one. */
export function readParameters(parameters: Iterable<[string, string]>, course?: View): ReadLink {
  const {
    page: { v = "1", answer, ...page },
    figures,
  } = viewOf([...parameters].filter(([name]) => isOwn(name)));
  // `answer=ID` is short for the tool Ask, opened at that answer.
  if (answer) [page.view, figures.ask] = ["ask", { answer }];
  const version = Number(v);
  if (!(Number.isInteger(version) && version >= 1 && version <= VIEW_VERSION))
    return { link: { page, figures }, problem: "newer" };
  return { link: { page, figures: upgraded({ page, figures, version }, course).figures } };
}

/** The address of this view, without its long values. */
export function writePlainLink(base: URL, { page, figures }: View): URL {
  const settings = queryOf(figures);
  const url = new URL(base);
  const plain = settings.filter(([, value]) => value.length <= LONGEST_PLAIN_VALUE);
  const version =
    settings.length > 0 || assignsQuiz({ page, figures }) ? [["v", String(VIEW_VERSION)]] : [];
  const hosts = [...base.searchParams].filter(([name]) => !isOwn(name));
  url.search = String(
    new URLSearchParams([...hosts, ...Object.entries(page), ...version, ...plain]),
  );
  url.hash = "";
  return url;
}
