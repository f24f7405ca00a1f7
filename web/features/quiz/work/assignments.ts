// Whose work the device holds, and on what. A key is `work:`, an assignment's id, `:` and a student.

import { device, readLocalStorage } from "../../../runtime/storage/device.ts";
import { fingerprint } from "../../../support/fingerprint.ts";
import { isGraded } from "../feedback.ts";
import type { Progress } from "../progress.ts";
import { nameKey } from "../variants.ts";
import { DeviceStore } from "./device-store.ts";
import { readProgress } from "./saved-progress.ts";

/** A typed name is the text of this record. Its picks are the seed that was drawn from it, and any e-mail. */
export const STUDENT = "student";
/** The lab's notes are a record for each run, under this and the run's fingerprint. */
export const NOTES = "notes:";

/** A set of questions whose answers are kept apart from any other's. */
export interface Assignment {
  id: string;
  /** A teacher set it, so its first tries cannot be erased. */
  isSet: boolean;
  /** Each student has work of their own, which shows only once they have said who they are. */
  asksName: boolean;
  /** Where progress of version 1 would be, in localStorage. */
  formerKey?: string;
}

const formerKeyOf = (name: string) => (name ? `posenc.progress:${name}` : "posenc.progress");

/** A quiz that anyone may practise on. The lesson's own has no name. */
export const practiceNamed = (name: string): Assignment => ({
  id: `practice-${encodeURIComponent(name)}`,
  isSet: false,
  asksName: false,
  formerKey: formerKeyOf(name),
});

/** A course's own page with posenc's elements, posenc's page, or that page as a teacher set it up. */
export type PageKind = "host" | "page" | "teachersPage";

type Written = Partial<Record<string, string>>;

/** The builder gives each assignment an id. One that has none is known by all that it says. */
export const idFromSettings = ({ heading, tasks, ask, vary, questions, name }: Written): string =>
  fingerprint(JSON.stringify([heading, tasks, ask, vary, name || questions]), 12);

/** From the quiz's settings as they are written. Undefined if nothing shows that a teacher set it. */
export function assignmentOf(quiz: Written, page: PageKind): Assignment | undefined {
  const { assignment, heading, tasks, ask, vary, name = "" } = quiz;
  const asksName = Boolean(assignment || heading || tasks || vary === "yes" || isGraded(quiz));
  if (!asksName && page !== "teachersPage") return undefined;
  const id = assignment || idFromSettings(quiz);
  const formerName = name || (page === "host" ? "" : (heading ?? [tasks, ask, vary].join("")));
  return {
    id: encodeURIComponent(id),
    isSet: true,
    asksName,
    formerKey: id === idFromSettings(quiz) ? formerKeyOf(formerName) : undefined,
  };
}

export const nameIn = (progress: Progress): string => progress.get(STUDENT)?.text.trim() ?? "";

export const emailIn = (progress: Progress): string | undefined =>
  progress.get(STUDENT)?.picks[1] || undefined;

const receiptFor = (text: string) => `imported:${fingerprint(text, 12)}`;

/** Adds what an earlier release saved, unless it has been added before. It may have been erased since. */
function addOnce(store: DeviceStore, text: string, copy: Progress): void {
  if (!store.progress.has(receiptFor(text)))
    store.add(new Map(copy).set(receiptFor(text), { picks: [], text: "" }), "other");
}

function formerWork({ formerKey }: Assignment) {
  const text = formerKey && readLocalStorage(formerKey);
  return text ? { text, progress: readProgress(text) } : undefined;
}

const keyOf = ({ id }: Assignment, name: string) => `work:${id}:${nameKey(name)}`;

async function studentsOf(assignment: Assignment): Promise<[string, Progress][]> {
  const stored = await device.under<string>(keyOf(assignment, "")).catch(() => []);
  return stored.flatMap(([key, text]) => {
    const progress = readProgress(text);
    return typeof progress === "string" ? [] : [[key, progress]];
  });
}

/** Whether an earlier release saved work here with no name, and no student has claimed it. */
export async function hasUnclaimedWork(assignment: Assignment): Promise<boolean> {
  const { text = "", progress } = formerWork(assignment) ?? {};
  if (!(progress instanceof Map) || progress.size === 0 || nameIn(progress)) return false;
  return !(await studentsOf(assignment)).some(([, work]) => work.has(receiptFor(text)));
}

const opened = new Map<string, DeviceStore>();

function open(key: string, prepare?: (store: DeviceStore) => void): DeviceStore {
  const store = opened.get(key) ?? new DeviceStore(key, prepare);
  opened.set(key, store);
  return store;
}

/** The work on an assignment that asks for no name. */
export const openWork = (assignment: Assignment): DeviceStore =>
  open(keyOf(assignment, ""), (store) => {
    const former = formerWork(assignment);
    if (typeof former?.progress === "string") store.reportDamage();
    else if (former) addOnce(store, former.text, former.progress);
    const notes = assignment.id === practiceNamed("").id && readLocalStorage("posenc.lab-notes.v1");
    if (notes) addOnce(store, notes, new Map([[NOTES, { picks: [], text: notes }]]));
  });

/**
 * One student's work. She finds it by the name that she began with, or by its corrected spelling.
 * A namesake who gives another e-mail gets work of her own.
 */
export async function openWorkOf(
  assignment: Assignment,
  name: string,
  claimsUnnamedWork = false,
  email = "",
): Promise<DeviceStore> {
  const students = await studentsOf(assignment);
  const named = [
    ...students.filter(([each]) => each === keyOf(assignment, name)),
    ...students.filter(([, work]) => nameKey(nameIn(work)) === nameKey(name)),
  ];
  const [key = keyOf(assignment, named.length > 0 ? `${name}:${email}` : name)] =
    named.find(([, work]) => emailIn(work) === email) ??
    named.find(([, work]) => !email || !emailIn(work)) ??
    [];
  const store = open(key);
  await store.ready;
  const former = formerWork(assignment);
  if (typeof former?.progress === "string") store.reportDamage();
  else if (former) {
    const owner = nameIn(former.progress);
    if (owner ? nameKey(owner) === nameKey(name) : claimsUnnamedWork)
      addOnce(store, former.text, former.progress);
  }
  return store;
}
