/** Finds the calls of the message macros in C source text. */

/** The macros of src/base/i18n.h, by the names of their leading string parameters. */
export const MACROS = new Map(
  Object.entries({
    "_ N_ MSG TR": ["msgid"],
    "C_ NC_ MSGC TRC": ["msgctxt", "msgid"],
    "MSGN TRN": ["msgid", "msgid_plural"],
    "MSGCN TRCN": ["msgctxt", "msgid", "msgid_plural"],
  }).flatMap(([names, parameters]) => names.split(" ").map((name) => [name, parameters] as const)),
);

/** Comments, literals, identifiers and single punctuation characters. */
const C_TOKEN =
  /\/\*.*?\*\/|\/\/[^\n]*|"(?:\\.|[^"\\])*"|\d[\w.']*|'(?:\\.|[^'\\])*'|\w+|[^\s\\]/gs;

/** One use of a macro of MACROS. */
export interface MacroCall {
  macro: string;
  line: number;
  /** By parameter name. A value is undefined if the argument is not a string literal. */
  strings: Record<string, string | undefined>;
  /** The last TRANSLATORS comment since the previous call. */
  comment?: string;
  /** The tokens of each ARG_*() argument. */
  messageArguments: string[][];
}

/** Splits the tokens after the "(" at `start` into arguments. */
function readArguments(tokens: RegExpExecArray[], start: number): string[][] {
  const callArguments: string[][] = [[]];
  for (let i = start + 1, depth = 0; i < tokens.length; i++) {
    const [token] = tokens[i] as RegExpExecArray;
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token) && depth-- === 0) break;
    if (token === "," && depth === 0) callArguments.push([]);
    else callArguments.at(-1)?.push(token);
  }
  return callArguments;
}

/** Returns undefined unless `tokens` are all string literals. */
function readLiteral(tokens: string[] = []): string | undefined {
  if (tokens.length === 0 || !tokens.every((token) => token.startsWith('"'))) return undefined;
  const decodeEscape = (_: string, character: string) =>
    ({ n: "\n", t: "\t" })[character] ?? character;
  return tokens.map((token) => token.slice(1, -1).replace(/\\(.)/g, decodeEscape)).join("");
}

const isComment = (token: string) => /^\/[*/]/.test(token);

/** Every call of a message macro in `source`, in order. */
export function* findCalls(source: string): Generator<MacroCall> {
  const allTokens = [...source.matchAll(C_TOKEN)];
  const tokens = allTokens.filter(([token]) => !isComment(token));
  const comments = allTokens.filter(([token]) => /^\/[*/] TRANSLATORS:/.test(token));
  for (const [i, { 0: macro, index }] of tokens.entries()) {
    const parameters = MACROS.get(macro);
    if (!parameters || tokens[i + 1]?.[0] !== "(") continue;
    const callArguments = readArguments(tokens, i + 1);
    const strings = parameters.map((name, at) => [name, readLiteral(callArguments[at])]);
    const isPlural = parameters.includes("msgid_plural");
    let comment: string | undefined;
    while (comments[0] && comments[0].index < index) comment = comments.shift()?.[0];
    yield {
      macro,
      line: source.slice(0, index).split("\n").length,
      strings: Object.fromEntries(strings),
      comment: comment?.replace(/^\/[*/] | ?\*\/$/g, "").replace(/\n\s*\* ?/g, " "),
      messageArguments: callArguments.slice(parameters.length + (isPlural ? 1 : 0)),
    };
  }
}

/** Turns 10'000 into 10000, outside comments and strings. */
export function removeDigitSeparators(source: string): string {
  return source.replace(C_TOKEN, (token) =>
    /^\d/.test(token) ? token.replaceAll("'", "") : token,
  );
}
