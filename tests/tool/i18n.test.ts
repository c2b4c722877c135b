/** Message extraction, the argument and translation checks, and the pseudo-locale. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findCalls } from "../../tools/i18n/c_source.ts";
import { checkSource } from "../../tools/i18n/check.ts";
import { compileCatalog } from "../../tools/i18n/compile.ts";
import { extractTemplate, listEntries, listSources } from "../../tools/i18n/extract.ts";
import { pseudoTranslate } from "../../tools/i18n/pseudo.ts";

const root = join(import.meta.dirname, "../..");
const template = extractTemplate(root);
const sources = listSources(root).map((path) => ({
  path,
  text: readFileSync(join(root, path), "utf8"),
}));

function findEntry(context: string, msgid: string) {
  return template.translations[context]?.[msgid];
}

test("every message in the sources matches its arguments", () => {
  assert.deepEqual(
    sources.flatMap(({ path, text }) => checkSource(path, text)),
    [],
  );
});

test("xgettext extracts every message in the sources", () => {
  const calls = sources.flatMap(({ text }) => [...findCalls(text)]);
  assert.ok(calls.length > 300);
  const missing = calls.filter(
    ({ strings }) => !findEntry(strings.msgctxt ?? "", strings.msgid ?? ""),
  );
  assert.deepEqual(missing, []);
});

test("the template has pack text, page text, plural forms and translator comments", () => {
  assert.equal(findEntry("Isles", "Needler")?.comments?.extracted, "towers/needler/name");
  assert.equal(findEntry("Isles", "Shock")?.comments?.extracted, "A damage type, as a label");
  for (const text of ["shock", "Tinker", "Overclock", "Draws faster.", "Thunderclap"])
    assert.ok(findEntry("Isles", text), text);
  assert.equal(findEntry("Isles", "balloon")?.msgid_plural, "balloons");
  assert.ok(findEntry("Maze", "Wave"), "a default term, as a label");
  assert.ok(findEntry("", "Raising the islands…"));
  assert.ok(findEntry("", "The board. Arrow keys move the cursor."));
  assert.equal(findEntry("", "Parapet"), undefined);
  const { extracted, flag } = findEntry("", "Next: {wave} {round}")?.comments ?? {};
  assert.match(extracted ?? "", /^TRANSLATORS: /);
  assert.equal(flag, "python-brace-format");
});

test("arguments that do not match the message are reported", () => {
  const cases: [source: string, expected: string[]][] = [
    ['TR("{a} " "{b}", ARG_INT("a", f(1, 2)), ARG_TEXT("b", ")"))', []],
    ['MSGN("{count} life", "{count} lives", lives[1\'000])', []],
    ['MSG("<spoken>a</spoken> <k>b</k> <tower> {", ARG_SPOKEN, ARG_ELEMENT("k", "b", ""))', []],
    ['/* TR("{a}") */ N_("{a}")', []],
    [
      'TR("{map}", ARG_TEXT("name", n))',
      ["{map} has no argument", 'argument "name" has no placeholder'],
    ],
    ['_("{count} lives")', ["{count} has no argument"]],
    ['TRN("a life", "{n} lives", 2)', ["{n} has no argument"]],
    ['MSG("<key>Q</key>")', ["<key> has no ARG_ELEMENT"]],
    ['MSG("Q", ARG_WIDE)', ['element "wide" has no tag']],
    ['MSG("<b>Q")', ["tags are not balanced"]],
    ['TR("<b>Q</b>")', ["TR() gives plain text, so it cannot hold <b>"]],
    ['MSG("Too big. " ADVICE)', ["MSG() needs string literals, or xgettext cannot extract them"]],
    ['MSG("{a}", argument)', ["every argument must be an ARG_*() call"]],
  ];
  for (const [source, expected] of cases) {
    const lines = expected.map((error) => `x.c:2: ${error}`);
    assert.deepEqual(checkSource("x.c", `\n${source};`), lines, source);
  }
});

test("a translation that does not match its source does not compile", () => {
  const compile = (translation: string) =>
    compileCatalog(
      "de.po",
      `msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n` +
        `msgid "<b>{total}</b> damage"\nmsgstr "${translation}"\n`,
    );
  assert.ok(compile("Schaden: <b>{total}</b>").includes("Schaden"));
  assert.throws(() => compile("<b>viel</b> Schaden"), /\{total\} is missing/);
  assert.throws(() => compile("<b>{total}</b> {was}"), /\{was\} is unknown/);
  assert.throws(() => compile("{total} Schaden"), /tags differ/);
  assert.throws(() => compile("</b>{total}<b> Schaden"), /not balanced/);
});

test("the pseudo-locale is about 35% longer and keeps placeholders and tags", () => {
  assert.equal(pseudoTranslate("<b>{total}</b> damage"), "«<b>{total}</b> dámágé»");
  const msgids = listEntries(template).map(({ msgid }) => msgid);
  const growth = msgids.map(pseudoTranslate).join("").length / msgids.join("").length;
  assert.ok(growth > 1.28 && growth < 1.4, `growth is ${growth}`);
});
