import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { columnModel } from "../browser/model.mjs";
import { createTempDirectory, runTool, runToolJson } from "./support.mjs";

test("check gives a model's triangles, bounds, clips and warnings", () => {
  const { warnings, ...report } = runToolJson(
    ["check", "-"],
    columnModel({ image: "art/skin.png" }),
  );
  const bounds = { min: [-1, 0, -1], max: [1, 3, 1] };
  const result = { kind: "model", ok: true, reason: null };
  assert.deepEqual(report, { ...result, triangles: 128, ...bounds, clips: ["Walk"] });
  assert.match(warnings.join(), /skin\.png is a separate file/);
});

test("check rejects a model with the cause and the fix", () => {
  const files = {
    "huge.glb": "",
    "text.gltf": "{}",
    "linked.glb": columnModel({ image: `https://example.com/${"塔".repeat(200)}` }),
  };
  using directory = createTempDirectory(files);
  truncateSync(join(directory.path, "huge.glb"), 300 << 20);
  const reasons = Object.keys(files).map((name) => {
    const { status, stdout } = runTool(["check", join(directory.path, name), "--json"]);
    assert.equal(status, 1);
    return JSON.parse(stdout).reason;
  });
  assert.match(reasons[0], /300\.0 MB, and the limit is 12 MB/);
  assert.match(reasons[1], /Export it as glTF Binary/);
  assert.match(reasons[2], /names a URL[^\ufffd]*$/);
});
