import type { Page } from "@playwright/test";
import { expect, Game, listCellsByRoad, openBlankPage, test } from "./harness.ts";

const MID_WAVE = `game isles\nbuild needler ${listCellsByRoad("isles").free[0]?.join(" ")}\nwave\nwait 233`;

function getNotices(page: Page) {
  return page.locator("#notices");
}

function listStoredKeys(page: Page): Promise<string[]> {
  return page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
}

test("a refresh resumes the exact tick, paused, and continues identically", async ({ game }) => {
  const uninterrupted = await game.run(`${MID_WAVE}\nwait wave`);
  const before = await game.run(MID_WAVE);
  await game.reload();
  expect(await game.state()).toEqual(before);
  await expect(game.page.getByText("Paused", { exact: true })).toBeVisible();
  expect((await game.run("wait wave")).hash).toBe(uninterrupted.hash);
  expect((await listStoredKeys(game.page)).filter((key) => !key.startsWith("parapet/"))).toEqual(
    [],
  );
});

test("a tab that is killed mid-wave loses under two seconds", async ({ page, context }) => {
  await page.addInitScript(() => {
    for (const name of ["pagehide", "visibilitychange", "blur"]) {
      addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    }
  });
  const game = await new Game(page).open("");
  await game.run("game isles\nwave");
  const lastTick = await page.evaluate(async () => {
    while ((window.parapet.state()?.tick ?? 0) < 50) await new Promise(requestAnimationFrame);
    window.requestAnimationFrame = () => 0;
    return window.parapet.state()?.tick ?? 0;
  });
  await page.close();

  const next = await new Game(await context.newPage()).open();
  expect(await next.state()).toBeNull();
  await next.button(/^Continue/).click();
  expect((await next.state()).tick).toBeGreaterThan(lastTick - 40);
});

test("a second tab and a duplicated tab each keep their own run", async ({ game, context }) => {
  await game.run(MID_WAVE);
  // A window opened by a page starts with a copy of its session, as a duplicated tab does.
  const pageOpened = context.waitForEvent("page");
  await game.page.evaluate(() => void open(location.href));
  const duplicate = new Game(await pageOpened);
  await duplicate.page.waitForFunction(() => window.parapet?.ready.then(() => true));
  expect(await duplicate.state()).toEqual(await game.state());

  const other = await new Game(await context.newPage()).open();
  const states = [
    await game.state(),
    await duplicate.run("wait 40"),
    await other.run("game classic\nwave"),
  ];
  for (const [index, tab] of [game, duplicate, other].entries()) {
    await tab.reload();
    expect(await tab.state()).toEqual(states[index]);
    await tab.page.close();
  }
  const later = await new Game(await context.newPage()).open();
  await later.button("Saved runs").click();
  await expect(later.page.getByRole("dialog").getByRole("button", { name: /lives/ })).toHaveCount(
    3,
  );
});

const FAILURES: Record<string, () => void> = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [failure, injectFailure] of Object.entries(FAILURES)) {
  test(`with storage ${failure} the game plays on and says so`, async ({ page }) => {
    await page.addInitScript(injectFailure);
    const game = await new Game(page).open();
    await game.run(MID_WAVE);
    await expect(getNotices(page)).toContainText("cannot save");
    expect(await game.run("wait wave")).toMatchObject({ status: "ready", round: 1 });

    await getNotices(page).getByRole("button", { name: "Dismiss" }).first().click();
    await page.getByRole("button", { name: "Not saved" }).click();
    await expect(page.getByRole("button", { name: "Export" })).toBeVisible();
    const warning = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    expect((await warning).type()).toBe("beforeunload");
  });
}

test("a corrupt save is set aside, and its last good copy opens", async ({ game, context }) => {
  const saved = await game.run(MID_WAVE);
  const corruptValues = (page: Page, pattern: string) =>
    page.evaluate((keyPattern) => {
      for (const key of Object.keys(localStorage)) {
        if (key.match(keyPattern)) localStorage.setItem(key, "{not a save");
      }
    }, pattern);
  const blankPage = await context.newPage();
  await openBlankPage(blankPage);
  await game.page.close();

  await corruptValues(blankPage, "^parapet/run/");
  const next = await new Game(await context.newPage()).open();
  await expect(getNotices(next.page)).toContainText("damaged");
  expect((await listStoredKeys(next.page)).join()).toContain("parapet/damaged/run/");
  await next.button(/^Continue/).click();
  expect(await next.state()).toEqual(saved);
  await next.reload();
  await expect(getNotices(next.page)).toBeEmpty();
  await next.page.close();

  // With every copy gone, the snapshot in IndexedDB is used.
  await corruptValues(blankPage, "^parapet/");
  const last = await new Game(await context.newPage()).open();
  await last.button(/^Continue/).click();
  expect(await last.state()).toEqual(saved);
});
