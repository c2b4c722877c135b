import { slide } from "./devices.ts";
import { type Cell, expect, listCellsByRoad, PHONE, test } from "./harness.ts";

test.use(PHONE);

const { free, road } = listCellsByRoad("isles");
const freeCell = free[0] as Cell;

test("touch plays a round, and a tap on the board spends nothing", async ({ game }) => {
  await game.button(/^Play/).tap();
  const { cash } = await game.state();
  await game.button(/^Needler/).tap();
  await game.tap(road);
  await expect(game.page.locator("#inspector .confirm")).toContainText(/road/i);
  await game.tap(freeCell);
  await game.tap(freeCell);
  expect(await game.state()).toMatchObject({ cash, towers: [] });

  await game.button(/^Build here/).tap();
  expect((await game.state()).towers).toMatchObject([
    { kind: "needler", x: freeCell[0], y: freeCell[1] },
  ]);
  await game.button(/^Start/).tap();
  const state = await game.run("wait wave");
  expect(state).toMatchObject({ status: "ready", round: 1 });
  expect(state.towers[0]?.damage).toBeGreaterThan(0);

  // The sheet opens under the finger, and must not receive the same tap.
  await game.tap(freeCell);
  await expect(game.button(/^Sell/)).toBeVisible();
  expect((await game.state()).hash).toBe(state.hash);
});

test("touch builds a boat on water", async ({ game }) => {
  await game.button(/^Play/).tap();
  await game.button(/^Cutter/).tap();
  await game.tap([10, 8]);
  await game.button(/^Build here/).tap();
  expect((await game.state()).towers).toMatchObject([{ kind: "cutter", x: 10, y: 8 }]);
});

test("a tap on the board is followed by no mouse event", async ({ game, page }) => {
  await game.run("game isles");
  const presses = await page.evaluateHandle(() => {
    const targets: string[] = [];
    addEventListener("mousedown", ({ target }) => targets.push((target as Element).tagName));
    return targets;
  });
  await game.tap(freeCell);
  await game.button("Menu").tap();
  await expect(game.button("Resume")).toBeVisible();
  expect(await presses.jsonValue()).toEqual([expect.not.stringMatching("CANVAS")]);
});

test("the sheet never covers the island", async ({ game }) => {
  await game.run(`game isles\nbuild needler ${freeCell.join(" ")}`);
  await game.tap(freeCell);
  await expect(game.button(/^Sell/)).toBeVisible();
  const sheet = await game.page.locator("#inspector").boundingBox();
  const points = await game.page.evaluate(
    (cells) => cells.map(([x, y]) => window.parapet.cellToClient(x, y)),
    free,
  );
  expect(Math.max(...points.map(({ y }) => y))).toBeLessThan(sheet?.y ?? 0);
  expect(Math.min(...points.map(({ x, y }) => Math.min(x, y)))).toBeGreaterThan(0);
  expect(Math.max(...points.map(({ x }) => x))).toBeLessThan(PHONE.viewport.width);
});

test("a pinch zooms, a drag pans, and a cancelled touch does nothing", async ({ game }) => {
  await game.run(`game isles\nbuild needler ${freeCell.join(" ")}`);
  const measureCellDistance = async () => {
    const [a, b] = [await game.getCellPoint([5, 5]), await game.getCellPoint([12, 9])];
    return Math.hypot(a.x - b.x, a.y - b.y);
  };
  const initialDistance = await measureCellDistance();
  await slide(
    game,
    [30, 45, 60].map((radius) => [
      { x: 195 - radius, y: 350 },
      { x: 195 + radius, y: 350 },
    ]),
  );
  expect((await measureCellDistance()) / initialDistance).toBeCloseTo(2, 0);

  const before = await game.getCellPoint(freeCell);
  await slide(
    game,
    [0, 30, 60].map((offset) => [{ x: 150 + offset, y: 350 }]),
  );
  expect((await game.getCellPoint(freeCell)).x - before.x).toBeGreaterThan(40);

  await slide(game, [[await game.getCellPoint(freeCell)]], "touchCancel");
  await expect(game.button(/^Sell/)).toHaveCount(0);
});
