import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createTempDirectory, readText, runTool, runToolJson, TINY_PACK_PATH } from "./support.mjs";

test("help, the manual and the guide name every command and option", () => {
  assert.match(runTool(["--version"]).stdout, /^parapet \d+\.\d+\.\d+\n$/);
  const commands = [...runTool(["--help"]).stdout.matchAll(/^ {2}([a-z]+) /gm)].map((m) => m[1]);
  assert.ok(commands.length >= 7);
  const manual = readText("docs/parapet.1").replaceAll("\\-", "-");
  const guide = readText("docs/tool.md");
  for (const command of commands) {
    const options = runTool([command, "--help"]).stdout.match(/--[a-z]+/g) ?? [];
    for (const word of [command, ...options]) {
      assert.ok(manual.includes(word), `${word} is not in the manual`);
      assert.ok(guide.includes(word), `${word} is not in the guide`);
    }
  }
});

test("a usage error exits with 2 and a message", () => {
  for (const [args, message] of [
    [[], /Usage/],
    [["dance"], /no command "dance"/],
    [["play"], /parapet play SCRIPT/],
    [["play", "a", "b"], /did not expect "b"/],
    [["play", "-", "--jsn"], /no option --jsn/],
    [["list", "chess"], /choose from isles/],
    [["bot", "isles", "rounds=0"], /rounds takes/],
    [["bot", "isles", "map=atlantis"], /"atlantis" is not a map/],
    [["bot", "isles", "strategy=psychic"], /a strategy is skilled/],
    [["balance", "isles", "--seeds"], /takes a value/],
    [["balance", "isles", "--difficulty=silly"], /"silly"/],
    [["balance", "isles", "hero=nobody"], /no hero "nobody"/],
    [["balance", "isles", "classic"], /unexpected argument/],
    [["serve", "--port", "70000"], /0 to 65535/],
  ]) {
    const { status, stdout, stderr } = runTool(args);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, message);
  }
});

test("play prints the state, the rejected commands and the board", () => {
  const script = `game pack="${TINY_PACK_PATH}"\nbuild bow 2 0\nbuild bow 2 1\nwave\nwait 12\n`;
  const state = runToolJson(["play", "-"], script);
  assert.match(state.hash, /^[0-9a-f]{16}$/);
  assert.deepEqual(
    [state.game, state.tick, state.status, state.round, state.cash, state.lives],
    ["tiny", 12, "running", 1, 60, 10],
  );
  assert.deepEqual(state.towers[0].ranks, [0, 0]);
  assert.deepEqual([state.enemies[0].kind, state.enemies[0].y], ["imp", 1]);
  assert.deepEqual(state.refused, [{ line: 3, reason: "The road must stay clear" }]);
  const { stdout } = runTool(["play", "-", "--board"], script);
  assert.match(stdout, /0 {2}\. {2}\. bo {2}\./);
  assert.match(stdout, /<stdin>:3: refused: The road/);
});

test("play reports the file and line of an error", () => {
  using directory = createTempDirectory({
    "malformed.txt": "game isles\n\nbuild\n",
    "expect.txt": "game isles\nexpect 0000000000000000\n",
    "custom.txt": "game pack=Broken.json\n",
    "Broken.json": '{\n  "key": }',
  });
  for (const [name, status, message] of [
    ["malformed.txt", 2, /malformed\.txt:3: write this line as/],
    ["expect.txt", 1, /expect\.txt:2: expected 0{16}/],
    ["custom.txt", 1, /custom\.txt:1: .*Broken\.json:2:\d+: /],
    ["absent.txt", 1, /absent\.txt: No such file/],
  ]) {
    const result = runTool(["play", join(directory.path, name)]);
    assert.equal(result.status, status, name);
    assert.match(result.stderr, message);
  }
});

test("play rejects a script whose pack has changed since it was recorded", () => {
  using directory = createTempDirectory();
  const pack = join(directory.path, "my pack.json");
  writeFileSync(pack, readFileSync(TINY_PACK_PATH));
  const script = runTool(["bot", pack]).stdout;
  assert.equal(runToolJson(["play", "-"], script).status, "won");
  writeFileSync(pack, readText(TINY_PACK_PATH).replace('"cost": 40', '"cost": 41'));
  const { status, stderr } = runTool(["play", "-"], script);
  assert.equal(status, 1);
  assert.match(stderr, /another version of tiny; delete rules=/);

  const builtIn = runTool(["bot", "isles", "rounds=1"]).stdout;
  assert.equal(runTool(["play", "-"], builtIn.replace("\n", ` pack="${pack}"\n`)).status, 1);
});

