/** Recognizes text in the pseudo-locale of tools/i18n/pseudo.ts, and text that escaped it. */
import type { Page } from "@playwright/test";
import { ACCENTS, PSEUDO_LANGUAGE } from "../../tools/i18n/pseudo.ts";

export const PSEUDO_QUERY = `?clock=manual&lang=${PSEUDO_LANGUAGE}`;

/**
 * Returns a pattern that matches the pseudo-translation of whatever `name` matches in English. A
 * RegExp may use anchors, alternatives and escapes, but no character classes or quantifiers.
 */
export function toPseudoPattern(name: string | RegExp, { exact = false } = {}): RegExp {
  const isText = typeof name === "string";
  const escaped = isText ? name.replace(/[^\w ]/g, "\\$&") : name.source;
  const source = (isText && exact ? `^${escaped}$` : escaped).replace(/\\.|[^|$]/g, (token) => {
    const accented = ACCENTS[token] ?? token;
    const pattern = /^[a-z]$/i.test(token)
      ? `[${token}${accented}]${accented.toLowerCase()}?`
      : token;
    return `${pattern}[«»]*`;
  });
  // Playwright matches a string without regard to case, unless it is exact.
  return new RegExp(source, isText && !exact ? "i" : "");
}

/** Runs in the page. Returns every string that is displayed or exposed to a screen reader. */
function collectStrings(): string[] {
  const ATTRIBUTES = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  const strings: string[] = [];
  const collectText = (element: Element): string => {
    // A letter key has the same label in every language.
    const isLetterKey = element.matches("kbd, .keycap") && /^[A-Z]$/.test(element.textContent);
    if (isLetterKey || element.matches("[translate=no], noscript")) return "";
    strings.push(...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ""));
    for (const selector of ["::before", "::after"]) {
      strings.push(getComputedStyle(element, selector).content.match(/^"(.*)"$/)?.[1] ?? "");
    }
    const text = [...element.childNodes]
      .map((node) => (node instanceof Element ? collectText(node) : node.nodeValue))
      .join("");
    // A message can span inline elements, and each digit of a counter has its own <i>.
    if (element.matches("i")) return text;
    if (element.matches("b, small, span, bdi")) return ` ${text} `;
    strings.push(text);
    return "";
  };
  strings.push(collectText(document.body));
  return strings.map((text) => text.replace(/\s+/g, " ").trim());
}

function isUntranslated(original: string): boolean {
  // Quoted pack keys and hexadecimal colors are the same in every language.
  const text = original.replace(/"[a-z-]+"|#[0-9a-f]{6}/g, "");
  let outsideMessages = text;
  while (/«[^«»]*»/.test(outsideMessages)) {
    outsideMessages = outsideMessages.replace(/«[^«»]*»/g, "");
  }
  // A translation has no plain vowel, so one inside the brackets is from an argument.
  const hasEnglishWord = /[a-z]/i.test(outsideMessages) || /[aeiouy]/i.test(text);
  // The pseudo-locale writes 1.234,56. Inside a message, "16.4" can also be a version.
  const hasEnglishNumber = /\d,\d{3}(?!\d)/.test(text) || /\d\.\d\d?(?!\d)/.test(outsideMessages);
  return hasEnglishWord || hasEnglishNumber || /\{\w+\}/.test(text);
}

/** Returns the strings that bypassed gettext or Intl. `userText` must appear as it was typed. */
export async function findUntranslatedText(page: Page, userText: string[] = []): Promise<string[]> {
  const longestFirst = userText.toSorted((a, b) => b.length - a.length);
  const removeUserText = (text: string) =>
    longestFirst.reduce((rest, typed) => rest.replaceAll(typed, ""), text);
  const strings = new Set(await page.evaluate(collectStrings));
  return [...strings].filter((text) => isUntranslated(removeUserText(text)));
}
