// Sharing a run, opening its link or its script, and having the server check it.
import { readFileSync } from "node:fs";
import { runTool } from "../../tests/browser/server.ts";
import { openTimedPage } from "./timing.mjs";

const UNDEFENDED_WAVES = "wave\nwait wave\n".repeat(20);

const INPUTS = {
  "a lost first game": `game isles\n${UNDEFENDED_WAVES}`,
  "30 rounds of Isles": readFileSync("tests/runs/isles.txt", "utf8"),
  "30 rounds of Invaders": `${runTool(["bot", "invaders", "rounds=30"])}\nwait 100000`,
};

export default async function ({ open }) {
  const rows = [];
  for (const [input, script] of Object.entries(INPUTS)) {
    const { page, press, time, timeDrop } = await openTimedPage(open, rows);
    const replay = page.locator("[aria-label='Leave the replay']");
    await page.run(script);
    const played = await page.evaluate(() => window.parapet.script());

    let link;
    await time("Make a replay link", input, async () => {
      await press("Share");
      link = await page.locator("[aria-label=Link]").inputValue();
    });
    await time("Open a replay link", input, async () => {
      await page.evaluate((hash) => location.assign(hash), new URL(link).hash);
      await replay.waitFor();
    });
    await press("Leave the replay");
    await timeDrop("Open a script as a replay", input, "run.txt", played, replay);

    const address = new URL("api/scores", page.url());
    await page.close();
    await fetch(`${address}?game=isles`);
    const body = JSON.stringify({ name: "Bench", script: played });
    const start = performance.now();
    const { status } = await fetch(address, { method: "POST", body });
    if (status !== 201) throw new Error(`The server answered ${status} for ${input}`);
    rows.push({
      action: "Verify a score, over HTTP",
      input,
      ms: performance.now() - start,
      waited: true,
    });
  }
  return rows;
}
