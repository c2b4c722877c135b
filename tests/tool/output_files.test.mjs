import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createTempDirectory, readText, runTool, TOOL_PATH } from "./support.mjs";

const SCRIPT = "game isles\nwave\nwait 40";

/** In `command`, $0 is the tool and $1 is `path`. */
const runShell = (command, path) =>
  spawnSync("sh", ["-c", command, TOOL_PATH, path], { input: SCRIPT });

test("a failed write leaves the existing file, and no temporary one", () => {
  using directory = createTempDirectory({ "run.save": "earlier" });
  const path = join(directory.path, "run.save");
  const { status, stderr } = runShell('ulimit -f 0; exec "$0" play - --save "$1"', path);
  assert.equal(readText(path), "earlier");
  assert.deepEqual(readdirSync(directory.path), ["run.save"]);
  assert.equal(status, 1);
  assert.match(String(stderr), /cannot write .*run\.save: File too large/);
});

test("a write follows links, keeps permissions and accepts a pipe", () => {
  using directory = createTempDirectory({ "old.save": "earlier" });
  const getPath = (name) => join(directory.path, name);
  chmodSync(getPath("old.save"), 0o640);
  for (const name of ["old", "new"]) {
    symlinkSync(`${name}.save`, getPath(`${name}.link`));
    assert.equal(runTool(["play", "-", "--save", getPath(`${name}.link`)], SCRIPT).status, 0);
    assert.ok(lstatSync(getPath(`${name}.link`)).isSymbolicLink());
    assert.equal(runTool(["check", getPath(`${name}.save`)]).status, 0);
  }
  assert.equal(statSync(getPath("old.save")).mode & 0o777, 0o640);
  const piped = runShell('"$0" play - --save "$1" 3>&1 >/dev/null | cat', "/dev/fd/3");
  assert.deepEqual(piped.stdout, readFileSync(getPath("new.save")));
});
