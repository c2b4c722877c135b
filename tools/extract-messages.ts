/**
 * Checks every message in the C sources against its arguments, and prints the PO template.
 *
 * Usage: node tools/extract-messages.ts > build/parapet.pot
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { checkSource } from "./i18n/check.ts";
import { extractTemplate, listSources } from "./i18n/extract.ts";

const root = join(import.meta.dirname, "..");
const errors = listSources(root).flatMap((path) =>
  checkSource(path, readFileSync(join(root, path), "utf8")),
);
if (errors.length > 0) {
  console.error(errors.join("\n"));
  process.exitCode = 1;
} else {
  process.stdout.write(po.compile(extractTemplate(root)));
}
