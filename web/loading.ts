/** The download of the module, its progress bar, and the errors that prevent play. */
import { getElement } from "./dom.ts";

/** The id of the element that explains it. */
type BlockingError = "no-wasm" | "no-webgl" | "no-download" | "no-shaders" | "no-context";

let isLoaded = false;

function updateCover(): void {
  const cover = getElement("loading");
  const hasFailed = cover.querySelector("[role=alert]:not([hidden])") !== null;
  cover.classList.toggle("failed", hasFailed);
  cover.hidden = isLoaded && !hasFailed;
}

/** Covers the page with the explanation of `error`, or removes that explanation. */
export function setErrorVisible(error: BlockingError, isVisible: boolean): void {
  getElement(error).hidden = !isVisible;
  updateCover();
}

export function failStartup(error: BlockingError, cause?: unknown): never {
  setErrorVisible(error, true);
  throw new Error(`Parapet cannot start: ${error}`, { cause });
}

export function showShaderError(log: string): void {
  getElement("shader-log").textContent = log;
  setErrorVisible("no-shaders", true);
}

/** A `fraction` of 1 hides the bar. */
export function showProgress(fraction: number): void {
  const bar = getElement<HTMLProgressElement>("progress");
  bar.value = fraction * bar.max;
  isLoaded = fraction >= 1;
  updateCover();
}

async function downloadModule(): Promise<Response> {
  const { path, size } = FILES.module;
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new TypeError(`${path}: status ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      received += chunk.length;
      showProgress(Math.min(received / size, 0.99));
      output.enqueue(chunk);
    },
    flush(output) {
      if (received !== size) output.error(new TypeError(`${path}: ${received} of ${size} bytes`));
    },
  });
  // Streaming compilation requires this type, which not every host sends.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/** Rejects with a TypeError if the download fails, and with another error if compilation does. */
export async function compileModule(): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(downloadModule());
}
