/** The pseudo-locale: English that is accented, about 35% longer and bracketed. */
import type { Catalog } from "gettext-parser";
import { listEntries } from "./extract.ts";
import { splitAtMarkup } from "./syntax.ts";

export const PSEUDO_LANGUAGE = "en-XA";

/** Every vowel is replaced. All of these are in the interface's font, so widths are realistic. */
export const ACCENTS = Object.fromEntries(
  [..."aeiouycnAEIOUYCN"].map((letter, i) => [letter, "áéîöûýçñÅÉÎÖÛÝÇÑ"[i]]),
);

const GROWTH = 0.35;

/** Lengthens words by doubling letters, evenly spread. The brackets count toward the growth. */
export function pseudoTranslate(text: string): string {
  const parts = splitAtMarkup(text);
  const literalText = parts.filter((_, i) => i % 2 === 0).join("");
  const letterCount = literalText.match(/[a-z]/gi)?.length ?? 0;
  const extraCount = Math.max(Math.round(literalText.length * GROWTH) - "«»".length, 0);
  let remainder = 0;
  const replaceLetter = (letter: string): string => {
    remainder += extraCount;
    const isDoubled = remainder >= letterCount;
    if (isDoubled) remainder -= letterCount;
    const accented = ACCENTS[letter] ?? letter;
    return isDoubled ? accented + accented.toLowerCase() : accented;
  };
  const translate = (part: string, i: number) =>
    i % 2 ? part : part.replace(/[a-z]/gi, replaceLetter);
  return `«${parts.map(translate).join("")}»`;
}

/** Returns a complete translation of `template`. */
export function createPseudoCatalog(template: Catalog): Catalog {
  const catalog = structuredClone(template);
  catalog.headers.Language = PSEUDO_LANGUAGE.replace("-", "_");
  catalog.headers["Plural-Forms"] = "nplurals=2; plural=(n != 1);";
  for (const entry of listEntries(catalog))
    entry.msgstr = [entry.msgid, entry.msgid_plural]
      .filter((form) => form !== undefined)
      .map(pseudoTranslate);
  return catalog;
}
