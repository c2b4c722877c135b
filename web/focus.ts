/** Keyboard focus, as src/app/platform/platform.h describes it. */
import {
  FOCUS_BOARD,
  FOCUS_BUTTON,
  FOCUS_SLIDER,
  FOCUS_TEXT,
  type FocusKind,
  type PlatformImports,
} from "#bindings";
import { getElement } from "./dom.ts";

const CONTROLS = "button:enabled, input:enabled, a[href], [tabindex='0']:not(#board)";

/** Where Space must reach the game after a dialog closes, and not the button that opened it. */
const PREFERRED_BOARD = ".on-play:is(.input-mouse, .input-touch, .on-arcade) #board";

/** Scrolling that reveals no more than a region's padding does not take a key press of its own. */
const SCROLL_TOLERANCE_PIXELS = 16;

let listedControls: HTMLElement[] = [];
let dialogOpener: Element | null = null;
let lastAutofocused: Element | null = null;

function getFocusKind(element: Element | null): FocusKind {
  if (element instanceof HTMLInputElement) {
    return element.type === "range" ? FOCUS_SLIDER : FOCUS_TEXT;
  }
  return element?.matches(CONTROLS) ? FOCUS_BUTTON : FOCUS_BOARD;
}

function isListed(control: HTMLElement): boolean {
  if (control === document.activeElement) return true;
  return (
    control.checkVisibility?.({ visibilityProperty: true }) !== false &&
    control.offsetWidth > 0 &&
    !control.closest("[inert]") &&
    !control.querySelector(CONTROLS)
  );
}

/** Returns `element` and its ancestors, innermost first, if they have content to scroll to. */
function listScrollRegions(element: Element | null): Element[] {
  const regions = [];
  for (let node = element; node; node = node.parentElement) {
    const overflows = node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth;
    if (overflows && /auto|scroll/.test(getComputedStyle(node).overflow)) regions.push(node);
  }
  return regions;
}

/** Returns FocusableControl.box. */
function measureControl(control: HTMLElement): DOMRect {
  const box = control.getBoundingClientRect();
  for (const region of listScrollRegions(control.parentElement)) {
    const { x, y } = region.getBoundingClientRect();
    const scaleX = region.clientWidth / region.scrollWidth;
    const scaleY = region.clientHeight / region.scrollHeight;
    box.x = x + (box.x - x + region.scrollLeft) * scaleX;
    box.y = y + (box.y - y + region.scrollTop) * scaleY;
    box.width *= scaleX;
    box.height *= scaleY;
  }
  return box;
}

export const focusImports = {
  platform_get_focus_kind: () => getFocusKind(document.activeElement),
  platform_list_controls(setControl, capacity, setFocusedIndex) {
    listedControls = [...document.querySelectorAll<HTMLElement>(CONTROLS)]
      .filter(isListed)
      .slice(0, capacity);
    for (const [index, control] of listedControls.entries()) {
      setControl({ box: measureControl(control), kind: getFocusKind(control) }, index);
    }
    setFocusedIndex(listedControls.indexOf(document.activeElement as HTMLElement));
    return listedControls.length;
  },
  platform_scroll_region(step, nextIndex) {
    const [region] = listScrollRegions(document.activeElement);
    if (!region || region.contains(listedControls[nextIndex] ?? null)) return false;
    const { scrollTop } = region;
    region.scrollBy({ top: (step * region.clientHeight) / 2, behavior: "instant" });
    return Math.abs(region.scrollTop - scrollTop) > SCROLL_TOLERANCE_PIXELS;
  },
  platform_move_focus(index) {
    (listedControls[index] ?? getElement("board")).focus();
  },
  platform_activate_control(steps) {
    const active = document.activeElement as HTMLInputElement;
    // Deferred, because the event calls back into C, which is still on the stack.
    queueMicrotask(() => {
      if (steps === 0) return active.click();
      active.stepUp(steps * Number(active.dataset.stride ?? 1));
      active.dispatchEvent(new Event("input", { bubbles: true }));
    });
  },
} satisfies Partial<PlatformImports>;

/** Traps focus in an open dialog, restores it afterward, and applies `data-focus`. */
export function updateFocus(): void {
  const screen = getElement("screen");
  const dialog = getElement("dialog");
  const isOpen = dialog.childElementCount > 0;
  const isClosing = screen.inert && !isOpen;
  if (isOpen && !screen.inert) {
    dialogOpener = document.querySelector(PREFERRED_BOARD) ?? document.activeElement;
  }
  screen.inert = isOpen;

  const autofocused = (isOpen ? dialog : screen).querySelector<HTMLElement>("[data-focus]");
  if (isClosing && dialogOpener?.isConnected && dialogOpener !== document.body) {
    (dialogOpener as HTMLElement).focus();
  } else if (autofocused !== lastAutofocused) {
    autofocused?.focus();
  }
  lastAutofocused = autofocused;
}
