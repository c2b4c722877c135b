// The addresses here are only header values and options. Every connection is to the loopback server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runTool, startServer } from "./support.mjs";

/** Returns 400 for the empty body, or 429 if a limit rejects the request first. */
async function postEmptyBody(server, forwardedFor) {
  const headers = forwardedFor ? { "X-Forwarded-For": forwardedFor } : {};
  return (await server.sendRequest("/api/scores", { method: "POST", headers })).status;
}

test("behind a trusted proxy, each client has its own rate limit", async () => {
  await using server = await startServer([
    "--rate",
    "1",
    "--trusted-proxy",
    "198.51.100.128/25, 127.0.0.1,2001:db8:f::/48",
  ]);
  for (const [forwardedFor, expectedStatus] of [
    ["192.0.2.1", 400],
    ["192.0.2.1", 429],
    ["192.0.2.2", 400],
    ["192.0.2.3, 192.0.2.1", 429],
    [["192.0.2.3", "192.0.2.1"], 429],
    ["192.0.2.1 , 2001:db8:f::1,198.51.100.200", 429],
    ["192.0.2.1, 198.51.100.127", 400],
    ["192.0.2.1:4000", 429],
    ["::ffff:192.0.2.1", 429],
    ["2001:db8::1", 400],
    ["[2001:db8::2]:4000", 429],
    ["2001:db8:0:1::1", 400],
    [undefined, 400],
    ["192.0.2.4, unknown", 429],
    ["192.0.2.4,", 429],
  ])
    assert.equal(await postEmptyBody(server, forwardedFor), expectedStatus, String(forwardedFor));
});

test("X-Forwarded-For is ignored from any other address", async () => {
  for (const args of [[], ["--trusted-proxy", "198.51.100.0/24"]]) {
    await using server = await startServer(["--rate", "1", ...args]);
    assert.equal(await postEmptyBody(server, "192.0.2.1"), 400);
    assert.equal(await postEmptyBody(server, "192.0.2.2"), 429);
  }
});

test("the connection limit applies to each client, and not to a trusted proxy", async () => {
  const headers = { "X-Forwarded-For": "192.0.2.1", "Content-Length": 9 };
  {
    await using server = await startServer(["--trusted-proxy", "127.0.0.1"]);
    using _ = await server.stallUploads(400, headers);
    assert.equal(await postEmptyBody(server, "192.0.2.1"), 429);
    assert.equal(await postEmptyBody(server, "192.0.2.2"), 400);
  }
  await using server = await startServer();
  for (let i = 0; i < 5; i++) await postEmptyBody(server);
  using _ = await server.stallUploads(400, headers);
  await assert.rejects(postEmptyBody(server, "192.0.2.2"), { code: /ECONNRESET|EPIPE/ });
});

test("an invalid list of proxies is a usage error", () => {
  const tooMany = Array(65).fill("::1").join();
  for (const list of ["localhost", "127.0.0.1,", "127.0.0.1/", "127.0.0.1/33", "::1/-1", tooMany]) {
    const { status, stderr } = runTool(["serve", "--trusted-proxy", list]);
    assert.deepEqual([status, /--trusted-proxy takes/.test(stderr)], [2, true], list);
  }
});
