/** MONKEY_SEED=N selects another run. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { TEST_START_UNIX_MS } from "./determinism.ts";
import { allowedOrigins, test as base, expect, Game } from "./harness.ts";
import { installMonkey, type MonkeyState } from "./monkey.ts";
import { serve } from "./server.ts";

const BATCH_COUNT = 40;
const MOVES_PER_BATCH = 250;

/** Runs that start whatever the seed, so that each simulation receives random input. */
const GAME_AFTER_BATCH: Record<number, string> = { 9: "invaders", 21: "maze", 33: "invaders" };

const SIZES = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  { width: 1920, height: 1080 },
];

const FILES = ["examples/duck-pond.json", "tests/runs/maze-careless.txt", "LICENSE"].map(
  (path): [string, string] => [basename(path), readFileSync(path, "utf8")],
);

const test = base.extend<{ game: Game }>({
  // It has a score server of its own, so that it neither sees nor changes other tests' scores.
  game: async ({ page }, use) => {
    const server = await serve();
    allowedOrigins.add(new URL(server.address).origin);
    await page.addInitScript(installMonkey, TEST_START_UNIX_MS);
    await page.goto(`${server.address}?quality=low`);
    await page.evaluate(() => window.parapet.ready);
    await use(new Game(page));
    await page.close();
    server.stop();
  },
});

// The server rejects some of the random submissions.
test.use({ allowedErrors: /Failed to load resource.* 4(?!04)\d\d/ });

test("10,000 random inputs cause no error, and the title stays reachable", async ({
  game,
  page,
}) => {
  test.slow();
  let state: MonkeyState = {
    randomState: Number(process.env.MONKEY_SEED ?? 1),
    elapsedMs: 0,
    pressCounts: {},
    visitedScreens: [],
  };
  for (let batch = 1; batch <= BATCH_COUNT; batch++) {
    state = await page.evaluate(
      ([moveCount, initialState, files]) => window.monkey.play(moveCount, initialState, files),
      [MOVES_PER_BATCH, state, FILES] as const,
    );
    await page.setViewportSize(
      SIZES[(state.randomState >>> 8) % SIZES.length] as (typeof SIZES)[0],
    );
    if (batch % 4 === 0) await game.reload();
    if (batch % 3 === 0) await page.evaluate(() => window.monkey.returnToTitle());
    const gameKey = GAME_AFTER_BATCH[batch];
    if (gameKey) await game.run(`game ${gameKey}`);
  }
  console.log(
    `The monkey ended in state ${state.randomState}, and visited: ${state.visitedScreens.sort().join("; ")}`,
  );
  for (const screen of ["on-title", "on-maps", "on-play", "on-play on-arcade", "dialog Settings"]) {
    expect(state.visitedScreens).toContain(screen);
  }
  await page.evaluate(() => window.monkey.returnToTitle());
  expect((await game.run("game isles\nwave\nwait 9")).tick).toBe(9);
});

test("the title is reachable from a lost run, through its results", async ({ game, page }) => {
  await game.run(readFileSync("tests/runs/maze-careless.txt", "utf8"));
  await page.evaluate(() => window.monkey.returnToTitle());
  await expect(page.locator("html")).toHaveClass(/on-title/);
});
