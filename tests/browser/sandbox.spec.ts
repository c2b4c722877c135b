import { expect, test } from "./harness.ts";

test("a sandbox from Quick Play sends ordinary commands, and a horde survives a reload", async ({
  game,
  page,
}) => {
  await game.button("Quick Play").click();
  await game.button("Sandbox").click();
  await game.button(/Clover Crossing/).click();
  expect(await game.state()).toMatchObject({ cash: 1_000_000, lives: 1_000_000 });

  await game.button("Sandbox").click();
  await page.getByRole("textbox", { name: "Cash" }).fill("12,345");
  await page.getByRole("textbox", { name: "Lives" }).fill("0");
  await expect(page.getByText("Type a whole number from 1 to 1,000,000.")).toBeVisible();
  await page.getByRole("textbox", { name: "Next round" }).fill("40");
  await game.button("Next round: more").click();
  await game.button(/^Grand Zephyr/).click();
  await game.button("Horde of 20,000").click();
  await expect(page.locator(".status-message")).toContainText(
    "more enemies than the board can hold",
  );
  await page.getByRole("textbox", { name: "How many" }).fill("3");
  await game.button("Release 3").click();
  await game.button("Rose").click();
  await game.button("Horde of 20,000").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const script = await page.evaluate(() => window.parapet.script());
  expect(script).toContain(
    "cash 12345\nround 40\nround 41\nspawn grand-zephyr 3\nspawn rose 20000",
  );
  const runAndSummarize = (lines: string) =>
    page.evaluate((text) => {
      const { hash, enemies } = window.parapet.run(text);
      return { hash, enemies: enemies.length };
    }, lines);
  const before = await runAndSummarize("wait 20");
  expect(before.enemies).toBe(20_003);
  await game.reload();
  expect(await runAndSummarize("")).toEqual(before);
});

test("Invaders has a sandbox too, and plain play has none", async ({ game, page }) => {
  await game.button("Invaders").click();
  await game.button("Sandbox").click();
  await page.getByRole("textbox", { name: "Round" }).fill("15");
  await game.button("Lives: less").click();
  await game.button("Close").click();
  expect(await game.state()).toMatchObject({ game: "invaders", round: 15, lives: 10 });
  await game.button("Menu").click();
  await game.button("Home").click();
  await game.button("Play").click();
  expect(await game.state()).toMatchObject({ round: 1, lives: 3 });
  await expect(game.button("Sandbox")).toHaveCount(0);
});
