// The part of a link that is in its query. link.ts adds the fragment, which takes a compressor.

import type { FigureSettings, View } from "../course.ts";

const VERSION = "1";
/** Longer values go compressed into the fragment, which is never sent to a server. */
const LONGEST_PLAIN_VALUE = 200;

/** Any other parameter is the host's. It is not read, and stays in the address as it is. */
const OWN = /^(lang|theme|embed|view|chapter|tools|v|[a-z]+\.[a-z]+)$/;

export type LinkProblem = "damaged" | "newer" | "tooLong";

export interface ReadLink {
  link: View;
  problem?: LinkProblem;
}

export function viewOf(parameters: Iterable<[string, string]>): View {
  const page = new Map<string, string>();
  const figures = new Map<string, Record<string, string>>();
  for (const [key, value] of parameters) {
    const [, figure, setting] = /^([a-z]+)\.([a-z]+)$/.exec(key) ?? [];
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

export function readParameters(parameters: Iterable<[string, string]>): ReadLink {
  const {
    page: { v: version = VERSION, ...page },
    figures,
  } = viewOf([...parameters].filter(([name]) => OWN.test(name)));
  return { link: { page, figures }, problem: version === VERSION ? undefined : "newer" };
}

/** The address of this view, without its long values. */
export function writePlainLink(base: URL, { page, figures }: View): URL {
  const settings = queryOf(figures);
  const url = new URL(base);
  const plain = settings.filter(([, value]) => value.length <= LONGEST_PLAIN_VALUE);
  const version = settings.length > 0 ? [["v", VERSION]] : [];
  const hosts = [...base.searchParams].filter(([name]) => !OWN.test(name));
  url.search = String(
    new URLSearchParams([...hosts, ...Object.entries(page), ...version, ...plain]),
  );
  url.hash = "";
  return url;
}
