/** A plain static host. Like many real ones, it lets every file be cached for ten minutes. */
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { writeServiceWorker } from "../../tools/site/offline.ts";
import { SiteWriter } from "../../tools/site/site_writer.ts";
import { siteDirectory } from "./server.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** As docs/hosting.md gives it. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:";

export class Host {
  origin = "";
  /** Paths for which the connection breaks. */
  failing: RegExp | undefined;
  hasDirectoryIndexes = true;
  hasScoreHeader = false;
  private root = "";
  private apiCalls = 0;

  private readonly server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", this.origin);
    const path = this.hasDirectoryIndexes ? pathname.replace(/\/$/, "/index.html") : pathname;
    if (this.failing?.test(path)) return response.destroy();
    if (path.includes("/api/")) return response.end(String(++this.apiCalls));
    const bytes = await readFile(join(this.root, path)).catch(() => undefined);
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Cache-Control": "max-age=600",
      "Content-Security-Policy": POLICY,
      ...(this.hasScoreHeader && { "Parapet-Scores": "1" }),
    });
    return response.end(bytes);
  });

  async start(): Promise<void> {
    this.root = await mkdtemp(join(tmpdir(), "parapet-"));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async stop(): Promise<void> {
    this.server.close();
    this.server.closeAllConnections();
    await rm(this.root, { recursive: true });
  }

  /** Puts at `path` a version of the site whose script sets `window.edition`. Returns its address. */
  async deploy(path: string, edition: number): Promise<string> {
    const site = new SiteWriter(join(this.root, path));
    await site.clear();
    const names = (await readdir(siteDirectory)).filter((name) => name !== "worker.js");
    const script = names.find((name) => /^main.*\.js$/.test(name)) as string;
    const editionScript = `main-edition${edition}.js`;
    for (const name of names) {
      const content = await readFile(join(siteDirectory, name));
      if (name === script) await site.write(editionScript, `window.edition=${edition};${content}`);
      else if (name !== "index.html") await site.write(name, content);
      else await site.write(name, String(content).replace(script, editionScript));
    }
    await writeServiceWorker(site);
    return `${this.origin}${path}`;
  }
}
