import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { allowedOrigins, test as base, expect, Game } from "./harness.ts";
import { Host } from "./host.ts";
import { siteDirectory } from "./server.ts";

const MID_WAVE = "game isles\nwave\nwait 50";
const EVERYTHING = /./;

const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for what is needed
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    allowedOrigins.add(host.origin);
    await use(host);
    await host.stop();
  },
});

test.use({ serviceWorkers: "allow", allowedErrors: /Failed to load resource/ });

async function visit(page: Page, site: string): Promise<Game> {
  await page.goto(`${site}?clock=manual`);
  await page.evaluate(() => window.parapet.ready);
  return new Game(page);
}

/** Waits until the page's own worker has stored the site. */
async function waitForPrecache(page: Page): Promise<void> {
  const scopeIfActive = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    return registration?.active?.state === "activated" && registration.scope;
  };
  await expect.poll(() => page.evaluate(scopeIfActive)).toBe(page.url().replace(/\?.*/, ""));
}

/**
 * Runs `publish`, looks for the new version, and returns the state in which its worker ends. The
 * browser also looks by itself after a navigation, so the listener is added first.
 */
async function installUpdate(page: Page, publish: () => Promise<void>): Promise<string> {
  const update = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    const finalState = new Promise<string>((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing as ServiceWorker;
        worker.onstatechange = () => {
          if (worker.state === "activated" || worker.state === "redundant") resolve(worker.state);
        };
      };
    });
    return { registration, finalState };
  });
  await publish();
  return update.evaluate(async ({ registration, finalState }) => {
    await registration.update();
    return finalState;
  });
}

async function goOffline(page: Page, host: Host): Promise<void> {
  host.failing = EVERYTHING;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

const getEdition = (page: Page) => page.evaluate("window.edition");

test("two copies on one origin each play offline after one visit", async ({ page, host }) => {
  const sites = [await host.deploy("/games/", 1), await host.deploy("/games/next/", 2)];
  for (const site of sites) {
    await visit(page, site);
    await waitForPrecache(page);
  }
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await page.reload();
  const askApi = () => page.evaluate(async () => (await fetch("api/scores")).text());
  expect(await askApi()).not.toBe(await askApi());
  await goOffline(page, host);
  await expect(askApi()).rejects.toThrow();

  // Only the check for a score server goes past the cache.
  page.on("requestfailed", (request) => {
    if (request.method() !== "HEAD") expect(request.url()).toContain("/api/");
  });
  for (const [index, site] of sites.entries()) {
    const game = await visit(page, site);
    expect(await getEdition(page)).toBe(index + 1);
    expect((await game.run(MID_WAVE)).tick).toBe(50);
    await page.evaluate(() => window.parapet.drawn());
  }
});

test("an update is taken whole or not at all, and never interrupts a run", async ({
  page,
  host,
}) => {
  const game = await visit(page, await host.deploy("/", 1));
  await waitForPrecache(page);
  const before = await game.run(MID_WAVE);

  const publishEdition = async (edition: number, failing?: RegExp) => {
    host.failing = EVERYTHING;
    await host.deploy("/", edition);
    host.failing = failing;
  };
  expect(await installUpdate(page, () => publishEdition(2, /edition2/))).toBe("redundant");
  await goOffline(page, host);
  await game.reload();
  expect([await getEdition(page), await game.state()]).toEqual([1, before]);

  expect(await installUpdate(page, () => publishEdition(3))).toBe("activated");
  expect(await getEdition(page)).toBe(1);
  await goOffline(page, host);
  const oldScript = await page.evaluate(async () => (await fetch("main-edition1.js")).text());
  expect(oldScript).toMatch(/^window.edition=1/);
  const after = await game.run("wait 5");
  await game.reload();
  expect([await getEdition(page), await game.state()]).toEqual([3, after]);

  await publishEdition(4);
  await game.reload();
  expect([await getEdition(page), await game.state()]).toEqual([4, after]);
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match("main-edition1.js"))))
    .toBe(false);
});

test.describe("without the worker", () => {
  test.use({ serviceWorkers: "block" });

  test("no HTTP cache can mix two versions", async ({ page, host }) => {
    const unhashed = readdirSync(siteDirectory).filter((name) => !/-\w{8,}\./.test(name));
    expect(unhashed).toEqual([
      "icon.png",
      "icon.svg",
      "index.html",
      "licenses.txt",
      "manifest.json",
      "worker.js",
    ]);

    const game = await visit(page, await host.deploy("/", 1));
    const before = await game.run(MID_WAVE);
    await host.deploy("/", 2);
    await game.reload();
    expect([await getEdition(page), await game.state()]).toEqual([2, before]);
  });
});

test("a host without directory indexes plays offline too", async ({ page, host }) => {
  host.hasDirectoryIndexes = false;
  const site = await host.deploy("/games/", 1);
  await visit(page, `${site}index.html`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await goOffline(page, host);
  const game = await visit(page, `${site}index.html`);
  expect((await game.run(MID_WAVE)).tick).toBe(50);
});

test("shared scores follow the host, not the precached copy", async ({ page, host }) => {
  const site = await host.deploy("/games/", 1);
  await visit(page, site);
  await waitForPrecache(page);
  // After a timeout the page uses the precached copy.
  await page.addInitScript(() => {
    AbortSignal.timeout = () => new AbortController().signal;
  });
  for (const hasScoreHeader of [true, false]) {
    host.hasScoreHeader = hasScoreHeader;
    const detection = page.waitForResponse((response) => response.request().method() === "HEAD");
    const game = await visit(page, site);
    await detection;
    await game.button("Scores and replays").click();
    await expect(game.button("Everyone")).toHaveCount(Number(hasScoreHeader));
  }
});
