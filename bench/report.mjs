// Each part's results as the rows of a table, compared with its target.

const HORDE_SPEED_UPS = [2, 3, 4, 4];
const DAMAGE_TOLERANCE = 0.02;
const TASK_MS_MAX = 50;

const roundValue = (number) => Number(number.toPrecision(3));
const formatResult = (isMet) => (isMet ? "met" : "MISSED");
const checkAtMost = (value, limit) => ({
  target: `<= ${limit}`,
  result: formatResult(value <= limit),
});
const checkAtLeast = (value, limit) => ({
  target: `>= ${limit}`,
  result: formatResult(value >= limit),
});

export const TABLES = {
  horde: (rows) =>
    rows.map(({ enemies, towers, wasmMs, tunedMs, damage, tunedDamage }, index) => ({
      enemies,
      towers,
      "ms a tick": roundValue(wasmMs),
      "tuned JS": roundValue(tunedMs),
      "same damage": Math.abs(damage / tunedDamage - 1) <= DAMAGE_TOLERANCE,
      "times faster": roundValue(tunedMs / wasmMs),
      ...checkAtLeast(tunedMs / wasmMs, HORDE_SPEED_UPS[index]),
    })),
  traits: (rows) =>
    rows.map(({ enemies, towers, plainMs, traitsMs }) => ({
      enemies,
      towers,
      "ms a plain tick": roundValue(plainMs),
      "ms with traits": roundValue(traitsMs),
      ratio: roundValue(traitsMs / plainMs),
      ...checkAtMost(traitsMs / plainMs, 2),
    })),
  scaling: (rows) =>
    rows.map(({ name, small, large }) => ({
      workload: name,
      "ms at 10,000": roundValue(small.ms),
      "ms at 100,000": roundValue(large.ms),
      "time ratio": roundValue(large.ms / small.ms),
      "memory ratio": roundValue(large.bytes / small.bytes),
      ...checkAtMost(Math.max(large.ms / small.ms, large.bytes / small.bytes), 12),
    })),
  frames: (rows) => [
    ...rows.map(({ balloons, parapet, three }) => ({
      balloons,
      "draw calls": parapet.drawCalls,
      "script ms": roundValue(parapet.scriptMs),
      "three's script": roundValue(three.scriptMs),
      "thread ms": roundValue(parapet.threadMs),
      "three's thread": roundValue(three.threadMs),
      ratio: roundValue(parapet.threadMs / three.threadMs),
      ...checkAtMost(parapet.threadMs / three.threadMs, 0.5),
    })),
    {
      balloons: "an empty frame",
      "draw calls": 0,
      "script ms": roundValue(rows[0].empty.scriptMs),
      "thread ms": roundValue(rows[0].empty.threadMs),
    },
  ],
  starts: (rows) =>
    rows.map(({ network, parapet, three }) => ({
      network,
      "issued ms": roundValue(parapet.issuedMs),
      "three's issued": roundValue(three.issuedMs),
      "painted ms": roundValue(parapet.paintedMs),
      "three's painted": roundValue(three.paintedMs),
      ratio: roundValue(parapet.paintedMs / three.paintedMs),
      ...checkAtMost(parapet.paintedMs / three.paintedMs, 1),
    })),
  download: ({ firstBytes, wholeBytes }) => [
    { part: "before play, gzipped", bytes: firstBytes },
    { part: "whole site, gzipped", bytes: wholeBytes },
  ],
  runs: ({ timesRealTime, seekMs, forecastMs, targets }) => [
    {
      worst: "replay, times real time",
      value: roundValue(timesRealTime),
      ...checkAtLeast(timesRealTime, targets.timesRealTime),
    },
    {
      worst: "seek, ms",
      value: roundValue(seekMs),
      ...checkAtMost(seekMs, roundValue(targets.frameMs)),
    },
    {
      worst: "forecast, ms",
      value: roundValue(forecastMs),
      ...checkAtMost(forecastMs, roundValue(targets.frameMs)),
    },
  ],
  models: ({ file, bytes, wasmMs, threeMs }) => [
    {
      file,
      bytes,
      ms: roundValue(wasmMs),
      "three's": roundValue(threeMs),
      ratio: roundValue(wasmMs / threeMs),
      ...checkAtMost(wasmMs / threeMs, 0.2),
    },
  ],
  actions: (rows) =>
    rows.map(({ action, input, ms, waited }) => ({
      action,
      input,
      ms: roundValue(ms),
      ...(waited ? { target: "none: start to end" } : checkAtMost(ms, TASK_MS_MAX)),
    })),
};
