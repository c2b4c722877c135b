/** Makes the site installable and playable offline. */
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { PROJECT_ROOT, type SiteWriter } from "./site_writer.ts";

const PAGE = "index.html";
const TOUCH_ICON_SIZE = 180;

// It has no `id`, so each copy of the site is identified by its own URL.
const MANIFEST = {
  name: "Parapet",
  start_url: ".",
  display: "standalone",
  theme_color: "#35264f",
  background_color: "#5cc8ff",
  icons: [
    { src: "icon.svg", sizes: "any", type: "image/svg+xml", purpose: "any maskable" },
    { src: "icon.png", sizes: `${TOUCH_ICON_SIZE}x${TOUCH_ICON_SIZE}`, type: "image/png" },
  ],
};

function computeDigest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64");
}

/** Writes the manifest, and the icon both as SVG and, because iOS requires it, as PNG. */
export async function writeManifest(site: SiteWriter): Promise<void> {
  const svg = await readFile(join(PROJECT_ROOT, "web/icon.svg"), "utf8");
  await initWasm(readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  const image = new Resvg(svg, { fitTo: { mode: "width", value: TOUCH_ICON_SIZE } }).render();
  await site.write("manifest.json", JSON.stringify(MANIFEST));
  await site.write("icon.svg", svg);
  await site.write("icon.png", image.asPng());
}

/** Writes the service worker, which precaches every file written so far. Call it last. */
export async function writeServiceWorker(site: SiteWriter): Promise<void> {
  const page = String(site.files.get(PAGE));
  const files = [...site.files]
    .filter(([name]) => name !== PAGE)
    .map(([name, content]) => [name, `sha256-${computeDigest(content)}`] as const)
    .sort();
  const linkedFiles = files.map(([name]) => name).filter((name) => page.includes(name));
  const version = computeDigest(page + files).slice(0, 12);
  const code = await site.bundle("web/offline/service_worker.ts", {
    define: { SITE: JSON.stringify({ version, files, linkedFiles }) },
    target: "es2022",
  });
  await site.write("worker.js", code);
}
