import { type Cell, expect, type Game, listCellsByRoad, test } from "./harness.ts";
import { runTool } from "./server.ts";

const [firstCell, secondCell, thirdCell] = listCellsByRoad("isles").free as [Cell, Cell, Cell];

/** Clicks the center of a control, without waiting for it to stop moving. */
async function clickControl(game: Game, selector: string, index = 0): Promise<void> {
  const { x, y } = await game.page.evaluate(
    ([query, nth]) => {
      const control = document.querySelectorAll(query)[nth];
      if (!control) throw new Error(`No element matches "${query}" at index ${nth}`);
      control.scrollIntoView({ block: "nearest" });
      const box = control.getBoundingClientRect();
      const center = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      const topmost = document.elementFromPoint(center.x, center.y);
      if (!control.contains(topmost))
        throw new Error(`"${query}" at index ${nth} is covered by ${topmost?.outerHTML}`);
      return center;
    },
    [selector, index] as const,
  );
  await game.page.mouse.click(x, y);
}

interface Listing {
  towers: { key: string }[];
  abilities?: { key: string; name: string }[];
}

async function cancelSelection({ page }: Game): Promise<void> {
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
}

/** Enters one line of a script by clicks. Only `wait` and `expect` are run as script. */
async function enterCommand(game: Game, listing: Listing, line: string): Promise<void> {
  const [verb = "", ...words] = line.split(" ");
  const [key] = words;
  const coordinates = ["build", "cast"].includes(verb) ? words.slice(1) : words;
  const cell = coordinates.slice(0, 2).map(Number) as Cell;
  switch (verb) {
    case "wait":
    case "expect":
      await game.run(line);
      return;
    case "wave":
      return clickControl(game, "#start button");
    case "buy":
      return clickControl(game, "#towers .shop-item", key === "slot" ? 1 : 0);
    case "build": {
      const towerIndex = listing.towers.findIndex((tower) => tower.key === key);
      await clickControl(game, "#towers button", towerIndex);
      await game.click(cell);
      return cancelSelection(game);
    }
    case "move":
      await clickControl(game, "#abilities .hero-tile");
      await game.click(cell);
      return cancelSelection(game);
    case "cast": {
      const names = await game.page.locator("#abilities .ability .name").allTextContents();
      const name = listing.abilities?.find((ability) => ability.key === key)?.name ?? "";
      await clickControl(game, "#abilities .ability", names.indexOf(name));
      if (coordinates.length > 0) await game.click(cell);
      return;
    }
    case "clear":
      await game.click(cell);
      return game.button(/^Clear/).click();
    case "upgrade":
    case "sell":
    case "target":
      return actOnTower(game, verb, cell, words[2]);
    default:
      throw new Error(`No clicks are defined for the command "${line}"`);
  }
}

