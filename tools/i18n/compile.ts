/** Compiles the catalogs that the site serves: one for each locales/*.po, and the pseudo-locale. */
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { po } from "gettext-parser";
import { checkCatalog } from "./check.ts";
import { extractTemplate } from "./extract.ts";
import { createPseudoCatalog, PSEUDO_LANGUAGE } from "./pseudo.ts";

/** Returns the MO file for `poText`. Throws if a translation does not match its source. */
export function compileCatalog(path: string, poText: string | Buffer): Buffer {
  const errors = checkCatalog(path, po.parse(poText));
  if (errors.length > 0) throw new Error(errors.join("\n"));
  const options = ["--check-format", "--no-hash", "--endianness=little", "--output-file=-", "-"];
  return execFileSync("msgfmt", options, { input: poText, maxBuffer: 1 << 26 });
}

/** Returns the MO files by BCP 47 tag: locales/pt_BR.po is "pt-BR". */
export function compileCatalogs(root: string): Map<string, Buffer> {
  const pseudoText = po.compile(createPseudoCatalog(extractTemplate(root)));
  const catalogs = new Map([[PSEUDO_LANGUAGE, compileCatalog(PSEUDO_LANGUAGE, pseudoText)]]);
  for (const path of globSync("locales/*.po", { cwd: root }).sort()) {
    const language = basename(path, ".po").replaceAll("_", "-");
    catalogs.set(language, compileCatalog(path, readFileSync(join(root, path))));
  }
  return catalogs;
}
