import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import {
  createTempDirectory,
  makeLosingScript,
  runTool,
  runToolJson,
  startServer,
  TINY_PACK_PATH,
} from "./support.mjs";

const getNames = (entries) => entries.map(({ name }) => name);

test("a score is computed by replaying its script, which each entry returns", async () => {
  await using server = await startServer();
  const losing = await server.fetchJson("/api/scores", {
    method: "POST",
    body: JSON.stringify({ name: "Poor", script: makeLosingScript("classic"), score: 999999 }),
  });
  assert.equal(losing.status, 201);
  assert.equal(losing.body.score, runToolJson(["play", "-"], makeLosingScript("classic")).score);

  const script = runTool(["bot", "classic"]).stdout;
  const state = runToolJson(["play", "-"], script);
  const name = `<b>Zoë</b> "'); DROP 李 🎈`;
  const winning = await server.submitScore(` ${name} `, script);
  assert.deepEqual([winning.status, winning.body.score, winning.body.rank], [201, state.score, 1]);
  assert.equal((await server.submitScore("Tied", makeLosingScript("classic seed=2"))).body.rank, 3);

  const listed = await server.listScores("game=classic");
  assert.deepEqual(getNames(listed), [name, "Poor", "Tied"]);
  assert.deepEqual(getNames(await server.listScores("game=classic&limit=1&offset=1")), ["Poor"]);
  const entry = await server.fetchJson(`/api/scores/${listed[0].id}`);
  assert.equal(runToolJson(["play", "-"], entry.body.script).hash, state.hash);
  assert.equal((await server.fetchJson("/api/scores/99")).status, 404);
});

test("a run is verified with its hero, and each hero makes a different run", async () => {
  await using server = await startServer();
  const heroKeys = runToolJson(["list", "isles"]).heroes.map(({ key }) => key);
  const scores = [];
  for (const hero of ["none", ...heroKeys]) {
    const script = makeLosingScript(`isles map=clover-crossing hero=${hero}\nmove 6 9`);
    const expected = runToolJson(["play", "-"], script);
    const { status, body } = await server.submitScore(hero, script);
    assert.deepEqual([status, body.score], [201, expected.score], hero);
    const entry = (await server.fetchJson(`/api/scores/${body.id}`)).body;
    assert.equal(runToolJson(["play", "-"], entry.script).hash, expected.hash, hero);
    scores.push(body.score);
  }
  assert.ok(Math.max(...scores) > scores[0], "no hero raised the score");
  assert.equal((await server.listScores("game=isles")).length, scores.length);
  assert.equal((await server.submitScore("A", makeLosingScript("isles hero=nobody"))).status, 422);
});

test("tables are separated by game, map, difficulty, day and assistance", async () => {
  await using server = await startServer();
  const [first, second] = runToolJson(["list", "classic"]).maps.map(({ key }) => key);
  for (const [name, options] of Object.entries({
    plain: "classic",
    maze: "maze",
    map: `classic map=${second}`,
    hard: "classic difficulty=hard",
    daily: "classic daily=2027-03-14",
    assisted: "classic assisted",
  }))
    assert.equal((await server.submitScore(name, makeLosingScript(options))).body.rank, 1, name);
  for (const [query, expected] of Object.entries({
    "game=classic": ["hard", "map", "plain"],
    "game=MAZE": ["maze"],
    "game=isles": [],
    [`game=classic&map=${first}&difficulty=normal`]: ["plain"],
    "game=classic&difficulty=hard": ["hard"],
    "game=classic&daily=2027-03-14": ["daily"],
    "game=classic&daily=2027-03-15": [],
    "game=classic&assisted=true": ["assisted"],
  }))
    assert.deepEqual(getNames(await server.listScores(query)).sort(), expected, query);
  for (const query of [
    "",
    "game=chess",
    "game=maze&map=x",
    "game=maze&daily=1",
    "game=maze&limit=x",
  ])
    assert.equal((await server.fetchJson(`/api/scores?${query}`)).status, 400, query);
});

