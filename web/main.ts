/** Starts the game, and exposes it to scripts as `window.parapet`. */
import type { Parapet } from "./api.ts";
import { getElement } from "./dom.ts";
import { loadLanguage } from "./i18n.ts";
import { JobClient } from "./jobs/client.ts";
import { compileModule, failStartup, setErrorVisible } from "./loading.ts";
import { Page } from "./page.ts";
import { encodeText } from "./wasm/memory.ts";

let readyPage: Page | undefined;

function getPage(): Page {
  if (!readyPage) throw new Error("Wait for parapet.ready");
  return readyPage;
}

function createContext(): WebGL2RenderingContext {
  const board = getElement<HTMLCanvasElement>("board");
  const gl = board.getContext("webgl2", { depth: false, antialias: false });
  if (!gl) failStartup("no-webgl");
  const onAvailable = (): void => {
    gl.getExtension("KHR_parallel_shader_compile");
    setErrorVisible("no-context", false);
  };
  board.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // Otherwise the browser never restores it.
    setErrorVisible("no-context", true);
  });
  board.addEventListener("webglcontextrestored", onAvailable);
  onAvailable();
  return gl;
}

async function start(): Promise<void> {
  // This also translates the start-up errors, whenever it completes.
  const language = loadLanguage();
  if (typeof WebAssembly === "undefined") failStartup("no-wasm");
  const jobs = new JobClient();
  const downloads = Promise.all([compileModule(), jobs.loaded]);
  // This can block for most of a second, so the downloads start first.
  const gl = createContext();
  const [module] = await downloads.catch((error: unknown) =>
    failStartup(error instanceof TypeError ? "no-download" : "no-wasm", error),
  );
  const page = await Page.create(module, gl, jobs, await language);
  await page.waitUntilIdle();
  readyPage = page;
}

const parapet: Parapet = {
  ready: start(),
  run(script) {
    const reply = getPage().wasm.page_run_script(encodeText(script));
    if (!reply.startsWith("{")) throw new Error(reply);
    return JSON.parse(reply);
  },
  state: () => JSON.parse(getPage().wasm.page_get_state()),
  script: () => getPage().wasm.page_get_script(),
  cellToClient: (x, y) => getPage().wasm.page_project_cell(x, y),
  stats() {
    getPage().frames.flush();
    const { draw_calls, triangles, milliseconds } = getPage().wasm.page_get_frame_statistics();
    return { drawCalls: draw_calls, triangles, frameMs: milliseconds };
  },
  idle: () => getPage().waitUntilIdle(),
  async drawn() {
    await document.fonts.ready;
    await getPage().waitUntilDrawn();
  },
};

/** Installing the worker downloads the whole site, so it follows the first frame. */
async function registerServiceWorker(): Promise<void> {
  await new Promise(requestAnimationFrame);
  await navigator.serviceWorker.register("worker.js");
}

// A start-up error is already on screen, and the game also runs where service workers are denied.
parapet.ready.then(registerServiceWorker).catch(() => {});
window.parapet = parapet;
