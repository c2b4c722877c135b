/** The page's side of sound: the AudioContext, and passing updates to the synthesizer. */
import type { Exports } from "#bindings";
import type { Bytes } from "../wasm/memory.ts";
import { renderChannels } from "./render.ts";

const SCRIPT_PROCESSOR_FRAMES = 2048;

type SendUpdate = (update: Bytes) => void;

async function startWorklet(
  context: AudioContext,
  module: WebAssembly.Module,
): Promise<SendUpdate> {
  await context.audioWorklet.addModule(FILES.audioWorklet.path);
  const node = new AudioWorkletNode(context, "synthesizer", {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: { module },
  });
  node.connect(context.destination);
  return (update) => node.port.postMessage(update);
}

/** Only secure contexts have worklets, and `parapet serve` on a LAN is plain HTTP. */
async function startScriptProcessor(context: AudioContext, wasm: Exports): Promise<SendUpdate> {
  const node = context.createScriptProcessor(SCRIPT_PROCESSOR_FRAMES, 0, 2);
  wasm.audio_start();
  node.onaudioprocess = ({ outputBuffer }) =>
    renderChannels(wasm, [outputBuffer.getChannelData(0), outputBuffer.getChannelData(1)]);
  node.connect(context.destination);
  return wasm.audio_apply_update;
}

export class AudioOutput {
  readonly #module: WebAssembly.Module;
  readonly #wasm: Exports;
  #context: AudioContext | undefined;
  #connection: Promise<void> | undefined;
  #sendUpdate: SendUpdate | undefined;
  /** The latest update that could not be played yet. It holds all the settings. */
  #unsentUpdate: Bytes | undefined;

  constructor(module: WebAssembly.Module, wasm: Exports) {
    this.#module = module;
    this.#wasm = wasm;
    // Sound can start, or resume after an interruption, only during a user gesture.
    for (const gesture of ["pointerup", "touchend", "keydown", "gamepadconnected"]) {
      addEventListener(gesture, () => this.#resume());
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#context?.suspend();
      else if (this.#context) this.#resume();
    });
  }

  /** Sends what the game has requested since the last call. */
  flush(): void {
    const update = this.#wasm.page_take_sound_update();
    if (update.length > 0) this.#unsentUpdate = update.slice();
    if (!this.#unsentUpdate || !this.#sendUpdate || this.#context?.state !== "running") return;
    this.#sendUpdate(this.#unsentUpdate);
    this.#unsentUpdate = undefined;
  }

  #resume(): void {
    this.#context ??= new AudioContext({ sampleRate: this.#wasm.audio_get_sample_rate() });
    this.#context.onstatechange = () => this.flush();
    this.#connection ??= this.#connect(this.#context);
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  async #connect(context: AudioContext): Promise<void> {
    try {
      this.#sendUpdate = await (isSecureContext
        ? startWorklet(context, this.#module)
        : startScriptProcessor(context, this.#wasm));
      this.flush();
    } catch {
      // The worklet could not be downloaded. The next gesture tries again.
      this.#connection = undefined;
    }
  }
}
