/** The audio thread: a third instance of the module, which runs src/sound/synthesizer.h. */
import { bindExports, type Exports } from "#bindings";
import { instantiateSync } from "../wasm/instance.ts";
import { Memory } from "../wasm/memory.ts";
import { renderChannels } from "./render.ts";

// The worklet's own types cannot be loaded beside the DOM's.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

class SynthesizerProcessor extends AudioWorkletProcessor {
  readonly #wasm: Exports;

  constructor({ processorOptions }: { processorOptions: { module: WebAssembly.Module } }) {
    super();
    const memory = new Memory();
    this.#wasm = bindExports(instantiateSync(processorOptions.module, memory, {}), memory);
    this.#wasm.audio_start();
    this.port.onmessage = ({ data }) => this.#wasm.audio_apply_update(data);
  }

  process(_inputs: Float32Array[][], [channels = []]: Float32Array[][]): boolean {
    renderChannels(this.#wasm, channels);
    return true;
  }
}

registerProcessor("synthesizer", SynthesizerProcessor);
