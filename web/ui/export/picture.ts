import type { Locale } from "../../content/locale.ts";
import { visit } from "../../runtime/host/visit.ts";
import { FONT } from "../../support/fonts.ts";
import { escapeMarkup } from "../../support/markup.ts";
import { fitText, textWidth } from "../drawing/svg.ts";
import { palettes } from "../styles/palette.ts";
import { node, placed, writable } from "./nodes.ts";
import type { Drawn, Origin } from "./spec.ts";

// A drawing as a file for a report: under its title, and over its settings and the way to replay it.

const { page, ink, muted, line, accent } = palettes.light;
const [BORDER, LEAST_WIDTH, PNG_DENSITY] = [20, 440, 2];
/** Lines stop short, since the program that opens the file may have a wider font. */
const LINE_SHARE = 0.94;
/** A link can hold pages of text. It is whole in the metadata, and where it is clicked. */
const REPLAY_LINES = 4;
/** Some browsers refuse a canvas with a longer side. */
const LONGEST_SIDE = 8192;

/** Lines of at most this width. A word that is wider still, such as an address, is broken. */
function wrapped(
  text: string,
  width: number,
  size: number,
  weight: number,
  most: number,
): string[] {
  const fits = (words: string) => textWidth(words, size, weight) <= width;
  const lines = [""];
  for (const word of text.split(/(?<=[ &])/)) {
    for (const piece of fits(word) ? [word] : word) {
      if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
      else if (lines.length < most) lines.push(piece);
      else return lines.with(-1, fitText(`${lines.at(-1)}${piece}…`, width, size, weight));
    }
  }
  return lines.filter(Boolean);
}

/** A host's page has no address for a figure's settings, so there the figure's element stands in. */
async function replayOf({ figure, settings, hasAddress, leftOut = [] }: Origin, locale: Locale) {
  const { linkWithout, leftOut: names } = locale.text.common;
  const link = hasAddress ? await visit.linkTo?.({ figure, settings }) : undefined;
  const attributes = Object.entries(settings).map(
    ([name, value]) => ` ${name}="${escapeMarkup(value)}"`,
  );
  const lacking = [...(link?.lacksText ? ["text" as const] : []), ...leftOut].map(
    (each) => names[each],
  );
  return {
    address: link?.address,
    source: link?.address ?? `<posenc-${figure}${attributes.join("")}></posenc-${figure}>`,
    remark: lacking.length > 0 ? locale.fill(linkWithout, { list: locale.list(lacking) }) : "",
  };
}

/** Dublin Core, which drawing programs show as the document's properties. */
function metadataOf(fields: Record<string, string>): Element {
  const rdf = (name: string) =>
    document.createElementNS("http://www.w3.org/1999/02/22-rdf-syntax-ns#", `rdf:${name}`);
  const [all, work] = [rdf("RDF"), rdf("Description")];
  for (const [name, value] of Object.entries(fields))
    work
      .appendChild(document.createElementNS("http://purl.org/dc/elements/1.1/", `dc:${name}`))
      .append(writable(value));
  all.append(work);
  return node("metadata", {}, all);
}

export interface Captioned extends Drawn {
  /** The figure's, unless this is given. */
  title?: string;
  caption?: string;
}

/** A picture inside a document that tells its origin goes without the footer. */
export function svgOf(drawn: Captioned, locale: Locale, footer?: Footer): Element {
  const width = Math.max(drawn.width, LEAST_WIDTH);
  let y = 0;
  const paragraph = (text: string, size: number, fill: string, weight = 400, most = 12) =>
    wrapped(text, LINE_SHARE * width, size, weight, most).map((words) => {
      y += 1.4 * size;
      return node(
        "text",
        { y: y - 0.4 * size, "font-size": size, "font-weight": weight, fill },
        words,
      );
    });
  const title = drawn.title ?? footer?.title ?? "";
  const content = paragraph(title, 17, ink, 700);
  content.push(placed((width - drawn.width) / 2, y + 8, drawn.element));
  y += drawn.height + 14;
  content.push(...paragraph(drawn.caption ?? "", 13, ink));
  const head = [node("title", {}, title)];
  if (footer) {
    const { address, source, remark } = footer;
    const facts = footer.facts.map(([name, value]) => `${name}: ${value}`);
    const description = [`posenc: ${footer.title}`, ...facts].join(" · ");
    content.push(node("path", { d: `M0 ${y + 6}H${width}`, stroke: line }));
    y += 14;
    content.push(...paragraph(description, 11, muted, 400, 30));
    const replay = `${locale.text.common.exports.replay}: ${source}`;
    const lines = paragraph(replay, 11, address ? accent : muted, 400, REPLAY_LINES);
    content.push(
      node(address ? "a" : "g", { href: address }, ...lines),
      ...paragraph(remark, 11, muted),
    );
    head.push(metadataOf({ title, description, source, language: locale.tag }));
  }
  const size = { width: Math.ceil(width + 2 * BORDER), height: Math.ceil(y + 2 * BORDER) };
  return node(
    "svg",
    { ...size, viewBox: `0 0 ${size.width} ${size.height}`, "font-family": FONT, fill: ink },
    ...head,
    node("rect", { ...size, fill: page }),
    placed(BORDER, BORDER, ...content),
  );
}

type Footer = Origin & Awaited<ReturnType<typeof replayOf>>;

const sourceOf = (svg: Element) => new XMLSerializer().serializeToString(svg);

export const addressOf = (svg: Element): string =>
  `data:image/svg+xml,${encodeURIComponent(sourceOf(svg))}`;

async function pngOf(svg: Element): Promise<Blob> {
  const image = new Image();
  image.src = addressOf(svg);
  await image.decode();
  const density = Math.min(PNG_DENSITY, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(density * image.width, density * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function pictureFile(
  format: "svg" | "png",
  drawn: Captioned,
  origin: Origin,
  locale: Locale,
): Promise<Blob> {
  const svg = svgOf(drawn, locale, { ...origin, ...(await replayOf(origin, locale)) });
  return format === "png" ? pngOf(svg) : new Blob([sourceOf(svg)], { type: "image/svg+xml" });
}