test("best=true lists the best entry of each name, and a submission reports that rank", async () => {
  await using server = await startServer();
  const submitRun = async (name, script) => (await server.submitScore(name, script)).body;
  const listIds = async (query) =>
    (await server.listScores(`game=classic&${query}`)).map(({ id }) => id);
  const first = await submitRun("Ada", makeLosingScript("classic seed=1"));
  const tied = await submitRun("Ada", makeLosingScript("classic seed=2"));
  const other = await submitRun("Bo", makeLosingScript("classic seed=3"));
  assert.deepEqual([tied.rank, tied.best], [2, { rank: 1, id: first.id }]);
  assert.deepEqual([other.rank, other.best], [3, { rank: 2, id: other.id }]);
  assert.deepEqual(await listIds("best=true"), [first.id, other.id]);

  const opening = runTool(["bot", "classic", "rounds=1"]).stdout;
  const higher = await submitRun("Bo", opening + "wave\nwait wave\n".repeat(30));
  assert.deepEqual(higher.best, { rank: 1, id: higher.id });
  assert.deepEqual(await listIds("best=true"), [higher.id, first.id]);
  assert.deepEqual(await listIds("best=true&limit=1&offset=1"), [first.id]);
  assert.deepEqual(await listIds(""), [higher.id, first.id, tied.id, other.id]);

  const hard = await submitRun("Bo", makeLosingScript("classic difficulty=hard"));
  assert.deepEqual(hard.best, { rank: 1, id: hard.id });
  assert.deepEqual(await listIds("best=true&difficulty=hard"), [hard.id]);
  assert.equal((await server.fetchJson("/api/scores?game=classic&best=x")).status, 400);
});

test("an unrankable submission is rejected with its reason", async () => {
  await using server = await startServer();
  const validScript = makeLosingScript("classic");
  for (const [name, script, status, reason] of [
    ["A", makeLosingScript("classic sandbox"), 422, /sandbox/],
    ["A", makeLosingScript(`classic pack="${TINY_PACK_PATH}"`), 422, /custom packs/],
    ["A", makeLosingScript("classic twist=tailwind"), 422, /twist/],
    ["A", makeLosingScript("classic rules=0000000000000001"), 422, /another version/],
    ["A", "game classic\nwave\nwait 5", 422, /unfinished/],
    ["A", "game classic\nwavé", 422, /Line 2: "wavé" is not a command/],
    ["A", "", 422, /empty/],
    ["A", 7, 400, /both text/],
    [undefined, validScript, 400, /both text/],
    ["  ", validScript, 400, /1 to 40/],
    ["é".repeat(41), validScript, 400, /1 to 40/],
    ["two\nlines", validScript, 400, /printable/],
    ["back\u202ewards", validScript, 400, /printable/],
  ]) {
    const { status: actualStatus, body } = await server.submitScore(name, script);
    assert.equal(actualStatus, status, body.error);
    assert.match(body.error, reason);
  }
  assert.equal((await server.fetchJson("/api/scores", { method: "POST", body: "{" })).status, 400);
  assert.equal((await server.fetchJson("/api/scores", { method: "PUT" })).status, 405);
  const body = JSON.stringify({ name: "A", script: validScript });
  const headers = { "Sec-Fetch-Site": "cross-site" };
  assert.equal(
    (await server.fetchJson("/api/scores", { method: "POST", body, headers })).status,
    403,
  );
  assert.deepEqual(await server.listScores("game=classic"), []);
});

test("a duplicate run is rejected however its script is written", async () => {
  await using server = await startServer();
  const run = makeLosingScript("classic").replace("wave\n", "wave\nwait 10\nbuild gun 0 0\n");
  assert.equal((await server.submitScore("First", run)).status, 201);
  for (const copy of [
    run,
    `# mine\r\n${run.toUpperCase()}`,
    run.replaceAll("wait wave\n", "wait wave\nwait 77\n"),
    run.replace("wait 10", "wait 4\nsell 9 9\nwait 6"),
    run.replace("classic", "classic seed=1 campaign\nwait 5"),
  ])
    assert.equal((await server.submitScore("Copy", copy)).status, 409, copy);
  assert.equal((await server.submitScore("Other", run.replace("wait 10", "wait 11"))).status, 201);
});

test("size, work and rate are limited", async () => {
  await using server = await startServer(["--rate", "3", "--work", "1"]);
  const large = await server.submitScore("A", "#".repeat(21e6));
  assert.deepEqual([large.status, /20971520 bytes/.test(large.body.error)], [413, true]);
  const long = await server.submitScore("A", `game maze\n${"build rock 3 3\nundo\n".repeat(2000)}`);
  assert.deepEqual([long.status, /more play than/.test(long.body.error)], [422, true]);
  const responses = [];
  for (let i = 0; i < 6; i++) responses.push(await server.submitScore("A", "game maze"));
  assert.deepEqual([responses[0].status, responses[5].status], [422, 429]);
  assert.ok(Number(responses[5].headers.get("retry-after")) > 0);
  assert.deepEqual(await server.listScores("game=maze"), []);
});

