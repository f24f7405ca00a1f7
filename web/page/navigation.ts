import type { FigureSettings, View } from "../runtime/course.ts";
import {
  type LinkProblem,
  longValuesOf,
  readParameters,
  writePlainLink,
} from "../runtime/host/plain-link.ts";
import { type Link, type Target, visit } from "../runtime/host/visit.ts";
import { isSame } from "../support/same.ts";
import type { PosencElement } from "../ui/elements/element.ts";
import { type Entry, readEntry, writeEntry } from "./history-entry.ts";
import { largeWork } from "./large-work.ts";
import { anchorOf, chapterAt } from "./paths.ts";
import { placeIn, returnTo } from "./place.ts";

/** The address of a view. The compressor is loaded only for long text. */
async function addressOf(view: View): Promise<{ url: URL; problem?: LinkProblem | "unsaved" }> {
  const hasLongText = () => longValuesOf(view).length > 0;
  const packer = hasLongText()
    ? await import("../runtime/host/link.ts").catch(() => undefined)
    : undefined;
  const base = new URL(location.href);
  return (
    packer?.writeLink(base, view) ?? {
      url: writePlainLink(base, view),
      problem: hasLongText() ? "unsaved" : undefined,
    }
  );
}

/** Safari refuses more than 100 changes of address in 10 seconds, and a slider makes more. */
const WRITE_AFTER_MILLISECONDS = 150;

interface Page {
  /** What the address says. The page changes it in place. */
  link: View;
  fixed?: FigureSettings;
  /** Parameters of the host's that share a name with posenc's. */
  hosts: [string, string][];
  holder: HTMLElement;
  first: PosencElement;
  language(): string;
  /** Brings the elements in line with `link.page`. */
  apply(): void;
}

/** Keeps the address and the history entry in step with the reader, and follows Back and Forward. */
export class Navigation {
  #timer?: ReturnType<typeof setTimeout>;
  #isAddressStale = false;
  /** Counts changes to `link`. An address that took long to make may be of an earlier one. */
  #revision = 0;
  /** The present entry is about to be loaded anew, and is not this page's to write. */
  #isReloading = false;

  constructor(private readonly page: Page) {
    visit.onWork = () => this.#writeSoon();
    visit.onLargeWork = (name) => void largeWork.save(name).then(() => this.#stored());
    visit.linkTo = (target) => this.#linkTo(target);
    // Figures change height as they load, so the browser's own distance would be far off.
    history.scrollRestoration = "manual";
    // Scrolling must not put off the writing of a change.
    addEventListener("scroll", () => this.#isAddressStale || this.#writeSoon(), { passive: true });
    addEventListener("beforeunload", () => {
      // Chromium drops the whole entry if its address changes while a reload is under way.
      clearTimeout(this.#timer);
      this.#keep();
    });
    // A hidden tab may be discarded with no further event, and iPhones have no beforeunload.
    document.addEventListener("visibilitychange", () => document.hidden && void this.#write());
    addEventListener("popstate", () => this.#return());
    // A pasted link that differs only in its fragment does not load the page anew by itself.
    addEventListener("hashchange", () => readEntry() || this.#reload());
    if (largeWork.isLost) page.first.linkProblem = "workLost";
    else if (largeWork.hasLongSettings) this.settingsChanged();
  }

  get #entry(): Entry {
    return { fixed: this.page.fixed, work: visit.work, stored: largeWork.stored };
  }

  /** Call before the page shows the chapter or tool that `link` now names. */
  leave(): void {
    this.#keep();
    writeEntry("pushState", this.#entry, writePlainLink(new URL(location.href), this.page.link));
  }

  settingsChanged(): void {
    this.#isAddressStale = true;
    this.#revision++;
    this.#writeSoon();
  }

  #reload(): void {
    this.#isReloading = true;
    location.reload();
  }

  #keep(address?: URL): void {
    if (this.#isReloading) return;
    writeEntry("replaceState", { ...this.#entry, place: placeIn(this.page.holder) }, address);
  }

  #stored(): void {
    if (largeWork.refused.size > 0) this.page.first.linkProblem = "workRefused";
    this.#writeSoon();
  }

  #writeSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), WRITE_AFTER_MILLISECONDS);
  }

  async #write(): Promise<void> {
    if (!this.#isAddressStale) {
      this.#keep();
      return;
    }
    this.#isAddressStale = false;
    const revision = this.#revision;
    const { link, hosts, first, language } = this.page;
    // Examples differ by language, so a link names the one that it was made in.
    link.page.lang = language();
    const { url, problem } = await addressOf(link);
    // Long text is stored before the address lets go of it.
    if (problem) await largeWork.saveLongSettings(link);
    else void largeWork.saveLongSettings(undefined);
    const isRefused = largeWork.refused.size > 0 && problem !== "unsaved";
    first.linkProblem = isRefused ? "workRefused" : problem;
    for (const [name, value] of hosts) url.searchParams.append(name, value);
    // After Back, it would replace the address of another entry.
    this.#keep(revision === this.#revision ? url : undefined);
  }

  /** Back changes what is on show. The figures stay as the reader has set them since. */
  #return(): void {
    const entry = readEntry();
    if (!entry) return;
    const { link, holder, apply, fixed } = this.page;
    if (!isSame(entry.fixed ?? {}, fixed ?? {})) {
      this.#reload();
      return;
    }
    const { page } = readParameters(new URL(location.href).searchParams).link;
    for (const name of ["view", "path", "chapter"]) {
      if (page[name]) link.page[name] = page[name];
      else delete link.page[name];
    }
    apply();
    returnTo(holder, entry.place);
    this.settingsChanged();
  }

  async #linkTo(target: Target): Promise<Link> {
    const { link, fixed, language } = this.page;
    const anchor = "chapter" in target ? target.chapter : anchorOf(target.figure);
    const { chapter: _chapter, path: _path, ...page } = link.page;
    const chapter = page.embed ? undefined : chapterAt(anchor);
    // Made in a tool or on a slide, a link to a chapter still leads to the lesson.
    if (chapter) delete page.view;
    const own = "figure" in target && {
      [target.figure]: { ...fixed?.[target.figure], ...target.settings },
    };
    const { url, problem } = await addressOf({
      page: { ...page, lang: language(), ...(chapter ? { chapter } : {}) },
      figures: { ...fixed, ...own },
    });
    if (chapter && chapter !== anchor && !url.hash) url.hash = anchor;
    return { address: url.href, lacksText: problem !== undefined };
  }
}
