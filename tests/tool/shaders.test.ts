import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";

test("no shader calls smoothstep, which is undefined for reversed edges", () => {
  const paths = globSync("src/render/shaders/*.glsl");
  assert.notEqual(paths.length, 0);
  const callers = paths.filter((path) => /\bsmoothstep\s*\(/.test(readFileSync(path, "utf8")));
  assert.deepEqual(callers, []);
});
