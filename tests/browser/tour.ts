/** Walks through every screen, panel and dialog, for checks that must hold on all of them. */
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, type Game, listCellsByRoad } from "./harness.ts";
import { columnModel } from "./model.mjs";
import { PSEUDO_QUERY, toPseudoPattern } from "./pseudo_locale.ts";

/** Calls `visit` on each screen, with that screen's name. It works in the pseudo-locale too. */
export type Tour = (game: Game, visit: (screen: string) => Promise<void>) => Promise<void>;

/** What the tours enter as the player. No language changes it. */
export const TYPED_TEXT = {
  playerName: "Wilhelmina Wolfswood",
  packName: "The Long Night of the Marsh Lanterns",
  packKey: "fen",
  modelFile: "column.glb",
  textureFile: "colormap.png",
  clipName: "Walk",
  invalidFile: "broken.json",
};

/** Returns what matches the English `name` in the page's language. */
function localize({ page }: Game, name: string | RegExp, options = { exact: false }) {
  return page.url().includes(PSEUDO_QUERY) ? toPseudoPattern(name, options) : name;
}

function findButton(game: Game, name: string | RegExp): Locator {
  return game.button(localize(game, name, { exact: true }));
}

function findField(game: Game, name: string): Locator {
  return game.page.getByLabel(localize(game, name, { exact: true }), { exact: true });
}

/**
 * Dispatches the click directly, since a real one costs frames and only its result matters here.
 * Background work finishes before it, and again after it.
 */
export async function press(game: Game, name: string | RegExp): Promise<void> {
  const buttons = game.page.getByRole("button", { name: localize(game, name) });
  await game.waitUntilIdle();
  await buttons.last().dispatchEvent("click");
  await game.waitUntilIdle();
}

async function chooseFile(game: Game, button: string, name: string, buffer: Buffer): Promise<void> {
  const chooser = game.page.waitForEvent("filechooser");
  await findButton(game, button).click();
  await (await chooser).setFiles({ name, mimeType: "", buffer });
  await game.waitUntilIdle();
}

async function play(game: Game, ...lines: string[]): Promise<void> {
  expect((await game.run(lines.join("\n"))).refused).toEqual([]);
}

const menus: Tour = async (game, visit) => {
  await visit("title");
  await press(game, "Campaign");
  await visit("campaign");
  await press(game, "Back");
  await press(game, "Quick Play");
  await visit("quick-play");
  await press(game, "Back");
  await press(game, "Settings");
  await visit("settings");
  await press(game, "Keys");
  await press(game, /^Sell/);
  await game.page.keyboard.press("KeyP");
  await visit("keys");
  await press(game, "Gamepad");
  await visit("gamepad");
  await press(game, "Close");
  await press(game, "Almanac");
  await visit("almanac-towers");
  await press(game, "Balloons");
  await press(game, "Grand Zephyr");
  await visit("almanac-enemies");
  await press(game, "Close");
};

const isles: Tour = async (game, visit) => {
  const [cell = [0, 0]] = listCellsByRoad("isles").free;
  const at = cell.join(" ");
  await play(game, "game isles sandbox hero=ranger");
  await visit("first-prompt");
  await press(game, /^Mortar/);
  await game.tap(cell);
  await visit("placing");
  await press(game, "Close");
  await play(game, "cash 9000", `build mortar ${at}`, `upgrade ${at} 1`, `upgrade ${at} 1`);
  await play(game, "cash 88888", "lives 88888", "round 28", "wave", "wait 200");
  await visit("wave");
  await game.tap(cell);
  await expect(findButton(game, /^Sell/)).toBeVisible();
  await visit("inspector");
  await press(game, "Menu");
  await visit("menu");
  await press(game, "Home");
  await visit("continue");
  await press(game, "Saved runs");
  await visit("saved-runs");
  await play(game, "game isles sandbox", "lives 100000", "round 30", "wave", "wait wave");
  await visit("victory");
};

const maze: Tour = async (game, visit) => {
  await play(game, "game maze sandbox", "cash 987654321098765", "lives 1000000", "round 1000");
  await visit("huge-numbers");
  await play(game, "game maze sandbox", "cash 20", "round 22");
  await visit("maze");
  await press(game, /^Flak/);
  await visit("maze-card");
  await play(game, "game maze");
  while ((await game.run("wave\nwait wave")).status !== "lost");
  await visit("defeat");
};

/** Twelve towers, a hero and eight abilities. */
const dock: Tour = async (game, visit) => {
  await press(game, "Create");
  const pack = readFileSync(new URL("../support/full_dock.json", import.meta.url));
  await chooseFile(game, "Open a pack file", "dock.json", pack);
  await game.waitUntilIdle();
  await play(game, "game pack=dock hero=ranger");
  await visit("dock");
  await game.page.locator(".hero-tile").dispatchEvent("click");
  await game.tap([6, 6]);
  await visit("hero");
  await press(game, "Place here");
  await play(game, "build mortar 8 6", "wave", "wait 200", "cast flare", "wave", "wait 100");
  await visit("early-call");
  await game.page.locator(".ability").first().dispatchEvent("click");
  await game.tap([5, 4]);
  await visit("aiming");
  await press(game, "Close");
  await game.tap([8, 6]);
  await visit("dock-inspector");
  await game.tap([2, 2]);
  await visit("obstacle");
  await game.page.locator("#towers .tile").nth(7).dispatchEvent("click");
  await visit("water-tower");
  await play(game, "game pack=dock map=duel hero=drake sandbox", "cash 88888", "lives 888");
  await play(game, "wave", "wait 10", "wave");
  await visit("goal");
  for (const name of ["Menu", "Home", "Quick Play", /^Hero/]) await press(game, name);
  await visit("heroes");
  await press(game, "Close");
  await visit("dock-maps");
};

