/** The part of gettext-parser that these tools use. The package has no types of its own. */
declare module "gettext-parser" {
  export interface Entry {
    msgctxt?: string;
    msgid: string;
    msgid_plural?: string;
    msgstr: string[];
    comments?: { extracted?: string; reference?: string; flag?: string };
  }

  export interface Catalog {
    charset: string;
    headers: Record<string, string>;
    /** By context, and then by msgid. */
    translations: Record<string, Record<string, Entry>>;
  }

  export const po: {
    parse(text: string | Buffer): Catalog;
    compile(catalog: Catalog): Buffer;
  };
}
