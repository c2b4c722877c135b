/** Rewind, forecast, hint and debrief with real input. tests/unit/aids_test.c covers the details. */
import { readFileSync } from "node:fs";
import { connectGamepad, DPAD, PAD, slide } from "./devices.ts";
import { type Cell, expect, type Game, listCellsByRoad, PHONE, test } from "./harness.ts";
import { runTool } from "./server.ts";

const towerCell = listCellsByRoad("isles").free[0] as Cell;
const OPENING = `game isles seed=3\nbuild needler ${towerCell.join(" ")}\nwave`;
const TWO_WAVES = `${OPENING}\nwait wave\nwave\nwait wave`;

const getTimeline = ({ page }: Game) => page.getByRole("slider", { name: "Timeline" });
const getForecast = ({ page }: Game) => page.getByRole("region", { name: "Forecast" });
const isAssisted = ({ page }: Game) =>
  page.evaluate(() => /^game .* assisted/m.test(window.parapet.script()));

async function getTimelinePoint(game: Game, fraction: number): Promise<{ x: number; y: number }> {
  const box = await getTimeline(game).boundingBox();
  if (!box) throw new Error("The timeline is not shown");
  return { x: box.x + box.width * fraction, y: box.y + box.height / 2 };
}

async function expectInFirstWave(game: Game): Promise<void> {
  const { tick, hash, round } = await game.state();
  expect(round).toBe(1);
  expect(hash).toBe(JSON.parse(runTool(["play", "-", "--json"], `${OPENING}\nwait ${tick}`)).hash);
}

test("a dragged timeline shows the past, and a reload keeps it and the future", async ({
  game,
  page,
}) => {
  const present = await game.run(TWO_WAVES);
  const [from, to] = [await getTimelinePoint(game, 0.99), await getTimelinePoint(game, 0.2)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await expectInFirstWave(game);
  await page.mouse.up();
  const past = await game.state();

  await game.reload();
  await expect(game.button("Back to now")).toBeVisible();
  await expect.poll(async () => (await game.state()).hash).toBe(past.hash);
  await game.button("Back to now").click();
  await expect.poll(async () => (await game.state()).hash).toBe(present.hash);
  expect(await isAssisted(game)).toBe(false);
});

test("keys step by wave, second and tick, and resume", async ({ game, page }) => {
  await game.run(TWO_WAVES);
  await page.keyboard.press("Comma");
  const before = await game.state();
  expect(before).toMatchObject({ status: "ready", round: 1 });
  await getTimeline(game).focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "Shift+ArrowRight"]) await page.keyboard.press(key);
  expect((await game.state()).tick).toBe(before.tick - 39);

  await page.keyboard.press("Space");
  await expect(page.getByRole("dialog")).toContainText("This run will be marked Assisted");
  await game.button("Rewind").press("Enter");
  await expect(game.button("Back to now")).toHaveCount(0);
  expect(await isAssisted(game)).toBe(true);
  await expectInFirstWave(game);
});

test("a gamepad rewinds Invaders from its menu", async ({ game }) => {
  await game.run("game invaders\nhold fire\nwait 400");
  const press = await connectGamepad(game);
  await press(PAD.START);
  await game.button("Rewind").focus();
  await press(PAD.A);
  await expect(getTimeline(game)).toBeFocused();
  await press(DPAD.Left);
  await press(DPAD.Up);
  expect((await game.state()).tick).toBe(340);
  await expect(game.button("Play from here")).toBeFocused();
  await press(PAD.A);
  await game.button("Rewind").focus();
  await press(PAD.A);
  await expect(getTimeline(game)).toHaveCount(0);
  expect(await isAssisted(game)).toBe(true);
});

test("the forecast of a hovered build equals the wave that follows", async ({ game }) => {
  const { lives } = await game.run("game isles seed=3");
  await game.run("wave\nwait wave");
  await game.button("Forecast").click();
  await game.button("Show forecast").click();
  await expect(getForecast(game)).toContainText(/Loses \d+ lives/);
  await game.button(/^Needler/).click();
  await game.hover(towerCell);
  await expect(game.page.locator("#pointer")).toContainText(/Saves \d+ lives/);
  await game.waitUntilIdle();
  const forecastText = await getForecast(game).getByRole("status").locator("b").last().innerText();
  await game.click(towerCell);
  const before = await game.state();
  const lost = before.lives - (await game.run("wave\nwait wave")).lives;
  expect(before.lives).toBeLessThan(lives);
  expect(forecastText).toBe(lost ? `Loses ${lost} ${lost === 1 ? "life" : "lives"}` : "Holds");
});

test("the forecast never goes blank while the pointer moves between cells", async ({
  game,
  page,
}) => {
  await game.run("game isles seed=3 assisted\nwave\nwait wave");
  await game.button(/^Needler/).click();
  await game.waitUntilIdle();
  // The page's clock decides when a progress bar replaces a stale card, so it is held.
  const states = await page.locator("#forecast").evaluateHandle((panel) => {
    const now = performance.now();
    performance.now = () => now;
    const seen = new Set<string>();
    new MutationObserver(() => {
      const hasResult = panel.querySelector(".forecast-result") && !panel.querySelector("progress");
      seen.add(hasResult ? `busy=${panel.firstElementChild?.ariaBusy}` : "blank");
    }).observe(panel, { subtree: true, childList: true, attributes: true, characterData: true });
    return seen;
  });
  for (const cell of listCellsByRoad("isles").free.slice(0, 6)) await game.hover(cell);
  await game.waitUntilIdle();
  expect(await states.evaluate((seen) => [...seen].sort())).toEqual(["busy=false", "busy=true"]);
  await expect(getForecast(game)).toHaveAttribute("aria-busy", "false");
});

test("a defeat has a debrief, and its wave can be retried", async ({ game, page }) => {
  const end = await game.run(readFileSync("tests/runs/isles-careless.txt", "utf8"));
  await game.button("Debrief").click();
  await expect(page.getByRole("img", { name: /^Lives went from \d+ to 0$/ })).toBeVisible();
  await game.button("By tower").click();
  const damage = end.towers.map((tower) => tower.damage).sort((a, b) => b - a);
  await expect(page.locator(".tower-totals .damage")).toHaveText(damage.map(String));
  await game.button("Heat map").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await game.button("Back to the charts").click();
  await page.keyboard.press("Escape");

  await game.button("Retry this round").click();
  await game.button("Rewind").click();
  await expect(game.button(`Start round ${end.round}`)).toBeVisible();
  expect((await game.run("wave\nwait wave")).hash).toBe(end.hash);
  await expect(page.getByRole("dialog")).toContainText("Assisted");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("touch input rewinds, and buys a hint; the island stays in view", async ({ game, page }) => {
    await game.run(TWO_WAVES);
    const path = await Promise.all(
      [0.98, 0.6, 0.2].map((fraction) => getTimelinePoint(game, fraction)),
    );
    await slide(
      game,
      path.map((point) => [point]),
    );
    await expectInFirstWave(game);
    await game.button("Back to now").tap();

    await game.button("Hint").tap();
    await game.button("Show hint").tap();
    const buy = game.button(/^Buy \d/);
    const price = Number((await buy.innerText()).replace(/\D/g, ""));
    await game.waitForFrames(2);
    const bar = await page.locator(".timeline").boundingBox();
    for (const cell of listCellsByRoad("isles").free.filter((_, index) => index % 16 === 0)) {
      expect((await game.getCellPoint(cell)).y).toBeLessThan(bar?.y ?? 0);
    }
    const { cash } = await game.state();
    await buy.tap();
    expect((await game.state()).cash).toBe(cash - price);
  });
});
