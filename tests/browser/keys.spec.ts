import type { Locator } from "@playwright/test";
import { connectGamepad, DPAD, PAD } from "./devices.ts";
import { expect, type Game, listCellsByRoad, test } from "./harness.ts";

/** Moves the cell cursor until the selected tower can be built on its cell. */
async function findFreeGround(game: Game, step: () => Promise<void>): Promise<void> {
  while (!/free ground\.\s*$/.test((await game.page.locator("#cursor").textContent()) ?? "")) {
    await step();
  }
}

type Direction = "Up" | "Down" | "Left" | "Right";

/** Moves the focus toward `control`, by its position on screen, until it is focused. */
async function moveFocusTo(
  control: Locator,
  step: (direction: Direction) => Promise<void>,
): Promise<void> {
  for (let steps = 0; steps < 10; steps++) {
    const direction = await control.evaluate((target): Direction | undefined => {
      const to = target.getBoundingClientRect();
      const from = (document.activeElement as Element).getBoundingClientRect();
      if (target === document.activeElement) return undefined;
      if (to.top >= from.bottom - 8) return "Down";
      if (to.bottom <= from.top + 8) return "Up";
      return to.left > from.left ? "Right" : "Left";
    });
    if (direction) await step(direction);
    else break;
  }
  await expect(control).toBeFocused();
}

test("the keyboard alone plays a round", async ({ game }) => {
  const { keyboard } = game.page;
  await moveFocusTo(game.button("Quick Play"), (direction) => keyboard.press(`Arrow${direction}`));
  await keyboard.press("Enter");
  await expect(game.button(/Clover Crossing/)).toBeFocused();
  await keyboard.press("Enter");

  await keyboard.press("4");
  await findFreeGround(game, () => keyboard.press("ArrowRight"));
  for (const key of ["Enter", "Enter", "u", "t", "Space"]) await keyboard.press(key);
  const state = await game.run("wait wave");
  expect(state).toMatchObject({ round: 1, towers: [{ kind: "needler", ranks: [1, 0] }] });
  expect(await game.page.evaluate(() => window.parapet.script())).toMatch(/^target /m);
  await expect(game.page.getByRole("log")).toContainText("Round 1 cleared");

  for (const key of ["x", "Escape"]) await keyboard.press(key);
  expect((await game.state()).towers).toEqual([]);
  await expect(game.button("Resume")).toBeFocused();
  await keyboard.press("Space");
  await expect(game.page.getByRole("dialog")).toHaveCount(0);
  expect((await game.state()).status).toBe("ready");
});

test("after a menu that the mouse opened, Space starts the round", async ({ game }) => {
  await game.run("game isles");
  await game.button("Menu").click();
  for (const key of ["Escape", "Space"]) await game.page.keyboard.press(key);
  expect((await game.state()).status).toBe("running");
});

test("keys can be rebound, conflicts show, and settings persist", async ({ game }) => {
  const { page } = game;
  await game.button("Settings").click();
  await game.button("High contrast").click();
  await page.getByText("Keys", { exact: true }).click();
  await game.button(/^Start/).click();
  await page.keyboard.press("p");
  await expect(game.button(/^Start/)).toContainText("Same key as Pause");
  await game.button(/^Start/).click();
  await page.keyboard.press("Semicolon");
  await expect(page.getByText("Same key as")).toHaveCount(0);

  await game.reload();
  await expect(page.locator("html")).toHaveClass(/colors-contrast/);
  await game.run("game isles");
  await page.keyboard.press("Space");
  expect((await game.state()).status).toBe("ready");
  await page.keyboard.press("Semicolon");
  expect((await game.state()).status).toBe("running");
});

test("a gamepad alone plays a round, and reaches the panels and menus", async ({ game }) => {
  const press = await connectGamepad(game);
  await press(PAD.A);
  await press(PAD.RB);
  await findFreeGround(game, () => press(DPAD.Right));
  for (const button of [PAD.A, PAD.A, PAD.LB, PAD.B, PAD.X]) await press(button);
  expect(await game.run("wait wave")).toMatchObject({ round: 1, towers: [{ ranks: [1, 0] }] });

  await press(PAD.Y);
  await expect(game.page.locator("button:focus")).toHaveCount(1);
  await press(PAD.B);
  await expect(game.page.locator("#board")).toBeFocused();

  await press(PAD.START);
  await moveFocusTo(game.button("Settings"), (direction) => press(DPAD[direction]));
  await press(PAD.A);
  const music = game.page.getByRole("slider", { name: "Music" });
  const volume = Number(await music.inputValue());
  await moveFocusTo(music, (direction) => press(DPAD[direction]));
  await press(DPAD.Right);
  await expect(game.page.getByRole("dialog")).toContainText(`Music ${volume + 5}%`);
  for (const button of [PAD.B, PAD.B]) await press(button);
  await expect(game.page.getByRole("dialog")).toHaveCount(0);
});

test("key labels and Ctrl+Z follow the layout that the browser reports", async ({ game, page }) => {
  await page.addInitScript(() => {
    const getLayoutMap = async () => new Map([["KeyZ", "w"]]);
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
  });
  await game.reload();
  await game.run(`game isles\nbuild needler ${listCellsByRoad("isles").free[0]?.join(" ")}`);
  await expect(game.button("Undo").locator("kbd")).toHaveText("W");
  await page.dispatchEvent("#board", "keydown", { code: "KeyW", key: "z", ctrlKey: true });
  expect((await game.state()).towers).toEqual([]);
});

test("keys during a composition stay in the text field", async ({ game, page }) => {
  await game.run("game invaders\nwait 30000");
  const field = page.getByLabel("Your name");
  await field.focus();
  for (const marker of [{ isComposing: true }, { keyCode: 229 }]) {
    for (const code of ["ArrowDown", "Escape"]) {
      await field.dispatchEvent("keydown", { code, key: code, ...marker });
      await expect(field).toBeFocused();
    }
  }
});
