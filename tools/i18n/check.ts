/** Checks that messages, their arguments and their translations agree. */
import type { Catalog, Entry } from "gettext-parser";
import { findCalls, type MacroCall } from "./c_source.ts";
import { listEntries } from "./extract.ts";
import { findElements, findPlaceholders, hasBalancedTags, STANDARD_ELEMENTS } from "./syntax.ts";

function subtract(names: string[], others: string[]): string[] {
  return names.filter((name) => !others.includes(name));
}

function* checkCall({ macro, strings, messageArguments }: MacroCall): Generator<string> {
  if (Object.values(strings).includes(undefined))
    return yield `${macro}() needs string literals, or xgettext cannot extract them`;
  const forms = [strings.msgid, strings.msgid_plural].filter((form) => form !== undefined);
  if (!forms.every((form) => hasBalancedTags(form))) yield "tags are not balanced";
  // A marked string receives its arguments elsewhere, through MSG_FROM().
  if (macro === "N_" || macro === "NC_") return;

  const placeholders = findPlaceholders(forms.join(" "));
  const elements = findElements(forms.join(" "));
  if (/^(_|C_|TR.*)$/.test(macro) && elements.length > 0)
    yield `${macro}() gives plain text, so it cannot hold <${elements[0]}>`;
  const values: string[] = [];
  const declaredElements: string[] = [];
  for (const [argumentMacro, , name] of messageArguments) {
    if (!argumentMacro?.startsWith("ARG_")) return yield "every argument must be an ARG_*() call";
    // A macro without parameters, such as ARG_SPOKEN, defines the element of its own name.
    if (!name) declaredElements.push(argumentMacro.replace("ARG_", "").toLowerCase());
    else (argumentMacro === "ARG_ELEMENT" ? declaredElements : values).push(name.slice(1, -1));
  }
  const implicitValues = forms.length > 1 ? ["count"] : [];
  for (const name of subtract(placeholders, [...values, ...implicitValues]))
    yield `{${name}} has no argument`;
  for (const name of subtract(values, placeholders)) yield `argument "${name}" has no placeholder`;
  for (const name of subtract(elements, [...declaredElements, ...STANDARD_ELEMENTS]))
    yield `<${name}> has no ARG_ELEMENT`;
  for (const name of subtract(declaredElements, elements)) yield `element "${name}" has no tag`;
}

/** Returns one line for each error in the C file at `path`, whose text is `source`. */
export function checkSource(path: string, source: string): string[] {
  return [...findCalls(source)].flatMap((call) =>
    [...checkCall(call)].map((error) => `${path}:${call.line}: ${error}`),
  );
}

function* checkTranslation({ msgid, msgid_plural }: Entry, translation: string): Generator<string> {
  const source = `${msgid} ${msgid_plural ?? ""}`;
  const expected = findPlaceholders(source);
  const actual = findPlaceholders(translation);
  // A plural form that stands for a single number may spell it out.
  const optional = msgid_plural ? ["count"] : [];
  for (const name of subtract(expected, [...actual, ...optional])) yield `{${name}} is missing`;
  for (const name of subtract(actual, [...expected, ...optional])) yield `{${name}} is unknown`;
  const elements = findElements(source);
  if (findElements(translation).sort().join() !== elements.toSorted().join())
    yield "the tags differ from those of the source";
  else if (!hasBalancedTags(translation, elements)) yield "tags are not balanced";
}

/** Returns one line for each error in the parsed PO file at `path`. */
export function checkCatalog(path: string, catalog: Catalog): string[] {
  return listEntries(catalog).flatMap((entry) =>
    entry.msgstr
      .filter((translation) => translation !== "")
      .flatMap((translation) => [...checkTranslation(entry, translation)])
      .map((error) => `${path}: ${JSON.stringify(entry.msgid)}: ${error}`),
  );
}
