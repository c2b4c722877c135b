import { expect, Game, getUrl, test } from "./harness.ts";

test.describe("with a broken shader", () => {
  test.use({ allowedErrors: /INVALID_OPERATION/ });

  test("a shader that fails to link is reported with the driver's log", async ({ page }) => {
    await page.addInitScript(() => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
        shaderSource.call(
          this,
          shader,
          source.includes("#define SKY") ? `${source} error` : source,
        );
      };
    });
    await page.goto(getUrl());
    await expect(page.getByRole("alert")).toContainText("graphics driver");
    await expect(page.locator("#shader-log")).toContainText("sky_fragment did not build");
  });
});

test("a context lost during start-up is reported, and the game draws once it is restored", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...values) {
      const gl = getContext.apply(this, values);
      if (this.id === "board" && !window.loss) {
        window.loss = gl.getExtension("WEBGL_lose_context");
        window.loss.loseContext();
      }
      return gl;
    };
  });
  const game = await new Game(page).open();
  await expect(page.getByRole("alert")).toContainText("stopped drawing");
  await page.evaluate("loss.restoreContext()");
  await expect(page.locator("#loading")).toBeHidden();
  await game.run("game isles");
  expect(await page.evaluate(() => window.parapet.stats().drawCalls)).toBeGreaterThan(5);
});
