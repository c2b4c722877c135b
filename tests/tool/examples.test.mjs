import assert from "node:assert/strict";
import { test } from "node:test";
import {
  createTempDirectory,
  OPTIMIZED_TOOL_PATH,
  readText,
  runTool,
  runToolJson,
  TOOL_PATH,
} from "./support.mjs";

const findJsonBlocks = (page) =>
  [...readText(page).matchAll(/```json\n(.*?)\n```/gs)].map((m) => m[1]);

const COAST_PATH = "examples/smugglers-coast.json";

function assertValidPack(text) {
  assert.deepEqual(runToolJson(["check", "-"], text).warnings, []);
}

test("the tutorial's pack loads after each step, and ends as the example", () => {
  const [start, ...steps] = findJsonBlocks("docs/tutorial.md");
  let text = start;
  assertValidPack(text);
  for (const step of steps) {
    text = text.replace(/\n}$/, () => `,\n${step}\n}`);
    assertValidPack(text);
  }
  assert.deepEqual(JSON.parse(text), JSON.parse(readText("examples/duck-pond.json")));

  const { stderr } = runTool(["check", "-"], text.replace('"damage"', '"damge"'));
  const message = stderr.replace(/.*<stdin>/, "duck-pond.json");
  assert.ok(readText("docs/tutorial.md").includes(message), message);
});

test("every pack in the guides loads", () => {
  for (const page of ["docs/packs.md", "docs/combat.md"]) {
    const packs = findJsonBlocks(page);
    assert.ok(packs.length > 0);
    packs.forEach(assertValidPack);
  }
});

test("check warns about listed waves that would never be played", () => {
  const pack = { key: "short", extends: "isles", waves: [{ groups: [{ enemy: "rose" }] }] };
  assert.deepEqual(runToolJson(["check", "-"], JSON.stringify(pack)).warnings, []);
  pack.rules = { "waves-to-win": 1 };
  const { warnings } = runToolJson(["check", "-"], JSON.stringify(pack));
  assert.equal(warnings[0], "sunspoke-mesa lists 30 waves, but the game is won after 1");
});

test("a pack that filled Isles of 0.1.0 to a limit still loads, and inherits from that version", () => {
  const released = JSON.parse(readText("content/archive/0.1.0/isles.json"));
  for (const [list, like] of Object.entries({ towers: "needler", enemies: "rose" })) {
    const makePack = (count) => {
      const length = count - released[list].length;
      const items = Array.from({ length }, (_, index) => ({ key: `new-${index}`, like }));
      return JSON.stringify({ key: "full", extends: "isles", [list]: items });
    };
    assert.match(runToolJson(["check", "-"], makePack(64)).warnings.join(), /those of 0\.1\.0$/);
    assert.equal(runToolJson(["list", "-"], makePack(64))[list].length, 64);
    assert.match(runTool(["check", "-"], makePack(65)).stderr, /the limit is 64/);
  }
});

test("balance plays each map to its own last wave", () => {
  const wave = { groups: [{ enemy: "rose" }] };
  const maps = [{ key: "sunspoke-mesa", waves: [wave, wave] }];
  const pack = {
    key: "short",
    extends: "isles",
    without: ["maps/moonwater-reach"],
    maps,
    waves: [wave],
  };
  using directory = createTempDirectory({ "short.json": JSON.stringify(pack) });
  const args = ["balance", `${directory.path}/short.json`, "--seeds=1", "--strategy=skilled"];
  const results = runToolJson(args).strategies.map(({ runs: [run] }) => [run.won, run.round]);
  assert.deepEqual(results, [
    [true, 1],
    [true, 2],
  ]);
});

test("the examples are won by the bot, and lost by careless building", () => {
  for (const path of ["examples/duck-pond.json", "examples/harvest-fair.json", COAST_PATH]) {
    assertValidPack(readText(path));
    const args = ["balance", path, "--seeds=1", "--strategy=skilled,careless"];
    // The bot's forecasts of this pack are slow under sanitizers.
    const { strategies } = runToolJson(
      args,
      "",
      path === COAST_PATH ? OPTIMIZED_TOOL_PATH : TOOL_PATH,
    );
    for (const { map, strategy, wins } of strategies) {
      assert.equal(wins, strategy === "skilled" ? 1 : 0, `${map}, ${strategy}`);
    }
  }
});

