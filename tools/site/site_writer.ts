/** Writes the files of the static site. */
import { createHash } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";

export const PROJECT_ROOT = resolve(import.meta.dirname, "../..");

export class SiteWriter {
  /** The content of every file written so far, by name. The site has no subdirectories. */
  readonly files = new Map<string, string | Uint8Array>();
  readonly #directory: string;

  constructor(directory: string) {
    this.#directory = resolve(directory);
  }

  async clear(): Promise<void> {
    await rm(this.#directory, { recursive: true, force: true });
    await mkdir(this.#directory, { recursive: true });
  }

  async write(name: string, content: string | Uint8Array): Promise<void> {
    this.files.set(name, content);
    await writeFile(join(this.#directory, name), content);
  }

  /** Adds a hash of `content` to the name, so that no cache can mix two versions of the site. */
  async writeHashed(name: string, content: string | Uint8Array): Promise<SiteFile> {
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
    const path = name.replace(".", `-${hash}.`);
    await this.write(path, content);
    return { path, size: Buffer.byteLength(content) };
  }

  /** Returns the minified bundle of `entryPoint`, and writes the assets that it refers to. */
  async bundle(entryPoint: string, options: BuildOptions): Promise<string> {
    const { outputFiles } = await build({
      absWorkingDir: PROJECT_ROOT,
      entryPoints: [entryPoint],
      outdir: this.#directory,
      assetNames: "[name]-[hash]",
      bundle: true,
      minify: true,
      ...options,
      write: false,
    });
    const bundle = outputFiles.pop();
    for (const { path, contents } of outputFiles) await this.write(basename(path), contents);
    return bundle?.text ?? "";
  }
}
