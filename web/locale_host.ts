/** The Intl side of src/base/locale_format.h. It uses no DOM, so that a Worker can run it too. */
import {
  type Exports,
  LIST_STYLE_AND,
  LIST_STYLE_OR,
  LIST_STYLE_PLAIN,
  type ListStyle,
  LOCALE_STYLE_COMPACT,
  LOCALE_STYLE_DATE,
  LOCALE_STYLE_DAYS_AGO,
  LOCALE_STYLE_DURATION,
  LOCALE_STYLE_HOURS_AGO,
  LOCALE_STYLE_MINUTES_AGO,
  LOCALE_STYLE_NUMBER,
  LOCALE_STYLE_PERCENT,
  type LocaleHostImports,
  type LocaleStyle,
} from "#bindings";
import { encodeText } from "./wasm/memory.ts";

export interface Language {
  /** A BCP 47 tag. */
  tag: string;
  /** A GNU MO file. It is empty for English. */
  catalog: Uint8Array;
}

type Formatter = (value: number) => string;

/**
 * The pseudo-locale formats in Greek, whose separators and letters differ from English, so that a
 * number or a date that bypasses Intl is visible.
 */
const FORMAT_LOCALES: Record<string, string> = { "en-XA": "el" };

/** C writes integers under 1,000 itself, so all digits must be Latin. */
const LATIN_DIGITS = { numberingSystem: "latn" };

function createNumberFormatter(locale: string, options: Intl.NumberFormatOptions) {
  return new Intl.NumberFormat(locale, { ...LATIN_DIGITS, ...options }).format;
}

function createDurationFormatter(locale: string): Formatter {
  if (!Intl.DurationFormat) return () => "";
  const options = { ...LATIN_DIGITS, minutes: "numeric", seconds: "2-digit" } as const;
  const format = new Intl.DurationFormat(locale, options);
  return (total) => format.format({ minutes: Math.floor(total / 60), seconds: total % 60 });
}

function createDateFormatter(locale: string): Formatter {
  const fields = { day: "numeric", month: "short", year: "numeric" } as const;
  const format = new Intl.DateTimeFormat(locale, { ...LATIN_DIGITS, ...fields, timeZone: "UTC" });
  return (date) => {
    const time = Date.UTC(Math.floor(date / 10000), (Math.floor(date / 100) % 100) - 1, date % 100);
    if (locale !== "en") return format.format(time);
    // The source language puts the day first. "en-GB" does too, but abbreviates "Sept".
    const parts = format.formatToParts(time);
    return Object.keys(fields)
      .map((field) => parts.find(({ type }) => type === field)?.value)
      .join(" ");
  };
}

function createTimeAgoFormatter(locale: string, unit: Intl.RelativeTimeFormatUnit) {
  const format = new Intl.RelativeTimeFormat(`${locale}-u-nu-latn`);
  return (count: number) => format.format(-count, unit);
}

const FORMATTER_FACTORIES: Record<LocaleStyle, (locale: string) => Formatter> = {
  [LOCALE_STYLE_NUMBER]: (locale) => createNumberFormatter(locale, { maximumFractionDigits: 2 }),
  [LOCALE_STYLE_COMPACT]: (locale) =>
    createNumberFormatter(locale, {
      notation: "compact",
      minimumSignificantDigits: 3,
      maximumSignificantDigits: 3,
    }),
  [LOCALE_STYLE_PERCENT]: (locale) => {
    const format = createNumberFormatter(locale, { style: "percent" });
    return (percent) => format(percent / 100);
  },
  [LOCALE_STYLE_DURATION]: createDurationFormatter,
  [LOCALE_STYLE_DATE]: createDateFormatter,
  [LOCALE_STYLE_MINUTES_AGO]: (locale) => createTimeAgoFormatter(locale, "minute"),
  [LOCALE_STYLE_HOURS_AGO]: (locale) => createTimeAgoFormatter(locale, "hour"),
  [LOCALE_STYLE_DAYS_AGO]: (locale) => createTimeAgoFormatter(locale, "day"),
};

const LIST_OPTIONS: Record<ListStyle, Intl.ListFormatOptions> = {
  [LIST_STYLE_AND]: { type: "conjunction" },
  [LIST_STYLE_OR]: { type: "disjunction" },
  [LIST_STYLE_PLAIN]: { type: "unit", style: "short" },
};

/** Creates each Intl object on first use, since that is far slower than formatting with it. */
export function createLocaleImports({ tag }: Language): LocaleHostImports {
  const locale = FORMAT_LOCALES[tag] ?? tag;
  const formatters: Formatter[] = [];
  const listFormats: Intl.ListFormat[] = [];
  return {
    locale_host_format_value(style, value, append) {
      formatters[style] ??= FORMATTER_FACTORIES[style](locale);
      append(encodeText(formatters[style](value)));
    },
    locale_host_format_list(style, items, append) {
      // The source language has no serial comma.
      const listLocale = locale === "en" ? "en-GB" : locale;
      listFormats[style] ??= new Intl.ListFormat(listLocale, LIST_OPTIONS[style]);
      append(encodeText(listFormats[style].format(items.split("\x1f"))));
    },
  };
}

/** Call it before any other export of `wasm`. */
export function installLanguage(wasm: Exports, { tag, catalog }: Language): void {
  if (!wasm.language_install(catalog)) console.error(`The catalog for "${tag}" is malformed`);
}