test("stalled clients do not block other requests", async () => {
  await using server = await startServer();
  const stalled = Array.from({ length: 40 }, () => connect(server.port, "127.0.0.1"));
  await Promise.all(stalled.map((socket) => once(socket, "connect")));
  for (const socket of stalled)
    socket.write("POST /api/scores HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{");
  assert.equal((await server.submitScore("Quick", makeLosingScript("classic"))).status, 201);
  assert.ok(stalled.every((socket) => socket.readyState === "open"));
  for (const socket of stalled) socket.destroy();
});

test("a long verification does not block other requests", async () => {
  await using server = await startServer(["--work", "1000000"]);
  const slowScript = `game maze\n${"build rock 3 3\nundo\n".repeat(90_000)}`;
  let responseCount = 0;
  for (let i = 0; i < 3; i++)
    server.submitScore("Slow", slowScript).then(
      () => responseCount++,
      () => {},
    );
  for (let seed = 0; seed < 5; seed++)
    assert.equal(
      (await server.submitScore("Quick", makeLosingScript(`classic seed=${seed}`))).status,
      201,
    );
  assert.equal((await server.listScores("game=classic")).length, 5);
  assert.equal(responseCount, 0);
  await server.kill();
});

test("no acknowledged score is lost when the server is killed under 50 clients", async () => {
  using directory = createTempDirectory();
  const args = ["--scores", join(directory.path, "scores.db"), "--rate", "100000"];
  await using server = await startServer(args);
  const acknowledged = [];
  let killed;
  const runClient = async (id) => {
    for (let seed = id * 1000; !killed; seed++) {
      const response = await server
        .submitScore(`P${seed}`, makeLosingScript(`classic seed=${seed}`))
        .catch(() => {});
      if (!response) return assert.ok(killed);
      assert.equal(response.status, 201);
      if (acknowledged.push(`P${seed}`) === 150) killed = server.kill();
    }
  };
  await Promise.all(Array.from({ length: 50 }, (_, id) => runClient(id)));
  await killed;
  await using restarted = await startServer(args);
  const storedNames = new Set(getNames(await restarted.listScores("game=classic")));
  assert.deepEqual(new Set(acknowledged).difference(storedNames), new Set());
});

// This sample is frozen: add another for each new version.
test("the frozen scores of version 1 open, and a newer file is not modified", async () => {
  using directory = createTempDirectory({
    "notes.txt": "not a database, but long enough to be looked at",
  });
  copyFileSync("tests/samples/scores-v1.db", join(directory.path, "old.db"));
  await using server = await startServer(["--scores", join(directory.path, "old.db")]);
  assert.deepEqual(getNames(await server.listScores("game=classic")), ["Sample"]);

  copyFileSync("tests/samples/scores-v1.db", join(directory.path, "newer.db"));
  {
    using database = new DatabaseSync(join(directory.path, "newer.db"));
    database.exec("PRAGMA user_version = 4");
  }
  for (const [name, reason] of [
    ["newer.db", /newer version/],
    ["notes.txt", /not a database/],
  ]) {
    const before = readFileSync(join(directory.path, name));
    const { status, stderr } = runTool([
      "serve",
      "--port",
      "0",
      "--scores",
      join(directory.path, name),
    ]);
    assert.equal(status, 1);
    assert.match(stderr, reason);
    assert.deepEqual(readFileSync(join(directory.path, name)), before);
  }
});

/** Serves a copy of the frozen database at `samplePath`, after running `sql` on it. */
function serveSample(directory, samplePath, sql = "") {
  const path = join(directory.path, "scores.db");
  copyFileSync(samplePath, path);
  {
    using database = new DatabaseSync(path);
    database.exec(sql);
  }
  return startServer(["--scores", path]);
}

test("different rules are never ranked or listed together", async () => {
  using directory = createTempDirectory();
  await using server = await serveSample(directory, "tests/samples/scores-v1.db");
  const list = async (query) => (await server.fetchJson(`/api/scores?game=classic${query}`)).body;
  const earlier = "15b09dab687a1999";
  assert.equal((await list("")).rules, earlier);
  assert.deepEqual((await list("&rules=current")).scores, []);

  const { body } = await server.submitScore("New", makeLosingScript("classic"));
  assert.deepEqual([body.rank, body.best.rank], [1, 1]);
  for (const query of ["", "&best=true", "&map=orchard-vale", "&rules=current"]) {
    const listing = await list(query);
    assert.deepEqual(
      [getNames(listing.scores), listing.rules, listing.earlier],
      [["New"], "current", [earlier]],
    );
  }
  assert.deepEqual(getNames((await list(`&rules=${earlier}`)).scores), ["Sample"]);
  assert.equal((await server.fetchJson("/api/scores?game=classic&rules=x")).status, 400);
});

