/**
 * Builds the static site from web/ and a compiled module.
 *
 * Usage: node tools/build-site.ts [MODULE_DIRECTORY [OUTPUT_DIRECTORY]]
 */
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { compileCatalogs } from "./i18n/compile.ts";
import { createIconSprite } from "./site/icon_sprite.ts";
import { writeManifest, writeServiceWorker } from "./site/offline.ts";
import { PROJECT_ROOT, SiteWriter } from "./site/site_writer.ts";

const [
  moduleDirectory = join(PROJECT_ROOT, "build/wasm"),
  outputDirectory = join(PROJECT_ROOT, "dist"),
] = process.argv.slice(2);
const site = new SiteWriter(outputDirectory);

async function writeScript(name: string, entryPoint: string, files = {}): Promise<SiteFile> {
  const code = await site.bundle(entryPoint, {
    alias: { "#bindings": resolve(moduleDirectory, "parapet.ts") },
    define: { FILES: JSON.stringify(files) },
    target: "es2022",
  });
  return site.writeHashed(name, code);
}

async function writeStyles(): Promise<SiteFile> {
  const styles = await site.bundle("web/styles/main.css", {
    loader: { ".svg": "dataurl", ".woff2": "file" },
  });
  return site.writeHashed("main.css", styles);
}

async function writeCatalogs(): Promise<Record<string, SiteFile>> {
  const catalogs: Record<string, SiteFile> = {};
  for (const [language, catalog] of compileCatalogs(PROJECT_ROOT)) {
    catalogs[language] = await site.writeHashed(`${language}.mo`, catalog);
  }
  return catalogs;
}

/** `links` maps each file name in web/index.html to the file that replaces it. */
async function writePage(links: Record<string, SiteFile>): Promise<void> {
  const template = await readFile(join(PROJECT_ROOT, "web/index.html"), "utf8");
  const page = template
    .replace(/(?<=(?:href|src)=")[^"]+/g, (name) => links[name]?.path ?? name)
    .replace("<!-- icons -->", createIconSprite())
    .replace(/<!--.*?-->/gs, "")
    .replace(/\n\s*/g, "");
  await site.write("index.html", page);
}

await site.clear();
const module = await readFile(join(moduleDirectory, "parapet.wasm"));
const files: typeof FILES = {
  module: await site.writeHashed("parapet.wasm", module),
  jobWorker: await writeScript("jobs.js", "web/jobs/worker.ts"),
  audioWorklet: await writeScript("audio.js", "web/audio/worklet.ts"),
  catalogs: await writeCatalogs(),
};
await writePage({
  "parapet.wasm": files.module,
  "main.css": await writeStyles(),
  "main.js": await writeScript("main.js", "web/main.ts", files),
});
await site.write("licenses.txt", await readFile(join(PROJECT_ROOT, "web/licenses.txt")));
await writeManifest(site);
await writeServiceWorker(site);
