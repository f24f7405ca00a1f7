import { Task } from "@lit/task";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { type Problem, problemOf } from "../../../engine/wasm/errors.ts";
import type { Reply } from "../../../runtime/jobs/runner.ts";
import { type FindingsOf, keyOf, type Study } from "../decoder/studies.ts";
import { modelFolder } from "../hub.ts";
import { type Blobs, cachedFolders, keep, readCached, removeCached } from "../model-cache.ts";
import { blobsAmong, configIn, downloadModel, localName, lookUp } from "./files.ts";
import { type Following, ModelSession } from "./model-session.ts";

const KEPT_ANSWERS = 40;

/** The model that the reader has loaded, or is loading, and all that it has answered. */
export class LiveModel implements ReactiveController {
  stage?: "lookingUp" | "downloading" | "loading" | "running";
  share = 0;
  problem?: Problem;
  /** Whether the last thing tried was the reader's own files, where a problem then belongs. */
  triedFiles = false;
  session?: ModelSession;
  /** Of the named model's files, once they have been looked up. */
  bytes?: number;
  /** The model's name, if the session is of the reader's own files. */
  localName?: string;
  cached: string[] = [];
  /** As the figure's setting has it. */
  name = "";
  readonly #answers = new Map<string, Reply>();
  /** The study that the task is working on, if it is one. */
  #study?: string;
  readonly #task: Task<[((signal: AbortSignal) => Promise<void>)?]>;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
    this.#task = new Task(host, {
      autoRun: false,
      task: ([work], { signal }) => work?.(signal),
      onComplete: () => (this.#study = this.stage = undefined),
      onError: (error) => {
        this.problem = problemOf(error);
        this.#study = this.stage = undefined;
      },
    });
  }

  hostConnected(): void {
    void this.#listCache();
  }

  hostDisconnected(): void {
    this.close();
  }

  answerTo<Kind extends Study>(study: Kind): Reply<FindingsOf<Kind>> | undefined {
    return this.#answers.get(keyOf(study)) as Reply<FindingsOf<Kind>> | undefined;
  }

  /** Another name ends the session. Otherwise it works on the first study that has no answer. */
  follow(name: string, wanted: Study[]): void {
    if (name !== this.name) {
      this.close();
      [this.name, this.bytes] = [name, undefined];
    }
    const [session, underWay] = [this.session, this.#study];
    if (underWay && !wanted.some((study) => keyOf(study) === underWay)) this.cancel();
    const next = wanted.find((study) => !this.answerTo(study));
    if (!session || !next || this.stage) return;
    void this.#perform("running", keyOf(next), async (following) => {
      const reply = await session.study(next, following).then(
        (value) => ({ value }),
        (error) => ({ problem: problemOf(error) }),
      );
      following.signal.throwIfAborted();
      // These are no answer to the study, and closing gives the memory back.
      if ("problem" in reply && ["worker_died", "out_of_memory"].includes(reply.problem.code)) {
        this.close();
        [this.problem, this.triedFiles] = [reply.problem, false];
        return;
      }
      const spare = [...this.#answers.keys()].filter(
        (key) => !wanted.some((study) => keyOf(study) === key),
      );
      for (const key of spare.slice(0, -KEPT_ANSWERS)) this.#answers.delete(key);
      this.#answers.set(keyOf(next), reply);
    });
  }

  lookUp(engine: Engine): Promise<void> {
    return this.#perform("lookingUp", undefined, async ({ signal }) => {
      const bytes = await lookUp(engine, modelFolder(this.name), signal);
      signal.throwIfAborted();
      this.bytes = bytes;
    });
  }

  /** From the browser's cache if it is there. Files are kept only once they have loaded. */
  load(engine: Engine, bytes: number): Promise<void> {
    this.close();
    return this.#perform("downloading", undefined, async (following) => {
      const folder = modelFolder(this.name);
      const kept = await readCached(folder);
      // The button promised no download, so another, with the size on it, takes its place.
      if (!kept && this.cached.includes(folder)) return this.remove(folder);
      const blobs = kept ?? (await downloadModel(engine, folder, bytes, following));
      this.session = (await this.#open(engine, blobs, following)).session;
      if (!kept) this.problem = await keep(folder, blobs);
      await this.#listCache();
    });
  }

  /** The model in use stays until the new one has loaded. */
  openFiles(engine: Engine, files: File[]): Promise<void> {
    return this.#perform("loading", undefined, async (following) => {
      const blobs = blobsAmong(files);
      const { session, config } = await this.#open(engine, blobs, following);
      this.#drop();
      [this.session, this.localName] = [session, localName(config, blobs["model.safetensors"])];
    });
  }

  async remove(folder: string): Promise<void> {
    await removeCached(folder);
    await this.#listCache();
  }

  cancel(): void {
    this.#study = this.stage = undefined;
    // An empty task aborts the one under way, and redraws the figure.
    void this.#task.run([]);
  }

  close(): void {
    this.cancel();
    this.#drop();
  }

  #drop(): void {
    this.session?.close();
    this.#answers.clear();
    this.session = this.problem = this.localName = undefined;
  }

  async #open(engine: Engine, blobs: Blobs, following: Following) {
    const config = await configIn(engine, blobs["config.json"]);
    following.signal.throwIfAborted();
    this.stage = "loading";
    const files = {
      config,
      tokenizer: blobs["tokenizer.json"],
      weights: blobs["model.safetensors"],
    };
    return { config, session: await ModelSession.open(engine, files, following) };
  }

  async #listCache(): Promise<void> {
    this.cached = await cachedFolders();
    this.host.requestUpdate();
  }

  #perform(
    stage: LiveModel["stage"],
    study: string | undefined,
    work: (following: Following) => Promise<void>,
  ): Promise<void> {
    [this.#study, this.stage, this.share] = [study, stage, 0];
    if (!study) this.problem = undefined;
    if (!study) this.triedFiles = stage === "loading";
    const perform = (signal: AbortSignal) =>
      work({
        signal,
        onProgress: (share) => {
          if (signal.aborted || Math.abs(share - this.share) < 0.01) return;
          this.share = share;
          this.host.requestUpdate();
        },
      });
    return this.#task.run([perform]);
  }
}
