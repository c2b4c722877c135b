// Opens the game in any number of pages, with one server and one browser.
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../tests/browser/server.ts";

/**
 * Calls `work(open)`. `open({width, height, touch, query})` gives a Playwright page on a fresh
 * profile with the clock paused, which also has `page.run(script)`.
 */
export async function withPageFactory(work) {
  const server = await serve();
  const browser = await chromium.launch(launchOptions);
  const open = async ({ width = 1280, height = 720, touch = false, query = "" } = {}) => {
    const page = await browser.newPage({ viewport: { width, height }, hasTouch: touch });
    page.on("pageerror", (error) => console.error(error));
    page.on("console", (message) => message.type() === "error" && console.error(message.text()));
    await page.goto(`${server.address}?clock=manual&${query}`);
    await page.evaluate(() => window.parapet.ready);
    page.run = (script) => page.evaluate((text) => window.parapet.run(text), script);
    return page;
  };
  try {
    await work(open);
  } finally {
    await browser.close();
    server.stop();
  }
}
