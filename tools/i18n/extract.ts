/**
 * Collects every translatable string: from the C sources with xgettext, and from the built-in packs
 * and web/index.html.
 */
import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Catalog, type Entry, po } from "gettext-parser";
import { findCalls, MACROS, removeDigitSeparators } from "./c_source.ts";
import { findPlaceholders, splitAtMarkup } from "./syntax.ts";

type SourceEntry = Omit<Entry, "msgstr">;

/** The command-line tool is not translated, and i18n.h only defines the macros. */
export function listSources(root: string): string[] {
  const exclude = ["src/cli/**", "src/base/i18n.h"];
  return globSync("src/**/*.{c,h}", { cwd: root, exclude }).sort();
}

/** The entries of a parsed PO file, without its header. */
export function listEntries({ translations }: Catalog): Entry[] {
  return Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid !== "");
}

/** xgettext 0.21 reads a digit separator, as in 10'000, as the start of a character constant. */
function writeCopiesWithoutSeparators(root: string, directory: string): void {
  for (const path of listSources(root)) {
    const source = readFileSync(join(root, path), "utf8");
    if (!/\d'\d/.test(source)) continue;
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), removeDigitSeparators(source));
  }
}

function extractFromSources(root: string): SourceEntry[] {
  const keywords = [...MACROS].map(([name, parameters]) => {
    const positions = parameters.map((kind, i) => `${i + 1}${kind === "msgctxt" ? "c" : ""}`);
    return `--keyword=${name}:${positions.join(",")}`;
  });
  const options = ["--language=C", "--from-code=UTF-8"];
  using copies = mkdtempDisposableSync(join(tmpdir(), "parapet-xgettext-"));
  writeCopiesWithoutSeparators(root, copies.path);
  options.push(`--directory=${copies.path}`, "--directory=.");
  const output = execFileSync(
    "xgettext",
    [...options, "--keyword", ...keywords, "--force-po", "--output=-", ...listSources(root)],
    { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 },
  );
  return listEntries(po.parse(output));
}

/**
 * xgettext keeps a comment only if it is on the line directly above the string, so it would lose
 * every comment on a statement that clang-format wraps.
 */
function* extractComments(root: string): Generator<SourceEntry> {
  for (const path of listSources(root)) {
    for (const { strings, comment } of findCalls(readFileSync(join(root, path), "utf8"))) {
      const { msgctxt, msgid } = strings;
      if (comment && msgid) yield { msgctxt, msgid, comments: { extracted: comment } };
    }
  }
}

function readJson(root: string, path: string) {
  return JSON.parse(readFileSync(join(root, path), "utf8"));
}

/** The names, descriptions and notes at any depth of `value`, each with its path. */
function* findPackStrings(value: object, path: string[]): Generator<[string, string]> {
  for (const [key, member] of Object.entries(value)) {
    if (typeof member === "object" && member !== null) {
      yield* findPackStrings(member, [...path, member.key ?? key]);
    } else if (["name", "description", "note"].includes(key) && member !== "") {
      yield [member, [...path, key].join("/")];
    }
  }
}

/** The damage types that attacks and resistances name at any depth of `value`. */
function* findDamageTypes(value: object): Generator<string> {
  for (const [key, member] of Object.entries(value)) {
    if (key === "damage-type") yield member;
    else if (key === "resist") yield* Object.keys(member);
    else if (typeof member === "object" && member !== null) yield* findDamageTypes(member);
  }
}

const capitalize = (term: string) => term.replace(/^[a-z]/, (letter) => letter.toUpperCase());

/** The strings that src/ui/pack_text.c looks up. Their context is the pack's name. */
function* extractFromPack(root: string, reference: string): Generator<SourceEntry> {
  const pack = readJson(root, reference);
  const createEntry = (msgid: string, extracted: string): SourceEntry => ({
    msgctxt: pack.name,
    msgid,
    comments: { reference, extracted },
  });
  for (const [text, path] of findPackStrings(pack, [])) yield createEntry(text, path);
  for (const type of new Set(findDamageTypes(pack))) {
    if (type === "physical") continue; // The default is a message of the C sources.
    yield createEntry(type, "A damage type, inside a sentence");
    yield createEntry(capitalize(type), "A damage type, as a label");
  }

  const fields = readJson(root, "docs/pack.schema.json").definitions.words.properties;
  const getTerm = (key: string): string => pack.words?.[key] ?? fields[key].default;
  for (const key of Object.keys(fields)) {
    const term = createEntry(getTerm(key), `words/${key}, inside a sentence`);
    yield key === "enemy" ? { ...term, msgid_plural: getTerm("enemies") } : term;
    const label = capitalize(term.msgid);
    yield createEntry(label, `words/${key}, as a label or at the start of a sentence`);
  }
}

function extractFromPacks(root: string): SourceEntry[] {
  const paths = globSync("content/*.json", { cwd: root }).sort();
  return paths.flatMap((path) => [...extractFromPack(root, path)]);
}

/** Must select the same strings as translateDocument() in web/i18n.ts. */
function extractFromPage(root: string): SourceEntry[] {
  const reference = "web/index.html";
  const page = readFileSync(join(root, reference), "utf8").replace(
    /<!--.*?-->|<(noscript|\w+(?=[^>]* translate="no")).*?<\/\1>/gs,
    "<>",
  );
  const strings = page.match(/(?<=>)[^<]+|(?<= aria-label="| name="description" content=")[^"]+/g);
  return [...(strings ?? [])]
    .map((text) => ({ msgid: text.trim(), comments: { reference } }))
    .filter(({ msgid }) => msgid !== "");
}

/** Poedit, Weblate and msgfmt validate {name} under Python's flag, unless other braces occur. */
function getFormatFlag({ msgid, msgid_plural = "" }: SourceEntry): string | undefined {
  const text = msgid + msgid_plural;
  const hasLiteralBrace = splitAtMarkup(text).some((part, i) => i % 2 === 0 && /[{}]/.test(part));
  return findPlaceholders(text).length > 0 && !hasLiteralBrace ? "python-brace-format" : undefined;
}

/** Combines two occurrences of one message. */
function mergeEntries(known: Entry | undefined, added: SourceEntry): Entry {
  const mergeComments = (kind: "extracted" | "reference"): string => {
    const lines = [known, added].flatMap((entry) => entry?.comments?.[kind]?.split("\n") ?? []);
    return [...new Set(lines.filter(Boolean))].join("\n");
  };
  const merged = { ...known, ...added };
  return {
    ...merged,
    msgstr: merged.msgid_plural ? ["", ""] : [""],
    comments: {
      extracted: mergeComments("extracted"),
      reference: mergeComments("reference"),
      flag: getFormatFlag(merged),
    },
  };
}

/** Returns the PO template of the project at `root`. */
export function extractTemplate(root: string): Catalog {
  const translations: Catalog["translations"] = {};
  for (const extract of [extractFromSources, extractComments, extractFromPacks, extractFromPage]) {
    for (const entry of extract(root)) {
      const { msgctxt = "", msgid } = entry;
      translations[msgctxt] ??= {};
      translations[msgctxt][msgid] = mergeEntries(translations[msgctxt][msgid], entry);
    }
  }
  const headers = {
    "Project-Id-Version": "Parapet",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
  };
  return { charset: "utf-8", headers, translations };
}