test("every score of 0.1.0 keeps its row, its rank and its replay", async () => {
  const samplePath = "tests/samples/0.1.0/scores.db";
  using directory = createTempDirectory();
  copyFileSync(samplePath, join(directory.path, "expected.db"));
  using expected = new DatabaseSync(join(directory.path, "expected.db"));
  const rows = expected.prepare("SELECT * FROM scores ORDER BY score DESC, id").all();
  await using server = await serveSample(
    directory,
    samplePath,
    "UPDATE sqlite_sequence SET seq = 90",
  );
  for (const { identity: _, ...row } of rows) {
    const { rules, ...entry } = (await server.fetchJson(`/api/scores/${row.id}`)).body;
    assert.deepEqual(entry, {
      ...row,
      won: row.won === 1,
      assisted: row.assisted === 1,
      endless: false,
    });
    assert.equal(runToolJson(["play", "-"], entry.script).score, row.score);
    assert.equal((await server.submitScore("Copy", entry.script)).status, 409);
    assert.deepEqual(
      getNames(await server.listScores(`game=${row.game}&daily=${row.day}`)),
      getNames(rows.filter(({ game, day }) => game === row.game && day === row.day)),
    );
  }

  // A result that waited in the page's outbox joins the rows with its rules, and ties with one.
  const tied = rows.find(({ name }) => name === "isles");
  const script = makeLosingScript(`isles seed=2 ${/rules=\w+/.exec(tied.script)[0]}`);
  const { body } = await server.submitScore("Late", script);
  assert.deepEqual([body.id, body.rank, body.score], [91, 3, tied.score]);
});

test("the frozen scores of versions 2 and 3 open", async () => {
  for (const samplePath of ["tests/samples/scores-v2.db", "tests/samples/scores-v3.db"]) {
    using directory = createTempDirectory();
    await using server = await serveSample(directory, samplePath);
    assert.deepEqual(getNames(await server.listScores("game=classic&endless=false")), ["Sample"]);
  }
});

/** Asserts that `server` has the entries Victory, Endless and Defeat, each in its table. */
async function assertEndlessIsSeparate(server) {
  for (const [query, expected] of Object.entries({
    "endless=true": ["Endless"],
    "endless=false": ["Victory", "Defeat"],
    "endless=false&best=true": ["Victory", "Defeat"],
  }))
    assert.deepEqual(getNames(await server.listScores(`game=classic&${query}`)), expected, query);
  assert.deepEqual(
    (await server.listScores("game=classic")).map(({ endless }) => endless),
    [true, false, false],
  );
}

test("a run that continued after a win is ranked in the Endless table", async () => {
  await using server = await startServer();
  const victory = runTool(["bot", "classic"]).stdout;
  for (const [name, script, expectedRank] of [
    ["Endless", `${victory}endless\n${"wave\nwait wave\n".repeat(30)}`, 1],
    ["Victory", victory, 1],
    // Before a win the command is rejected.
    ["Defeat", makeLosingScript("classic\nendless"), 2],
  ]) {
    const { body } = await server.submitScore(name, script);
    assert.deepEqual([body.rank, body.best?.rank], [expectedRank, expectedRank], name);
  }
  await assertEndlessIsSeparate(server);
  assert.equal((await server.fetchJson("/api/scores?game=classic&endless=x")).status, 400);
});

test("the Endless runs of 0.1.0 move to the Endless table", async () => {
  using directory = createTempDirectory();
  await using server = await serveSample(directory, "tests/samples/0.1.0/scores-endless.db");
  await assertEndlessIsSeparate(server);
});

test("blocked writes delay no read, and time out together", async () => {
  using directory = createTempDirectory();
  const path = join(directory.path, "scores.db");
  await using server = await startServer(["--scores", path, "--rate", "1000"]);
  const submitRun = (seed) => server.submitScore("A", makeLosingScript(`classic seed=${seed}`));
  const { id } = (await submitRun(1)).body;

  using database = new DatabaseSync(path);
  database.exec("BEGIN EXCLUSIVE");
  // A read that waited for a write would lose in every attempt. A stalled machine loses only one.
  let writes;
  for (let attempt = 1, responseCount = 1; responseCount > 0; attempt++) {
    assert.ok(attempt <= 5, "a write timed out before the reads were answered, in each attempt");
    responseCount = 0;
    writes = Array.from({ length: 12 }, (_, index) =>
      submitRun(2 + index).finally(() => responseCount++),
    );
    await setTimeout(1500);
    assert.deepEqual(getNames(await server.listScores("game=classic")), ["A"]);
    assert.equal((await server.fetchJson(`/api/scores/${id}`)).status, 200);
    if (responseCount > 0) await Promise.all(writes);
  }

  // Consecutive timeouts of 5 s would take a minute, so the last write would outlast the lock.
  await Promise.race([Promise.all(writes), setTimeout(45_000, null, { ref: false })]);
  database.exec("ROLLBACK");
  for (const { status } of await Promise.all(writes)) assert.equal(status, 503);
  assert.equal((await submitRun(2)).status, 201);
});

