import { readFileSync } from "node:fs";
import { clearStorage, drop, pick, save } from "./file_transfer.ts";
import { expect, test } from "./harness.ts";
import { press } from "./tour.ts";

test("a backup restores a player in an empty profile, unless it is invalid", async ({
  game,
  page,
}) => {
  const notices = page.locator("#notices");
  await drop(page, { "tiny.json": readFileSync("tests/samples/tiny.json") });
  await expect(notices).toContainText("in your library");
  const before = await game.run("game pack=tiny\nbuild bow 2 0\nwave\nwait wave\nwave\nwait 9");
  await game.button("Menu").click();
  await game.button("Settings").click();
  await game.button("Dusk").click();
  const { name, bytes } = await save(game.button("Export"));
  expect(name).toMatch(/^parapet-\d{4}-\d\d-\d\d\.backup$/);

  await clearStorage(page);
  await game.open();
  await drop(page, { "cut.backup": bytes.subarray(0, -1) });
  await expect(notices).toContainText("cut.backup is cut short");
  await drop(page, { "changed.backup": bytes.map((byte, index) => (index === 99 ? ~byte : byte)) });
  await expect(notices).toContainText("changed.backup is damaged");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const megabyte = new Blob([new Uint8Array(2 ** 20)]);
    dataTransfer.items.add(new File(Array(1025).fill(megabyte), "huge.backup"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(notices).toContainText("huge.backup is larger than a backup can be");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await game.reload();
  await game.button("Settings").click();
  await pick(game.button("Import"), name, bytes);
  await expect(notices).toContainText("The backup is in.");
  await expect(page.locator("html")).toHaveClass(/colors-dusk/);
  await game.button("Close").click();
  await game.button("Tiny").click();
  await game.button("Quick Play").click();
  await expect(page.getByText(/Best: wave 1/)).toBeVisible();
  await game.button("Back").click();
  await game.button(/^Continue/).click();
  expect(await game.state()).toEqual(before);
});

test("a backup of version 1 can be imported", async ({ game, page }) => {
  const getDialogButton = (name: string | RegExp) =>
    page.getByRole("dialog").getByRole("button", { name });
  await drop(page, { "all-v1.backup": readFileSync("tests/samples/all-v1.backup") });
  await expect(page.locator("#notices")).toContainText("The backup is in.");
  await expect(page.locator("html")).toHaveClass(/colors-dusk/);
  await press(game, "Create");
  await expect(getDialogButton(/^Tiny/)).toBeVisible();
  await press(game, "Close");
  await press(game, "Tiny");
  await press(game, "Campaign");
  await expect(page.getByRole("img", { name: "Gold medal" })).toBeVisible();
  await press(game, "Back");
  await press(game, /^Continue/);
  expect(await game.state()).toMatchObject({ game: "tiny", tick: 30, hash: "78f4cce175530768" });
  await press(game, "Menu");
  await press(game, "Workshop");
  await getDialogButton("imp").click();
  await expect(page.getByText(/column\.glb.*in use/)).toBeVisible();
});

test("a run in a backup of 0.1.0 keeps the rules of that release", async ({ game, page }) => {
  await drop(page, { "profile.backup": readFileSync("tests/samples/0.1.0/profile.backup") });
  await expect(page.locator("#notices")).toContainText("The backup is in.");
  await press(game, /^Continue/);
  await expect.poll(async () => (await game.state())?.hash).toBe("dab1e813733c4687");
  await game.reload();
  expect((await game.state()).hash).toBe("dab1e813733c4687");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("the file picker is in the document and accepts any file", async ({ game, page }) => {
    await game.page.getByRole("button", { name: "Settings" }).click();
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Import" }).click();
    await chooser;
    await expect(page.locator("input[type=file]")).toHaveAttribute("accept", "");
  });
});
