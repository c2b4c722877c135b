/** Finds what is clipped, overlapping, too small to press or scrolling sideways. */

/** Runs in the page, so it can use nothing from outside itself. */
export function findLayoutErrors(): string[] {
  const OVERLAP_TOLERANCE = 4; // Joined buttons share a border.
  const TOUCH_TARGET_MIN = 43.9;
  const layer = document.querySelector(".dialog") ?? document.body;
  const findVisible = (selector: string) =>
    [...layer.querySelectorAll<HTMLElement>(selector)].filter((e) => e.checkVisibility());
  const describe = (e: Element) => `"${(e.ariaLabel ?? e.textContent)?.slice(0, 30) || e.id}"`;
  const getBox = (e: Element) => e.getBoundingClientRect();
  const isScroller = (e: Element) => getComputedStyle(e).overflowY === "auto";
  const findScroller = ({ parentElement: e }: Element): Element | null =>
    e && (isScroller(e) ? e : findScroller(e));
  const contains = (a: DOMRect, b: DOMRect) =>
    Math.min(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) > -1;
  const overlaps = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) >
    OVERLAP_TOLERANCE;

  // An element with `content-visibility: auto` has a placeholder size until a frame has shown it.
  const fullLayout = new CSSStyleSheet();
  fullLayout.replaceSync("* { content-visibility: visible !important; }");
  document.adoptedStyleSheets.push(fullLayout);

  const errors: string[] = [];
  const stage = document.querySelector(".on-play #stage");
  // On a short phone, the stage extends under the second row of the HUD.
  const isStageRaised = stage && Number.parseFloat(getComputedStyle(stage).marginTop) < 0;
  const overlays = isStageRaised ? ".prompt, #hud" : ".prompt";
  const widgets = findVisible("button, input, .card, .counter, .ribbon, .tagline, .logo");
  for (const [index, widget] of widgets.entries()) {
    const box = getBox(widget);
    const scroller = findScroller(widget);
    if (widget.matches("button, input") && Math.min(box.width, box.height) < TOUCH_TARGET_MIN)
      errors.push(`${describe(widget)} is ${box.width} by ${box.height}`);
    if (!contains(getBox(document.body), getBox(scroller ?? widget)))
      errors.push(`${describe(widget)} leaves the window`);
    const mayCoverBoard = layer !== document.body || widget.closest(overlays) || scroller;
    if (stage && !mayCoverBoard && overlaps(getBox(stage), box))
      errors.push(`${describe(widget)} covers the board`);
    for (const other of widgets.slice(index + 1)) {
      const isSibling = !widget.contains(other) && scroller === findScroller(other);
      if (isSibling && overlaps(box, getBox(other)))
        errors.push(`${describe(widget)} overlaps ${describe(other)}`);
    }
  }
  const labels = findVisible(".label, .name, .price, .digits, .enemy-stats, .changes, dd, h2");
  for (const label of labels) {
    const frame = label.closest("button, li, .counter, dl, .card:not(.dialog)");
    const style = getComputedStyle(label);
    if (style.clipPath !== "none") continue;
    const leavesFrame = frame && !contains(getBox(frame), getBox(label));
    if (leavesFrame || label.scrollWidth > label.clientWidth + 1)
      errors.push(`${describe(label)} does not fit`);
    const lineCount = getBox(label).height / Number.parseFloat(style.fontSize);
    if (label.matches(".label") && /^[^\s-]+$/.test(label.textContent ?? "") && lineCount > 1.9)
      errors.push(`${describe(label)} is broken in the middle`);
  }
  for (const element of findVisible("*")) {
    if (isScroller(element) && element.scrollWidth > element.clientWidth)
      errors.push(`${describe(element)} scrolls sideways`);
  }
  document.adoptedStyleSheets.pop();
  return errors;
}

/**
 * Runs in the page. Measures every visible text node against the boxes that should contain it: each
 * ancestor that hides its overflow or draws a frame, and the window. Returns the text that is outside.
 */
export function findClippedText(): string[] {
  const FRAME = "button, .card, .well, .counter, .ribbon, .keycap, .tooltip, .timeline, body";
  const layer = document.querySelector(".dialog") ?? document.body;

  const findOverflowedAncestor = (element: Element, text: DOMRect): Element | undefined => {
    // A line box is taller than its glyphs, so only its middle is tested vertically.
    const middle = text.top + text.height / 2;
    let isScrollable = false;
    let isFramed = true;
    for (let ancestor: Element | null = element; ancestor; ancestor = ancestor.parentElement) {
      const { overflowX, overflowY, clipPath, position, display } = getComputedStyle(ancestor);
      if (clipPath !== "none") return undefined; // Visually hidden.
      isScrollable ||= overflowY === "auto";
      const isBoundary = overflowX !== "visible" || (isFramed && ancestor.matches(FRAME));
      const box = ancestor.getBoundingClientRect();
      const fitsWidth = text.left > box.left - 1 && text.right < box.right + 1;
      const fitsHeight = isScrollable || (middle > box.top && middle < box.bottom);
      if (isBoundary && display !== "contents" && !(fitsWidth && fitsHeight)) return ancestor;
      // Badges and dialog titles straddle the frame on purpose.
      if (position === "absolute" || ancestor.matches(".ribbon")) isFramed = false;
    }
    return undefined;
  };

  const clipped: string[] = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement as Element;
    const isVisible = element.checkVisibility({ visibilityProperty: true });
    if (!isVisible || !node.nodeValue?.trim() || element.closest(".visually-hidden")) continue;
    const range = new Range();
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()];
    const ancestor = lines.map((line) => findOverflowedAncestor(element, line)).find(Boolean);
    if (!ancestor) continue;
    const classes = ancestor.classList.value.trim().replaceAll(" ", ".");
    clipped.push(`"${node.nodeValue}" overflows ${ancestor.localName}.${classes}`);
  }
  return clipped;
}
