/** Faults that strike in the middle of a run. saves.spec.ts and page.spec.ts have the others. */
import type { BrowserContext } from "@playwright/test";
import { expect, Game, getUrl, listCellsByRoad, test } from "./harness.ts";

const CELL = listCellsByRoad("isles").free[0] as [number, number];
const MID_WAVE = `game isles\nbuild needler ${CELL.join(" ")}\nwave\nwait 100`;

async function continueInNewTab(context: BrowserContext): Promise<Game> {
  const game = await new Game(await context.newPage()).open();
  await game.button(/^Continue/).click();
  return game;
}

async function expectPlayable(game: Game): Promise<void> {
  expect(await game.run("wait wave")).toMatchObject({ status: "ready", round: 1 });
}

// tests/unit/app_storage_test.c cuts the writing at every other point.
test("a tab that dies in the middle of a write keeps its last save", async ({ game, context }) => {
  const saved = await game.run(MID_WAVE);
  await game.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (this !== localStorage) return;
      setItem.call(this, key, value.slice(0, value.length / 2));
      Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
    };
    window.parapet.run("wait 5");
  });
  await game.page.close();
  const next = await continueInNewTab(context);
  expect(await next.state()).toEqual(saved);
  await expectPlayable(next);
});

test("storage that fills up mid-run loses nothing once there is room", async ({
  game,
  context,
}) => {
  await game.run(MID_WAVE);
  await game.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    window.parapet.run("wait 5");
    Storage.prototype.setItem = setItem;
  });
  await expect(game.page.locator("#notices")).toContainText("cannot save");
  const latest = await game.state();
  await game.page.evaluate(() => {
    const later = performance.now() + 1000;
    performance.now = () => later;
    dispatchEvent(new Event("pagehide"));
  });
  await game.page.close();
  const next = await continueInNewTab(context);
  expect(await next.state()).toEqual(latest);
  await expectPlayable(next);
});

test("an hour in the background passes no game time", async ({ page, context }) => {
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.clock.install();
  const game = await new Game(page).open("?quality=low");
  await game.run(MID_WAVE);
  await setHidden(true);
  const left = await game.state();
  await page.clock.fastForward("01:00:00");
  await setHidden(false);
  await page.clock.runFor(100);
  expect(await game.state()).toEqual(left);
  await expect(page.getByText("Paused", { exact: true })).toBeVisible();

  await page.keyboard.press("KeyP");
  await page.clock.runFor(200);
  await setHidden(true);
  const later = await game.state();
  expect(later.tick).toBeGreaterThan(left.tick);
  expect(later.status).toBe("running");

  // Phones discard a hidden tab without another word.
  await page.close();
  expect(await (await continueInNewTab(context)).state()).toEqual(later);
});

test.describe(() => {
  test.use({ allowedErrors: /Failed to load resource/ });

  test("a download that fails or is cut short leaves the run as it was", async ({ game, page }) => {
    const saved = await game.run(MID_WAVE);
    await page.route("**/jobs-*.js", (route) => route.abort(), { times: 1 });
    await page.goto(getUrl());
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");

    await page.route(
      "**/parapet-*.wasm",
      async (route) =>
        route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 9999) }),
      { times: 1 },
    );
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");

    await game.reload();
    expect(await game.state()).toEqual(saved);
    await expectPlayable(game);
  });
});

test("a tower selected before a restart cannot be sold after it", async ({ game }) => {
  const { cash } = await game.run("game isles");
  await game.run(MID_WAVE);
  await game.click(CELL);
  const sell = await game.button(/^Sell/).getAttribute("data-action");
  await game.button("Menu").click();
  await game.button(/^Restart/).click();
  await game.button("Lose this run?").click();
  await expect(game.button(/^Sell/)).toBeHidden();
  // As a press that was already on its way would.
  await game.button("Menu").evaluate((button, action) => {
    button.dataset.action = action as string;
    (button as HTMLElement).click();
  }, sell);
  expect(await game.state()).toMatchObject({ cash, tick: 0, towers: [] });
});
