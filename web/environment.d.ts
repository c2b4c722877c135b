/** What tools/build-site.ts defines. */

interface SiteFile {
  path: string;
  size: number;
}

declare const FILES: Record<"module" | "jobWorker" | "audioWorklet", SiteFile> & {
  /** GNU MO files, by BCP 47 language tag. */
  catalogs: Record<string, SiteFile>;
};

/** The Keyboard Map API, which only Chromium has, and only in a secure context. */
interface Navigator {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}
