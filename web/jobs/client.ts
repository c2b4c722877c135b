/** The page's side of the job Worker. */
import type { Language } from "../locale_host.ts";
import type { Bytes } from "../wasm/memory.ts";
import type { JobUpdate, WorkerCommand } from "./messages.ts";

export class JobClient {
  readonly #worker = new Worker(FILES.jobWorker.path);
  readonly #pendingIds = new Set<number>();

  /** Rejects with a TypeError, as fetch() does, if the Worker's script cannot be downloaded. */
  readonly loaded = new Promise<unknown>((resolve, reject) => {
    this.#worker.onmessage = resolve;
    this.#worker.onerror = () => reject(new TypeError(`Cannot load ${FILES.jobWorker.path}`));
  });

  get pendingCount(): number {
    return this.#pendingIds.size;
  }

  /** Call it once `loaded` has been fulfilled. */
  connect(
    module: WebAssembly.Module,
    language: Language,
    onUpdate: (update: JobUpdate) => void,
  ): void {
    this.#worker.onmessage = ({ data: update }: MessageEvent<JobUpdate>) => {
      if (update.isDone) this.#pendingIds.delete(update.id);
      onUpdate(update);
    };
    this.#send({ kind: "instantiate", module, language });
  }

  /** Takes ownership of `input`. */
  start(id: number, typeAddress: number, input: Bytes): void {
    this.#pendingIds.add(id);
    this.#send({ kind: "start", id, typeAddress, input }, [input.buffer]);
  }

  cancel(id: number): void {
    this.#pendingIds.delete(id);
    this.#send({ kind: "cancel", id });
  }

  #send(command: WorkerCommand, transfer: Transferable[] = []): void {
    this.#worker.postMessage(command, transfer);
  }
}
