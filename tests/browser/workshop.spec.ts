/** The player's own models. The harness fails a test if any request leaves the page. */
import type { Page } from "@playwright/test";
import { expect, Game, test } from "./harness.ts";
import { columnModel, pngOf } from "./model.mjs";

const MAGENTA = pngOf([255, 0, 255]);

async function chooseFiles(game: Game, files: Record<string, Buffer>): Promise<void> {
  const chooser = game.page.waitForEvent("filechooser");
  await game.button("Choose file").click();
  await (await chooser).setFiles(
    Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "" })),
  );
}

function getRenderStats(page: Page): Promise<{ drawCalls: number; triangles: number }> {
  return page.evaluate(() => window.parapet.drawn().then(() => window.parapet.stats()));
}

test("a model is still in play after a reload, and a horde of it is drawn at once", async ({
  game,
}) => {
  const { page } = game;
  const script = "game isles sandbox\nspawn rose 1";
  const { hash } = await game.run(script);
  const builtIn = await getRenderStats(page);
  await game.button("Menu").click();
  await game.button("Workshop").click();
  await game.button("Rose").click();
  await chooseFiles(game, {
    "<img src=x>.glb": columnModel({ sides: 60, clips: ["<b>Walk</b>"] }),
  });
  await expect(page.getByText("<img src=x>.glb, 7,200 triangles, not applied")).toBeVisible();
  await expect(page.getByText("<b>Walk</b>")).toBeVisible();
  await game.button("Apply").click();

  await chooseFiles(game, { "linked.glb": columnModel({ image: "https://example.com/a.png" }) });
  await expect(page.getByRole("alert").getByText("names a URL")).toBeVisible();

  await game.reload();
  await expect
    .poll(async () => (await getRenderStats(page)).triangles)
    .toBeGreaterThan(builtIn.triangles + 6000);
  expect((await game.state()).hash).toBe(hash);
  const one = await getRenderStats(page);
  await game.run("spawn rose 1999");
  expect((await getRenderStats(page)).drawCalls).toBeLessThanOrEqual(one.drawCalls);
});

test("a second import replaces one that is still on the Worker", async ({ game }) => {
  const { page } = game;
  const encode = (model: Buffer) => model.toString("base64");
  await game.button("Workshop").click();
  // The second file is dropped as soon as the first job has been posted.
  await page.evaluate(
    async (files) => {
      const dropFile = (name: keyof typeof files) => {
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(files[name]), (character) => character.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      };
      const { postMessage } = Worker.prototype;
      await new Promise<void>((resolve) => {
        Worker.prototype.postMessage = function (this: Worker, ...parameters: unknown[]) {
          Worker.prototype.postMessage = postMessage;
          Reflect.apply(postMessage, this, parameters);
          resolve();
        };
        dropFile("large.glb");
      });
      dropFile("small.glb");
    },
    {
      "large.glb": encode(columnModel({ sides: 150 })),
      "small.glb": encode(columnModel({ sides: 60 })),
    },
  );
  await game.waitUntilIdle();
  await expect(page.getByText("small.glb, 7,200 triangles, not applied")).toBeVisible();
});

test.describe("with WebGL drawing", () => {
  test.use({ painted: true, viewport: { width: 640, height: 400 } });

  /** Counts the pixels of the first portrait that clearly come from the texture. */
  function countMagentaPixels(page: Page): Promise<number> {
    return page
      .locator(".workshop canvas")
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
          0,
          0,
          canvas.width,
          canvas.height,
        );
        return data.filter(
          (red, index) =>
            index % 4 === 0 &&
            red > 120 &&
            Number(data[index + 1]) < 40 &&
            Number(data[index + 2]) > 120,
        ).length;
      });
  }

  test("a separate texture shows, and again after the WebGL context is lost", async ({ game }) => {
    const { page } = game;
    test.slow();
    await game.button("Workshop").click();
    await chooseFiles(game, { "kit.glb": columnModel({ image: "Textures/colormap.png" }) });
    await expect(page.getByText("colormap.png is a separate file")).toBeVisible();
    await game.button("Apply").click();
    await chooseFiles(game, { "colormap.png": MAGENTA });
    await expect.poll(() => countMagentaPixels(page), { timeout: 0 }).toBeGreaterThan(3000);

    await page.evaluate(async () => {
      const board = document.getElementById("board") as HTMLCanvasElement;
      const loseContextExtension = board.getContext("webgl2")?.getExtension("WEBGL_lose_context");
      const waitForEvent = (name: string) =>
        new Promise((resolve) => board.addEventListener(name, resolve));
      loseContextExtension?.loseContext();
      await waitForEvent("webglcontextlost");
      document
        .querySelector<HTMLCanvasElement>(".workshop canvas")
        ?.getContext("2d")
        ?.clearRect(0, 0, 999, 999);
      setTimeout(() => loseContextExtension?.restoreContext());
      await waitForEvent("webglcontextrestored");
    });
    await expect.poll(() => countMagentaPixels(page), { timeout: 0 }).toBeGreaterThan(3000);
  });
});

test("an opaque texture keeps its color where its alpha is 0", async ({ page }) => {
  await page.addInitScript(() => {
    const { texImage3D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texImage3D = function (...values) {
      window.firstTexel = [...values.at(-1).subarray(0, 3)];
      texImage3D.apply(this, values);
    };
  });
  const game = await new Game(page).open();
  await game.button("Workshop").click();
  await chooseFiles(game, { "a.glb": columnModel({ image: pngOf([200, 40, 90, 0]) }) });
  await expect.poll(() => page.evaluate("window.firstTexel")).toEqual([200, 40, 90]);
});
