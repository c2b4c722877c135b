/** The page's instance of the module: its imports, and the browser events that call its exports. */
import {
  bindExports,
  bindGlImports,
  bindLocaleHostImports,
  bindPlatformImports,
  type Exports,
  type PlatformImports,
  SERVICE_DETECT_SCORE_SERVER,
  SERVICE_FETCH_SCORES,
  type Service,
} from "#bindings";
import { AudioOutput } from "./audio/output.ts";
import { BackButton } from "./back_button.ts";
import { domImports, getElement, patchPanel } from "./dom.ts";
import { focusImports, updateFocus } from "./focus.ts";
import { FrameScheduler } from "./frames.ts";
import { createGlImports } from "./gl.ts";
import { listenToInput } from "./input.ts";
import type { JobClient } from "./jobs/client.ts";
import { showProgress, showShaderError } from "./loading.ts";
import { createLocaleImports, installLanguage, type Language } from "./locale_host.ts";
import { Portraits } from "./portraits.ts";
import { listenForFiles } from "./services/files.ts";
import { callService, PORTRAITS_CHANGED, type ServiceRequest } from "./services/services.ts";
import { storageImports } from "./storage.ts";
import { ScreenWakeLock } from "./wake_lock.ts";
import { instantiate } from "./wasm/instance.ts";
import { Memory } from "./wasm/memory.ts";

/** A host can take any time to answer these, so nothing waits for them. */
const NETWORK_SERVICES: readonly Service[] = [SERVICE_DETECT_SCORE_SERVER, SERVICE_FETCH_SCORES];

export class Page {
  /** Set by create(). */
  wasm!: Exports;
  readonly frames = new FrameScheduler((timeMs) => this.#runFrame(timeMs));
  readonly #jobs: JobClient;
  readonly #portraits = new Portraits((...values) => this.wasm.page_draw_portrait(...values));
  readonly #backButton = new BackButton(() => this.wasm.page_handle_back());
  readonly #wakeLock = new ScreenWakeLock();
  #audio!: AudioOutput;
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #isPanelUpdateQueued = false;
  /** Set when portraits that could not be drawn may have become available. */
  #shouldRetryPortraits = true;
  #localRequestCount = 0;
  #idleCallbacks: (() => void)[] = [];

  private constructor(jobs: JobClient) {
    this.#jobs = jobs;
  }

  static async create(
    module: WebAssembly.Module,
    gl: WebGL2RenderingContext,
    jobs: JobClient,
    language: Language,
  ): Promise<Page> {
    const page = new Page(jobs);
    jobs.connect(module, language, ({ id, isDone, progress, bytes }) => {
      page.wasm.page_deliver_job_update(id, isDone, progress, bytes);
      page.#shouldRetryPortraits ||= isDone;
      page.#checkIdle();
    });
    const memory = new Memory();
    const instance = await instantiate(module, memory, {
      ...bindGlImports(createGlImports(gl, memory), memory),
      ...bindLocaleHostImports(createLocaleImports(language), memory),
      ...bindPlatformImports(page.#createImports(), memory),
    });
    page.wasm = bindExports(instance, memory);
    installLanguage(page.wasm, language);
    page.#audio = new AudioOutput(module, page.wasm);
    page.wasm.page_start(location.search);
    if (gl.isContextLost()) page.wasm.page_handle_context_lost();
    listenToInput(page.wasm);
    page.#listenToWindow();
    page.#listenToContext();
    page.#listenForImports();
    return page;
  }

  /** Fulfilled once no job is pending, and no request but those to the score server. */
  waitUntilIdle(): Promise<void> {
    return new Promise((resolve) => {
      this.#idleCallbacks.push(resolve);
      this.#checkIdle();
    });
  }

  /** Fulfilled once the board and the portraits show the current state. */
  async waitUntilDrawn(): Promise<void> {
    // Drawing can itself submit jobs.
    do {
      await this.waitUntilIdle();
      this.frames.flush();
      await this.#portraits.drawMissing();
      this.frames.flush();
    } while (!this.#isIdle());
  }

  #isIdle(): boolean {
    return this.#jobs.pendingCount + this.#localRequestCount === 0;
  }

  /** Waits for the C code on the stack to return, since it may start more work. */
  #checkIdle(): void {
    queueMicrotask(() => {
      if (this.#isIdle()) for (const callback of this.#idleCallbacks.splice(0)) callback();
    });
  }

  #createImports(): PlatformImports {
    return {
      ...domImports,
      ...focusImports,
      ...storageImports,
      platform_get_monotonic_ms: () => performance.now(),
      platform_get_unix_ms: () => Date.now(),
      platform_generate_random: () => crypto.getRandomValues(new Uint32Array(1))[0] as number,
      platform_request_frame: () => this.frames.request(),
      platform_prefers_reduced_motion: () => this.#reducedMotion.matches,
      platform_show_progress: showProgress,
      platform_intercept_back: (isIntercepted) => this.#backButton.setIntercepted(isIntercepted),
      platform_set_wake_lock: (isHeld) => this.#wakeLock.setRequired(isHeld),
      platform_report_shader_error: showShaderError,
      platform_patch_panel: (id, markup) => this.#patchPanel(id, markup),
      platform_start_job: (id, type, input) => this.#jobs.start(id, type, input.slice()),
      platform_cancel_job: (id) => {
        this.#jobs.cancel(id);
        this.#checkIdle();
      },
      platform_send_request: (requestId, service, text, bytes, limit) =>
        this.#sendRequest(requestId, service, { text, bytes: bytes.slice(), limit }),
    };
  }

  #listenToWindow(): void {
    const { wasm } = this;
    addEventListener("blur", () => wasm.page_set_active(false));
    addEventListener("pagehide", () => wasm.page_set_active(false));
    addEventListener("focus", () => wasm.page_set_active(true));
    document.addEventListener("visibilitychange", () => wasm.page_set_active(!document.hidden));
    addEventListener("storage", wasm.page_handle_storage_change);
    addEventListener("resize", wasm.page_request_redraw);
    this.#reducedMotion.addEventListener("change", wasm.page_request_redraw);
    new ResizeObserver(wasm.page_request_redraw).observe(getElement("stage"));
  }

