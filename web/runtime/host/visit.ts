/** The name under which a visit keeps the student who has said who she is. */
export const SIGNED_IN = "student";

/** What the page that owns the address offers to its figures. In a host's page, nobody does. */
class Visit {
  /** Work that is no setting, or too private for a link. The page keeps it in the history entry. */
  work: Record<string, unknown> = {};
  /** Work that is too large for the history entry. See page/large-work.ts. */
  largeWork: Record<string, unknown> = {};
  /** The quiz's settings as the page opened. They say which assignment its figures belong to. */
  quiz?: { settings: Record<string, string>; isTeachers: boolean };
  onWork?: () => void;
  onLargeWork?: (name: string) => void;
  /** The address of a chapter, or of a figure with these settings. */
  linkTo?: (target: Target) => Promise<Link>;

  recall<Work>(name: string): Work | undefined {
    return (this.work[name] ?? this.largeWork[name]) as Work | undefined;
  }

  keep(name: string, work: unknown, { isLarge = false } = {}): void {
    if (!this.onWork) return;
    (isLarge ? this.largeWork : this.work)[name] = work;
    if (isLarge) this.onLargeWork?.(name);
    else this.onWork();
  }
}

export interface Link {
  address: string;
  /** A text was too long for it. */
  lacksText: boolean;
}

export type Target = { chapter: string } | { figure: string; settings: Record<string, string> };

export const visit = new Visit();
