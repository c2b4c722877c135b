/** Making a game in the editor, by mouse, by touch and by keys. */
import { slide } from "./devices.ts";
import { drop } from "./file_transfer.ts";
import { type Cell, expect, Game, PHONE, skipRasterizing, test } from "./harness.ts";

async function create(game: Game, base: string): Promise<void> {
  await game.button("Create").click();
  await game.page.getByRole("dialog").getByRole("button", { name: base }).click();
}

test("a drawn map with a new tower is played, shared, and played in a fresh profile", async ({
  game,
  page,
  browser,
}) => {
  await create(game, "Classic");
  const corners: Cell[] = [
    [0, 3],
    [9, 3],
    [9, 9],
    [19, 9],
  ];
  for (const corner of corners) await game.click(corner);
  await game.button("Towers").click();
  await game.button("Add tower").click();
  await game.button("Laser").click();
  await page.getByLabel("Name", { exact: true }).first().fill("Sunbeam");
  const cost = page.getByLabel("Cost", { exact: true });
  await cost.fill("-1");
  await expect(cost).toHaveAccessibleDescription(/must be a whole number/);
  await cost.fill("33");

  await game.button("Play").click();
  const { cash } = await game.state();
  await page.getByRole("button", { name: /Sunbeam/ }).click();
  await game.click([8, 4]);
  expect((await game.state()).cash).toBe(cash - 33);
  const played = await game.run("wave\nwait 300");
  expect(played.towers[0]?.damage).toBeGreaterThan(0);

  await game.button("Back to the editor").click();
  await game.button("Share").click();
  const field = page.getByLabel("Link", { exact: true });
  await expect(field).toHaveValue(/#pack=/);
  const { hash } = new URL(await field.inputValue());
  expect(hash.length).toBeLessThan(2000);

  const recipient = new Game(await browser.newPage());
  await recipient.page.addInitScript(skipRasterizing);
  await recipient.open(`?clock=manual${hash}`);
  await recipient.button("Play My map").click();
  const replayed = await recipient.run("build laser 8 4\nwave\nwait 300");
  expect([replayed.refused, replayed.towers, replayed.cash]).toEqual([
    [],
    played.towers,
    played.cash,
  ]);
  await recipient.page.close();
});

test("keys draw a road, undo it and redo it", async ({ game, page }) => {
  await create(game, "Isles");
  const keys = ["Enter", "Enter", "ArrowRight", "ArrowRight", "Enter", "Control+z"];
  for (const key of keys) await page.keyboard.press(key);
  await expect(page.getByText("Now press where the road goes next.")).toBeVisible();
  await page.keyboard.press("Control+Shift+z");
  await page.keyboard.press("Space");
  await game.waitUntilIdle();
  expect((await game.run("build needler 11 6")).refused).toHaveLength(1);
  expect((await game.run("build needler 11 7")).refused).toEqual([]);
});

/** About 700 KB, which takes the Worker a while to validate and is saved after its edit. */
const LARGE_PACK = JSON.stringify({
  key: "large",
  name: "Large",
  extends: "maze",
  waves: Array.from({ length: 800 }, () => ({
    groups: Array.from({ length: 20 }, (_, at) => ({ enemy: "mite", count: 2, gap: 0.5, at })),
  })),
});

test("a large draft keeps an edit that a reload or Play follows in the same task", async ({
  game,
  page,
}) => {
  await drop(page, { "large.json": LARGE_PACK });
  await game.button("Library 1").click();
  await game.button("Edit Large").click();
  await game.button("Game").click();
  await game.waitUntilIdle();
  const cash = page.getByLabel("Cash", { exact: true });
  const typeThen = (value: string, next: "reload" | "play") =>
    cash.evaluate(
      (input: HTMLInputElement, [text, action]) => {
        input.value = text;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        if (action === "reload") location.reload();
        else document.querySelector<HTMLElement>(".editor-bar .primary")?.click();
      },
      [value, next] as const,
    );

  await Promise.all([page.waitForEvent("load"), typeThen("321", "reload")]);
  await game.button("Game").click();
  await expect(cash).toHaveValue("321");
  await typeThen("654", "play");
  expect((await game.state()).cash).toBe(654);
});

test("an input keeps the focus while its edits are validated", async ({ game, page }) => {
  await create(game, "Maze");
  await game.button("Game").click();
  const cash = page.getByLabel("Cash", { exact: true });
  await cash.clear();
  for (const key of ["-", "5", "Home", "Delete", "End", "0"]) {
    await page.keyboard.press(key);
    await game.waitUntilIdle();
    await expect(cash).toBeFocused();
  }
  await expect(cash).toHaveValue("50");
  await expect(page.locator(".field-error")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints a wall, sees that it blocks the route, and opens it", async ({
    game,
    page,
  }) => {
    await create(game, "Maze");
    await game.button("Rock").tap();
    const [top, bottom] = [await game.getCellPoint([8, 0]), await game.getCellPoint([8, 12])];
    await slide(game, [[top], [bottom]], "touchCancel");
    await expect(game.button("Undo")).toBeDisabled();
    await slide(game, [[top], [bottom]]);
    await expect(page.getByRole("button", { name: /no way to an exit/ })).toBeVisible();
    await game.reload();
    await game.button("Ground").tap();
    await game.tap([8, 2]);
    await game.button("Play").tap();
    await game.waitUntilIdle();
    const { refused } = await game.run("build rock 8 2\nbuild rock 8 3\nbuild rock 7 7");
    expect(refused.map(({ line }) => line)).toEqual([1, 2]);
  });
});
