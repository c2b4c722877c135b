// Rewind, forecast, hint and debrief, in a first round and with a horde on the board.
import { readFileSync } from "node:fs";
import { openTimedPage } from "./timing.mjs";

const LATE = readFileSync("tests/runs/isles.txt", "utf8")
  .replace(/^game .*/m, "$& sandbox assisted")
  .replace(/^expect .*/m, "endless\ncash 5000\nlives 50000");

const INPUTS = {
  "one round": "game isles sandbox assisted\nwave\nwait wave",
  "30 rounds, then 5,000 balloons": `${LATE}\nspawn rose 5000\nwait 100`,
};

export default async function ({ open }) {
  const rows = [];
  for (const [input, script] of Object.entries(INPUTS)) {
    const { page, press, time: timeAction } = await openTimedPage(open, rows);
    const time = (action, act) =>
      timeAction(action, input, async () => {
        await act();
        await page.waitForFunction(
          () => !document.querySelector("main progress, #dialog progress"),
        );
      });
    await page.run(script);
    await press("Forecast");
    await page.evaluate(() => window.parapet.drawn());
    await time("Forecast", () => press("Forecast"));
    await time("Hint", () => press("Hint"));
    await time("Seek", () => press("Back a wave"));
    await press("Back to now");
    await page.getByRole("button", { name: "Back to now" }).waitFor({ state: "detached" });
    await page.run(`lives 1\n${"wave\nwait wave\n".repeat(60)}`);
    await time("Debrief", () => press("Debrief"));
    await page.close();
  }
  return rows;
}
