/** What every browser test starts from. A console error, or a request to another origin, fails it. */
import {
  type BrowserContext,
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import type { State } from "../../web/api.ts";
import {
  installPressClock,
  seedRandomValues,
  shiftDate,
  TEST_START_UNIX_MS,
} from "./determinism.ts";
import { runTool } from "./server.ts";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export type Cell = [x: number, y: number];

export function getUrl(query = "?clock=manual"): string {
  return `${process.env.PARAPET_ADDRESS}${query}`;
}

/** Free cells of a game's first map, those with the most road around them first. */
export function listCellsByRoad(game: string): { free: Cell[]; road: Cell } {
  const rows: string[] = JSON.parse(runTool(["list", game, "--json"])).maps[0].rows;
  const cells = rows.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]));
  const road = cells.filter(([x, y]) => rows[y]?.[x] === "#");
  const near = ([x, y]: Cell) => road.filter(([u, v]) => Math.hypot(x - u, y - v) < 2.5).length;
  const free = cells.filter(([x, y]) => rows[y]?.[x] === ".").sort((a, b) => near(b) - near(a));
  return { free, road: road[road.length >> 1] as Cell };
}

/** Opens an empty page on the game's origin. It names an icon, or Chromium would request one. */
export async function openBlankPage(page: Page): Promise<void> {
  const url = getUrl("blank.html");
  const body = '<!doctype html><link rel="icon" href="data:,">';
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(url);
}

const pageLoadCounts = new WeakMap<BrowserContext, number>();

/** One tab of Parapet. */
export class Game {
  constructor(readonly page: Page) {}

  async open(query?: string): Promise<this> {
    await this.page.goto(getUrl(query));
    await this.waitUntilReady();
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.waitUntilReady();
  }

  private async waitUntilReady(): Promise<void> {
    await this.page.evaluate(() => window.parapet.ready);
    const loadCount = (pageLoadCounts.get(this.page.context()) ?? 0) + 1;
    pageLoadCounts.set(this.page.context(), loadCount);
    await this.page.evaluate(seedRandomValues, loadCount);
  }

  /** Runs `script` after the pending background work, and waits for the work that it starts. */
  run(script: string): Promise<State> {
    return this.page.evaluate(async (text) => {
      await window.parapet.idle();
      const state = window.parapet.run(text);
      await window.parapet.idle();
      return state;
    }, script);
  }

  async state(): Promise<State> {
    await this.waitUntilIdle();
    return this.page.evaluate(() => window.parapet.state() as State);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  getCellPoint(cell: Cell): Promise<{ x: number; y: number }> {
    return this.page.evaluate(async ([x, y]) => {
      await window.parapet.idle();
      return window.parapet.cellToClient(x, y);
    }, cell);
  }

  async hover(cell: Cell): Promise<void> {
    const { x, y } = await this.getCellPoint(cell);
    await this.page.mouse.move(x, y);
  }

  async click(cell: Cell): Promise<void> {
    const { x, y } = await this.getCellPoint(cell);
    await this.page.mouse.click(x, y);
  }

  async tap(cell: Cell): Promise<void> {
    const { x, y } = await this.getCellPoint(cell);
    await this.page.touchscreen.tap(x, y);
  }

  /** Waits for the jobs and storage requests that earlier actions started. */
  waitUntilIdle(): Promise<void> {
    return this.page.evaluate(() => window.parapet.idle());
  }

  /** Lets the display show that many frames. */
  waitForFrames(count: number): Promise<void> {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }
}

/** The game still issues and counts its draw calls, but software WebGL is spared the work. */
export function skipRasterizing(): void {
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, unknown>;
  for (const name of Object.getOwnPropertyNames(gl)) {
    if (!/^(draw(Arrays|Elements)|blitFramebuffer|clear$|readPixels)/.test(name)) continue;
    const original = gl[name];
    gl[name] = function (...values) {
      if (this.canvas.id !== "board") original.apply(this, values);
    };
  }
}

/** The servers that the tests have started. */
export const allowedOrigins = new Set<string>();

interface Fixtures {
  /** Whether the board is really painted. Most tests never look at it. */
  painted: boolean;
  /** Console errors that the test brings about on purpose. */
  allowedErrors: RegExp | undefined;
  /** A tab that is open at the title screen, with the clock held. */
  game: Game;
}

export const test = base.extend<Fixtures>({
  painted: [false, { option: true }],
  allowedErrors: [undefined, { option: true }],

  context: async ({ context, painted, allowedErrors }, use) => {
    const errors: string[] = [];
    allowedOrigins.add(new URL(getUrl()).origin);
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    context.on("console", (message) => {
      const text = message.text();
      const isError = message.type() === "error" || /GL_INVALID|INVALID_[A-Z]+:/.test(text);
      if (isError && !allowedErrors?.test(text)) errors.push(text);
    });
    context.on("request", (request) => {
      if (!allowedOrigins.has(new URL(request.url()).origin))
        errors.push(`Requested ${request.url()}`);
    });
    if (!painted) await context.addInitScript(skipRasterizing);
    await context.addInitScript(shiftDate, TEST_START_UNIX_MS - Date.now());
    await context.addInitScript(installPressClock);
    await use(context);
    expect(errors).toEqual([]);
  },

  game: async ({ page }, use) => use(await new Game(page).open()),
});
