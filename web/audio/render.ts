import type { Exports } from "#bindings";

/** Fills the left and the right channel from the instance's synthesizer. */
export function renderChannels(wasm: Exports, channels: Float32Array[]): void {
  const frameCount = channels[0]?.length ?? 0;
  const { buffer, byteOffset } = wasm.audio_render(frameCount);
  for (const [index, channel] of channels.entries()) {
    channel.set(new Float32Array(buffer, byteOffset + index * channel.byteLength, frameCount));
  }
}
