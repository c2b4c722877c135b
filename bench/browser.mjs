// Chromium, and a loopback server for the checkout.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/server.ts";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

// Isolating the page gives performance.now() steps of 5 microseconds, not 100.
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const gzipped = new Map([["/", gzipSync("")]]);

async function handleRequest(request, response) {
  const path = normalize(new URL(request.url, "http://localhost").pathname);
  if (!gzipped.has(path))
    gzipped.set(path, await readFile(join(".", path)).then(gzipSync, () => null));
  if (!gzipped.get(path)) return response.writeHead(404).end();
  const type = TYPES[extname(path) || ".html"] ?? "application/octet-stream";
  response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", ...ISOLATED });
  response.end(gzipped.get(path));
}

export async function openBrowser() {
  const server = createServer(handleRequest);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch(launchOptions);
  return {
    browser,
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      await browser.close();
      server.close();
    },
  };
}
