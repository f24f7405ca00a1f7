import { languageFor } from "../content/languages.ts";
import { type Course, readCourse } from "../runtime/course.ts";
import { reloadAfterRedeploy } from "../runtime/parts/redeploy.ts";
import { lateArrival } from "../support/lazy.ts";
import { splitAddress } from "./parameters.ts";

/**
 * Suits the splash to the reader while the page's code downloads, and has it say so if that fails.
 * See splash.ts for its classes.
 */
export async function openPage(courseAttribute: string): Promise<void> {
  const splash = document.getElementById("splash");
  const course = readCourse(courseAttribute);
  const query = course?.scorm
    ? []
    : splitAddress(new URL(location.href), Boolean(course)).own.searchParams;
  const { lang, theme, embed, view, path, answer, chapter } = {
    ...course?.page,
    ...Object.fromEntries(query),
  };
  document.documentElement.lang = languageFor(lang, ...navigator.languages);
  splash?.classList.add("started");
  splash?.classList.toggle(
    "bare",
    Boolean(embed || view || path || answer || chapter || course?.figures.assignment),
  );
  if (theme === "light" || theme === "dark") splash?.classList.replace("auto", theme);
  // The link alone would drop the address's fragment.
  splash?.addEventListener("click", (event) => {
    if (!(event.target as Element).closest(".retry")) return;
    event.preventDefault();
    location.reload();
  });
  reloadAfterRedeploy();
  await start(course, splash);
}

async function start(course: Course | undefined, splash: HTMLElement | null): Promise<void> {
  try {
    const page = import("./page.ts");
    // A browser's first number format is slow to make, so it is made during the download.
    new Intl.NumberFormat(document.documentElement.lang);
    await (await page).startPage(course);
  } catch (error) {
    splash?.classList.add("failed");
    reportError(error);
    // The page loads all that it needs before it draws, so it can start again.
    void lateArrival(error)?.then(() => start(course, splash));
  }
}
