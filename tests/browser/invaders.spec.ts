import { expect, Game, PHONE, test } from "./harness.ts";
import { runTool } from "./server.ts";

test("keys fly the ship, every tap fires, and the page never scrolls", async ({ game }) => {
  const { keyboard } = game.page;
  await game.button("Invaders").click();
  await game.button("Play").click();
  await keyboard.down("ArrowRight");
  await keyboard.down("Space");
  expect(await game.run("wait 60")).toMatchObject({ ship: { x: 700 }, shots: 4 });
  await keyboard.up("ArrowRight");
  await keyboard.up("Space");
  await keyboard.press("ArrowLeft");
  await keyboard.press("Space");
  expect(await game.run("wait 30")).toMatchObject({ ship: { x: 695 }, shots: 5 });
  expect(await game.page.evaluate(() => scrollX + scrollY)).toBe(0);

  // Closing the menu gives Space back to the ship.
  await game.button("Menu").click();
  await keyboard.press("Escape");
  await keyboard.press("Space");
  expect(await game.run("wait 1")).toMatchObject({ shots: 6 });
  await game.page.evaluate(() => window.parapet.drawn());
  expect((await game.page.evaluate(() => window.parapet.stats())).drawCalls).toBe(2);
});

test("losing focus pauses and releases every key, and so does Command", async ({ game }) => {
  const { page } = game;
  await game.run("game invaders");
  await page.keyboard.down("ArrowLeft");
  await game.run("wait 10");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(page.locator("#banner")).toContainText("Paused");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.keyboard.press("p");
  expect(await game.run("wait 10")).toMatchObject({ ship: { x: 350 } });

  await page.keyboard.down("ArrowRight");
  await game.run("wait 10");
  await page.keyboard.press("Meta");
  expect(await game.run("wait 10")).toMatchObject({ ship: { x: 400 } });
});

test("a reload resumes the same tick, and a key held in the save does not stick", async ({
  game,
}) => {
  const { hash } = await game.run("game invaders\nhold left\nhold fire\nwait 20");
  await game.reload();
  expect((await game.state()).hash).toBe(hash);
  await game.page.keyboard.press("p");
  expect(await game.run("wait 30")).toMatchObject({ ship: { x: 300 }, shots: 2 });
});

test("game over keeps a named high score, and Enter plays again", async ({ game }) => {
  const { page } = game;
  await game.run("game invaders");
  await page.keyboard.down("Space");
  const { status, score } = await game.run("wait 30000");
  expect(status).toBe("lost");
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await page.getByRole("textbox", { name: "Your name" }).fill("<b>Ada</b>");
  await game.button("Play again").focus();
  await page.keyboard.press("Enter");
  expect(await game.state()).toMatchObject({ tick: 0, lives: 3, score: 0 });

  await game.reload();
  await game.run("game invaders");
  const best = `Best: ${score.toLocaleString("en")}`;
  await expect(page.getByRole("img", { name: best })).toBeVisible();
  await game.run("wait 30000");
  await expect(page.getByRole("row").nth(1)).toContainText("<b>Ada</b>");
});

test("rebound keys and the color theme persist", async ({ game }) => {
  await game.button("Invaders").click();
  await game.button("Settings").click();
  await game.button("Phosphor").click();
  await game.button("Keys").click();
  await game.button(/^Invaders: left/).click();
  await game.page.keyboard.press("a");
  await game.reload();
  await game.run("game invaders");
  await game.page.keyboard.down("a");
  expect(await game.run("wait 10")).toMatchObject({ ship: { x: 350 } });
  await game.button("Menu").click();
  await game.button("Settings").click();
  await expect(game.button("Phosphor")).toHaveAttribute("aria-pressed", "true");
});

test("a gamepad's stick and trigger hold for as long as they are held", async ({ game }) => {
  await game.run("game invaders");
  for (const held of [true, false]) {
    await game.page.evaluate((pressed) => {
      const pad = { mapping: "standard", buttons: [{ pressed }], axes: [+pressed, 0, 0, 0] };
      navigator.getGamepads = () => [pad as unknown as Gamepad];
      dispatchEvent(new Event("gamepadconnected"));
    }, held);
    expect(await game.run("wait 30")).toMatchObject({ ship: { x: 550 }, shots: 2 });
  }
});

test("the bot's ten rounds replay to the same hash", async ({ game }) => {
  const script = runTool(["bot", "invaders", "rounds=10"]);
  const { hash } = JSON.parse(runTool(["play", "-", "--json"], script));
  expect(await game.run(script)).toMatchObject({ status: "running", round: 11, hash });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drag below the field steers and fires, with the clock running", async ({ page }) => {
    const game = await new Game(page).open("");
    await game.button("Invaders").tap();
    await game.button("Play").tap();
    await page.waitForFunction(() => (window.parapet.state()?.tick ?? 0) > 0);
    const field = await page.locator("#stage").boundingBox();
    const y = (field?.y ?? 0) + (field?.height ?? 0) + 120;
    const session = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...xs: number[]) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x) => ({ x, y })) });

    await touch("touchStart", 300);
    await touch("touchMove", 300 - (field?.width ?? 0) / 8);
    await touch("touchEnd");
    await page.waitForFunction(() => window.parapet.state()?.ship?.x === 300);
    const { tick } = await game.state();
    await page.waitForFunction((from) => (window.parapet.state()?.tick ?? 0) > from + 5, tick);
    const state = await game.state();
    expect(state.ship?.x).toBe(300);
    expect(state.shots).toBeGreaterThan(0);
  });
});
