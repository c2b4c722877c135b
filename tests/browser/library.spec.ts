/** Importing, sharing and removing packs with real files and links. */
import { readFileSync } from "node:fs";
import { clearStorage, drop, pick, save } from "./file_transfer.ts";
import { expect, Game, test } from "./harness.ts";

const TINY = readFileSync("tests/samples/tiny.json", "utf8");

test("a dropped pack is played, kept, shared by link and file, and removed", async ({
  game,
  page,
}) => {
  await drop(page, { "My Game.json": `\uFEFF${TINY.replaceAll("\n", "\r\n")}` });
  await expect(page.locator("#notices")).toHaveText("Tiny is in your library.");
  await expect(game.button("Tiny")).toHaveAttribute("aria-pressed", "true");
  await game.button(/^Play/).click();
  const { hash } = await game.run("build bow 2 0\nwave\nwait 20");
  const script = await page.evaluate(() => window.parapet.script());

  await game.reload();
  expect((await game.run('game pack="my game.json"')).game).toBe("tiny");
  await expect(game.run("game pack=nothing")).rejects.toThrow("nothing is not in the library");
  await game.button("Menu").click();
  await game.button("Home").click();
  await game.button("Library 1").click();
  await game.button("Share Tiny").click();
  await game.waitUntilIdle();
  const link = await page.getByLabel("Link").inputValue();
  const file = await save(game.button("Save as a file"));
  expect(file.name).toBe("tiny.json");
  await game.button("Close").click();

  await game.button("Remove Tiny").click();
  await game.button("Keep Tiny").click();
  await game.button("Remove Tiny").click();
  await game.button(/^Remove Tiny Its/).click();
  await expect(game.button("Share Tiny")).toHaveCount(0);
  await pick(game.button("Open a pack file"), file.name, file.bytes);
  await expect(game.button("Library 1")).toBeVisible();

  await clearStorage(page);
  await game.open(`?clock=manual${new URL(link).hash}`);
  await expect(page.locator("#notices")).toHaveText("Tiny is in your library.");
  await game.button("Library 1").click();
  await game.button("Edit Tiny").click();
  await expect(page.locator("html")).toHaveClass(/on-editor/);
  expect((await game.run(script)).hash).toBe(hash);
});

test("an error gives its position, and a pack's text is escaped in every tab", async ({
  game,
  page,
  context,
}) => {
  const otherTab = await new Game(await context.newPage()).open();
  await page.bringToFront();
  const name = `<img src=x onerror="alert(1)">'`;
  await drop(page, {
    "<b>.json": TINY.replace('"cost"', '"cots"'),
    "huge.json": " ".repeat(2 ** 21 + 1),
    "odd.json": JSON.stringify({ ...JSON.parse(TINY), name, description: name }),
  });
  const notices = page.locator("#notices");
  await expect(notices).toContainText(/<b>\.json:6:30: .*"cots"; did you mean "cost"/);
  await expect(notices).toContainText("huge.json: a pack is at most 2 MB");
  await expect(notices).toContainText(`${name} is in your library.`);
  await expect(page.locator(".tagline")).toHaveText(name);
  await game.button("Library 1").dispatchEvent("click");
  await expect(game.button(`Share ${name}`)).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
  await expect(otherTab.button(name)).toBeVisible();
});
