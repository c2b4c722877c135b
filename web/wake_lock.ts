/** Implements platform_set_wake_lock(). */
export class ScreenWakeLock {
  #isRequired = false;
  /** Resolves to undefined if the browser refuses, as it may on low battery or in a frame. */
  #request: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // The browser releases the lock when the page is hidden.
    document.addEventListener("visibilitychange", () => this.#update());
  }

  setRequired(isRequired: boolean): void {
    if (isRequired === this.#isRequired) return;
    this.#isRequired = isRequired;
    this.#update();
  }

  #update(): void {
    this.#request?.then((sentinel) => sentinel?.release());
    this.#request = undefined;
    if (!this.#isRequired || document.hidden) return;
    // `wakeLock` exists only in a secure context.
    this.#request = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}
