// Runs in the page: instantiates the benchmarks' module. main.mjs bundles it with its bindings.
import { bindExports } from "../build/wasm/benchmark.ts";
import { instantiate } from "../web/wasm/instance.ts";
import { Memory } from "../web/wasm/memory.ts";

/** Returns the exports of bench/bench_exports.h, and `getHeapSize()`: the memory's growth in bytes. */
export async function loadModule() {
  const module = await WebAssembly.compileStreaming(fetch("/build/wasm/benchmark.wasm"));
  const memory = new Memory();
  const exports = bindExports(await instantiate(module, memory, {}), memory);
  const initialSize = memory.bytes.length;
  return { ...exports, getHeapSize: () => memory.bytes.length - initialSize };
}
