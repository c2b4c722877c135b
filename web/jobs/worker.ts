/** The job Worker: a second instance of the module, which runs src/job/job_runner.h. */
import { bindExports, bindLocaleHostImports, bindWorkerHostImports, type Exports } from "#bindings";
import { createLocaleImports, installLanguage, type Language } from "../locale_host.ts";
import { instantiateSync } from "../wasm/instance.ts";
import { Memory } from "../wasm/memory.ts";
import type { JobUpdate, WorkerCommand } from "./messages.ts";

/** The longest that a new job or a cancellation waits, beyond the current step. */
const SLICE_MS = 2;

let wasm: Exports;
let isScheduled = false;
// Unlike a timeout, a message is not delayed or throttled.
const scheduler = new MessageChannel();

function instantiateModule(module: WebAssembly.Module, language: Language): void {
  const memory = new Memory();
  const imports = bindWorkerHostImports(
    {
      worker_host_post_update(id, isDone, progress, view) {
        const update: JobUpdate = { id, isDone, progress, bytes: view.slice() };
        postMessage(update, { transfer: [update.bytes.buffer] });
      },
    },
    memory,
  );
  Object.assign(imports, bindLocaleHostImports(createLocaleImports(language), memory));
  wasm = bindExports(instantiateSync(module, memory, imports), memory);
  // Errors are translated where they are set.
  installLanguage(wasm, language);
}

/** Running after the queued commands lets a cancellation overtake the job that it cancels. */
function scheduleSlice(): void {
  if (!isScheduled) scheduler.port2.postMessage(null);
  isScheduled = true;
}

scheduler.port1.onmessage = (): void => {
  isScheduled = false;
  const deadline = performance.now() + SLICE_MS;
  while (wasm.job_worker_step(performance.now())) {
    if (performance.now() < deadline) continue;
    scheduleSlice();
    break;
  }
};

addEventListener("message", ({ data: command }: MessageEvent<WorkerCommand>) => {
  if (command.kind === "instantiate") {
    instantiateModule(command.module, command.language);
  } else if (command.kind === "cancel") {
    wasm.job_worker_cancel_job(command.id);
  } else {
    wasm.job_worker_start_job(command.id, command.typeAddress, command.input);
    scheduleSlice();
  }
});

// The first message tells the page that this script has loaded.
postMessage(null);
