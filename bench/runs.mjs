// Replaying, seeking and forecasting in wasm, on the bot's run of every built-in map.

const MODULE = "/build/bench/module.mjs";
const TARGETS = { timesRealTime: 10_000, frameMs: 1000 / 60 };

// Runs in the page, so it can use nothing from outside itself.
async function measure(path) {
  const [ROUNDS, SEEK_STRIDE_TICKS, TRIAL_COUNT] = [30, 23, 3];
  const wasm = await (await import(path)).loadModule();
  // The work is the same each time, so any difference between tries is the machine's.
  const measureMinimum = (work, prepare = () => {}) => {
    const times = Array.from({ length: TRIAL_COUNT }, () => {
      prepare();
      const start = performance.now();
      work();
      return performance.now() - start;
    });
    return Math.min(...times);
  };
  const recordRun = (game, map) => wasm.bench_record_run(game, map, ROUNDS);

  const rows = [];
  for (const game of ["isles", "classic", "maze"]) {
    for (let map = 0, end = recordRun(game, 0); end; end = recordRun(game, ++map)) {
      const row = { game, map, rounds: wasm.bench_get_round(), seekMs: 0, forecastMs: 0 };
      row.timesRealTime = (1000 * wasm.bench_replay_run()) / measureMinimum(wasm.bench_replay_run);
      // Always from the start, so that each seek has to restore a snapshot and play on from it.
      const seekToStart = () => wasm.bench_seek_tick(0);
      for (let tick = end; tick > 0; tick -= SEEK_STRIDE_TICKS) {
        const ms = measureMinimum(() => wasm.bench_seek_tick(tick), seekToStart);
        row.seekMs = Math.max(row.seekMs, ms);
      }
      for (let round = 1; wasm.bench_seek_wave(round); round++) {
        row.forecastMs = Math.max(row.forecastMs, measureMinimum(wasm.bench_run_forecast));
      }
      rows.push(row);
    }
  }
  return rows;
}

/** The worst of each result over all the maps, then each map's own, and the targets. */
export async function measureRuns({ browser, origin }) {
  const page = await browser.newPage();
  await page.goto(origin);
  const maps = await page.evaluate(measure, MODULE);
  await page.close();
  const listValues = (key) => maps.map((row) => row[key]);
  return {
    timesRealTime: Math.min(...listValues("timesRealTime")),
    seekMs: Math.max(...listValues("seekMs")),
    forecastMs: Math.max(...listValues("forecastMs")),
    maps,
    targets: TARGETS,
  };
}
