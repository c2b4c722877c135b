/** Links, files and score tables, between real profiles and the real server. */
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { expect, Game, getUrl, listCellsByRoad, skipRasterizing, test } from "./harness.ts";
import { runTool, siteDirectory } from "./server.ts";
import { press } from "./tour.ts";

const UNDEFENDED_WAVES = "wave\nwait wave\n".repeat(20);

async function getShareLink(game: Game): Promise<string> {
  await press(game, /^Share$/);
  return game.page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function openLink(page: Page, link: string): Promise<Game> {
  return new Game(page).open(`?clock=manual${new URL(link).hash}`);
}

async function watchToEnd(game: Game): Promise<string> {
  await game.page.getByRole("region", { name: "Replay" }).getByRole("slider").press("End");
  await expect(game.button("Watch again")).toBeVisible();
  return (await game.state()).hash;
}

/** Returns a tab in a new profile. */
async function openFreshProfile(browser: Browser): Promise<Page> {
  const page = await browser.newPage();
  await page.addInitScript(skipRasterizing);
  return page;
}

test("a run is played, shared with a fresh profile, submitted and watched from the table", async ({
  game,
  page,
  context,
  browser,
}) => {
  const name = "<i>Zoë</i> & 李";
  await game.run("game classic seed=4242 difficulty=easy");
  await page.keyboard.press("Digit1");
  await game.click(listCellsByRoad("classic").free[0] ?? [0, 0]);
  const played = await game.run(UNDEFENDED_WAVES);
  expect([played.status, played.towers.length]).toEqual(["lost", 1]);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = await getShareLink(game);
  await game.button("Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await press(game, "Close");

  const viewer = await openLink(await openFreshProfile(browser), `${link}).`);
  expect(await watchToEnd(viewer)).toBe(played.hash);
  expect(await viewer.page.evaluate(() => [localStorage.length, location.hash])).toEqual([0, ""]);

  await game.button("Submit").click();
  await page.getByLabel("Your name").fill(name);
  await game.button("Send").click();
  await expect(page.locator("#own-result")).toContainText(name);
  const listed = await page.request.get(getUrl("api/scores?game=classic&difficulty=easy"));
  expect((await listed.json()).scores).toMatchObject([{ name, score: played.score }]);

  for (const label of ["Leave the replay", "Classic", "Scores and replays", "Easy", "Everyone"])
    await press(viewer, label);
  await viewer.button(`Watch ${name}`).click();
  expect(await watchToEnd(viewer)).toBe(played.hash);
  await viewer.page.close();
});

test("a whole game fits a short link, and its script plays in the tool and the page", async ({
  game,
  page,
}) => {
  const won = await game.run(readFileSync("tests/runs/isles.txt", "utf8"));
  expect(won.round).toBe(30);
  expect((await getShareLink(game)).length).toBeLessThan(2000);
  const download = page.waitForEvent("download");
  await game.button("Save as a script").click();
  const path = await (await download).path();
  expect(JSON.parse(runTool(["play", path, "--json"])).hash).toBe(won.hash);

  for (const label of ["Close", "Home", "Scores and replays", /^Replays/]) await press(game, label);
  const chooser = page.waitForEvent("filechooser");
  await game.button("Open a script or a save").click();
  const buffer = readFileSync(path);
  await (await chooser).setFiles({ name: "won.txt", mimeType: "text/plain", buffer });
  expect(await watchToEnd(game)).toBe(won.hash);
});

// This sample is frozen: add another for each new version.
test("the frozen link opens, and a corrupt one shows an error and changes nothing", async ({
  game,
  page,
}) => {
  const [fragment = "", hash] = readFileSync("tests/samples/replay-v1.link", "utf8").split("\n");
  const ownState = await game.run("game maze\nwave\nwait 25");
  const navigate = (text: string) => page.evaluate((to) => location.assign(to), text);
  await navigate(fragment.slice(0, -9));
  await expect(page.getByText("its end is missing")).toBeVisible();
  await navigate(`${fragment.slice(0, 90)}AAAA${fragment.slice(94)}`);
  await expect(page.getByText("part of it has changed")).toBeVisible();
  expect(await game.state()).toEqual(ownState);
  await navigate(fragment);
  expect(await watchToEnd(game)).toBe(hash);
  await game.reload();
  expect(await game.state()).toEqual(ownState);
});

test("a static host is asked for nothing but its files", async ({ browser }) => {
  const types: Record<string, string> = { ".js": "text/javascript", ".css": "text/css" };
  const missing: string[] = [];
  const host = createServer((request, response) => {
    const file = /^\/game\/([^?]*)/.exec(request.url ?? "")?.[1] || "index.html";
    try {
      const body = readFileSync(join(siteDirectory, file));
      response.writeHead(200, { "Content-Type": types[extname(file)] ?? "text/html" }).end(body);
    } catch {
      missing.push(file);
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => host.listen(0, "127.0.0.1", resolve));
  const page = await openFreshProfile(browser);
  page.on("console", (message) => message.type() === "error" && missing.push(message.text()));
  const root = `http://127.0.0.1:${(host.address() as AddressInfo).port}/game/`;
  await page.goto(`${root}?clock=manual`);
  await page.evaluate(() => window.parapet.ready);
  const game = new Game(page);
  await game.run(`game maze\n${UNDEFENDED_WAVES}`);
  await page.getByLabel("Your name").fill("Ada");
  await expect(game.button("Submit")).toHaveCount(0);
  expect(await getShareLink(game)).toContain(`${root}#replay=`);
  for (const label of ["Close", "Home", "Scores and replays"]) await press(game, label);
  await expect(game.button("Watch Ada")).toBeVisible();
  await expect(game.button(/Everyone|Submit/)).toHaveCount(0);
  await page.close();
  host.closeAllConnections();
  host.close();
  expect(missing).toEqual([]);
});

test("Share offers the files when the browser cannot compress a link", async ({ game }) => {
  await game.page.evaluate("delete window.CompressionStream");
  await game.run(`game maze\n${UNDEFENDED_WAVES}`);
  await press(game, /^Share$/);
  await expect(game.page.locator("#dialog")).toContainText("could not make a link");
});
