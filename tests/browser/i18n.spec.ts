/** In the pseudo-locale, every string is translated and still fits, and no run is affected. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { pseudoTranslate } from "../../tools/i18n/pseudo.ts";
import { expect, Game, getUrl, test } from "./harness.ts";
import { findClippedText, findLayoutErrors } from "./layout_checks.ts";
import { findUntranslatedText, PSEUDO_QUERY, toPseudoPattern } from "./pseudo_locale.ts";
import { press, TOURS, TYPED_TEXT } from "./tour.ts";

const SIZES = [
  { width: 1280, height: 720 },
  { width: 360, height: 740 },
];

function listPackText(path: string): string[] {
  const matches = readFileSync(path, "utf8").matchAll(/"(?:name|description|note)": "(.+?)"/g);
  return [...matches].map(([, text = ""]) => text);
}

/** The editor's draft and the library's pack are copies of Maze, so its text counts as typed. */
const MAZE_TEXT = listPackText("content/maze.json");
const DEFAULT_BRANCH_NAME = "Upgrades";
const COPIED_TEXT: Record<string, string[]> = {
  editor: [...MAZE_TEXT, DEFAULT_BRANCH_NAME],
  library: MAZE_TEXT,
  dock: listPackText("tests/support/full_dock.json"),
};

const openInPseudoLocale = (page: Page) => new Game(page).open(PSEUDO_QUERY);

test.use({ hasTouch: true });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`every screen is translated and fits: ${name}`, async ({ page }) => {
    const game = await openInPseudoLocale(page);
    await page.evaluate(() => document.fonts.ready);
    const userText = [...Object.values(TYPED_TEXT), ...(COPIED_TEXT[name] ?? [])];
    const errors: string[] = [];
    await tour(game, async (screen) => {
      const untranslated = await findUntranslatedText(page, userText);
      errors.push(...untranslated.map((text) => `${screen}: "${text}" is not translated`));
      for (const size of SIZES) {
        await page.setViewportSize(size);
        // What a player typed has no length that is sure to fit, so it may end in an ellipsis.
        const clipped = (await page.evaluate(findClippedText)).filter(
          (error) => !Object.values(TYPED_TEXT).some((typed) => error.includes(typed)),
        );
        const found = [...clipped, ...(await page.evaluate(findLayoutErrors))];
        errors.push(...found.map((error) => `${screen} at ${size.width}x${size.height}: ${error}`));
      }
      await game.waitForFrames(2);
    });
    expect(errors).toEqual([]);
  });
}

test("the checks report text that is missed or clipped", async ({ page }) => {
  await openInPseudoLocale(page);
  expect(await findUntranslatedText(page)).toEqual([]);
  await page.locator("#dialog").evaluate((dialog) => {
    dialog.innerHTML = `
      <div class="dialog">
        <p>Plain text</p><p>«Wîñ Mesa fîrst»</p><p>«Spééd» 3x</p><p>1,200</p><p>2.5</p>
        <p>«<b>1.200</b> dámágé»</p><p translate="no">Ada</p>
        <button aria-label="Spoken only"><span class="visually-hidden">Hidden</span></button>
        <p class="clip">«Lööñg téxt»</p><button class="spill">«Wîdé lábél»</button>
      </div>`;
    const getStyle = (selector: string) => (dialog.querySelector(selector) as HTMLElement).style;
    getStyle(".clip").cssText = "width: 2em; overflow: hidden; white-space: nowrap";
    getStyle(".spill").cssText = "width: 2em; white-space: nowrap";
  });
  expect(await findUntranslatedText(page)).toEqual([
    ...["Plain text", "«Wîñ Mesa fîrst»", "«Spééd» 3x", "1,200", "2.5"],
    ...["Spoken only", "Hidden"],
  ]);
  expect(await page.evaluate(findClippedText)).toEqual([
    '"«Lööñg téxt»" overflows p.clip',
    '"«Wîdé lábél»" overflows button.spill',
  ]);
});

test("a catalog is fetched only for a language that has one", async ({ page }) => {
  const catalogUrls: string[] = [];
  page.on("request", (request) => {
    if (request.url().endsWith(".mo")) catalogUrls.push(request.url());
  });
  for (const query of ["", "&lang=en-GB", "&lang=xx"]) {
    const game = await new Game(page).open(`?clock=manual${query}`);
    await expect(game.button("Settings")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  }
  expect(catalogUrls).toEqual([]);
  await new Game(page).open("?clock=manual&lang=EN-xa-x-test");
  await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
  expect(catalogUrls).toHaveLength(1);
});

test("a catalog that cannot be read leaves the game in English", async ({ page }) => {
  await page.route("**/*.mo", (route) => route.fulfill({ body: "<!doctype html>" }));
  const game = await openInPseudoLocale(page);
  await expect(game.button("Settings")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test.describe(() => {
  test.use({ allowedErrors: /cannot start/ });

  test("a start-up error is translated without the module", async ({ page }) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
    await page.goto(getUrl(PSEUDO_QUERY));
    await page.evaluate(() => window.parapet.ready.catch(() => {}));
    await expect(page.locator("#no-wasm")).toHaveText(toPseudoPattern(/^Parapet needs/));
    await expect(page.locator("#no-wasm")).toBeVisible();
  });
});

test("English numbers from Intl equal those of the built-in formatter", async ({ game, page }) => {
  const cash = page.locator("#cash .digits");
  await game.run("game isles sandbox");
  const cases = { 99999: "99,999", 999999: "999K", 1000000: "1.00M", 12399999999: "12.3B" };
  for (const [amount, expected] of Object.entries(cases)) {
    await game.run(`cash ${amount}`);
    await expect(cash).toHaveText(expected);
  }
});

test("the language affects neither a run nor what is stored", async ({ page }) => {
  const script = "game isles seed=7\nwave\nwait wave\nbuild needler 0 0";
  const pseudoGame = await openInPseudoLocale(page);
  const pseudoState = await pseudoGame.run(script);
  await press(pseudoGame, "Menu");
  await press(pseudoGame, "Home");
  await expect(page.locator(".hero small")).toContainText(pseudoTranslate("Normal"));
  await pseudoGame.waitUntilIdle();

  const game = await new Game(page).open();
  await expect(page.locator(".hero small")).toHaveText(/^[A-Za-z ]+ · Normal$/);
  expect(await game.run(script)).toEqual(pseudoState);
});
