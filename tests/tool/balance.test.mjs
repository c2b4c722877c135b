// Checks the claims of docs/balance.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { OPTIMIZED_TOOL_PATH, runTool } from "./support.mjs";

const TICKS_PER_SECOND = 20;

function runOptimized(command, input) {
  const { status, stdout, stderr } = runTool(command.split(" "), input, OPTIMIZED_TOOL_PATH);
  assert.equal(status, 0, stderr);
  return stdout;
}

const runBalance = (options) => JSON.parse(runOptimized(`balance ${options} --json`));
const playLines = (lines) => JSON.parse(runOptimized("play - --json", lines.join("\n")));
const listMapKeys = (game) =>
  JSON.parse(runOptimized(`list ${game} --json`)).maps.map(({ key }) => key);
const getBotLines = (options) => runOptimized(`bot ${options}`).split("\n");

function forEachSeries(options, check) {
  const { strategies } = runBalance(options);
  assert.ok(strategies.length >= 3);
  for (const series of strategies) check(series, `${series.map}, ${series.strategy}`);
}

test("the bot wins every island with each hero and with none, in about twenty minutes", () => {
  forEachSeries("isles --strategy skilled --hero all --seeds 1", ({ runs }, name) => {
    for (const { won, round, ticks } of runs) {
      assert.deepEqual([won, round], [true, 30], name);
      const minutes = ticks / TICKS_PER_SECOND / 60;
      assert.ok(minutes > 15 && minutes < 27, `${name}: ${minutes} minutes`);
    }
  });
});

test("hard can be won, and no single kind of tower wins even on normal", () => {
  forEachSeries("isles --difficulty hard --hero ranger --strategy skilled", ({ wins }, name) =>
    assert.ok(wins >= 2, name),
  );
  const { towers } = JSON.parse(runOptimized("list isles --json"));
  const singles = towers.map(({ key }) => `only:${key}`).join();
  forEachSeries(`isles --seeds 1 --strategy ${singles}`, ({ wins }, name) =>
    assert.equal(wins, 0, name),
  );
});

// Chance can put every early tower out of range, so a few runs fall outside.
test("the careless strategy always loses, mostly within the expected rounds", () => {
  for (const [game, earliest, latest, minInRange] of [
    ["isles", 8, 20, 30],
    ["classic", 1, 12, 39],
  ]) {
    forEachSeries(`${game} --strategy careless --seeds 40`, ({ wins, runs }, name) => {
      assert.equal(wins, 0, name);
      const inRange = runs.filter(({ round }) => round >= earliest && round <= latest);
      assert.ok(inRange.length >= minInRange, `${name}: ${inRange.length} of 40`);
    });
  }
});

test("the rounds of Isles last under 100 seconds, and ten without purchases lose lives", () => {
  for (const map of listMapKeys("isles")) {
    const lines = getBotLines(`isles map=${map} strategy=no-casts`);
    const waveStarts = [...lines.keys()].filter((index) => lines[index] === "wave");
    assert.equal(waveStarts.length, 30);
    for (const [index, start] of waveStarts.entries()) {
      const name = `${map}, round ${index + 1}`;
      const waits = lines.slice(start, waveStarts[index + 1]).filter((line) => /^wait /.test(line));
      const ticks = waits.reduce((sum, line) => sum + Number(line.slice(5)), 0);
      assert.ok(ticks < 100 * TICKS_PER_SECOND, name);
      if (index + 10 > waveStarts.length) continue;
      const idle = playLines([...lines.slice(0, start), "wave\nwait wave\n".repeat(10)]);
      assert.ok(idle.lives < 150, name);
    }
  }
});

test("each boss lasts through its three phases against the bot", () => {
  for (const [map, round, boss] of [
    ["clover-crossing", 30, "hive-queen"],
    ["sunspoke-mesa", 30, "dust-baron"],
    ["moonwater-reach", 24, "storm-king"],
    ["moonwater-reach", 30, "leviathan"],
  ]) {
    const lines = getBotLines(`isles map=${map} hero=ranger`);
    const start = [...lines.keys()].filter((index) => lines[index] === "wave")[round - 1];
    const sampledKinds = [];
    for (let seconds = 2; seconds < 80; seconds += 2) {
      const wait = `wait ${seconds * TICKS_PER_SECOND}`;
      const { enemies } = playLines([...lines.slice(0, start + 1), wait]);
      const enemy = enemies.find(({ kind }) => kind.startsWith(boss));
      if (!enemy) break;
      sampledKinds.push(enemy.kind);
    }
    assert.deepEqual([...new Set(sampledKinds)], [boss, `${boss}-2`, `${boss}-3`]);
    assert.ok(sampledKinds.length * 2 >= 25, `${boss}: ${sampledKinds.length * 2} seconds`);
  }
});

test("the bot wins every map of Classic, and can on hard", () => {
  forEachSeries("classic --strategy skilled --seeds 5", ({ runs }, name) => {
    for (const { won, round } of runs) assert.deepEqual([won, round], [true, 20], name);
  });
  forEachSeries("classic --strategy skilled --difficulty hard", ({ wins }, name) =>
    assert.ok(wins >= 2, name),
  );
});

test("a maze passes wave 30, and lasts ten waves longer than a defense without walls", () => {
  for (const map of listMapKeys("maze")) {
    const options = `maze map=${map}`;
    const lines = getBotLines(`${options} rounds=58`);
    const finalRound = playLines(lines).round;
    const linesWithoutWalls = lines
      .filter((line) => !/^(build rock|build gate|expect)/.test(line))
      .map((line) => line.replace(/^wait .*/, "wait wave"));
    assert.ok(finalRound > 30, options);
    assert.ok(finalRound >= playLines(linesWithoutWalls).round + 10, options);
    assert.ok(
      finalRound >= playLines(getBotLines(`${options} strategy=no-maze`)).round + 10,
      options,
    );
  }
});

test("every tower and upgrade is worth buying somewhere", () => {
  for (const options of [
    "isles --seeds 1",
    "classic --seeds 1",
    "maze --seeds 1 --map old-court --rounds 52 --strategy skilled,without:flame,without:hellgate",
  ]) {
    assert.deepEqual(runBalance(options)["never-bought"], [], options);
  }
});
