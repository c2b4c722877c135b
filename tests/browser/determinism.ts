/**
 * Replaces the inputs of the page that differ between runs of a test: the date, the random numbers
 * and the time between presses. These functions are sent to the page as text, so they import nothing.
 */

declare global {
  interface Window {
    /** `intervalMs` is added to the page's clock before each press. */
    pressClock: { intervalMs: number; advance(): void };
  }
}

/** The date selects the daily challenge. */
export const TEST_START_UNIX_MS = Date.parse("2027-01-08T12:00Z");

export function shiftDate(offsetMs: number): void {
  const { now } = Date;
  Date.now = () => now() + offsetMs;
}

/**
 * Puts each press at least a second after the previous one. Otherwise the speed of the machine would
 * decide whether src/app/input/press_guard.h rejects it.
 */
export function installPressClock(): void {
  let offsetMs = 0;
  window.pressClock = {
    intervalMs: 1000,
    advance() {
      offsetMs += this.intervalMs;
    },
  };
  for (const name of ["pointerdown", "keydown"]) {
    addEventListener(name, () => window.pressClock.advance(), { capture: true });
  }
  const { now } = Performance.prototype;
  Performance.prototype.now = function () {
    return now.call(this) + offsetMs;
  };
  const getTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")?.get;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return getTimeStamp?.call(this) + offsetMs;
    },
  });
}

/** Fixes the seeds of new runs. The ids of stored runs are random too, so each tab needs its own `seed`. */
export function seedRandomValues(seed: number): void {
  let state = seed;
  Crypto.prototype.getRandomValues = (array) => {
    const words = array as unknown as Uint32Array;
    for (const index of words.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      words[index] = state;
    }
    return array;
  };
}
