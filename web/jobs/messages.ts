/** What the page and the job Worker send each other. Bytes are transferred, not copied. */
import type { Language } from "../locale_host.ts";
import type { Bytes } from "../wasm/memory.ts";

export type WorkerCommand =
  | { kind: "instantiate"; module: WebAssembly.Module; language: Language }
  | { kind: "start"; id: number; typeAddress: number; input: Bytes }
  | { kind: "cancel"; id: number };

/** A JobUpdate of src/job/job_queue.h. */
export interface JobUpdate {
  id: number;
  isDone: boolean;
  progress: number;
  bytes: Bytes;
}