test("without Sec-Fetch-Site, a submission's Origin must match its Host", async () => {
  await using server = await startServer(["--rate", "7"]);
  const postEmptyBody = async (headers) =>
    (await server.sendRequest("/api/scores", { method: "POST", headers })).status;
  for (const origin of [
    "http://other.example:8080",
    "http://games.example",
    "http://games.example:808",
    "http://games.example:80801",
    "http://games.example:8080.other.example",
    "http://",
    "null",
    "games.example:8080",
  ])
    assert.equal(await postEmptyBody({ Host: "games.example:8080", Origin: origin }), 403, origin);
  // 400 is for the empty body. The rejected requests have not counted toward the rate.
  for (const headers of [
    {},
    { Host: "Games.example:8080", Origin: "http://games.example:8080" },
    { Host: "[::1]:8080", Origin: "http://[::1]:8080" },
    { Host: "games.example:80", Origin: "http://games.example" },
    { Host: "games.example", Origin: "https://games.example" },
    { "X-Forwarded-Host": "games.example, inner.example", Origin: "http://games.example" },
    { "Sec-Fetch-Site": "same-origin", Origin: "https://games.example" },
  ])
    assert.equal(await postEmptyBody(headers), 400, JSON.stringify(headers));
});

/** Four hours of Invaders take 2 to 4 MB. This run has as many commands, in its first tick. */
const LONG_SCRIPT = `game invaders\n${"hold left\nrelease left\n".repeat(180_000)}${"wait wave\n".repeat(50)}`;

test("a run of 4 MB is listed, returned whole, and counts as more than one submission", async () => {
  await using server = await startServer(["--rate", "3"]);
  // Sent together, because the allowance is refilled while the first is verified.
  const responses = await Promise.all([1, 2].map(() => server.submitScore("A", LONG_SCRIPT)));
  const [response, rejected] = responses.sort((a, b) => a.status - b.status);
  assert.deepEqual([response.status, rejected.status], [201, 429], response.body.error);
  const { script } = (await server.fetchJson(`/api/scores/${response.body.id}`)).body;
  assert.equal(script.match(/^hold left$/gm).length, 180_000);

  using _ = await server.stallUploads(8, { "Content-Length": 3e6 });
  assert.equal((await server.sendRequest(`/api/scores/${response.body.id}`)).status, 503);
});

test("one address has at most 8 large transfers, which do not block small ones", async () => {
  await using server = await startServer(["--trusted-proxy", "127.0.0.1"]);
  const postLargeBody = async (headers) =>
    (await server.sendRequest("/api/scores", { method: "POST", body: " ".repeat(3e6), headers }))
      .status;
  for (let i = 0; i < 9; i++) assert.equal(await postLargeBody(), 400);
  using _ = await server.stallUploads(8, { "Content-Length": 3e6, "X-Forwarded-For": "192.0.2.1" });
  const client = { "X-Forwarded-For": "192.0.2.1" };
  assert.equal(await postLargeBody(client), 503);
  assert.equal(await postLargeBody({ ...client, "Transfer-Encoding": "chunked" }), 503);
  assert.equal(await postLargeBody({ "Transfer-Encoding": "chunked" }), 400);
  const body = JSON.stringify({ name: "A", script: makeLosingScript("classic") });
  assert.equal(
    (await server.fetchJson("/api/scores", { method: "POST", body, headers: client })).status,
    201,
  );
});

test("a body may hold at most 10,000 keys and values", async () => {
  await using server = await startServer();
  const postValues = (count) => {
    const body = JSON.stringify({ name: "A", script: "", extra: Array(count).fill(0) });
    return server.fetchJson("/api/scores", { method: "POST", body });
  };
  assert.equal((await postValues(9993)).status, 422);
  assert.match((await postValues(9994)).body.error, /keys and values is 10,?000/);
});
