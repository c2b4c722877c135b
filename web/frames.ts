/** Requests animation frames, at most one at a time. */

export class FrameScheduler {
  readonly #runFrame: (timeMs: number) => void;
  #requestId = 0;

  constructor(runFrame: (timeMs: number) => void) {
    this.#runFrame = (timeMs) => {
      this.#requestId = 0;
      runFrame(timeMs);
    };
  }

  request(): void {
    this.#requestId ||= requestAnimationFrame(this.#runFrame);
  }

  /** Runs a requested frame without waiting for the display. */
  flush(): void {
    if (this.#requestId === 0) return;
    cancelAnimationFrame(this.#requestId);
    this.#runFrame(performance.now());
  }
}