test("list gives the heroes, the abilities and each map's rounds", () => {
  const { maps, heroes, abilities } = runToolJson(["list", "tests/samples/heroes.json"]);
  assert.equal(maps[0].rounds, 2);
  assert.deepEqual(heroes, [
    { key: "bard", name: "bard", abilities: [] },
    { key: "scout", name: "scout", abilities: ["rally"] },
  ]);
  assert.deepEqual(abilities, [
    { key: "hail", name: "hail", aimed: true, cooldown: 80 },
    { key: "rally", name: "rally", aimed: false, cooldown: 120 },
  ]);
});

test("list marks exactly the cells that take a tower", () => {
  const { maps, towers, enemies } = runToolJson(["list", "classic"]);
  const { width, height, rows } = maps[0];
  assert.deepEqual([width, height, rows.length], [20, 13, 13]);
  assert.equal(rows.join("").replace(/[^#SE]/g, "").length, 48);
  assert.ok(towers[0].cost > 0 && enemies[0].key);

  const isles = runToolJson(["list", "isles"]).maps[0];
  const cells = isles.rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x, y })));
  const builds = cells.map(({ x, y }) => `build needler ${x} ${y}`).join("\n");
  const built = runToolJson(["play", "-"], `game isles sandbox\ncash 9999999\n${builds}`).towers;
  const getCoordinates = (list) => list.map(({ x, y }) => [x, y]);
  assert.deepEqual(
    getCoordinates(built),
    getCoordinates(cells.filter(({ symbol }) => symbol === ".")),
  );
});

test("the bot's script reaches the requested round with no rejected command", () => {
  for (const [options, round] of [
    [["isles", "rounds=3", "seed=4", "difficulty=easy"], 3],
    [["maze", "rounds=2", "daily=2027-03-14"], 2],
    [["classic", "round=6", "cash=9000", "rounds=7"], 7],
    [[TINY_PACK_PATH, "endless", "rounds=3"], 3],
  ]) {
    const state = runToolJson(["play", "-"], runTool(["bot", ...options]).stdout);
    assert.deepEqual([state.round, state.status, state.refused], [round, "ready", []]);
  }
});

test("an exported pack checks, and plays as the built-in one does", () => {
  using directory = createTempDirectory();
  const pack = join(directory.path, "maze.json");
  writeFileSync(pack, runTool(["export", "maze"]).stdout);
  assert.deepEqual(runToolJson(["check", pack]), {
    kind: "pack",
    ok: true,
    reason: null,
    warnings: [],
  });
  const getHash = (game) => runToolJson(["play", "-"], `game ${game}\nwave\nwait 50`).hash;
  assert.equal(getHash(`pack="${pack}"`), getHash("maze"));
});

test("check rejects an invalid or oversized pack, and warns about an unplayable one", () => {
  const tiny = readText(TINY_PACK_PATH);
  const broken = runTool(["check", "-", "--json"], tiny.replace('"cost"', '"cots"'));
  assert.equal(broken.status, 1);
  assert.match(JSON.parse(broken.stdout).reason, /<stdin>:6:\d+: .*cots/);
  const unaffordable = tiny
    .replace('"cost": 40', '"cost": 400')
    .replace('"hp"', '"movement": "air", "hp"');
  assert.match(runToolJson(["check", "-"], unaffordable).warnings.join(), /buys no tower/);

  using directory = createTempDirectory({ "huge.json": "{" });
  const huge = join(directory.path, "huge.json");
  truncateSync(huge, 300e6);
  assert.match(runTool(["check", huge]).stderr, /over the limit of 2 MB/);
});

test("check accepts a valid save and rejects a corrupt one", () => {
  using directory = createTempDirectory();
  const save = join(directory.path, "run.save");
  runTool(["play", "-", "--save", save], "game isles\nwave\nwait 40");
  assert.match(runTool(["check", save]).stdout, /ok: a run of isles: running, round 1, tick 40/);
  writeFileSync(save, readFileSync(save).subarray(0, -1));
  const { status, stderr } = runTool(["check", save]);
  assert.equal(status, 1);
  assert.match(stderr, /is damaged/);
});

