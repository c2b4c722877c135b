import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { test } from "node:test";
import { OPTIMIZED_TOOL_PATH, readText, runToolJson } from "./support.mjs";

const TOOL_PATHS = { gcc: OPTIMIZED_TOOL_PATH, clang: "build/sanitize/parapet" };

test("recorded runs of every game reach their hashes under GCC and Clang", () => {
  const games = new Set();
  for (const path of globSync("tests/runs/*")) {
    const [gcc, clang] = Object.values(TOOL_PATHS).map((toolPath) =>
      runToolJson(["play", path], "", toolPath),
    );
    assert.match(readText(path), new RegExp(`^expect ${gcc.hash}$`, "m"), path);
    assert.deepEqual(gcc.refused, [], path);
    assert.deepEqual(clang, gcc, path);
    games.add(gcc.game);
  }
  assert.deepEqual([...games].sort(), ["classic", "invaders", "isles", "maze"]);
});
