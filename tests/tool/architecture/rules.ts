/** The structural rules of src/. Each returns one message for each violation. */
import {
  type Dependency,
  type Edge,
  findCycles,
  getDirectoryEdges,
  getModuleEdges,
  listDependencies,
  listIdentifiers,
  listIncludes,
  listUndeclaredSymbols,
  type Sources,
  stripCommentsAndLiterals,
} from "./dependency_graph.ts";

/** The directories of src/ that each may use directly. It may also use whatever those may. */
const LOWER_LAYERS: Record<string, string[]> = {
  base: [],
  job: ["base"],
  game: ["base"],
  defense: ["game", "job"],
  invaders: ["game"],
  run: ["defense", "invaders"],
  bot: ["run"],
  art: ["defense"],
  model: ["art"],
  sound: ["defense", "invaders"],
  scene: ["run", "model"],
  render: ["scene"],
  ui: ["bot", "scene", "sound"],
  app: ["ui"],
  features: ["app"],
  web: ["features", "render"],
  cli: ["bot", "model"],
};

/** The simulations compute in integers, so that every machine gets the same result. */
const INTEGER_LAYERS = ["game", "defense", "invaders"];

/** System headers that only some layers may include. */
const RESTRICTED_HEADERS: [pattern: RegExp, layers: string[]][] = [
  [/^GLES3\//, ["render", "web"]],
  [/^(microhttpd|sqlite3|zlib|pthread|unistd|sys\/)/, ["cli"]],
  [/^math\.h$/, Object.keys(LOWER_LAYERS).filter((layer) => !INTEGER_LAYERS.includes(layer))],
];

const CLOCK_CALL = /(?<![.\w]|->)(time|clock|clock_gettime|timespec_get|localtime(_r)?|mktime)\(/g;

/** A feature directory, as opposed to the composition root in features/features.c. */
const FEATURE_FILE = /^features\/\w+\//;

/** The App, the struct of all its services, and the parts that only the App uses. */
const APP_INTERNALS = /^app\/(\w+\.[ch]$|routing\/)/;

const getLayer = (path: string): string => path.split("/")[0] ?? "";

const mayUse = (user: string, used: string): boolean =>
  user === used || (LOWER_LAYERS[user] ?? []).some((layer) => mayUse(layer, used));

const describeDependency = ({ from, cause }: Dependency): string => `${from}: ${cause}`;

const describeCycle = (cycle: Edge[]): string =>
  cycle.map(({ from, dependency }) => `${from} (${describeDependency(dependency)})`).join(" -> ");

/** Lists the uses of an identifier that matches `pattern`, in the files that `isChecked` selects. */
function findIdentifiers(
  sources: Sources,
  isChecked: (path: string) => boolean,
  pattern: RegExp,
): string[] {
  return [...sources]
    .filter(([path]) => isChecked(path))
    .flatMap(([path, text]) =>
      [...listIdentifiers(text)]
        .filter((name) => pattern.test(name))
        .map((name) => `${path}: ${name}`),
    );
}

export const findModuleCycles = (sources: Sources): string[] =>
  findCycles(getModuleEdges(listDependencies(sources))).map(describeCycle);

export const findDirectoryCycles = (sources: Sources): string[] =>
  findCycles(getDirectoryEdges(listDependencies(sources))).map(describeCycle);

export const findUpwardDependencies = (sources: Sources): string[] =>
  listDependencies(sources)
    .filter(({ from, to }) => !mayUse(getLayer(from), getLayer(to)))
    .map(describeDependency);

export const findRestrictedHeaders = (sources: Sources): string[] =>
  [...sources].flatMap(([path, text]) =>
    listIncludes(text, "<>")
      .filter((header) =>
        RESTRICTED_HEADERS.some(
          ([pattern, layers]) => pattern.test(header) && !layers.includes(getLayer(path)),
        ),
      )
      .map((header) => `${path}: #include <${header}>`),
  );

export const findSymbolsWithoutOwnHeader = (sources: Sources): string[] =>
  listUndeclaredSymbols(sources).map(([symbol, path]) => `${path}: ${symbol}`);

/** Only direct uses need checking: an indirect one would close a directory cycle. */
export const findFeatureUsesOfApp = (sources: Sources): string[] => [
  ...listDependencies(sources)
    .filter(({ from, to }) => FEATURE_FILE.test(from) && APP_INTERNALS.test(to))
    .map(describeDependency),
  ...findIdentifiers(sources, (path) => FEATURE_FILE.test(path), /^App(Services)?$/),
];

/** The page reads the time through its platform, which tests control. Date arithmetic is allowed. */
export const findClockReads = (sources: Sources): string[] =>
  [...sources]
    .filter(([path]) => getLayer(path) !== "cli")
    .flatMap(([path, text]) =>
      [...stripCommentsAndLiterals(text).matchAll(CLOCK_CALL)].map(([call]) => `${path}: ${call})`),
    );

export const findStorageUsesOfView = (sources: Sources): string[] =>
  findIdentifiers(sources, (path) => path.startsWith("app/storage/"), /^(View$|view_|html_|ui_)/);

/** A job is exempt: it plays a private copy of a run. */
export const findCommandsOutsideSession = (sources: Sources): string[] =>
  findIdentifiers(
    sources,
    (path) => /^(app|features|web)\//.test(path) && !/(^app\/session\/session|_job)\.c$/.test(path),
    /^run_apply_command(_metered)?$/,
  );