test("Storm Kites alone do not win Harvest Fair's maze", () => {
  const flags = ["--seeds=1", "--map=corn-maze", "--strategy=only:kite"];
  assert.equal(
    runToolJson(["balance", "examples/harvest-fair.json", ...flags]).strategies[0].wins,
    0,
  );
});

/** Plays `commands` in a sandbox of Smugglers' Coast, and returns the final state. */
function playCoast(map, commands) {
  const script = `game pack=${COAST_PATH} map=${map} sandbox\ncash 9000\nlives 999\n${commands}`;
  return runToolJson(["play", "-"], script.replaceAll("; ", "\n"));
}

const getTowerDamages = (state) => state.towers.map((tower) => tower.damage);

test("Smugglers' Coast: a musket hits a smuggler only beside a beacon", () => {
  const play = (builds) => playCoast("cove", `${builds}; spawn smuggler 1; wait 100`);
  assert.deepEqual(getTowerDamages(play("build musket 4 2")), [0]);
  assert.ok(play("build musket 4 2; build beacon 3 2").towers[0].damage > 0);
});

test("Smugglers' Coast: a surgeon heals the crew", () => {
  const getBosunHp = (spawns) =>
    playCoast("cove", `build musket 1 2; spawn bosun 1; ${spawns}wait 100`).enemies[0].hp;
  assert.ok(getBosunHp("") < 250);
  assert.equal(getBosunHp("spawn surgeon 1; "), 260);
});

test("Smugglers' Coast: the Commodore flies from the 12th second to the 22nd", () => {
  const play = (ticks) =>
    playCoast("headland", `build falconer 12 2; spawn commodore 1; wait ${ticks}`);
  const states = [239, 240, 439, 440].map(play);
  assert.deepEqual(
    states.map((state) => state.enemies[0].kind),
    ["commodore", "commodore-aloft", "commodore-aloft", "commodore-aground"],
  );
  assert.equal(states[0].enemies.length, 1 + 2 * 4);
  assert.equal(states[0].towers[0].damage, 0);
  assert.ok(states[2].towers[0].damage > 0);
});

test("Smugglers' Coast: a broadside hits only where it is aimed", () => {
  const getBosunHp = (cell) =>
    playCoast("cove", `spawn bosun 1; cast broadside ${cell}; wait 60`).enemies[0].hp;
  assert.equal(getBosunHp("2 1"), 260 - 3 * (45 - 6));
  assert.equal(getBosunHp("9 7"), 260);
});

test("Smugglers' Coast: a gunboat needs water, and a musket needs ground", () => {
  const state = playCoast("cove", "build gunboat 3 3; build musket 5 3; build gunboat 4 3");
  assert.equal(state.refused.length, 2);
  assert.deepEqual(
    state.towers.map(({ kind, x }) => [kind, x]),
    [["gunboat", 4]],
  );
});

test("Smugglers' Coast: a musket reaches a road 3 cells away only from the hill", () => {
  // The deckhand passes both on the top road, and does not reach the middle one.
  const state = playCoast("cove", "build musket 7 4; build musket 8 4; spawn deckhand 1; wait 130");
  assert.equal(state.towers[0].damage, 0);
  assert.ok(state.towers[1].damage > 0);
});

test("Smugglers' Coast: its maps have 5 and 9 waves", () => {
  const { maps } = runToolJson(["list", COAST_PATH]);
  assert.deepEqual(
    maps.map((map) => map.rounds),
    [5, 9],
  );
});

test("a pack plays the same however its JSON is formatted", () => {
  const pack = { ...JSON.parse(readText("examples/duck-pond.json")), name: "Étang 池" };
  const canonical = JSON.stringify(pack, null, 2);
  const reverseKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const reformatted = `\uFEFF${JSON.stringify(pack, reverseKeys, "\t")}`
    .replace(/: (\d+)(,?)$/gm, ": $1.0$2")
    .replace(/([^[{,])$(?=\n)/gm, "$1,")
    .replace("池", "\\u6c60")
    .replaceAll("\n", "\r\n");
  const getBotScript = (text) => runTool(["bot", "-"], text).stdout;
  assert.match(getBotScript(canonical), /rules=.*^expect/ms);
  assert.equal(getBotScript(reformatted), getBotScript(canonical));
});
