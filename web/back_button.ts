/**
 * Implements platform_intercept_back() with the session history.
 *
 * While Back is intercepted, the current entry is a guard, pushed after the entry that the page was
 * opened in. Back pops it. If more remains to be closed, the page traverses forward to the same guard:
 * after a second pushState() without a user activation, Chromium's Back would skip the whole page.
 */

/** `history.state`, which survives a reload. It is null in an entry that a link has just created. */
interface EntryState {
  /** Increases toward later entries, so it distinguishes Back from Forward. */
  position: number;
  isGuard: boolean;
}

function getEntryState(): EntryState | undefined {
  return typeof history.state?.position === "number" ? history.state : undefined;
}

export class BackButton {
  readonly #onBack: () => void;
  #isIntercepted: boolean | undefined;
  #position = 0;
  /** The next popstate event to an existing entry results from the page's own traversal. */
  #isTraversing = false;

  constructor(onBack: () => void) {
    this.#onBack = onBack;
    this.#position = getEntryState()?.position ?? 0;
    if (!getEntryState()) this.#writeEntry("replaceState");
    addEventListener("popstate", () => this.#handlePopState());
  }

  setIntercepted(isIntercepted: boolean): void {
    if (isIntercepted === this.#isIntercepted) return;
    this.#isIntercepted = isIntercepted;
    // Deferred, so that a link is removed from the URL before the guard copies that URL.
    queueMicrotask(() => this.#updateGuard());
  }

  #writeEntry(method: "pushState" | "replaceState"): void {
    const state: EntryState = { position: this.#position + 1, isGuard: method === "pushState" };
    try {
      history[method](state, "");
      this.#position = state.position;
    } catch {
      // Safari limits the rate of these calls. Back then leaves the site, where the run is saved.
    }
  }

  #updateGuard(): void {
    const isOnGuard = getEntryState()?.isGuard ?? false;
    if (this.#isTraversing || this.#isIntercepted === undefined) return;
    if (this.#isIntercepted && !isOnGuard) this.#writeEntry("pushState");
    if (!this.#isIntercepted && isOnGuard) this.#traverse(-1);
  }

  #traverse(delta: number): void {
    this.#isTraversing = true;
    history.go(delta);
  }

  #handlePopState(): void {
    const state = getEntryState();
    if (!state) {
      this.#writeEntry("replaceState");
      // The link is opened, and removed from the URL, in the hashchange event that follows.
      addEventListener("hashchange", () => this.#updateGuard(), { once: true });
      return;
    }
    const wasTraversing = this.#isTraversing;
    this.#isTraversing = false;
    const isBack = state.position < this.#position;
    this.#position = state.position;
    if (wasTraversing) {
      this.#updateGuard();
    } else if (isBack && this.#isIntercepted) {
      this.#onBack();
      if (this.#isIntercepted && !state.isGuard) this.#traverse(1);
    } else if (isBack) {
      // Forward or a link has left entries of this page behind the title.
      history.back();
    } else if (this.#isIntercepted) {
      this.#updateGuard();
    }
  }
}
