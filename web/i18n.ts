/** Selects the language, fetches its catalog, and translates the static text of index.html. */
import type { Language } from "./locale_host.ts";

const ENGLISH: Language = { tag: "en", catalog: new Uint8Array() };

/** The longest available prefix of `requestedTag`, as in RFC 4647's lookup: "de-AT" finds "de". */
function findCatalogTag(requestedTag: string): string | undefined {
  const requested = `${requestedTag.toLowerCase()}-`;
  return Object.keys(FILES.catalogs)
    .filter((tag) => requested.startsWith(`${tag.toLowerCase()}-`))
    .sort((a, b) => b.length - a.length)[0];
}

/**
 * The page's own text includes why WebAssembly failed to load, so it cannot be looked up in C.
 * src/base/message_catalog.c describes the format. Throws if `catalog` is not an MO file.
 */
function readCatalog(catalog: Uint8Array): Map<string, string> {
  const view = new DataView(catalog.buffer, catalog.byteOffset, catalog.byteLength);
  const readWord = (offset: number) => view.getUint32(offset, true);
  if (readWord(0) !== 0x950412de) throw new TypeError("The catalog is not an MO file");
  const decoder = new TextDecoder();
  const readString = (tableOffset: number, index: number) => {
    const start = readWord(tableOffset + 8 * index + 4);
    return decoder.decode(catalog.subarray(start, start + readWord(tableOffset + 8 * index)));
  };
  const translations = new Map<string, string>();
  for (let i = 0; i < readWord(8); i++)
    translations.set(readString(readWord(12), i), readString(readWord(16), i));
  return translations;
}

/** Must select the same strings as extractFromPage() in tools/i18n/extract.ts. */
function translateDocument(translations: Map<string, string>): void {
  const translateNode = (node: Node | null) => {
    const msgid = node?.nodeValue?.trim();
    if (node && msgid) node.nodeValue = translations.get(msgid) ?? node.nodeValue;
  };
  for (const element of document.querySelectorAll("*")) {
    if (element.closest("[translate=no], noscript")) continue;
    for (const child of element.childNodes) if (child instanceof Text) translateNode(child);
    translateNode(element.getAttributeNode("aria-label"));
    if (element.matches("[name=description]")) translateNode(element.getAttributeNode("content"));
  }
}

/**
 * Applies the language that `?lang=` names to the document, and returns it. Call it before any panel
 * is written. The result is English if there is no such catalog or it cannot be fetched.
 */
export async function loadLanguage(): Promise<Language> {
  const tag = findCatalogTag(new URLSearchParams(location.search).get("lang") ?? "");
  if (!tag) return ENGLISH;
  try {
    const response = await fetch((FILES.catalogs[tag] as SiteFile).path);
    const catalog = new Uint8Array(await response.arrayBuffer());
    translateDocument(readCatalog(catalog));
    document.documentElement.lang = tag;
    return { tag, catalog };
  } catch (error) {
    console.warn(`The catalog for "${tag}" did not load:`, error);
    return ENGLISH;
  }
}
