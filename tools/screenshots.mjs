// `make screenshots`: every map, panel and model into build/screenshots, and the pictures that the
// docs show into docs/images. `ONLY=regex` narrows it by the titles below, and `QUALITY=low` is
// much quicker.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { Game, test } from "../tests/browser/harness.ts";
import { runTool } from "../tests/browser/server.ts";
import { TOURS } from "../tests/browser/tour.ts";

const OUTPUT_DIRECTORY = "build/screenshots";
const QUERY = `?clock=manual&quality=${process.env.QUALITY ?? "high"}`;
const DEVICES = {
  desktop: { viewport: { width: 1440, height: 810 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
};
const LATE_ROUNDS = { isles: 30, classic: 20, maze: 28 };
const DOC_IMAGE_NAMES = {
  "desktop-isles-clover-crossing": "isles",
  "desktop-classic-orchard-vale": "classic",
  "desktop-maze-old-court": "maze",
  "desktop-invaders": "invaders",
  "phone-isles-moonwater-reach": "phone",
};

async function takeScreenshot({ page }, name) {
  await page.evaluate(() => window.parapet.drawn());
  const path = `${OUTPUT_DIRECTORY}/${name}.jpg`;
  await page.screenshot({ path, quality: 84, animations: "disabled" });
  if (DOC_IMAGE_NAMES[name]) copyFileSync(path, `docs/images/${DOC_IMAGE_NAMES[name]}.jpg`);
}

/** Runs in the page: plays up to a second before the busiest moment of the next round. */
function playToBusiestMoment(script) {
  const { parapet } = window;
  let state = parapet.run(script);
  const start = state.tick;
  let best = { ticks: 0, action: -1 };
  while (state.status === "running") {
    const { cash } = state;
    state = parapet.run("wait 6");
    const covered = new Set(state.enemies.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`));
    const kinds = new Set(state.enemies.map(({ kind }) => kind));
    const action = covered.size * kinds.size * (state.cash > cash ? 2 : 1);
    if (action > best.action) best = { ticks: state.tick - start, action };
  }
  return parapet.run(`${script}wait ${best.ticks - 20}`);
}

/** Runs in the page: the land and the sky, which are slow in software, wait for the last frame. */
function deferSceneryDrawing() {
  const gl = WebGL2RenderingContext.prototype;
  const { drawArraysInstanced } = gl;
  let draws = 0;
  gl.drawArraysInstanced = function (mode, first, vertices, copies) {
    draws++;
    if (vertices > 3 && vertices < 20000)
      drawArraysInstanced.call(this, mode, first, vertices, copies);
  };
  window.finishWith = async (script) => {
    // Job results request frames, and each would age the shots and bursts.
    for (let seen = -1; seen !== draws;) {
      await window.parapet.idle();
      seen = draws;
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    }
    gl.drawArraysInstanced = drawArraysInstanced;
    window.requestAnimationFrame = () => 1; // `drawn` then draws the one last frame.
    window.parapet.run(script);
  };
}

async function openWithoutTips(page) {
  const game = await new Game(page).open(QUERY);
  await game.run("game isles");
  await game.button("Skip the tips")[page.viewportSize().width < 500 ? "tap" : "click"]();
  return game;
}

test.use({ painted: true, hasTouch: true });

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);

    for (const [name, round] of Object.entries(LATE_ROUNDS)) {
      for (const { key } of JSON.parse(runTool(["list", name, "--json"])).maps) {
        test(`map ${name} ${key}`, async ({ page }) => {
          await page.addInitScript(deferSceneryDrawing);
          const game = await openWithoutTips(page);
          const script = runTool(["bot", name, `map=${key}`, `rounds=${round - 1}`]);
          const { towers } = await page.evaluate(playToBusiestMoment, `${script}\nwave\n`);
          const shown = towers.findLast(({ kind }) => ["pinwheel", "cannon"].includes(kind));
          if (shown && device === "desktop") await game.click([shown.x, shown.y]);
          await page.evaluate(() => window.finishWith("wait 20"));
          await takeScreenshot(game, `${device}-${name}-${key}`);
        });
      }
    }

    test("map invaders", async ({ page }) => {
      const game = await openWithoutTips(page);
      const lines = runTool(["bot", "invaders", "round=7", "rounds=7"]).split("\n");
      await game.run(lines.slice(0, lines.length / 3).join("\n"));
      // On to just after a kill, while its shards are still in the air.
      await page.evaluate(() => {
        const { score } = window.parapet.run("hold fire");
        for (let ticks = 0; ticks < 600 && window.parapet.run("wait 1").score === score; ticks++);
        window.parapet.run("wait 8");
      });
      await takeScreenshot(game, `${device}-invaders`);
    });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`panels ${name}`, async ({ page }) => {
        const game = await new Game(page).open(QUERY);
        await tour(game, (stop) => takeScreenshot(game, `${device}-${stop}`));
      });
    }
  });
}

test("sheets", () => {
  mkdirSync(OUTPUT_DIRECTORY, { recursive: true });
  for (const game of Object.keys(LATE_ROUNDS)) {
    for (const sheet of ["towers", "enemies"]) {
      execFileSync("build/native/sheets", [
        sheet,
        game,
        "-o",
        `${OUTPUT_DIRECTORY}/${sheet}-${game}.png`,
      ]);
    }
  }
});
