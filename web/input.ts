/** Forwards input events to the exports of src/web/page_input.h. */
import {
  BUTTON_PRIMARY,
  type Exports,
  KEY_DOWN,
  KEY_REPEAT,
  KEY_UP,
  POINTER_CANCEL,
  POINTER_DOWN,
  POINTER_LEAVE,
  POINTER_MOVE,
  POINTER_UP,
  POINTER_WHEEL,
  type PointerButton,
  PRESS_SOURCE_KEYBOARD,
  PRESS_SOURCE_MOUSE,
  PRESS_SOURCE_TOUCH,
  type PressSource,
} from "#bindings";
import { getElement } from "./dom.ts";

const POINTER_PHASES = [
  ["pointerdown", POINTER_DOWN],
  ["pointermove", POINTER_MOVE],
  ["pointerup", POINTER_UP],
  ["pointercancel", POINTER_CANCEL],
  ["pointerleave", POINTER_LEAVE],
] as const;
const PIXELS_PER_LINE = 32;

/** Only this marks the key that starts a composition and, in Safari, the one that ends it. */
const IME_KEY_CODE = 229;

function listenToBoard(wasm: Exports): void {
  const board = getElement("board");
  for (const [name, phase] of POINTER_PHASES) {
    board.addEventListener(name, (event) => {
      const { pointerId, clientX, clientY, shiftKey } = event;
      if (phase === POINTER_DOWN && event.isTrusted) board.setPointerCapture(pointerId);
      const button = event.button as PointerButton;
      const isTouch = event.pointerType !== "mouse";
      wasm.page_handle_pointer(phase, pointerId, clientX, clientY, button, isTouch, shiftKey, 0);
    });
  }
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { clientX: x, clientY: y, deltaY, deltaMode } = event;
    const pixels = deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    wasm.page_handle_pointer(POINTER_WHEEL, 0, x, y, BUTTON_PRIMARY, false, false, pixels);
  };
  board.addEventListener("wheel", onWheel, { passive: false });
  // A tap can reveal a control under the finger, which would receive the emulated mouse events.
  for (const name of ["contextmenu", "touchend"]) {
    board.addEventListener(name, (event) => event.cancelable && event.preventDefault());
  }
}

function getAction({ target }: Event): string {
  const control = target instanceof Element ? target.closest("[data-action]") : null;
  return control?.getAttribute("data-action") ?? "";
}

function listenToControls(wasm: Exports): void {
  // Not every browser sets `pointerType` on a click.
  let lastPointer: PressSource = PRESS_SOURCE_MOUSE;
  document.addEventListener("pointerdown", (event) => {
    lastPointer = event.pointerType === "mouse" ? PRESS_SOURCE_MOUSE : PRESS_SOURCE_TOUCH;
    if (lastPointer === PRESS_SOURCE_MOUSE) return;
    wasm.page_begin_pointer_press(event.clientX, event.clientY, event.timeStamp, 0);
  });
  // Only a mouse event has the click count, which follows the system's double-click speed.
  document.addEventListener("mousedown", (event) => {
    if (lastPointer !== PRESS_SOURCE_MOUSE) return;
    wasm.page_begin_pointer_press(event.clientX, event.clientY, event.timeStamp, event.detail);
  });
  document.addEventListener("click", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    const source = event.detail > 0 ? lastPointer : PRESS_SOURCE_KEYBOARD;
    wasm.page_press_control(getAction(event), "", source);
  });
  document.addEventListener("input", (event) => {
    const { value } = event.target as HTMLInputElement;
    wasm.page_press_control(getAction(event), value, PRESS_SOURCE_KEYBOARD);
  });
  for (const name of ["pointerover", "focusin"]) {
    // Deferred, because C moves focus itself and is not reentrant.
    document.addEventListener(name, (event) => {
      queueMicrotask(() => wasm.page_hover_control(getAction(event)));
    });
  }
}

function listenToKeys(wasm: Exports): void {
  const onKey = (event: KeyboardEvent): void => {
    const phase = event.type === "keyup" ? KEY_UP : event.repeat ? KEY_REPEAT : KEY_DOWN;
    const command = event.ctrlKey || event.metaKey;
    // Autofill sends plain Events. The character that AltGr produces is not the key's own.
    const { code = "", shiftKey, altKey } = event;
    const key = event.getModifierState?.("AltGraph") ? "" : (event.key ?? "");
    const isComposing = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (wasm.page_handle_key(code, key, phase, shiftKey, command, altKey, isComposing)) {
      event.preventDefault();
    }
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}

/** No event reports a change of layout, so it is read again whenever the page regains focus. */
function listenToKeyboardLayout(wasm: Exports): void {
  const readLayout = async (): Promise<void> => {
    // It rejects in a cross-origin frame.
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    for (const [code, key] of layout ?? []) wasm.page_set_layout_key(code, key);
  };
  addEventListener("focus", readLayout);
  readLayout();
}

/** getGamepads() throws where a permissions policy denies it. */
function findStandardGamepad(): Gamepad | undefined {
  try {
    return navigator.getGamepads().find((pad) => pad?.mapping === "standard") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gamepads send no input events, so one is polled in every frame while it is connected. */
function listenToGamepad(wasm: Exports): void {
  let requestId = 0;
  const poll = (): void => {
    const pad = findStandardGamepad();
    const buttons = pad?.buttons.reduce((bits, b, index) => bits | (+b.pressed << index), 0) ?? 0;
    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad?.axes ?? [];
    wasm.page_handle_gamepad(buttons, leftX, leftY, rightX, rightY);
    cancelAnimationFrame(requestId);
    if (pad) requestId = requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", poll);
  poll();
}

export function listenToInput(wasm: Exports): void {
  listenToBoard(wasm);
  listenToControls(wasm);
  listenToKeys(wasm);
  listenToKeyboardLayout(wasm);
  listenToGamepad(wasm);
}