test("check does not accept a save or a script whose replay reaches the work limit", () => {
  const script = `game maze\n${"build rock 3 3\nundo\n".repeat(500)}`;
  using directory = createTempDirectory({ "run.txt": script });
  const [savePath, scriptPath] = ["run.save", "run.txt"].map((name) => join(directory.path, name));
  runTool(["play", scriptPath, "--save", savePath]);
  for (const path of [savePath, scriptPath]) {
    const { status, stdout, stderr } = runTool(["check", path, "--work", "1"]);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /not verified: .* at (tick|line) \d+; raise it with --work/);
    assert.equal(JSON.parse(runTool(["check", path, "--work", "1", "--json"]).stdout).ok, false);
    assert.equal(runToolJson(["check", path]).ok, true);
  }
});

test("play accepts a save, and check accepts a script", () => {
  using directory = createTempDirectory();
  const [save, path] = ["run.save", "run.txt"].map((name) => join(directory.path, name));
  const script = `# Mine\ngame pack=${TINY_PACK_PATH}\nsell 0 0\nwave\nwait 40`;
  const { hash } = runToolJson(["play", "-", "--save", save], script);
  assert.equal(runToolJson(["play", save]).hash, hash);
  writeFileSync(path, script);
  assert.match(runToolJson(["check", path]).warnings[0], /^line 3 is refused/);
  assert.match(runTool(["check", "-"], "game isles\nwiat 4").stderr, /:2: "wiat" is not a command/);
});

test("balance reports the heroes and abilities that were used, and their damage", () => {
  const pack = JSON.parse(readText(TINY_PACK_PATH));
  pack.enemies[0].hp = 30;
  pack.abilities = [{ key: "bolt", cooldown: 1, limit: 1, strike: { damage: 1 } }];
  pack.heroes = [{ key: "knight", abilities: ["bolt"], stats: { damage: 1, rate: 1, range: 2 } }];
  const runBalance = (...args) =>
    runToolJson(["balance", "-", "--seeds=1", ...args], JSON.stringify(pack)).strategies;
  const [alone, , skilled, passive] = runBalance("--hero=all", "--strategy=skilled,no-casts");
  assert.deepEqual([alone.hero, alone.heroes, alone.abilities[0].casts], [undefined, [], 0]);
  assert.deepEqual([skilled.hero, skilled.heroes[0].runs], ["knight", 1]);
  assert.ok(skilled.abilities[0].casts > 0 && skilled.abilities[0]["damage-share"] > 0);
  assert.deepEqual([passive.strategy, passive.abilities[0].casts], ["no-casts", 0]);
  const total = [...skilled.towers, ...skilled.heroes].reduce(
    (sum, item) => sum + item["damage-share"],
    skilled["sold-damage-share"],
  );
  assert.ok(Math.abs(total - 1) < 0.01, `the shares sum to ${total}`);
  assert.deepEqual(runBalance("hero=knight", "--strategy=skilled"), [skilled]);
  const script = runTool(["bot", "-", "hero=knight"], JSON.stringify(pack)).stdout;
  assert.match(script, /hero=knight.*\nmove \d+ \d+\n.*\ncast bolt\n/s);
});

test("balance finds what is never worth buying, on any number of threads", () => {
  const pack = JSON.parse(readText(TINY_PACK_PATH));
  pack.towers.push({ key: "relic", cost: 90000, stats: { damage: 1, rate: 1, range: 1 } });
  const runBalance = (jobs) =>
    runToolJson(["balance", "-", "--seeds=4", "--jobs", jobs], JSON.stringify(pack));
  const report = runBalance("3");
  assert.deepEqual(report, runBalance("1"));
  const findSeries = (name) => report.strategies.find(({ strategy }) => strategy === name);
  assert.equal(findSeries("skilled")["win-rate"], 1);
  assert.deepEqual(findSeries("only:relic").runs[3], {
    seed: 4,
    won: false,
    round: 2,
    lives: 0,
    ticks: 302,
  });
  assert.equal(report["never-bought"].map(({ tower }) => tower).join(), "relic");
  assert.match(runTool(["balance", "-"], JSON.stringify(pack)).stdout, /Never bought\n {2}relic/);
});
