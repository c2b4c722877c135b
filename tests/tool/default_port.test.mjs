import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { createTempDirectory, readText, startServer } from "./support.mjs";

const startWithDataHome = (dataHome, portArgs = []) =>
  startServer([], { env: { XDG_DATA_HOME: dataHome.path }, portArgs });

const getRecordPath = (dataHome) => join(dataHome.path, "parapet/port");

/** Starts a server and stops it again. Returns its port. */
async function getServedPort(dataHome, portArgs) {
  await using server = await startWithDataHome(dataHome, portArgs);
  return server.port;
}

/** Keeps `port` in use until disposal. Another process may be using it already. */
async function occupyPort(port) {
  const listener = createServer().listen(port, "127.0.0.1");
  await once(listener, "listening").catch((error) => assert.equal(error.code, "EADDRINUSE"));
  return { [Symbol.asyncDispose]: () => new Promise((resolve) => listener.close(resolve)) };
}

test("the first server's port is reused, and a server stops when it is busy", async () => {
  using dataHome = createTempDirectory();
  let port;
  {
    await using _ = await occupyPort(8080);
    port = await getServedPort(dataHome);
  }
  assert.ok(port > 8080);
  await getServedPort(dataHome, ["--port", "0"]);
  assert.equal(readText(getRecordPath(dataHome)), `${port}\n`);
  assert.equal(await getServedPort(dataHome), port);

  await using _ = await occupyPort(port);
  await assert.rejects(
    getServedPort(dataHome),
    new RegExp(`port ${port} is already in use.*saves`),
  );
});

test("with scores but no recorded port, a server does not move from 8080", async () => {
  using dataHome = createTempDirectory();
  await getServedPort(dataHome, ["--port", "0"]);
  await using _ = await occupyPort(8080);
  await assert.rejects(getServedPort(dataHome), /port 8080 is already in use.*saves/);
  assert.ok(!existsSync(getRecordPath(dataHome)));

  for (const record of ["", "0", "70000", "80 80"]) {
    writeFileSync(getRecordPath(dataHome), record);
    await assert.rejects(getServedPort(dataHome), /cannot read a port/);
  }
});
