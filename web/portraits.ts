/** Paints each `data-portrait` canvas with the picture that C draws for its key. */
import type { Exports } from "#bindings";

/** The editor can request any number of different pictures. */
const CACHE_CAPACITY = 160;

function getCacheKey({ dataset, width, height }: HTMLCanvasElement): string {
  return `${dataset.portrait} ${width}x${height}`;
}

export class Portraits {
  readonly #drawPortrait: Exports["page_draw_portrait"];
  readonly #cache = new Map<string, ImageData>();
  #paintedKeys = new WeakMap<HTMLCanvasElement, string>();
  #drawing: Promise<void> | undefined;

  constructor(drawPortrait: Exports["page_draw_portrait"]) {
    this.#drawPortrait = drawPortrait;
  }

  /** Paints the pictures that are cached, and returns the canvases that still lack theirs. */
  paintCached(): HTMLCanvasElement[] {
    const canvases = document.querySelectorAll<HTMLCanvasElement>("canvas[data-portrait]");
    return [...canvases].filter((canvas) => {
      const key = getCacheKey(canvas);
      const picture = this.#cache.get(key);
      const paintedKey = this.#paintedKeys.get(canvas);
      if (paintedKey === key) return false;
      const getContext = () => canvas.getContext("2d", { willReadFrequently: true });
      if (picture) {
        getContext()?.putImageData(picture, 0, 0);
        this.#paintedKeys.set(canvas, key);
      } else if (paintedKey) {
        // A patched panel reuses its canvases, which must not show their previous subject.
        getContext()?.clearRect(0, 0, canvas.width, canvas.height);
        this.#paintedKeys.delete(canvas);
      }
      return !picture;
    });
  }

  /** Reading a picture back waits for the GPU, so each is drawn in a task of its own. */
  drawMissing(): Promise<void> {
    this.#drawing ??= (async () => {
      do await new Promise((resolve) => setTimeout(resolve));
      while (this.paintCached().some((canvas) => this.#draw(canvas)));
      this.#drawing = undefined;
    })();
    return this.#drawing;
  }

  invalidate(): void {
    this.#cache.clear();
    this.#paintedKeys = new WeakMap();
  }

  #draw(canvas: HTMLCanvasElement): boolean {
    const { width, height, dataset } = canvas;
    const pixels = this.#drawPortrait(dataset.portrait ?? "", width, height);
    if (pixels.length === 0) return false;
    this.#cache.set(getCacheKey(canvas), new ImageData(new Uint8ClampedArray(pixels), width));
    const [oldestKey = ""] = this.#cache.keys();
    if (this.#cache.size > CACHE_CAPACITY) this.#cache.delete(oldestKey);
    return true;
  }
}
