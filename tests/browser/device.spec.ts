/** The session history and the screen wake lock. tests/unit/app_device_test.c covers each screen. */
import type { Page } from "@playwright/test";
import { expect, Game, getUrl, openBlankPage, test } from "./harness.ts";
import { press } from "./tour.ts";

async function openAfterBlankPage(page: Page): Promise<Game> {
  await openBlankPage(page);
  return new Game(page).open();
}

/** Waits until the page's own traversals have ended on a guard entry, or on another. */
async function waitForEntry(page: Page, isGuard: boolean): Promise<void> {
  await page.waitForFunction((expected) => history.state?.isGuard === expected, isGuard);
}

/** Traverses the history by `delta`, within the page. */
function traverse(page: Page, delta: number): Promise<void> {
  return page.evaluate(async (steps) => {
    history.go(steps);
    await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  }, delta);
}

async function expectBackToLeave(page: Page): Promise<void> {
  await expect(page.locator("html")).toHaveClass(/on-title/);
  await page.evaluate(() => setTimeout(() => history.back()));
  await expect(page).toHaveURL(getUrl("blank.html"));
}

test("Back closes each dialog and the run, across a reload, then leaves", async ({ page }) => {
  const game = await openAfterBlankPage(page);
  await game.run("game isles\nwave\nwait 40");
  const entryCount = await page.evaluate(() => history.length);
  await game.reload();
  // Chromium's Back button skips a page that pushes an entry without a user activation.
  await page.evaluate(() => {
    history.pushState = () => console.error("pushState() was called again");
  });
  for (const name of ["Menu", "Settings"]) await press(game, name);
  await traverse(page, -1);
  await expect(game.button("Resume")).toBeVisible();
  await waitForEntry(page, true);
  await traverse(page, -1);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await waitForEntry(page, true);
  await traverse(page, -1);
  await expect(game.button(/^Continue/)).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entryCount);
  await expectBackToLeave(page);
});

test("Back leaves from the title after Close, a reload and Forward", async ({ page }) => {
  const game = await openAfterBlankPage(page);
  for (const name of ["Settings", "Close"]) await press(game, name);
  await waitForEntry(page, false);
  await press(game, "Settings");
  await waitForEntry(page, true);
  await game.reload();
  await waitForEntry(page, false);
  await traverse(page, 1);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectBackToLeave(page);
});

test("Back closes a link's replay, and never opens the link again", async ({ page }) => {
  const game = await openAfterBlankPage(page);
  await game.run("game isles\nwave\nwait 40");
  for (const name of ["Menu", /^Share/]) await press(game, name);
  const link = page.getByLabel("Link", { exact: true });
  await expect(link).toHaveValue(/#/);
  const { hash } = new URL(await link.inputValue());
  await page.evaluate((fragment) => location.assign(fragment), hash);
  await expect(game.button("Leave the replay")).toBeVisible();
  const root = page.locator("html");
  for (let count = 0; !(await root.getAttribute("class"))?.includes("on-title"); count++) {
    expect(count).toBeLessThan(4);
    await waitForEntry(page, true);
    await traverse(page, -1);
    await game.waitUntilIdle();
    await expect(root).not.toHaveClass(/on-replay/);
  }
  await expectBackToLeave(page);

  await game.open(`?clock=manual${hash}`);
  await expect(game.button("Leave the replay")).toBeVisible();
  await traverse(page, -1);
  await expectBackToLeave(page);
});

test("the wake lock follows the wave, and a refusal is harmless", async ({ page }) => {
  const game = await new Game(page).open("?quality=low");
  const locks = await page.evaluateHandle(() => {
    const state = { heldCount: 0, isRefused: false };
    navigator.wakeLock.request = async () => {
      if (state.isRefused) throw new DOMException("The battery is low", "NotAllowedError");
      state.heldCount++;
      return { release: async () => void state.heldCount-- } as WakeLockSentinel;
    };
    return state;
  });
  const countLocks = () => locks.evaluate(({ heldCount }) => heldCount);
  await game.run("game isles\nwave");
  expect(await countLocks()).toBe(1);
  await page.keyboard.press("p");
  expect(await countLocks()).toBe(0);
  await locks.evaluate((state) => Object.assign(state, { isRefused: true }));
  for (const key of ["p", "p"]) await page.keyboard.press(key);
  expect(await countLocks()).toBe(0);
});
