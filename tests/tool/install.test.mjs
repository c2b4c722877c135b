// Installs and packages what `make` has built.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { createTempDirectory, readText, startServer } from "./support.mjs";

const execute = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", ...options });

/** `make -o all` does the target's own work and builds nothing. */
const runMake = (...args) => execute("make", ["-o", "all", ...args]);

function extractArchive(archivePath) {
  const directory = createTempDirectory();
  execute("cmake", ["-E", "tar", "xf", resolve(archivePath)], { cwd: directory.path });
  return directory;
}

async function checkInstalled(prefix) {
  using linkDirectory = createTempDirectory();
  const toolPath = join(linkDirectory.path, "linked");
  symlinkSync(join(prefix, "bin/parapet"), toolPath);
  assert.match(execute(toolPath, ["--version"]), /^parapet \d/);
  assert.match(execute(toolPath, ["--help"]), /^Usage/);
  assert.ok(existsSync(join(prefix, "share/man/man1/parapet.1")));

  // As when the prefix is ~/.local.
  await using server = await startServer([], {
    toolPath,
    env: { XDG_DATA_HOME: join(prefix, "share") },
  });
  assert.deepEqual(readdirSync(join(prefix, "share/parapet/site")), readdirSync("dist"));
  assert.equal(await (await fetch(server.url)).text(), readText("dist/index.html"));
  assert.ok(existsSync(join(prefix, "share/parapet/scores.db")));
  assert.equal((await fetch(`${server.url}/scores.db`)).status, 404);
}

test("an installed tool serves its site, and installing again leaves no old files", async () => {
  using staging = createTempDirectory();
  const install = () => runMake("install", `DESTDIR=${staging.path}`, "PREFIX=/my games");
  install();
  writeFileSync(join(staging.path, "my games/share/parapet/site/main-old.js"), "");
  install();
  await checkInstalled(join(staging.path, "my games"));
});

test("the tarball runs where it is unpacked, and the zip holds the site", async () => {
  const tarball = /package: (.*\.tar\.gz) generated/.exec(runMake("package"))[1];
  const zip = tarball.replace(/-linux-[^/]*$/, "-site.zip");
  using unpacked = extractArchive(tarball);
  using site = extractArchive(zip);
  await checkInstalled(join(unpacked.path, readdirSync(unpacked.path)[0]));
  assert.deepEqual(readdirSync(site.path), readdirSync("dist"));
});
