// Building an island: at the start, and for a run.
import { measureLongestTask } from "./timing.mjs";

const SIZE = { width: 480, height: 320, query: "quality=low" };
const RUNS = {
  "Moonwater Reach": "isles map=moonwater-reach",
  Classic: "classic",
  Mirefen: "maze map=mirefen",
};

export default async function ({ open }) {
  const page = await open(SIZE);
  const rows = [];
  const time = async (action, input, act) => {
    const ms = await measureLongestTask(page, async () => {
      await act();
      await page.evaluate(() => window.parapet.drawn());
    });
    rows.push({ action, input, ms });
  };
  await time("Load the page", "title of Isles", async () => {
    await page.reload();
    await page.evaluate(() => window.parapet.ready);
  });
  for (const [input, game] of Object.entries(RUNS)) {
    const start = (line) =>
      new Promise((resolve) => setTimeout(() => resolve(window.parapet.run(line).tick)));
    await time("Start a run", input, () => page.evaluate(start, `game ${game}`));
  }
  await page.close();
  return rows;
}
