// Records tests/runs again with build/parapet. Run it after a deliberate change to a pack.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

/** A file's name, what it shows, and the bot's arguments. */
const RUNS: [name: string, description: string, options: string][] = [
  ["isles", "A win on the island with two entries", "isles map=sunspoke-mesa difficulty=hard"],
  [
    "isles-hero",
    "A hero, casts and overlapping waves",
    "isles map=moonwater-reach hero=drake strategy=early-calls",
  ],
  ["isles-careless", "A loss, with towers of every kind", "isles strategy=careless seed=3"],
  [
    "isles-endless",
    "Generated rounds past the last",
    "isles round=30 cash=90000 endless rounds=34",
  ],
  ["classic", "A win with homing shots, under a twist", "classic twist=tailwind seed=2"],
  ["maze", "Every way of moving, through walls and mud", "maze map=mirefen seed=5 rounds=32"],
  ["maze-careless", "A loss among scattered towers", "maze map=cinder-gates strategy=careless"],
  [
    "invaders",
    "Late rounds, with divers, saucers and capsules",
    "invaders seed=7 round=13 rounds=15",
  ],
];

for (const [name, description, options] of RUNS) {
  const script = execFileSync("build/parapet", ["bot", ...options.split(" ")]);
  writeFileSync(
    `tests/runs/${name}.txt`,
    `# ${description}. Made by tools/record-runs.ts.\n${script}`,
  );
}
