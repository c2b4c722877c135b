// The shipped page beside the three.js scene: the cost of a frame, and the first frame's latency.
import { mkdir, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { traceMainThreadTasks } from "./actions/timing.mjs";

const VIEWPORT = { width: 960, height: 540 };
const [WARM_UP_FRAMES, FRAMES, ROUNDS, STARTS] = [300, 100, 5, 5];
const THREE_PAGE = "build/peer/three_scene.html";
const FOUR_G = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1e5 };

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

async function buildPeer() {
  await mkdir("build/peer", { recursive: true });
  for (const name of ["three_scene", "empty_scene"]) {
    const options = { bundle: true, minify: true, format: "esm", outdir: "build/peer" };
    await build({ entryPoints: [`bench/${name}.mjs`], ...options });
    const page = `<!doctype html><body style="margin:0"><script type=module src=${name}.js></script>`;
    await writeFile(`build/peer/${name}.html`, page);
  }
}

/**
 * Runs in both pages. Each frame is told that 1/60 s has passed, and draws into no pixels: with no
 * GPU, painting takes the cores that the main thread needs. Every GL call is still made.
 */
function simulate60Hz() {
  const request = window.requestAnimationFrame;
  const clock = { real: 0, simulated: 0, scriptMs: 0 };
  window.requestAnimationFrame = (callback) =>
    request((real) => {
      if (real !== clock.real)
        Object.assign(clock, { real, simulated: clock.simulated + 1000 / 60 });
      const start = performance.now();
      callback(clock.simulated);
      clock.scriptMs += performance.now() - start;
    });
  window.waitForFrames = async (count) => {
    clock.scriptMs = 0;
    for (let left = count; left > 0; left--) await new Promise(request);
    return clock.scriptMs / count;
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
  ]) {
    const draw = gl[name];
    const countAt = name.startsWith("drawArrays") ? 2 : 1;
    gl[name] = function (...values) {
      values[countAt] = 0;
      draw.apply(this, values);
    };
  }
}

/** Six towers fire at balloons with too many hit points to pop during the measurement, and none is near the exit. */
function playBalloons(count) {
  const towers = ["pinwheel", "mortar", "frostbell", "needler", "farwatch", "orchard"];
  const { parapet } = window;
  parapet.run("game isles sandbox\nlives 1000000\ncash 1000000");
  for (let cell = 0; towers.length > 0; cell += 7) {
    if (
      parapet.run(`build ${towers[0]} ${cell % 17} ${Math.floor(cell / 17)}`).refused.length === 0
    )
      towers.shift();
  }
  parapet.run(`spawn porcelain ${count}`);
}

async function checkBalloons(page, expectedCount) {
  const { status, tick, enemies } = await page.evaluate(() => window.parapet.state());
  if (
    status !== "running" ||
    tick < FRAMES / 3 ||
    Math.abs(enemies.length / expectedCount - 1) > 0.02
  )
    throw new Error(
      `Not ${expectedCount} moving balloons: ${enemies.length} at tick ${tick}, ${status}`,
    );
}

async function timeFrames(browser, address, { prepare = () => {}, check = () => {} } = {}) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(simulate60Hz);
  await page.goto(address);
  const pass = (count) => page.evaluate((frames) => window.waitForFrames(frames), count);
  await prepare(page);
  await pass(WARM_UP_FRAMES);
  const [threadMs, scriptMs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await prepare(page);
    await pass(20);
    const tasks = await traceMainThreadTasks(page, async () => scriptMs.push(await pass(FRAMES)));
    threadMs.push(tasks.reduce((sum, ms) => sum + ms) / FRAMES);
    await check(page);
  }
  const stats = await page.evaluate(() => window.parapet?.stats());
  await page.close();
  return { threadMs: median(threadMs), scriptMs: median(scriptMs), drawCalls: stats?.drawCalls };
}

export async function measureFrames({ browser, origin }) {
  await buildPeer();
  const empty = await timeFrames(browser, `${origin}/build/peer/empty_scene.html`);
  const rows = [];
  for (const balloons of [200, 5000]) {
    const parapet = await timeFrames(browser, `${origin}/dist/index.html?quality=high`, {
      async prepare(page) {
        await page.evaluate(() => window.parapet.ready);
        await page.evaluate(playBalloons, balloons);
      },
      check: (page) => checkBalloons(page, balloons),
    });
    const three = await timeFrames(browser, `${origin}/${THREE_PAGE}?balloons=${balloons}`);
    rows.push({ balloons, parapet, three, empty });
  }
  return rows;
}

/** Runs in both pages: records when the first frame with a board has been issued, and when it is painted. */
function recordFirstBoard() {
  const request = window.requestAnimationFrame;
  const prototype = WebGL2RenderingContext.prototype;
  let gl;
  // A frame of sky alone does not count: the board is a large mesh here, and indexed in the peer.
  const { drawArraysInstanced, drawElements } = prototype;
  prototype.drawArraysInstanced = function (mode, first, vertexCount, instanceCount) {
    if (vertexCount > 50_000) gl = this;
    drawArraysInstanced.call(this, mode, first, vertexCount, instanceCount);
  };
  prototype.drawElements = function (...values) {
    gl = this;
    drawElements.apply(this, values);
  };
  window.firstBoard = new Promise((resolve) => {
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        callback(time);
        if (!gl) return;
        const issuedMs = performance.now();
        // Reading the canvas itself waits until it is painted.
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        resolve({ issuedMs, paintedMs: performance.now() });
        window.requestAnimationFrame = () => 0;
      });
  });
}

async function timeStart(browser, address, network) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(recordFirstBoard);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  if (network) await session.send("Network.emulateNetworkConditions", network);
  await page.goto(address, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.firstBoard);
  await page.close();
  return times;
}

/** First visits, interleaved. */
export async function measureStarts({ browser, origin }) {
  await buildPeer();
  const addresses = { parapet: "dist/index.html", three: `${THREE_PAGE}?balloons=200` };
  const rows = [];
  for (const [name, network] of Object.entries({ loopback: null, "9 Mbit/s, 60 ms": FOUR_G })) {
    const times = { parapet: [], three: [] };
    for (let round = 0; round < STARTS; round++) {
      for (const who in times)
        times[who].push(await timeStart(browser, `${origin}/${addresses[who]}`, network));
    }
    const getMedians = (who) => ({
      issuedMs: median(times[who].map(({ issuedMs }) => issuedMs)),
      paintedMs: median(times[who].map(({ paintedMs }) => paintedMs)),
    });
    rows.push({ network: name, parapet: getMedians("parapet"), three: getMedians("three") });
  }
  return rows;
}
