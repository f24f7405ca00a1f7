// Which of the device's copies belongs to the attempt that the LMS has opened. SCORM does not number
// attempts, so each gets an id, which travels in its state.

import { device } from "../../../runtime/storage/device.ts";
import { randomId } from "../../../support/fingerprint.ts";
import { DeviceStore } from "../../quiz/work/device-store.ts";
import type { DatedView } from "./suspend-data.ts";

const VERSION = 1;

/** The attempt that a student last opened on this device. */
interface Latest {
  version: number;
  attempt: string;
  /** The LMS has been seen to hold it. Until then, its work belongs to whichever attempt opens next. */
  hasArrived: boolean;
  /** Tells this launch from another tab's. */
  launch: string;
}

/** Where the student was on this device, with the work that figures keep: see visit.ts. */
export interface Bookmark {
  view: DatedView;
  work: Record<string, unknown>;
}

export interface Attempt {
  id: string;
  work: DeviceStore;
  bookmark?: Bookmark;
  keep(bookmark: Bookmark): void;
  /** Apart from the bookmark, which is written at every scroll. */
  largeWork: Bookmark["work"];
  keepLarge(work: Bookmark["work"]): void;
  noteArrival(): void;
  /** Whether another tab has launched this assignment since. */
  hasRival(): Promise<boolean>;
}

interface Launch {
  /** Its id and its address, since one package may be two activities. */
  assignment: string;
  student: string;
  /** The id in the LMS's state, if it has one. */
  attempt?: string;
  /** The LMS holds nothing of this attempt. Otherwise a missing id is a lost state, or an old one. */
  isBlank: boolean;
}

const ignore = () => undefined;

export async function openAttempt(launched: Launch): Promise<Attempt> {
  const student = encodeURIComponent(launched.student);
  const latestKey = `latest-attempt:${launched.assignment}:${student}`;
  const workOf = (attempt: string) => new DeviceStore(`attempt:${attempt}:${student}`);
  const launch = randomId();
  let id = launched.attempt ?? launch;
  let unsent: string | undefined;
  await device
    .update<Latest>(latestKey, (latest) => {
      const isOver = launched.isBlank && latest?.hasArrived;
      if (latest && !launched.attempt && !isOver) id = latest.attempt;
      if (latest && !latest.hasArrived && latest.attempt !== id) unsent = latest.attempt;
      const hasArrived = id === launched.attempt || (id === latest?.attempt && latest.hasArrived);
      return { version: VERSION, attempt: id, hasArrived, launch };
    })
    .catch(ignore);
  const [work, earlier] = [workOf(id), unsent ? workOf(unsent) : undefined];
  const bookmarkKey = `bookmark:${id}:${student}`;
  const largeKey = `large-work:${id}:${student}`;
  const [bookmark, large] = await Promise.all([
    device.read<Bookmark>(bookmarkKey).catch(ignore),
    device.read<Pick<Bookmark, "work">>(largeKey).catch(ignore),
    work.ready,
    earlier?.ready,
  ]);
  if (earlier) work.add(earlier.progress, "other");
  return {
    id,
    work,
    bookmark,
    keep: (kept) => void device.write(bookmarkKey, { version: VERSION, ...kept }).catch(ignore),
    largeWork: large?.work ?? {},
    keepLarge: (kept) =>
      void device.write(largeKey, { version: VERSION, work: kept }).catch(ignore),
    noteArrival: () =>
      void device
        .update<Latest>(
          latestKey,
          (latest = { version: VERSION, attempt: id, launch } as Latest) =>
            latest.attempt === id ? { ...latest, hasArrived: true } : latest,
        )
        .catch(ignore),
    hasRival: async () =>
      ((await device.read<Latest>(latestKey).catch(ignore))?.launch ?? launch) !== launch,
  };
}
