// Measures how long each player action blocks the page's main thread.

const TASK = "ThreadControllerImpl::RunTask";
const MICROTASKS = "BlinkScheduler_PerformMicrotaskCheckpoint";

/**
 * The length of each task of the page's main thread while `act` runs, in milliseconds of its own
 * time, so that waiting for software WebGL does not count. `act` waits until its work is done.
 */
export async function traceMainThreadTasks(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await act();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mainThreads = new Set(
    traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid),
  );
  const spans = traceEvents
    .filter(({ name, tid }) => [TASK, MICROTASKS].includes(name) && mainThreads.has(tid))
    .sort((a, b) => a.tid - b.tid || a.ts - b.ts);
  const tasks = [0];
  let last;
  for (const span of spans) {
    const { name, tid, ts, tdur = 0 } = span;
    if (tid === last?.tid && ts < last.ts + last.dur) continue;
    // A task's microtasks are traced after it, but also block the main thread.
    tasks.push(tdur / 1000 + (name === MICROTASKS ? tasks.pop() : 0));
    last = span;
  }
  return tasks;
}

export async function measureLongestTask(page, act) {
  return (await traceMainThreadTasks(page, act)).reduce((longest, ms) => Math.max(longest, ms), 0);
}

/** Runs in the page. Draws cost the main thread next to nothing, and software WebGL seconds. */
function skipDrawing() {
  for (const name of ["drawArraysInstanced", "drawElementsInstanced"])
    WebGL2RenderingContext.prototype[name] = () => {};
}

/** Runs in the page. The last button whose name, its hotkey aside, starts with `label`. */
function findButton(label) {
  const words = ({ childNodes }) =>
    [...childNodes].map((node) => (node.nodeName === "KBD" ? "" : node.textContent)).join("");
  return [...document.querySelectorAll("button:enabled")].findLast(
    (one) => !one.closest("[inert]") && (one.ariaLabel ?? words(one)).trim().startsWith(label),
  );
}

/** Opens a new page and returns its action helpers. `time` adds a row to `rows`. */
export async function openTimedPage(open, rows) {
  const page = await open({ query: "quality=low" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(skipDrawing);
  await page.evaluate(skipDrawing);
  const drawn = () => page.evaluate(() => window.parapet.drawn());
  const time = async (action, input, act) => {
    await drawn();
    rows.push({ action, input, ms: await measureLongestTask(page, act) });
  };
  /** The file is made beforehand, so that only the page's own work is timed. */
  const timeDrop = async (action, input, name, bytes, outcome) => {
    const dataTransfer = await page.evaluateHandle(
      ([file, base64]) => {
        const transfer = new DataTransfer();
        const content = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        transfer.items.add(new File([content], file));
        return transfer;
      },
      [name, Buffer.from(bytes).toString("base64")],
    );
    await time(action, input, async () => {
      await page.dispatchEvent("body", "drop", { dataTransfer });
      await outcome.waitFor();
      await drawn();
    });
  };
  return {
    page,
    time,
    timeDrop,
    drawn,
    // Playwright's own search by role runs on the main thread, and would be timed too.
    press: async (label) => {
      const button = await page.waitForFunction(findButton, label);
      await button.dispatchEvent("click");
    },
    hoverCell: async (cell, steps = 1) => {
      const { x, y } = await page.evaluate(([u, v]) => window.parapet.cellToClient(u, v), cell);
      await page.mouse.move(x, y, { steps });
    },
    reload: async () => {
      await page.reload();
      await page.evaluate(() => window.parapet.ready);
    },
  };
}
