/**
 * Captures the board canvas for the reference-image tests. An image depends only on the steps of its
 * test: the canvas has a fixed size whatever the panels do, and frames are drawn only on request,
 * because each frame advances the scene's clock.
 */
import type { Page } from "@playwright/test";
import { type Cell, Game } from "./harness.ts";

/** In pixels. Small, because software WebGL shades every pixel and the images are committed. */
const BOARD_SIZE = { width: 400, height: 256 };

declare global {
  interface Window {
    isRasterizing: boolean;
  }
}

/** Runs in the page before its own scripts. */
function installCaptureHooks({ width, height }: typeof BOARD_SIZE): void {
  // Frames are drawn only by `parapet.stats()`.
  window.requestAnimationFrame = () => Number.MAX_SAFE_INTEGER;

  const fixedRects: Record<string, DOMRect> = {
    board: new DOMRect(0, 0, width, height),
    stage: new DOMRect(0, 0, width, height),
    cash: new DOMRect(20, 10, 20, 10),
  };
  const { getBoundingClientRect } = Element.prototype;
  Element.prototype.getBoundingClientRect = function () {
    return fixedRects[this.id] ?? getBoundingClientRect.call(this);
  };

  window.isRasterizing = false;
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, () => void>;
  for (const name of Object.getOwnPropertyNames(gl)) {
    if (!/^(draw(Arrays|Elements)|blitFramebuffer|clear$|readPixels)/.test(name)) continue;
    const original = gl[name] as () => void;
    gl[name] = function (this: WebGL2RenderingContext, ...parameters: []) {
      if (window.isRasterizing || this.canvas.id !== "board") original.apply(this, parameters);
    };
  }
}

function decodeDataUrl(url: string): Buffer {
  return Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
}

export class BoardCapture {
  private constructor(readonly game: Game) {}

  static async open(page: Page, quality: "low" | "medium" | "high"): Promise<BoardCapture> {
    await page.addInitScript(installCaptureHooks, BOARD_SIZE);
    const game = await new Game(page).open(`?clock=manual&quality=${quality}`);
    await page.evaluate(() => window.parapet.stats()); // The title's frame.
    return new BoardCapture(game);
  }

  /** Runs `script`, in which no command may be rejected, without drawing a frame. */
  async run(script: string): Promise<void> {
    const { refused } = await this.game.run(script);
    if (refused.length > 0) throw new Error(`Rejected: ${JSON.stringify(refused)}`);
  }

  /** Runs `script`, then advances the scene by one frame without rasterizing it. */
  async runAndSkipFrame(script: string): Promise<void> {
    await this.run(script);
    await this.game.page.evaluate(() => window.parapet.stats());
  }

  /** Zooms about `cell` by `steps` notches of the mouse wheel. A negative count zooms out. */
  async zoom(cell: Cell, steps: number): Promise<void> {
    await this.game.page.evaluate(
      ([column, row, count]) => {
        const { x, y } = window.parapet.cellToClient(column, row);
        const options = { clientX: x, clientY: y, deltaY: -100 * count, cancelable: true };
        document.getElementById("board")?.dispatchEvent(new WheelEvent("wheel", options));
      },
      [...cell, steps] as const,
    );
  }

  /** Runs `script`, draws one frame and returns it as a PNG file. */
  async captureFrame(script = "wait 0"): Promise<Buffer> {
    const url = await this.game.page.evaluate((text) => {
      window.parapet.run(text);
      window.isRasterizing = true;
      window.parapet.stats();
      window.isRasterizing = false;
      // The drawing buffer is valid only in the task that drew it.
      return (document.getElementById("board") as HTMLCanvasElement).toDataURL();
    }, script);
    return decodeDataUrl(url);
  }

  /** Rasterizes the portraits that `showPortraits` makes appear, and returns one as a PNG file. */
  async capturePortrait(showPortraits: () => Promise<void>, selector: string): Promise<Buffer> {
    const { page } = this.game;
    await page.evaluate(async () => {
      await window.parapet.drawn();
      window.isRasterizing = true;
    });
    await showPortraits();
    const url = await page.locator(selector).evaluate(async (canvas: HTMLCanvasElement) => {
      await window.parapet.drawn();
      return canvas.toDataURL();
    });
    return decodeDataUrl(url);
  }
}
