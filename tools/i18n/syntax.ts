/** The syntax of a message, which src/base/i18n.h defines: {placeholders} and <tags>. */

const PLACEHOLDER = /\{([a-z][a-z0-9_]*)\}/g;
const END_TAG = /<\/([a-z][a-z0-9_]*)>/g;

/** Elements that a message may use without an ARG_ELEMENT. */
export const STANDARD_ELEMENTS = ["b", "small"];

function findNames(text: string, pattern: RegExp): string[] {
  return [...new Set(text.matchAll(pattern).map(([, name = ""]) => name))];
}

export function findPlaceholders(text: string): string[] {
  return findNames(text, PLACEHOLDER);
}

/** A start tag without an end tag is literal text, as in "build <tower>". */
export function findElements(text: string): string[] {
  return findNames(text, END_TAG);
}

/** Splits `text` so that the odd items are its placeholders and the tags of `elements`. */
export function splitAtMarkup(text: string, elements = findElements(text)): string[] {
  const tags = [...STANDARD_ELEMENTS, ...elements].join("|");
  return text.split(new RegExp(`(\\{[a-z][a-z0-9_]*\\}|</?(?:${tags})>)`));
}

/** Whether the tags of `elements` and the standard elements nest properly in `text`. */
export function hasBalancedTags(text: string, elements = findElements(text)): boolean {
  const openTags: string[] = [];
  for (const [index, part] of splitAtMarkup(text, elements).entries()) {
    if (index % 2 === 0 || part.startsWith("{")) continue;
    if (!part.startsWith("</")) openTags.push(part);
    else if (openTags.pop() !== part.replace("/", "")) return false;
  }
  return openTags.length === 0;
}