  #listenToContext(): void {
    addEventListener(PORTRAITS_CHANGED, () => {
      this.#portraits.invalidate();
      this.#drawPortraits();
    });
    getElement("board").addEventListener("webglcontextlost", () => {
      this.wasm.page_handle_context_lost();
      this.wasm.page_set_active(false);
    });
    getElement("board").addEventListener("webglcontextrestored", () => {
      this.#portraits.invalidate();
      this.#shouldRetryPortraits = true;
      this.wasm.page_handle_context_restored();
      this.wasm.page_set_active(true);
    });
  }

  #listenForImports(): void {
    listenForFiles(({ name, size }) => this.wasm.page_offer_file(name, size));
    const offerLink = (): void => this.wasm.page_offer_link(location.hash.slice(1));
    addEventListener("hashchange", offerLink);
    if (location.hash) offerLink();
  }

  #runFrame(timeMs: number): void {
    this.wasm.page_run_frame(timeMs);
    this.#audio.flush();
    if (this.#shouldRetryPortraits) this.#drawPortraits();
    this.#shouldRetryPortraits = false;
  }

  #drawPortraits(): void {
    if (this.#portraits.paintCached().length > 0) this.#portraits.drawMissing();
  }

  #patchPanel(id: string, markup: string): void {
    patchPanel(id, markup);
    if (this.#isPanelUpdateQueued) return;
    this.#isPanelUpdateQueued = true;
    queueMicrotask(() => {
      this.#isPanelUpdateQueued = false;
      updateFocus();
      this.#drawPortraits();
    });
  }

  async #sendRequest(requestId: number, service: Service, request: ServiceRequest): Promise<void> {
    const isLocal = !NETWORK_SERVICES.includes(service);
    if (isLocal) this.#localRequestCount++;
    const { status, bytes } = await callService(service, request);
    if (isLocal) this.#localRequestCount--;
    this.wasm.page_complete_request(requestId, status, bytes);
    this.#checkIdle();
  }
}
