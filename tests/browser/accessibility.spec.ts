/** axe-core on every screen, and what it cannot judge: focus, announcements and motion. */
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, listCellsByRoad, test } from "./harness.ts";
import { press, TOURS } from "./tour.ts";

async function findViolations(page: Page, screen: string): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { axe: checker } = window as unknown as { axe: typeof axe };
    return (await checker.run({ resultTypes: ["violations"], preload: false })).violations;
  });
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`));
}

test.use({ hasTouch: true });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe finds no violation: ${name}`, async ({ game, page }) => {
    const violations: string[] = [];
    await tour(game, async (screen) => {
      violations.push(...(await findViolations(page, screen)));
    });
    expect(violations).toEqual([]);
  });
}

test("the other color themes pass too, and are kept", async ({ game, page }) => {
  await game.run("game maze sandbox\nround 22");
  for (const theme of ["Dusk", "High contrast"]) {
    await press(game, "Menu");
    await press(game, "Settings");
    await press(game, theme);
    expect(await findViolations(page, `${theme} settings`)).toEqual([]);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    expect(await findViolations(page, `${theme} play`)).toEqual([]);
  }
  await game.reload();
  await expect(page.locator("html")).toHaveClass(/colors-contrast/);
});

test("a dialog holds a visible focus, and gives it back", async ({ game, page }) => {
  await game.button("Settings").focus();
  await page.keyboard.press("Enter");
  await expect(game.button("Close")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(game.button("General")).toBeFocused();
  await expect(game.button("General")).toHaveCSS("outline-style", "solid");
  await expect(page.locator("#screen")).toHaveAttribute("inert");
  await page.keyboard.press("Escape");
  await expect(game.button("Settings")).toBeFocused();
});

test("rounds, leaks and rejections are announced", async ({ game, page }) => {
  const log = page.getByRole("log");
  await game.run("game isles");
  await page.keyboard.press("Digit1");
  await game.click(listCellsByRoad("isles").road);
  await expect(log).toContainText("The road must stay clear");
  const { lives } = await game.run("wave");
  await expect(log).toContainText("Round 1 has started");
  while ((await game.run("wait 40")).lives === lives);
  await expect(log).toContainText("got through");
});

test("motion follows the device unless the player chooses", async ({ game, page }) => {
  const logo = page.locator(".title .logo");
  await expect(logo).toHaveCSS("animation-name", "none");
  await press(game, "Settings");
  await press(game, "Full");
  await expect(logo).toHaveCSS("animation-name", "float");
});
