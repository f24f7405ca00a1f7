/** What the page that owns the address offers to its figures. In a host's page, nobody does. */
class Visit {
  /** Work that is too long or too private for a link. The page keeps it in the history entry. */
  work: Record<string, unknown> = {};
  /** An assignment keeps its answers under this name, apart from the lesson's and from another's. */
  assignment = "";
  onWork?: () => void;
  /** The address of a chapter, or of a figure with these settings. */
  linkTo?: (target: Target) => Promise<Link>;

  recall<Work>(name: string): Work | undefined {
    return this.work[name] as Work | undefined;
  }

  keep(name: string, work: unknown): void {
    if (!this.onWork) return;
    this.work[name] = work;
    this.onWork();
  }
}

export interface Link {
  address: string;
  /** A text was too long for it. */
  lacksText: boolean;
}

export type Target = { chapter: string } | { figure: string; settings: Record<string, string> };

export const visit = new Visit();
