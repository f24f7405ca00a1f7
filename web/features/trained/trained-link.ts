import type { Host, JobRun } from "../../runtime/jobs/job-run.ts";
import type { JobKind } from "../../runtime/jobs/runner.ts";

/** Something trained that several figures show. It owns its run, which ends when the last of them leaves. */
export abstract class Shared<Kind extends JobKind = JobKind> implements Host {
  readonly isConnected = true;
  readonly links = new Set<{ host: Host; onResult?(): void }>();
  abstract run?: JobRun<Kind>;

  addController(): void {}

  requestUpdate(): void {
    for (const { host } of this.links) host.requestUpdate();
  }

  /** Called when no figure shows it any longer. */
  release(): void {
    this.run?.stop();
  }
}

/** A figure's hold on something trained, which redraws the figure whenever that changes. */
export class TrainedLink<Held extends Pick<Shared, "links" | "release">> {
  held?: Held;

  constructor(
    readonly host: Host,
    /** What the figure holds whenever it is in the page, unless it chooses with `hold`. */
    private readonly always?: Held,
    /** Called when a new result replaces the last. */
    readonly onResult?: () => void,
  ) {
    host.addController(this);
  }

  hold(next: Held | undefined): void {
    const { held } = this;
    if (next === held) return;
    this.held = next;
    next?.links.add(this);
    held?.links.delete(this);
    if (held?.links.size === 0) held.release();
  }

  hostConnected(): void {
    if (this.always) this.hold(this.always);
  }

  hostDisconnected(): void {
    this.hold(undefined);
  }
}
