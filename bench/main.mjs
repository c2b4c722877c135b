// Runs the benchmarks, prints their tables and writes build/bench.json.
// Usage: node bench/main.mjs [PART...]
import { readdir, readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { openBrowser } from "./browser.mjs";
import { measureFrames, measureStarts } from "./frame.mjs";
import { measureModels } from "./model_import.mjs";
import { withPageFactory } from "./page_factory.mjs";
import { TABLES } from "./report.mjs";
import { measureRuns } from "./runs.mjs";

const runInPage = (name) =>
  async function simulate({ browser, origin }) {
    const page = await browser.newPage();
    await page.goto(origin);
    const rows = await page.evaluate(
      async (part) => (await import("/bench/simulation.mjs"))[part](),
      name,
    );
    await page.close();
    return rows;
  };

async function measureDownload() {
  const sizes = { firstBytes: 0, wholeBytes: 0 };
  for (const name of await readdir("dist")) {
    const { length } = gzipSync(await readFile(`dist/${name}`), { level: 9 });
    sizes.wholeBytes += length;
    if (/^(index|main|parapet|jobs|fredoka-latin-\d+)\b/.test(name)) sizes.firstBytes += length;
  }
  return sizes;
}

async function measureActions() {
  const rows = [];
  for (const file of await readdir("bench/actions")) {
    const { default: measure } = await import(`./actions/${file}`);
    if (measure) await withPageFactory(async (open) => rows.push(...(await measure({ open }))));
  }
  return rows;
}

const PARTS = {
  horde: runInPage("measureHorde"),
  traits: runInPage("measureTraits"),
  scaling: runInPage("measureScaling"),
  frames: measureFrames,
  starts: measureStarts,
  download: measureDownload,
  runs: measureRuns,
  models: measureModels,
  actions: measureActions,
};

const partNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = partNames.find((name) => !PARTS[name]);
if (unknown)
  throw new Error(`There is no part "${unknown}"; choose from ${Object.keys(PARTS).join(", ")}`);

await build({
  entryPoints: ["bench/module.mjs"],
  outfile: "build/bench/module.mjs",
  bundle: true,
  format: "esm",
});
const results = {};
const opened = await openBrowser();
try {
  for (const name of partNames) {
    results[name] = await PARTS[name](opened);
    console.log(`\n${name}`);
    console.table(TABLES[name](results[name]));
  }
} finally {
  await opened.close();
}
await writeFile("build/bench.json", `${JSON.stringify(results, null, 2)}\n`);
