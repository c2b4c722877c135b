// Times our reading of a .glb beside three.js's GLTFLoader, in one page. Neither decodes images.
// $PARAPET_MODEL names the file; without it, one is generated.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { characterModel } from "../tests/browser/model.mjs";

const IMPORTS = { three: "/node_modules/three/build/three.module.js" };

async function measureInPage() {
  const RUNS = 15;
  const { Texture } = await import("three");
  const { GLTFLoader } = await import("/node_modules/three/examples/jsm/loaders/GLTFLoader.js");
  const wasm = await (await import("/build/bench/module.mjs")).loadModule();
  const file = await (await fetch("/model.glb")).arrayBuffer();

  const loader = new GLTFLoader().register(() => ({
    name: "no-images",
    loadTexture: async () => new Texture(),
  }));
  const readers = {
    wasm() {
      const error = wasm.bench_import_model(new Uint8Array(file));
      if (error) throw new Error(error);
    },
    three: () => loader.parseAsync(file, ""),
  };
  const times = { wasm: [], three: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const [name, read] of Object.entries(readers)) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      const start = performance.now();
      await read();
      times[name].push(performance.now() - start);
    }
  }
  const median = (all) => [...all].sort((a, b) => a - b)[RUNS >> 1];
  return {
    triangles: wasm.bench_count_triangles(),
    wasmMs: median(times.wasm),
    threeMs: median(times.three),
    firstWasmMs: times.wasm[0],
    firstThreeMs: times.three[0],
  };
}

/** Parapet's time includes copying the file in, posing a clip and generating the LOD meshes. */
export async function measureModels({ browser, origin }) {
  const path = process.env.PARAPET_MODEL;
  const body = path ? await readFile(path) : characterModel();
  const page = await browser.newPage();
  await page.route("**/model.glb", (route) => route.fulfill({ body }));
  await page.goto(origin);
  await page.addScriptTag({ type: "importmap", content: JSON.stringify({ imports: IMPORTS }) });
  const times = await page.evaluate(measureInPage);
  await page.close();
  return { file: path ? basename(path) : "generated", bytes: body.length, ...times };
}