/** Enters the bot's commands for the current run's setup. Its `expect` line checks the hash. */
async function playByClicks(game: Game, name: string, options: string[] = []): Promise<void> {
  const [gameLine = ""] =
    (await game.page.evaluate(() => window.parapet.script())).match(/^game .*/m) ?? [];
  const setup = gameLine.split(" ").filter((word) => /^(map|seed|difficulty|hero)=/.test(word));
  const script = runTool(["bot", name, ...setup, ...options]);
  const listing: Listing = JSON.parse(runTool(["list", name, "--json"]));
  for (const line of script.split("\n").map((text) => text.replace(/\s*#.*/, ""))) {
    if (!line || line.startsWith("game ")) continue;
    await enterCommand(game, listing, line).catch(async (cause) => {
      const script = await game.page.evaluate(() => window.parapet.script());
      throw new Error(`Entering "${line}" failed after:\n${script}`, { cause });
    });
  }
}

async function actOnTower(game: Game, verb: string, cell: Cell, choice = ""): Promise<void> {
  await game.click(cell);
  if (verb === "upgrade") await clickControl(game, "#inspector .upgrade", Number(choice || 1) - 1);
  if (verb === "sell") await game.button(/^Sell/).click();
  const targeting = game.button(/^Targeting/);
  while (verb === "target" && !(await targeting.innerText()).toLowerCase().includes(choice)) {
    await targeting.click();
  }
}

test("clicks alone play Isles from the title to victory, a medal and endless", async ({ game }) => {
  await game.button(/^Play/).click();
  await game.button("From above").click();
  await playByClicks(game, "isles", ["rounds=30"]);
  expect(await game.state()).toMatchObject({ status: "won", round: 30 });
  await expect(game.page.getByRole("dialog")).toContainText("Victory!");
  await expect(game.page.getByRole("dialog")).toContainText(/Gold|Silver|Bronze/);

  await game.button("Endless").click();
  await clickControl(game, "#start button");
  expect(await game.state()).toMatchObject({ status: "running", round: 31 });

  await game.button("Menu").click();
  await game.button("Home").click();
  await game.reload();
  await expect(game.button(/^Continue/)).toContainText("Clover Crossing");
  await expect(game.button(/^Play/)).toContainText("Sunspoke Mesa");
});

for (const name of ["Classic", "Maze"]) {
  test(`clicks alone play five waves of ${name}`, async ({ game }) => {
    await game.button(name).click();
    await game.button(/^Play/).click();
    await game.button("From above").click();
    await playByClicks(game, name.toLowerCase(), ["rounds=5"]);
    const state = await game.state();
    expect(state).toMatchObject({ game: name.toLowerCase(), status: "ready", round: 5 });
    expect(state.towers.some((tower) => tower.damage > 0)).toBe(true);
  });
}

test("placing: a rejection before the click, shift for several, and undo", async ({ game }) => {
  const { page } = game;
  await game.run("game isles sandbox\ncash 5000");
  await game.button(/^Needler/).click();
  await game.hover(listCellsByRoad("isles").road);
  await expect(page.locator("#pointer")).toContainText(/road/i);
  await game.click(listCellsByRoad("isles").road);
  await expect(page.getByRole("log")).toContainText(/road/i);
  expect(await game.state()).toMatchObject({ cash: 5000, towers: [] });

  await page.keyboard.down("Shift");
  await game.click(firstCell);
  await page.keyboard.up("Shift");
  await game.click(secondCell);
  await game.click(thirdCell);
  expect((await game.state()).towers.map(({ x, y }) => [x, y])).toEqual([firstCell, secondCell]);

  await game.button("Undo").click();
  await page.keyboard.press("Control+z");
  expect(await game.state()).toMatchObject({ cash: 5000, towers: [] });
});

test("presses on the interface never reach the board beneath", async ({ game }) => {
  const { page } = game;
  await game.run("game classic sandbox\ncash 5000");
  await game.hover([10, 6]);
  await page.mouse.wheel(0, -3000);
  await page.locator("#towers button").first().click();
  const before = await game.getCellPoint([10, 6]);
  for (const panel of ["#inspector-body", "#cash"]) {
    await page.locator(panel).hover({ force: true });
    await page.mouse.down();
    await page.mouse.up();
  }
  await game.button("2x").hover();
  await page.mouse.down();
  await page.mouse.move(before.x, before.y, { steps: 3 });
  await page.mouse.up();
  expect((await game.state()).towers).toEqual([]);
  expect(await game.getCellPoint([10, 6])).toEqual(before);

  await page.mouse.click(before.x, before.y);
  expect((await game.state()).towers).toMatchObject([{ x: 10, y: 6 }]);
});

test("dragging lays a line of rocks, but never seals the route", async ({ game }) => {
  await game.run("game maze sandbox\ncash 100");
  await game.button(/^Rock/).click();
  await game.hover([10, 0]);
  await game.page.mouse.down();
  await game.hover([10, 14]);
  expect((await game.state()).towers).toEqual([]);
  await game.page.mouse.up();
  expect((await game.state()).towers).toHaveLength(14);
  await expect(game.page.getByRole("log")).toContainText(/route|way/i);
});

test("Maze shows ratings, and sells lives and slots at rising prices", async ({ game, page }) => {
  const { lives } = await game.run("game maze sandbox\ncash 100\nlives 5");
  await expect(page.locator("#preview")).toContainText("Rating 20");
  await page.keyboard.press("3");
  await expect(page.locator("#inspector")).toContainText(/Damage.*Rate.*Range.*Rating/);
  for (const itemIndex of [0, 0, 1]) await clickControl(game, "#towers .shop-item", itemIndex);
  const state = await game.state();
  expect(state.lives).toBe(lives + 2);
  expect(state.cash).toBeLessThan(100 - 3 * 5);
  await expect(page.locator("#towers .shop-item").last()).toContainText("0/5");
});

test("each tower defense can be seen from straight above", async ({ game }) => {
  const measureSkew = async () => {
    const [corner, right, down] = await Promise.all(
      [
        [4, 4],
        [12, 4],
        [4, 12],
      ].map((cell) => game.getCellPoint(cell as Cell)),
    );
    return (
      Math.abs((right?.y ?? 0) - (corner?.y ?? 0)) + Math.abs((down?.x ?? 0) - (corner?.x ?? 0))
    );
  };
  for (const name of ["isles", "classic", "maze"]) {
    await game.run(`game ${name}`);
    expect(await measureSkew()).toBeGreaterThan(20);
    await game.page.keyboard.press("v");
    expect(await measureSkew()).toBeLessThan(4);
    await game.page.keyboard.press("v");
  }
});

test("three prompts teach the first round, and do not come back", async ({ game, page }) => {
  const prompt = page.locator("#prompt");
  const prompts = new Set<string>();
  const recordPrompt = async () => prompts.add(await prompt.innerText());
  await game.button(/^Play/).click();
  await recordPrompt();
  await game.button(/^Needler/).click();
  await game.click(firstCell);
  await recordPrompt();
  await clickControl(game, "#start button");
  await game.run("wait wave");
  await recordPrompt();
  expect([...prompts].filter(Boolean)).toHaveLength(3);
  await game.click(firstCell);
  await clickControl(game, "#inspector .upgrade");
  await game.reload();
  await game.run("game isles");
  await expect(prompt).toBeEmpty();
});

for (const ratio of [1, 1.25, 2, 3]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 800, height: 500 } });

    test("corner cells are picked correctly, also after a resize", async ({ game }) => {
      const corners: Cell[] = [
        [0, 0],
        [19, 0],
        [0, 12],
        [19, 12],
      ];
      await game.run("game classic sandbox\ncash 9000");
      await game.button("Skip the tips").click();
      await game.page.keyboard.press("1");
      await game.page.keyboard.down("Shift");
      for (const [index, corner] of corners.entries()) {
        if (index === 2) await game.page.setViewportSize({ width: 900, height: 450 });
        await game.click(corner);
      }
      expect((await game.state()).towers.map(({ x, y }) => [x, y])).toEqual(corners);
    });
  });
}
