// The simulation's workloads, each as a pack and a script that sets the board.
import { horde, TICK_S } from "./baseline.mjs";

const SIDE = 64;
const SCALING_TOWERS = 300;
const SPEEDS = [1, 1.5, 2.5];
const gun = { damage: 1, rate: 2, range: 3 };
const TOWERS = [
  { key: "single", cost: 0, stats: gun },
  { key: "splash", cost: 0, stats: { ...gun, splash: 1 } },
  { key: "slow", cost: 0, stats: { ...gun, slow: 50, "slow-time": 1 } },
  { key: "rock", cost: 0 },
];

const listBuildCommands = (towers) => towers.map(({ kind, x, y }) => `build ${kind} ${x} ${y}`);
const createOpenRows = () => Array.from({ length: SIDE }, () => ".".repeat(SIDE));

function createWorkload(map, enemies, lines, towers = TOWERS) {
  const pack = {
    key: "horde",
    towers,
    enemies,
    maps: [{ key: "field", ...map }],
    waves: [{ groups: [{ enemy: enemies[0].key }] }],
  };
  const script = ["game horde pack=horde.json sandbox", "lives 1000000", ...lines];
  return { pack: JSON.stringify(pack), script: script.join("\n") };
}

function createRoadMap(road) {
  const isCorner = (_, i) =>
    !road[i - 1] ||
    !road[i + 1] ||
    (road[i - 1][0] !== road[i + 1][0] && road[i - 1][1] !== road[i + 1][1]);
  return { rows: createOpenRows(), roads: [{ corners: road.filter(isCorner) }] };
}

const createEnemyKinds = (traits) =>
  SPEEDS.map((speed, i) => ({ key: `e${i}`, speed, ...traits(i) }));
const getShare = (count, i) => Math.floor((count + 2 - i) / 3);

// The baseline's own workload. `spawn` starts every kind at the same places, while the baseline
// interleaves them, so the faster kinds get the head start that puts them where it does.
function createHorde(enemyCount, towerCount, enemyTraits, towerKinds) {
  const { road, enemies, towers } = horde(enemyCount, towerCount);
  const getLeadTicks = (i) => Math.round(enemies[i].progress / SPEEDS[i] / TICK_S);
  const spawn = (i) => `spawn e${i} ${getShare(enemyCount, i)}`;
  return createWorkload(
    createRoadMap(road),
    createEnemyKinds((i) => ({ hp: 1e6, ...enemyTraits[i] })),
    [
      spawn(2),
      `wait ${getLeadTicks(2) - getLeadTicks(1)}`,
      spawn(1),
      `wait ${getLeadTicks(1)}`,
      spawn(0),
      ...listBuildCommands(towers),
    ],
    towerKinds,
  );
}

export const hordeWorkload = (enemyCount, towerCount) =>
  createHorde(enemyCount, towerCount, [], TOWERS);

// The same horde, in which every enemy has traits and a third have an aura. Only the single-target
// towers detect.
export function traitHordeWorkload(enemyCount, towerCount) {
  const enemyTraits = [
    { stealth: true, regen: 2 },
    { shield: 30, regen: 2 },
    { shield: 5, aura: { range: 2, heal: 2, speed: 20 } },
  ];
  const detector = { ...TOWERS[0], stats: { ...gun, detect: true } };
  return createHorde(enemyCount, towerCount, enemyTraits, TOWERS.with(0, detector));
}

// The same road, with enemies that pop into two.
export function splittingWorkload(enemyCount) {
  const { road, towers } = horde(0, SCALING_TOWERS);
  const parents = createEnemyKinds(() => ({ hp: 1, children: [{ enemy: "core", count: 2 }] }));
  return createWorkload(
    createRoadMap(road),
    [...parents, { key: "core", hp: 1, speed: 1.5 }],
    [
      ...parents.map(({ key }, i) => `spawn ${key} ${getShare(enemyCount, i)}`),
      ...listBuildCommands(towers),
    ],
  );
}

// The same serpentine as a maze of rocks and towers, walked in three ways.
export function mazeWorkload(enemyCount) {
  const { road, towers } = horde(0, SCALING_TOWERS);
  const rows = createOpenRows().map((row) => [...row.replaceAll(".", "r")]);
  for (const [x, y] of road) rows[y][x] = ".";
  for (const { x, y } of towers) rows[y][x] = ".";
  const mark = ([x, y], symbol) => rows[y].splice(x, 1, symbol);
  mark(road[0], "S");
  mark(road.at(-1), "E");
  const movements = ["four-way", "eight-way-true", "any-angle"];
  return createWorkload(
    { rows: rows.map((row) => row.join("")) },
    createEnemyKinds((i) => ({ hp: 1e6, movement: movements[i] })),
    [
      ...listBuildCommands(towers),
      ...movements.map((_, i) => `spawn e${i} ${getShare(enemyCount, i)}`),
    ],
  );
}
