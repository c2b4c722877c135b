import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { createTempDirectory, makeLosingScript, runTool, startServer } from "./support.mjs";

/** Unlike fetch, sends the path exactly as given. */
async function getStatusCode(port, path) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, agent: false }), "response");
  return response.resume().statusCode;
}

test("files are served with their types, and not again when unchanged", async () => {
  using site = createTempDirectory({
    "index.html": "<p>hi",
    "a.wasm": "w",
    "a.js": "j",
    "a b.css": "c",
  });
  await using server = await startServer(["--site", site.path]);
  for (const [path, type, body] of [
    ["/?clock=manual", "text/html; charset=utf-8", "<p>hi"],
    ["/a.wasm", "application/wasm", "w"],
    ["/a.js", "text/javascript; charset=utf-8", "j"],
    ["/a%20b.css", "text/css; charset=utf-8", "c"],
  ]) {
    const response = await fetch(server.url + path);
    assert.deepEqual([response.headers.get("content-type"), await response.text()], [type, body]);
    const headers = { "If-None-Match": response.headers.get("etag") };
    assert.equal((await fetch(server.url + path, { headers })).status, 304);
  }
  assert.equal((await fetch(server.url, { method: "DELETE" })).status, 405);
});

test("If-None-Match accepts lists, weak tags and a wildcard", async () => {
  using site = createTempDirectory({ "index.html": "hi" });
  await using server = await startServer(["--site", site.path]);
  const { etag } = (await server.sendRequest("/")).headers;
  for (const [value, expectedStatus] of [
    [`W/${etag}`, 304],
    [`"a,b", W/"c",${etag} , "d"`, 304],
    [['"a"', etag], 304],
    ["*", 304],
    ['"a", "*"', 200],
    [etag.slice(0, -1), 200],
    [`${etag.slice(0, -1)}0"`, 200],
    ["", 200],
  ]) {
    const { status } = await server.sendRequest("/", { headers: { "If-None-Match": value } });
    assert.equal(status, expectedStatus, String(value));
  }
});

test("only a file with a hash in its name is immutable", async () => {
  const hashed = ["main-0123456789.js", "pt-BR-abcdef0123.mo", "fredoka-600-normal-YQA3IY2Y.woff2"];
  const unhashed = ["index.html", "service-worker.js", "a-012345678.js", "shot-2027031412.png"];
  using site = createTempDirectory(
    Object.fromEntries([...hashed, ...unhashed].map((name) => [name, "x"])),
  );
  await using server = await startServer(["--site", site.path]);
  const getCacheControl = async (name) =>
    (await server.sendRequest(`/${name}`)).headers["cache-control"];
  for (const name of hashed)
    assert.equal(await getCacheControl(name), "public, max-age=31536000, immutable", name);
  for (const name of [...unhashed, "missing-0123456789.js"])
    assert.equal(await getCacheControl(name), "no-cache", name);
});

test("a file is compressed if the client accepts gzip and that makes it smaller", async () => {
  const contents = randomBytes(40_000).toString("hex");
  using site = createTempDirectory({
    "index.html": "hi",
    "a.wasm": contents,
    "random.wasm": randomBytes(5000),
    "a.png": contents,
  });
  await using server = await startServer(["--site", site.path]);
  const getFile = (path, encodings, headers) =>
    server.sendRequest(path, { headers: { "Accept-Encoding": encodings, ...headers } });
  for (const encodings of ["gzip", "br, GZIP;q=0.5", "*", ["br", "gzip"]]) {
    const { headers, body } = await getFile("/a.wasm", encodings);
    assert.deepEqual([headers["content-encoding"], headers.vary], ["gzip", "Accept-Encoding"]);
    assert.equal(String(gunzipSync(body)), contents);
  }
  for (const encodings of ["", "br", "gzip;q=0", "*, gzip; q=0.0", "*;q=0", "gzipped"]) {
    const { headers, body } = await getFile("/a.wasm", encodings);
    assert.deepEqual(
      [String(body) === contents, headers.vary],
      [true, "Accept-Encoding"],
      encodings,
    );
  }
  for (const path of ["/", "/random.wasm", "/a.png"])
    assert.equal((await getFile(path, "gzip")).headers["content-encoding"], undefined, path);

  const condition = { "If-None-Match": (await getFile("/a.wasm", "gzip")).headers.etag };
  assert.equal((await getFile("/a.wasm", "gzip", condition)).status, 304);
  assert.equal((await getFile("/a.wasm", "identity", condition)).status, 200);
  writeFileSync(join(site.path, "a.wasm"), contents.toUpperCase());
  const changed = await getFile("/a.wasm", "gzip", condition);
  assert.equal(String(gunzipSync(changed.body)), contents.toUpperCase());
});

test("a read of the API is compressed", async () => {
  await using server = await startServer();
  for (let seed = 0; seed < 10; seed++)
    await server.submitScore("A", makeLosingScript(`classic seed=${seed}`));
  const path = "/api/scores?game=classic";
  const { body } = await server.sendRequest(path, { headers: { "Accept-Encoding": "gzip" } });
  assert.deepEqual(JSON.parse(gunzipSync(body)), JSON.parse((await server.sendRequest(path)).body));
});

test("nothing outside the site, or hidden in it, is served", async () => {
  using directory = createTempDirectory({ "site-notes.txt": "private" });
  const site = join(directory.path, "site");
  mkdirSync(join(site, "inner"), { recursive: true });
  writeFileSync(join(site, "index.html"), "hi");
  writeFileSync(join(site, ".hidden"), "private");
  symlinkSync(join(directory.path, "site-notes.txt"), join(site, "link.txt"));
  await using server = await startServer(["--site", site]);
  assert.equal(await getStatusCode(server.port, "/index.html"), 200);
  for (const path of [
    "/../site-notes.txt",
    "/%2e%2e/site-notes.txt",
    "/inner/..%2f..%2fsite-notes.txt",
    `/${directory.path}/site-notes.txt`,
    "/link.txt",
    "/.hidden",
    "/inner",
    "/inner/",
  ])
    assert.equal(await getStatusCode(server.port, path), 404, path);
});

test("a busy port and a missing site get clear messages", async () => {
  await using server = await startServer();
  const busy = runTool(["serve", "--port", String(server.port), "--scores", ":memory:"]);
  assert.equal(busy.status, 1);
  assert.match(busy.stderr, new RegExp(`port ${server.port} is already in use`));
  using site = createTempDirectory();
  const empty = runTool(["serve", "--port", "0", "--scores", ":memory:", "--site", site.path]);
  assert.equal(empty.status, 1);
  assert.match(empty.stderr, /holds no index\.html/);
});
