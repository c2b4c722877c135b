// Runs in the page: times the wasm simulation, and the baseline beside it.
import { loadModule } from "../build/bench/module.mjs";
import { measure, SIZES, TICKS } from "./baseline.mjs";
import {
  hordeWorkload,
  mazeWorkload,
  splittingWorkload,
  traitHordeWorkload,
} from "./workloads.mjs";

const WARM_UP_MS = 500;
const RUNS = 5;

function playScript(wasm, { script, pack = "" }) {
  const error = wasm.bench_play_script(script, pack);
  if (error) throw new Error(error);
}

// The baseline's method: the median of five fresh runs, after half a second of warming up.
function measureMedian(sample) {
  for (const until = performance.now() + WARM_UP_MS; performance.now() < until;) sample();
  return Array.from({ length: RUNS }, sample).sort((a, b) => a.ms - b.ms)[RUNS >> 1];
}

async function timeTicks(workload) {
  const wasm = await loadModule();
  return measureMedian(() => {
    playScript(wasm, workload);
    const start = performance.now();
    const ticks = wasm.bench_advance(TICKS);
    const ms = (performance.now() - start) / ticks;
    return { ms, damage: wasm.bench_get_damage(), bytes: wasm.getHeapSize() };
  });
}

export async function measureHorde() {
  const rows = [];
  for (const [enemies, towers] of SIZES) {
    const tuned = measure("tuned", enemies, towers);
    const parapet = await timeTicks(hordeWorkload(enemies, towers));
    const [wasmMs, tunedMs] = [parapet.ms, tuned.msPerTick];
    rows.push({
      enemies,
      towers,
      wasmMs,
      tunedMs,
      damage: parapet.damage,
      tunedDamage: tuned.damage,
    });
  }
  return rows;
}

export async function measureTraits() {
  const rows = [];
  for (const [enemies, towers] of SIZES) {
    const plain = await timeTicks(hordeWorkload(enemies, towers));
    const withTraits = await timeTicks(traitHordeWorkload(enemies, towers));
    rows.push({ enemies, towers, plainMs: plain.ms, traitsMs: withTraits.ms });
  }
  return rows;
}

export async function measureScaling() {
  const rows = [];
  for (const [name, make] of Object.entries({ splitting: splittingWorkload, maze: mazeWorkload })) {
    rows.push({ name, small: await timeTicks(make(1e4)), large: await timeTicks(make(1e5)) });
  }
  return rows;
}
