/** Builds the SVG sprite of the Lucide icons that the C sources use. */
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "./site_writer.ts";

function createSymbol(name: string): string {
  const path = join(PROJECT_ROOT, "node_modules/lucide-static/icons", `${name}.svg`);
  const [, shapes = ""] = readFileSync(path, "utf8").match(/<svg[^>]*>(.*)<\/svg>/s) ?? [];
  return `<symbol id="i-${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
}

/** Returns an element with a symbol for every ICON("name") under src/. */
export function createIconSprite(): string {
  const sources = globSync("src/**/*.[ch]", { cwd: PROJECT_ROOT }).map((path) =>
    readFileSync(join(PROJECT_ROOT, path), "utf8"),
  );
  const uses = sources.join("").matchAll(/\bICON\("([a-z0-9-]+)"\)/g);
  const names = [...new Set(uses.map(([, name = ""]) => name))].sort();
  return `<svg class="sprite" aria-hidden="true">${names.map(createSymbol).join("")}</svg>`;
}
