import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, Game, getUrl, test } from "./harness.ts";
import { runTool, siteDirectory } from "./server.ts";

test("recorded runs reach the same state in wasm as natively", async ({ game }) => {
  const names = readdirSync("tests/runs").filter((name) => name.endsWith(".txt"));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    const path = join("tests/runs", name);
    const native = JSON.parse(runTool(["play", path, "--json"]));
    expect(await game.run(readFileSync(path, "utf8")), name).toEqual(native);
  }
});

test("scripts report refusals, name bad lines, and replay from script()", async ({ game }) => {
  expect(await game.state()).toBeNull();
  const state = await game.run("game classic\nsell 0 0\nwave\nwait 50");
  expect(state.refused).toMatchObject([{ line: 2 }]);
  await expect(game.run("wait 10\nbiuld 1 1")).rejects.toThrow(/line 2/);
  const script = await game.page.evaluate(() => window.parapet.script());
  expect(JSON.parse(runTool(["play", "-", "--json"], script))).toMatchObject({
    tick: 50,
    hash: state.hash,
  });
});

test("a frame takes at most 40 draw calls, however many enemies", async ({ game }) => {
  for (const name of ["isles", "classic", "maze"]) {
    const enemies: { key: string }[] = JSON.parse(runTool(["list", name, "--json"])).enemies;
    const moves = runTool(["bot", name, "rounds=18"]).replace(/^game .*/m, "$& sandbox");
    const horde = enemies.map(({ key }) => `spawn ${key} 200`).join("\n");
    const state = await game.run(`${moves.replace(/^expect.*/gm, "")}\n${horde}\nwait 5`);
    expect(state.enemies.length).toBeGreaterThan(500);
    const { drawCalls, triangles } = await game.page.evaluate(() => window.parapet.stats());
    expect(triangles).toBeGreaterThan(10_000);
    expect(drawCalls).toBeLessThanOrEqual(40);
  }
});

test("the site works from a sub-path, under its own strict policy", async ({ page }) => {
  await page.route("**/*", (route) => {
    const [, name] = new URL(route.request().url()).pathname.split("/games/parapet/");
    if (name === undefined) return route.abort();
    return route.fulfill({ path: join(siteDirectory, name || "index.html") });
  });
  const game = await new Game(page).open("games/parapet/?clock=manual");
  expect((await game.run("game isles\nwave\nwait 3")).tick).toBe(3);
  const policy = page.locator("meta[http-equiv=Content-Security-Policy]");
  await expect(policy).toHaveAttribute(
    "content",
    /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval';/,
  );
});

test("a host that never answers the check for a score server delays nothing", async ({ page }) => {
  await page.addInitScript(() => {
    AbortSignal.timeout = () => new AbortController().signal;
  });
  const stalledRequest = new Promise((resolve) => page.route("**/manifest.json", resolve));
  const game = await new Game(page).open();
  await stalledRequest;
  expect((await game.run("game isles\nwave\nwait 3")).tick).toBe(3);
});

test("the real clock ticks in a wave; losing focus pauses, and then no frame is asked for", async ({
  page,
}) => {
  const game = await new Game(page).open("");
  await game.button(/^Play/).click();
  await game.waitForFrames(5);
  expect((await game.state()).tick).toBe(0);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => (window.parapet.state()?.tick ?? 0) > 3);

  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(page.getByText("Paused", { exact: true })).toBeVisible();
  const { tick } = await game.state();
  const requestCount = await page.evaluate(async () => {
    const nextFrame = requestAnimationFrame.bind(window);
    await new Promise(nextFrame);
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    for (let frame = 0; frame < 10; frame++) await new Promise(nextFrame);
    return count;
  });
  expect([requestCount, (await game.state()).tick]).toEqual([0, tick]);
});

test.describe("with the board painted", () => {
  test.use({ painted: true, viewport: { width: 480, height: 320 } });

  test("the picture rebuilds itself after the GL context is lost", async ({ page }) => {
    const game = await new Game(page).open("?clock=manual&quality=low");
    const before = await game.run("game isles\nwave\nwait 100");
    const [first, rebuilt] = await page.evaluate(async () => {
      const board = document.getElementById("board") as HTMLCanvasElement;
      const gl = board.getContext("webgl2") as WebGL2RenderingContext;
      const middleRow = () => {
        dispatchEvent(new Event("resize"));
        window.parapet.stats();
        const pixels = new Uint8Array(board.width * 4);
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
        gl.readPixels(0, board.height >> 1, board.width, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        return [...pixels];
      };
      const waitForEvent = (name: string) =>
        new Promise((resolve) => board.addEventListener(name, () => setTimeout(resolve)));
      const picture = middleRow();
      const extension = gl.getExtension("WEBGL_lose_context") as WEBGL_lose_context;
      extension.loseContext();
      await waitForEvent("webglcontextlost");
      extension.restoreContext();
      await waitForEvent("webglcontextrestored");
      return [picture, middleRow()] as const;
    });
    expect(new Set(first).size).toBeGreaterThan(50);
    const changed = first.filter((value, at) => Math.abs(value - (rebuilt[at] ?? 0)) > 8);
    expect(changed.length).toBeLessThan(first.length / 10);
    expect(await game.state()).toEqual(before);
    expect((await game.run("wait wave")).round).toBe(1);
  });
});

test.describe("when it cannot start", () => {
  test.use({ allowedErrors: /Failed to load resource/ });

  test("it says that WebAssembly or WebGL2 is missing", async ({ page }) => {
    await page.addInitScript(() => {
      if (location.search === "?no-wasm") Object.assign(window, { WebAssembly: undefined });
      else HTMLCanvasElement.prototype.getContext = () => null;
    });
    await page.goto(getUrl("?no-wasm"));
    await expect(page.getByRole("alert")).toContainText("WebAssembly");
    await page.goto(getUrl("?no-webgl"));
    await expect(page.getByRole("alert")).toContainText("WebGL2");
  });

  test("it shows progress, then says that the download failed", async ({ page }) => {
    const requested = new Promise<() => Promise<void>>((resolve) => {
      page.route("**/parapet-*.wasm", (route) => resolve(() => route.fulfill({ status: 503 })), {
        times: 1,
      });
    });
    await page.goto(getUrl(), { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("progressbar")).toBeVisible();
    await (await requested)();
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await new Game(page).open();
    await expect(page.getByRole("button", { name: /^Play/ })).toBeVisible();
  });
});

test.describe("with WebGL drawing", () => {
  test.use({ painted: true, viewport: { width: 640, height: 400 } });

  test("a reused canvas never shows the portrait of its previous subject", async ({
    game,
    page,
  }) => {
    await game.run("game isles");
    await page.evaluate(() => window.parapet.drawn());
    const hasPixels = await page.evaluate(async () => {
      const canvas = document.querySelector("#towers canvas[data-portrait]") as HTMLCanvasElement;
      const isPainted = () =>
        canvas
          .getContext("2d")
          ?.getImageData(0, 0, canvas.width, canvas.height)
          .data.some((value) => value > 0);
      const before = isPainted();
      // The observer runs after the panel is patched, and before the task that draws the picture.
      await new Promise((resolve) => {
        new MutationObserver(resolve).observe(canvas, { attributeFilter: ["data-portrait"] });
        window.parapet.run("game classic");
      });
      return { before, after: isPainted(), isConnected: canvas.isConnected };
    });
    expect(hasPixels).toEqual({ before: true, after: false, isConnected: true });
  });
});