/** What the panels say about traits, boosts, the hero and abilities. */
const combat: Tour = async (game, visit) => {
  await play(game, "game isles hero=tinker sandbox assisted", "cash 88888", "build mortar 6 5");
  await press(game, "Skip the tips");
  await play(game, "round 27");
  await visit("warnings");
  await play(game, "round 30");
  await visit("new-boss");
  await play(game, "build kestrel 6 6", "upgrade 6 6 1", "upgrade 6 6 1", "upgrade 6 6 2");
  await play(game, "upgrade 6 6 2", "build lantern 7 6", "move 5 6");
  await game.tap([6, 6]);
  await visit("boosted-tower");
  await game.page.locator(".hero-tile").dispatchEvent("click");
  await visit("placed-hero");
  await press(game, "Close");
  await play(game, "round 14", "lives 1", "wave", "wait 200", "cast volley 13 9");
  await press(game, "Pause");
  await visit("early-call-forecast");
  for (const name of ["Menu", "Almanac", "Balloons", "Hive Queen"]) await press(game, name);
  await visit("almanac-boss");
  for (const tab of ["Traits", "Heroes", "Abilities"]) {
    await press(game, tab);
    await visit(`almanac-${tab.toLowerCase()}`);
  }
  await play(game, "wave", "wait wave");
  for (const name of ["Debrief", "By kind"]) await press(game, name);
  await visit("damage-sources");
};

const aids: Tour = async (game, visit) => {
  const [cell = [0, 0]] = listCellsByRoad("isles").free;
  await play(game, "game isles", `build needler ${cell.join(" ")}`, "wave", "wait wave");
  await press(game, "Hint");
  await visit("assisted-question");
  await press(game, "Show hint");
  await expect(findButton(game, /^Buy \d/)).toBeVisible();
  await visit("hint");
  await press(game, "Back a wave");
  await visit("looking-back");
  while ((await game.run("wave\nwait wave")).status !== "lost");
  await press(game, "Debrief");
  await expect(game.page.locator(".chart")).toHaveCount(2);
  await visit("debrief");
  await press(game, "By kind");
  await visit("debrief-towers");
  await press(game, "Heat map");
  await visit("heat-map");
};

const records: Tour = async (game, visit) => {
  await press(game, /^Daily/);
  await visit("daily");
  await press(game, "Play the challenge");
  await game.run("wave\nwait wave\n".repeat(20));
  await findField(game, "Your name").fill(TYPED_TEXT.playerName);
  await press(game, /^Share/);
  await expect(findButton(game, "Copy")).toBeVisible();
  await visit("share");
  await press(game, "Close");
  await press(game, /^Watch/);
  await visit("replay");
  for (const name of ["Leave the replay", "Home", "Scores and replays", /^Daily/])
    await press(game, name);
  await expect(findButton(game, /^Watch Wilhelmina/)).toBeVisible();
  await visit("scores");
  await press(game, /^Submit/);
  await visit("submit");
};

const workshop: Tour = async (game, visit) => {
  await press(game, "Workshop");
  await visit("workshop");
  const model = columnModel({ image: TYPED_TEXT.textureFile });
  await chooseFile(game, "Choose file", TYPED_TEXT.modelFile, model);
  await expect(game.page.getByText(localize(game, "not applied yet"))).toBeVisible();
  await press(game, "Apply");
  await visit("workshop-model");
};

const editor: Tour = async (game, visit) => {
  await press(game, "Create");
  await visit("create");
  await press(game, "Maze");
  await visit("draw");
  for (const name of [/^Towers$/, /^Machine Gun/]) await press(game, name);
  await findField(game, "Rate").fill("0");
  await game.waitUntilIdle();
  await visit("tower-form");
  for (const name of ["Undo", /^Colour/]) await press(game, name);
  await visit("picker");
  for (const name of [/^Waves$/, "Add wave"]) await press(game, name);
  await visit("wave-form");
  for (const name of [/^Test$/, "Test my level"]) await press(game, name);
  await visit("test");
};

const library: Tour = async (game, visit) => {
  const openPack = (members: object) => {
    const pack = JSON.stringify({ key: TYPED_TEXT.packKey, extends: "maze", ...members });
    return chooseFile(game, "Open a pack file", "fen.json", Buffer.from(pack));
  };
  await press(game, "Create");
  await openPack({ name: TYPED_TEXT.packName });
  await press(game, /^Library/);
  await visit("library");
  await openPack({});
  await expect(findButton(game, /^Keep both/)).toBeVisible();
  await visit("library-question");
  await play(game, "game pack=fen sandbox");
  await press(game, "Sandbox");
  await visit("sandbox");
};

const invaders: Tour = async (game, visit) => {
  await press(game, "Invaders");
  await visit("invaders-title");
  await press(game, "Settings");
  await visit("invaders-settings");
  await press(game, "Gamepad");
  await visit("invaders-gamepad");
  await press(game, "Close");
  await play(game, "game invaders", "wait 10");
  await visit("invaders");
  await game.run("wait 30000");
  await visit("invaders-results");
  for (const name of ["Home", "Scores and replays", /^Replays/]) await press(game, name);
  await visit("replay-list");
};

const notices: Tour = async (game, visit) => {
  await press(game, "Create");
  await chooseFile(game, "Open a pack file", TYPED_TEXT.invalidFile, Buffer.from("[1"));
  await expect(game.page.locator(".notice")).toBeVisible();
  await visit("notice");
};

export const TOURS = {
  editor,
  library,
  menus,
  isles,
  maze,
  dock,
  combat,
  aids,
  records,
  workshop,
  invaders,
  notices,
};
