// Adding a pack, the sandbox's horde, and backups.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { LARGEST_PACK } from "./inputs.mjs";
import { openTimedPage } from "./timing.mjs";

export default async function ({ open }) {
  const rows = [];
  const { page, press, time, timeDrop, reload, drawn } = await openTimedPage(open, rows);
  const notice = (text) => page.locator("#notices").getByText(text).first();
  const timeBackup = async (input) => {
    await press("Settings");
    const download = page.waitForEvent("download");
    await time("Export a backup", input, () => press("Export").then(() => download));
    const bytes = readFileSync(await (await download).path());
    await editBlobs(page, null);
    await timeDrop("Import a backup", input, "a.backup", bytes, notice("The backup is in"));
    await press("Close");
  };

  await page.run("game isles sandbox\nlives 1000000\nwave\nwait 200");
  for (const hordes of [1, 5]) {
    const input = `${(hordes * 20000).toLocaleString("en")} balloons`;
    if (hordes > 1) await page.evaluate(() => void window.parapet.run("spawn rose 60000"));
    await press("Sandbox");
    await time("Horde", input, () => press("Horde"));
    await page.evaluate(() => void window.parapet.run("wait 20"));
    await time("Autosave in a horde", input, () => page.evaluate(forceAutosave));
    await time("Reload in a horde", input, reload);
  }

  await page.run("game isles");
  await press("Menu");
  await press("Home");
  const small = readFileSync("tests/samples/tiny.json");
  await timeDrop("Add a pack", "one map", "a.json", small, notice("Tiny is in your"));
  await timeBackup("a pack and a horde");
  await timeDrop("Add a pack", "2 MB", "b.json", LARGEST_PACK, notice("Vast is in your"));
  await time("Reload with a library", "2 MB", () => reload().then(() => press("Library")));
  await press("Close");
  await press("Vast");
  await time("Open a panel", "Quick Play, 64 large maps", () => press("Quick Play").then(drawn));
  await press("Back");
  await editBlobs(page, randomBytes(6 * 2 ** 20).toString("base64"));
  await timeBackup("those, a 2 MB pack and an 8 MB blob");

  await page.close();
  return rows;
}

/** Runs in the page. A tab that finds its run gone writes both journal and snapshot again. */
function forceAutosave() {
  for (const key of Object.keys(localStorage))
    if (key.includes("/run/")) localStorage.removeItem(key);
  dispatchEvent(new Event("storage"));
}

/** Stores one large blob, or with null removes all blobs. */
function editBlobs(page, text) {
  return page.evaluate(async (content) => {
    const request = indexedDB.open("parapet");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const blobs = request.result.transaction("blobs", "readwrite").objectStore("blobs");
    if (content) blobs.put(new TextEncoder().encode(content), "parapet/ballast");
    else blobs.clear();
    await new Promise((resolve) => blobs.transaction.addEventListener("complete", resolve));
  }, text);
}
