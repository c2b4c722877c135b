// Basic gameplay: panels, starting a run, placing a wall, saving and loading.
import { readFileSync } from "node:fs";
import { LARGEST_BOARD } from "./inputs.mjs";
import { openTimedPage } from "./timing.mjs";

const PANELS = {
  Campaign: "Back",
  "Quick Play": "Back",
  Daily: "Close",
  Create: "Close",
  Scores: "Close",
  Workshop: "Close",
  Almanac: "Close",
  Settings: "Close",
};

export default async function ({ open }) {
  const rows = [];
  const { page, press, hoverCell, time, timeDrop, drawn, reload } = await openTimedPage(open, rows);
  const timePress = (action, input, label) => time(action, input, () => press(label).then(drawn));
  const timeWalls = async (input, [x, y]) => {
    await press("Rock");
    await time("Preview a wall's route", input, () => hoverCell([x, y], 8));
    await time("Place a wall", input, () => page.mouse.down().then(() => page.mouse.up()));
    await time("Load a run", input, () => reload().then(drawn));
    const { towers } = await page.evaluate(() => window.parapet.state());
    if (!towers.length) throw new Error(`No wall was built and kept on ${input}`);
  };
  const goHome = () => press("Menu").then(() => press("Home"));

  for (const [panel, exit] of Object.entries(PANELS)) {
    await timePress("Open a panel", panel, panel);
    await press(exit);
  }
  await timePress("Choose a game", "Maze", "Maze");
  await timePress("Start a run", "Maze", "Play");
  await timeWalls("Maze", [10, 8]);

  await goHome();
  const wide = "128 by 128 cells";
  await timeDrop("Add a pack", wide, "wide.json", LARGEST_BOARD, page.getByText("Wide is in your"));
  await timePress("Start a run", wide, "Play");
  await page.run("game pack=wide sandbox\nround 30");
  await timeWalls(wide, [64, 64]);

  const late = "round 30 of Isles";
  const won = readFileSync("tests/runs/isles.txt", "utf8");
  const { towers } = await page.run(`${won.slice(0, won.lastIndexOf("\nwave"))}\nwave\nwait 300`);
  await drawn();
  await hoverCell([towers[0].x, towers[0].y]);
  await time("Inspect a tower", late, () => page.mouse.down().then(() => page.mouse.up()));
  await time("Autosave", late, () => page.run(`target ${towers[0].x} ${towers[0].y} weak`));
  await time("Load a run", late, () => reload().then(drawn));
  await page.close();
  return rows;
}
