// Runs the command-line tool named by $PARAPET, and starts its server on the loopback interface.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve as resolvePath } from "node:path";
import { createInterface } from "node:readline";
import { buffer, text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

export const TOOL_PATH = resolvePath(process.env.PARAPET ?? "build/parapet");
/** The release build, for tests that play hundreds of games or check hundreds of packs. */
export const OPTIMIZED_TOOL_PATH = resolvePath("build/parapet");
export const TINY_PACK_PATH = resolvePath("tests/samples/tiny.json");

export const readText = (path) => readFileSync(path, "utf8");

/** Runs the tool with `input` on standard input. Fails on a sanitizer report. */
export function runTool(args, input = "", toolPath = TOOL_PATH) {
  const options = { input, encoding: "utf8", maxBuffer: Infinity };
  const { error, status, stdout, stderr } = spawnSync(toolPath, args, options);
  assert.notEqual(status, null, `${args.join(" ")}: ${error ?? stderr}`);
  assert.doesNotMatch(stderr, /Sanitizer|runtime error/);
  return { status, stdout, stderr };
}

/** Runs the tool with `--json`, asserts exit status 0, and returns the parsed output. */
export function runToolJson(args, input, toolPath) {
  const { status, stdout, stderr } = runTool([...args, "--json"], input, toolPath);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

/** Creates a directory from `files`, which maps names to contents. Declare it with `using`. */
export function createTempDirectory(files = {}) {
  const directory = mkdtempDisposableSync(join(tmpdir(), "parapet-"));
  for (const [name, contents] of Object.entries(files)) {
    writeFileSync(join(directory.path, name), contents);
  }
  return directory;
}

/**
 * Starts `parapet serve` on a free port. Declare it with `await using`: disposal asserts that it
 * exits cleanly on SIGTERM, unless it was killed. Its scores are in memory, unless `args` has
 * `--scores` or `env` is given, which then selects the default path. `portArgs` replaces the
 * arguments that select a free port.
 */
export async function startServer(
  args = [],
  { toolPath = TOOL_PATH, env, portArgs = ["--port", "0"] } = {},
) {
  const scoresArgs = args.includes("--scores") || env ? [] : ["--scores", ":memory:"];
  const child = spawn(toolPath, ["serve", ...portArgs, ...scoresArgs, ...args], { env });
  const closed = once(child, "close");
  const stderr = text(child.stderr);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
  if (!url) {
    child.kill("SIGKILL");
    assert.fail(`the server printed no URL: ${await stderr}`);
  }

  const fetchJson = async (path, options) => {
    const response = await fetch(url + path, options);
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
  return {
    url,
    port: Number(new URL(url).port),
    fetchJson,
    /** Unlike fetch, sends exactly the given headers, and does not decode the response. */
    async sendRequest(path, { body, ...options } = {}) {
      const [response] = await once(
        request(url + path, { agent: false, ...options }).end(body),
        "response",
      );
      return {
        status: response.statusCode,
        headers: response.headers,
        body: await buffer(response),
      };
    },
    /** Starts submissions that the server accepts, and sends no body. Declare it with `using`. */
    async stallUploads(count, headers) {
      const options = {
        method: "POST",
        agent: false,
        headers: { Expect: "100-continue", ...headers },
      };
      // An earlier request can still count toward a limit for a moment after its response.
      const startUpload = async (retryCount) => {
        const upload = request(`${url}/api/scores`, options).on("error", () => {});
        const isAccepted = await new Promise((resolve) =>
          upload
            .on("continue", () => resolve(true))
            .on("close", () => resolve(false))
            .on("response", () => upload.destroy()),
        );
        if (isAccepted) return upload;
        assert.ok(retryCount > 0, "the server did not accept an upload");
        await setTimeout(100);
        return startUpload(retryCount - 1);
      };
      const uploads = await Promise.all(Array.from({ length: count }, () => startUpload(600)));
      return {
        [Symbol.dispose]() {
          for (const upload of uploads) upload.destroy();
        },
      };
    },
    submitScore: (name, script) =>
      fetchJson("/api/scores", { method: "POST", body: JSON.stringify({ name, script }) }),
    listScores: async (query) => (await fetchJson(`/api/scores?${query}`)).body.scores,
    kill() {
      child.kill("SIGKILL");
      return closed;
    },
    async [Symbol.asyncDispose]() {
      if (child.killed) return;
      child.kill("SIGTERM");
      const [exitCode] = await closed;
      assert.equal(exitCode, 0, await stderr);
    },
  };
}

/** Returns the script of a run that builds nothing and loses. `options` follow `game`. */
export function makeLosingScript(options) {
  return `game ${options}\n${"wave\nwait wave\n".repeat(20)}`;
}
