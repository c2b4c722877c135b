/**
 * Seeded random input, generated inside the page. It is sent there as text, so it imports nothing.
 *
 * The seed determines the whole run. The page's clocks and frames advance only with the moves, and
 * asynchronous work completes only between groups of moves, where all of it is awaited.
 */

export interface MonkeyState {
  randomState: number;
  /** The page's clock. */
  elapsedMs: number;
  /** How often each control has been pressed. */
  pressCounts: Record<string, number>;
  visitedScreens: string[];
}

export interface Monkey {
  /** `files` are names and texts to drop on the page. */
  play(moveCount: number, state: MonkeyState, files: [string, string][]): Promise<MonkeyState>;
  /** Throws unless visible buttons and Escape lead to the title. */
  returnToTitle(): Promise<void>;
}

declare global {
  interface Window {
    monkey: Monkey;
  }
}

export function installMonkey(startUnixMs: number): void {
  const KEYS = `Space Enter Escape Tab Delete Comma Period Equal Minus ArrowUp ArrowDown ArrowLeft
    ArrowRight`.split(/\s+/);
  const VALUES = ["", "0", "1", "3", "50", "-1", "2.5", "1e9", "<img src=x>", "'\"%s", "Åsa 🎈"];
  const MOVES_PER_GROUP = 20;
  const RETURN_STEP_COUNT = 40;
  /** Longer than any interval of src/app/input/press_guard.h. */
  const RETURN_STEP_MS = 1000;
  let state: MonkeyState = { randomState: 1, elapsedMs: 0, pressCounts: {}, visitedScreens: [] };
  let files: File[] = [];

  const nextRandom = () => {
    state.randomState = (Math.imul(state.randomState, 1664525) + 1013904223) >>> 0;
    return state.randomState / 2 ** 32;
  };
  const pickItem = <Item>(list: ArrayLike<Item>) =>
    list[Math.floor(nextRandom() * list.length)] as Item;

  // The monkey controls the clocks and the frames, and keeps exported files and links in order to import them.
  const frames = new Map<number, FrameRequestCallback>();
  let lastRequest = 0;
  let timeMs = 0;
  const requestDisplayFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    frames.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => frames.delete(request);
  performance.now = () => state.elapsedMs;
  Date.now = () => startUnixMs + state.elapsedMs;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => state.elapsedMs });
  AbortSignal.timeout = () => new AbortController().signal;
  Object.defineProperty(crypto, "getRandomValues", { value: () => [nextRandom() * 2 ** 32] });
  let lastBlob = new Blob();
  let lastLink = "";
  let pendingFragment = "";
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    lastBlob = blob as Blob;
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = function () {
    files.push(new File([lastBlob], this.download));
  };
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") dropFile();
  };
  navigator.clipboard.writeText = async (text) => {
    lastLink = text;
  };

  // CSS animations follow the real clock, and decide which element is at a point: the buttons of the
  // results ignore the pointer whenever they appear. In a layer, these rules override every other.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    "@layer { *, ::before, ::after { animation: none !important; transition: none !important } }",
  );
  document.adoptedStyleSheets.push(sheet);

  // `parapet.idle()` waits for neither the network nor the session history.
  const pendingOperations = new Set<Promise<unknown>>();
  function trackOperation<Result>(operation: Promise<Result>): Promise<Result> {
    const tracked = operation.finally(() => pendingOperations.delete(tracked));
    pendingOperations.add(tracked);
    return tracked;
  }
  const waitForEvent = (name: string) =>
    new Promise((resolve) => addEventListener(name, resolve, { once: true }));
  const { fetch } = window;
  window.fetch = (...parameters) =>
    trackOperation(
      fetch(...parameters).then(async (response) => {
        const body = await response.clone().arrayBuffer();
        return Object.assign(response, { arrayBuffer: async () => body });
      }),
    );

  const { go } = history;
  history.go = (delta) => {
    trackOperation(waitForEvent("popstate"));
    go.call(history, delta);
  };

  // Painting and sound are not checked, and would take most of the time.
  Object.defineProperty(BaseAudioContext.prototype, "state", { value: "suspended" });
  addEventListener("DOMContentLoaded", () => {
    document.body.style.opacity = "0";
  });

  function runFrame(): void {
    timeMs += pickItem([16, 250]);
    const due = [...frames.values()];
    frames.clear();
    for (const callback of due) callback(timeMs);
  }

  function listControls(): HTMLElement[] {
    const all = document.querySelectorAll<HTMLElement>("button, input, select, textarea, summary");
    return [...all].filter((control) => control.checkVisibility() && !control.closest("[inert]"));
  }

  function dispatchPointerEvent(target: Element, name: string, init: PointerEventInit): void {
    target.dispatchEvent(new PointerEvent(name, { bubbles: true, cancelable: true, ...init }));
  }

  function activateControl(control: HTMLElement): void {
    const pointerType = pickItem(["mouse", "touch"]);
    for (const name of ["pointerover", "pointerdown", "pointerup"]) {
      dispatchPointerEvent(control, name, { pointerType });
    }
    control.focus({ preventScroll: true });
    if (!control.matches("input, select, textarea")) {
      dispatchPointerEvent(control, "click", { detail: 1 });
      return;
    }
    const field = control as HTMLInputElement;
    if (control instanceof HTMLSelectElement) field.value = pickItem(control.options).value;
    else if (field.type === "range") field.valueAsNumber = nextRandom() * Number(field.max || 100);
    else if (field.type !== "color") field.value = pickItem(VALUES);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Presses the less used of two random controls, which reaches rarely visited screens. */
  function pressControl(): void {
    const all = listControls();
    if (all.length === 0)
      throw new Error(`Nothing to press at ${describeScreen()}\n${describeVisibleState()}`);
    const getKey = (control: HTMLElement) => control.dataset.action ?? "";
    const getPressCount = (control: HTMLElement) => state.pressCounts[getKey(control)] ?? 0;
    const [one, other] = [pickItem(all), pickItem(all)];
    const control = getPressCount(other) < getPressCount(one) ? other : one;
    state.pressCounts[getKey(control)] = getPressCount(control) + 1;
    activateControl(control);
  }

  const pickPoint = () => ({
    clientX: nextRandom() * innerWidth,
    clientY: nextRandom() * innerHeight,
  });

  /** A click, tap, drag or pinch, on whatever is at that point. */
  function usePointer(): void {
    const start = pickPoint();
    const target = document.elementFromPoint(start.clientX, start.clientY) ?? document.body;
    const pointerType = pickItem(["mouse", "touch"]);
    const button = pointerType === "mouse" ? pickItem([0, 0, 0, 0, 1, 2]) : 0;
    const pointer = { pointerType, button, pointerId: 1, shiftKey: nextRandom() < 0.2, ...start };
    const fingers = [pointer];
    if (pointerType === "touch" && nextRandom() < 0.2) {
      fingers.push({ ...pointer, pointerId: 2, ...pickPoint() });
    }
    for (const finger of fingers) dispatchPointerEvent(target, "pointerdown", finger);
    if (nextRandom() < 0.3)
      dispatchPointerEvent(target, "pointermove", Object.assign(pointer, pickPoint()));
    const end = nextRandom() < 0.1 ? "pointercancel" : "pointerup";
    for (const finger of fingers) dispatchPointerEvent(target, end, finger);
    if (end === "pointerup" && button === 0)
      dispatchPointerEvent(target, "click", { ...pointer, detail: 1 });
  }

  function turnWheel(): void {
    const wheel = new WheelEvent("wheel", { ...pickPoint(), deltaY: nextRandom() * 600 - 300 });
    document.getElementById("board")?.dispatchEvent(wheel);
  }

  function pressKey(code: string, modifiers: KeyboardEventInit = {}): void {
    for (const name of ["keydown", "keyup"]) {
      const init = { code, bubbles: true, cancelable: true, ...modifiers };
      (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent(name, init));
    }
  }

  function typeKey(): void {
    const code = pickItem([
      pickItem(KEYS),
      `Key${pickItem("ABCDEFGHIPQRSTUVWXZ")}`,
      `Digit${pickItem("0123456")}`,
    ]);
    pressKey(code, { shiftKey: nextRandom() < 0.15, ctrlKey: nextRandom() < 0.08 });
  }

  function dropFile(): void {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(pickItem(files));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }

  function followLink(): void {
    if (lastLink.includes("#")) pendingFragment = lastLink.slice(lastLink.indexOf("#"));
  }

  function deactivatePage(): void {
    for (const name of ["blur", "storage", "focus"]) dispatchEvent(new Event(name));
  }

  /** Plays much of a wave in one step, so that games end. */
  function skipWave(): void {
    if (!document.querySelector(".on-play:not(.on-replay) #dialog:empty")) return;
    const game = window.parapet.state()?.game;
    if (game) window.parapet.run(game === "invaders" ? "wait 1500" : "wave\nwait 600");
  }

  const MOVES = (
    [
      [pressControl, 400],
      [usePointer, 260],
      [typeKey, 230],
      [runFrame, 60],
      [skipWave, 20],
      [turnWheel, 15],
      [deactivatePage, 8],
      [dropFile, 4],
      [followLink, 3],
    ] as const
  ).flatMap(([move, perMille]) => Array<() => void>(perMille).fill(move));

  function describeScreen(): string {
    const heading = document.querySelector("#dialog h2")?.textContent;
    const screen = document.documentElement.className.match(/\bon-\w+/g);
    return heading ? `dialog ${heading.replace(/\d+/g, "N")}` : String(screen?.join(" "));
  }

  /** Resolves in a new task. */
  function yieldToBrowser(): Promise<unknown> {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(0);
    return new Promise((resolve) => Object.assign(port1, { onmessage: resolve }));
  }

  async function waitUntilIdle(): Promise<void> {
    do {
      await Promise.allSettled(pendingOperations);
      await yieldToBrowser();
      await window.parapet.idle();
    } while (pendingOperations.size > 0);
  }

  async function finishPendingWork(): Promise<void> {
    await waitUntilIdle();
    // A navigation would cancel a traversal of the history, so a link is followed only now.
    if (pendingFragment && pendingFragment !== location.hash) {
      location.hash = pendingFragment;
      await waitForEvent("hashchange");
      await waitUntilIdle();
    }
    pendingFragment = "";
  }

  /** Waits for the fonts, and for the events of a change of the viewport's size. */
  async function waitForLayout(): Promise<void> {
    await new Promise(requestDisplayFrame);
    await document.fonts.ready;
    await finishPendingWork();
  }

  const getName = (control: HTMLElement) => control.ariaLabel ?? control.textContent.trim();

  function describeVisibleState(): string {
    const controls = listControls().map(
      (control) => `${getName(control)}${isUncovered(control) ? "" : " (covered)"}`,
    );
    const run = window.parapet.state();
    return [
      `Viewport: ${innerWidth}x${innerHeight}`,
      `Classes: ${document.documentElement.className}`,
      `Loading screen: ${document.getElementById("loading")?.hidden ? "hidden" : "shown"}`,
      `Run: ${run ? `${run.game}, ${run.status}, tick ${run.tick}` : "none"}`,
      `Notices: ${document.getElementById("notices")?.textContent}`,
      `Controls: ${controls.join("; ")}`,
    ].join("\n");
  }

  function isUncovered(control: HTMLElement): boolean {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }

  window.monkey = {
    async play(moveCount, initialState, texts) {
      state = initialState;
      if (files.length === 0) files = texts.map(([name, text]) => new File([text], name));
      await waitForLayout();
      for (let move = 0; move < moveCount; move++) {
        if (!state.visitedScreens.includes(describeScreen()))
          state.visitedScreens.push(describeScreen());
        pickItem(MOVES)();
        state.elapsedMs += pickItem([10, 100, 300]);
        await (move % MOVES_PER_GROUP === 0 ? finishPendingWork() : undefined);
      }
      await finishPendingWork();
      return state;
    },

    async returnToTitle() {
      const steps: string[] = [];
      await waitForLayout();
      while (!document.querySelector(".on-title #dialog:empty")) {
        if (steps.length === RETURN_STEP_COUNT) {
          const details = `${describeVisibleState()}\nSteps: ${steps.join("; ")}`;
          throw new Error(`The title is unreachable from ${describeScreen()}\n${details}`);
        }
        state.elapsedMs += RETURN_STEP_MS;
        const exitPatterns = [/^Dismiss/, /^(Home|Leave|Stop|Exit)/, /^(Back|Menu)$/, /^Close/];
        const all = listControls();
        const exitControl = exitPatterns
          .flatMap((pattern) => all.filter((control) => pattern.test(getName(control))))
          .find(isUncovered);
        steps.push(`${exitControl ? getName(exitControl) : "Escape"} at ${describeScreen()}`);
        if (exitControl) activateControl(exitControl);
        else pressKey("Escape");
        runFrame();
        await finishPendingWork();
      }
    },
  };
}
