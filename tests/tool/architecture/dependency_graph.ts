/**
 * Extracts the dependencies between C files from their text, without compiling them. It relies on
 * clang-format's layout: a file-scope definition starts in the first column.
 */
import { globSync, readFileSync } from "node:fs";

/** The text of each .c and .h file, by its path relative to src/. */
export type Sources = Map<string, string>;

export interface Dependency {
  from: string;
  to: string;
  /** The #include line, or the external function or variable that `from` uses. */
  cause: string;
}

export interface Edge {
  from: string;
  to: string;
  dependency: Dependency;
}

/** The application's port. It declares functions that a higher layer, the host, implements. */
const PORT_HEADER = "app/platform/platform.h";

const COMMENT_OR_LITERAL = /\/\*.*?\*\/|\/\/[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gs;
const DIRECTIVE = /^#(?:\\\n|[^\n])*/gm;
const ATTRIBUTE = /\[\[.*?\]\]\s*/g;

export function readSources(directory: string): Sources {
  const paths = globSync("**/*.[ch]", { cwd: directory }).sort();
  return new Map(paths.map((path) => [path, readFileSync(`${directory}/${path}`, "utf8")]));
}

/** Returns the path without its extension, which a .c file shares with its header. */
export const getModule = (path: string): string => path.replace(/\.[ch]$/, "");

export const stripCommentsAndLiterals = (text: string): string =>
  text.replace(COMMENT_OR_LITERAL, " ");

/** Returns each path in an #include with these delimiters. */
export function listIncludes(text: string, delimiters: '""' | "<>"): string[] {
  const pattern = new RegExp(`^#\\s*include ${delimiters[0]}(.+?)${delimiters[1]}`, "gm");
  return [...text.matchAll(pattern)].map(([, path = ""]) => path);
}

/** Returns the identifiers of the code, without those of comments, strings and member accesses. */
export function listIdentifiers(text: string): Set<string> {
  const code = stripCommentsAndLiterals(text).replace(/^#\s*include.*/gm, "");
  return new Set(code.match(/(?<![.\w]|->)[A-Za-z_]\w*/g));
}

/** Returns the names of the functions and variables that `text` defines at file scope. */
export function listDefinitions(text: string): { external: string[]; internal: string[] } {
  const code = stripCommentsAndLiterals(text).replace(DIRECTIVE, "").replace(ATTRIBUTE, "");
  const definitions = { external: [] as string[], internal: [] as string[] };
  for (const [, head = "", end] of code.matchAll(/^([A-Za-z_][^;={}]*)([;={])/gm)) {
    if (/^(typedef|extern|static_assert)\b/.test(head)) continue;
    const isFunction = head.includes("(");
    if (isFunction ? end !== "{" : end === "{" || /^(struct|union|enum) \w+$/.test(head)) continue;
    const name = head.match(isFunction ? /[\s*](\w+)\(/ : /[\s*](\w+)\s*(\[.*\])?\s*$/s)?.[1];
    if (name) definitions[/^(static|constexpr)\b/.test(head) ? "internal" : "external"].push(name);
  }
  return definitions;
}

/** Returns the .c file that defines each external symbol, or the port's header for one of its own. */
function mapSymbolsToFiles(sources: Sources): Map<string, string> {
  const portSymbols = listIdentifiers(sources.get(PORT_HEADER) ?? "");
  const files = new Map<string, string>();
  for (const [path, text] of sources) {
    if (!path.endsWith(".c")) continue;
    for (const symbol of listDefinitions(text).external)
      files.set(symbol, portSymbols.has(symbol) ? PORT_HEADER : path);
  }
  return files;
}

/** Returns each external symbol that neither its own module's header nor the port declares. */
export function listUndeclaredSymbols(sources: Sources): [symbol: string, path: string][] {
  return [...mapSymbolsToFiles(sources)].filter(
    ([symbol, path]) =>
      symbol !== "main" && !listIdentifiers(sources.get(`${getModule(path)}.h`) ?? "").has(symbol),
  );
}

/** Returns every include and every use of an external symbol between two modules. */
export function listDependencies(sources: Sources): Dependency[] {
  const symbolFiles = mapSymbolsToFiles(sources);
  const dependencies: Dependency[] = [];
  for (const [from, text] of sources) {
    for (const to of listIncludes(text, '""'))
      dependencies.push({ from, to, cause: `#include "${to}"` });
    const internalNames = new Set(listDefinitions(text).internal);
    for (const symbol of listIdentifiers(text).difference(internalNames)) {
      const to = symbolFiles.get(symbol);
      if (to) dependencies.push({ from, to, cause: symbol });
    }
  }
  return dependencies.filter(({ from, to }) => getModule(from) !== getModule(to));
}

export const getModuleEdges = (dependencies: Dependency[]): Edge[] =>
  dependencies.map((dependency) => ({
    from: getModule(dependency.from),
    to: getModule(dependency.to),
    dependency,
  }));

/**
 * Returns the edges between the parts of each directory. Each subdirectory, with all that is below
 * it, is one part, named "a/b/". The directory's own files are another, named "a/*".
 */
export function getDirectoryEdges(dependencies: Dependency[]): Edge[] {
  return dependencies.flatMap((dependency) => {
    const from = dependency.from.split("/").slice(0, -1);
    const to = dependency.to.split("/").slice(0, -1);
    if (from.join("/") === to.join("/")) return [];
    let depth = 0;
    while (from[depth] === to[depth]) depth++;
    const getPart = (names: string[]): string =>
      [...names.slice(0, depth), names[depth] ? `${names[depth]}/` : "*"].join("/");
    return [{ from: getPart(from), to: getPart(to), dependency }];
  });
}

/** Returns a shortest cycle through each node that lies on one, without repeating any. */
export function findCycles(edges: Edge[]): Edge[][] {
  const outgoing = Map.groupBy(edges, ({ from }) => from);
  const cycles: Edge[][] = [];
  const reportedNodes = new Set<string>();
  for (const start of outgoing.keys()) {
    if (reportedNodes.has(start)) continue;
    // A breadth-first search: iterating over a Map also visits the entries that are added to it.
    const paths = new Map<string, Edge[]>([[start, []]]);
    for (const [node, path] of paths) {
      const nextEdges = outgoing.get(node) ?? [];
      const closingEdge = nextEdges.find(({ to }) => to === start);
      if (closingEdge) {
        const cycle = [...path, closingEdge];
        for (const { from } of cycle) reportedNodes.add(from);
        cycles.push(cycle);
        break;
      }
      for (const edge of nextEdges) if (!paths.has(edge.to)) paths.set(edge.to, [...path, edge]);
    }
  }
  return cycles;
}
