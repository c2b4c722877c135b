// Copies each built-in pack to content/archive, where stored runs find it after the pack changes.
import { createHash } from "node:crypto";
import { copyFileSync, globSync, readFileSync } from "node:fs";
import { basename } from "node:path";

for (const path of globSync("content/*.json")) {
  const digest = createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 8);
  copyFileSync(path, `content/archive/${basename(path, ".json")}.${digest}.json`);
}
