/** The page's duties that src/ui/ui.h lists: patching panels and measuring the layout. */
import morphdom from "morphdom";
import type { PlatformImports } from "#bindings";

export function getElement<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** A focused text field keeps its value, and takes only its validity from the new markup. */
function shouldUpdate(current: HTMLElement, next: HTMLElement): boolean {
  if (
    current instanceof HTMLInputElement &&
    current === document.activeElement &&
    current.type !== "range"
  ) {
    for (const name of ["aria-invalid", "aria-describedby"]) {
      const value = next.getAttribute(name);
      if (value) current.setAttribute(name, value);
      else current.removeAttribute(name);
    }
    return current.dataset.action !== next.dataset.action;
  }
  return !current.isEqualNode(next);
}

export function patchPanel(id: string, markup: string): void {
  if (id === "root") {
    document.documentElement.className = markup;
    return;
  }
  const panel = getElement(id);
  const next = panel.cloneNode() as HTMLElement;
  next.innerHTML = markup;
  morphdom(panel, next, { childrenOnly: true, onBeforeElUpdated: shouldUpdate });
}

export const domImports = {
  platform_move_tooltip(x, y) {
    const { style } = getElement("pointer");
    style.setProperty("--x", `${x}px`);
    style.setProperty("--y", `${y}px`);
  },
  platform_measure_layout(setLayout) {
    const { width, height } = getElement("board").getBoundingClientRect();
    const cash = document.getElementById("cash")?.getBoundingClientRect() ?? new DOMRect();
    setLayout({
      width,
      height,
      pixel_ratio: devicePixelRatio,
      stage: getElement("stage").getBoundingClientRect(),
      cash_counter: { x: cash.x + cash.width / 2, y: cash.y + cash.height / 2 },
    });
  },
  platform_resize_canvas(width, height) {
    const board = getElement<HTMLCanvasElement>("board");
    // Assigning even the same size clears the canvas.
    if (board.width !== width || board.height !== height) Object.assign(board, { width, height });
  },
} satisfies Partial<PlatformImports>;
