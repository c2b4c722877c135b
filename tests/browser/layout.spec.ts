/** Nothing is clipped, overlapped, too small to press or scrolling sideways, on any screen. */
import { expect, Game, test } from "./harness.ts";
import { findLayoutErrors } from "./layout_checks.ts";
import { TOURS } from "./tour.ts";

const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 820, height: 1180 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** The dock is also checked at the smallest sizes. */
const DOCK_SIZES = [...SIZES, { width: 360, height: 740 }, { width: 740, height: 360 }];

test.use({ hasTouch: true });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`every screen fits at every size: ${name}`, async ({ game, page }) => {
    const errors: string[] = [];
    await page.evaluate(() => document.fonts.ready);
    await tour(game, async (screen) => {
      for (const size of name === "dock" ? DOCK_SIZES : SIZES) {
        await page.setViewportSize(size);
        const found = await page.evaluate(findLayoutErrors);
        errors.push(...found.map((error) => `${screen} at ${size.width}x${size.height}: ${error}`));
      }
      await game.waitForFrames(2);
    });
    expect(errors).toEqual([]);
  });
}

test("Not saved has a place of its own on every screen", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const game = await new Game(page).open();
  await page.evaluate(() => document.fonts.ready);
  const errors: string[] = [];
  const checkScreen = async (screen: string): Promise<void> => {
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect(game.button("Not saved")).toBeVisible();
      const found = await page.evaluate(findLayoutErrors);
      errors.push(...found.map((error) => `${screen} at ${size.width}x${size.height}: ${error}`));
    }
  };
  await game.run("game invaders\nwait 5");
  await game.button("Dismiss").click();
  await checkScreen("invaders");
  await game.run("game isles\nwave\nwait 5");
  await checkScreen("defense");
  await game.button("Menu").click();
  await game.button("Home").click();
  await checkScreen("title");
  await game.button("Campaign").click();
  await checkScreen("campaign");
  await page.keyboard.press("Escape");
  await game.button("Create").click();
  await page.getByRole("dialog").getByRole("button", { name: /Isles/ }).click();
  await checkScreen("editor");
  expect(errors).toEqual([]);
});

test("the check reports a small button that overlaps another", async ({ game, page }) => {
  await game.button("Settings").evaluate(({ style }) => {
    style.cssText = "min-height: 0; height: 20px; margin-left: -40px";
  });
  const errors = (await page.evaluate(findLayoutErrors)).join();
  expect(errors).toContain('"Settings" is 44 by 20');
  expect(errors).toContain('overlaps "Settings"');
});

test("no rank moves Sell, or puts it over an upgrade's card", async ({ game, page }) => {
  await page.setViewportSize({ width: 1000, height: 620 });
  await game.run("game isles sandbox\ncash 88888\nbuild kestrel 6 6");
  await game.tap([6, 6]);
  const measure = async () => {
    await page.locator("#inspector").evaluate((card) => {
      for (const animation of card.getAnimations()) animation.finish();
    });
    return {
      sell: await game.button(/^Sell/).boundingBox(),
      cards: await page.locator(".branches").boundingBox(),
    };
  };
  const initial = await measure();
  expect(initial.sell?.y).toBeGreaterThan(
    (initial.cards?.y ?? Number.NaN) + (initial.cards?.height ?? 0),
  );
  for (const branch of [1, 2, 1, 2, 1]) {
    expect((await game.run(`upgrade 6 6 ${branch}`)).refused).toEqual([]);
    expect(await measure()).toEqual(initial);
  }
});
