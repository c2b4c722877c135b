/** Checks the structure of src/, and that each check detects a violation in a small example. */
import assert from "node:assert/strict";
import { suite, test } from "node:test";
import {
  listDefinitions,
  listDependencies,
  readSources,
  type Sources,
} from "./architecture/dependency_graph.ts";
import * as rules from "./architecture/rules.ts";

const sources = readSources("src");

const makeSources = (files: Record<string, string>): Sources => new Map(Object.entries(files));

suite("src/", () => {
  const checks = {
    "has no cycle between modules": rules.findModuleCycles,
    "has no cycle between directories": rules.findDirectoryCycles,
    "has no dependency on a higher layer": rules.findUpwardDependencies,
    "includes restricted system headers only in their layers": rules.findRestrictedHeaders,
    "reads a clock only in the tool": rules.findClockReads,
    "declares each external symbol in its module's header": rules.findSymbolsWithoutOwnHeader,
    "gives no feature access to the App": rules.findFeatureUsesOfApp,
    "displays nothing from the storage layer": rules.findStorageUsesOfView,
    "applies the page's commands only through the session": rules.findCommandsOutsideSession,
  };
  for (const [name, findViolations] of Object.entries(checks))
    test(name, () => {
      const violations = findViolations(sources);
      assert.deepEqual(violations, []);
    });

  test("is parsed: a known call is found, and every .c file defines an external symbol", () => {
    assert.ok(
      listDependencies(sources).some(
        ({ from, to, cause }) =>
          from === "app/session/session.c" && to === "run/run.c" && cause === "run_apply_command",
      ),
    );
    const filesWithoutSymbols = [...sources]
      .filter(([path, text]) => path.endsWith(".c") && !listDefinitions(text).external.length)
      .map(([path]) => path);
    assert.deepEqual(filesWithoutSymbols, []);
  });
});

suite("the checks", () => {
  test("find the functions and variables that a file defines", () => {
    const text = `
#define GENERATED(name) \\
int name(void) {}
typedef struct { int field; } Pair;
struct Opaque { int field; };
extern const int DECLARED;
static void declared_only(void);
constexpr int LIMIT = 3;
static const char *const NAMES[] = {"void quoted(void) {}"};
/* void commented(void) {} */
const Pair TABLE[LIMIT] = {};
int counter;
static int helper(int (*callback)(int)) {
    int local = 1;
}
[[nodiscard]] const char *
wrapped(int first,
        int second) {
}`;
    assert.deepEqual(listDefinitions(text), {
      external: ["TABLE", "counter", "wrapped"],
      internal: ["LIMIT", "NAMES", "helper"],
    });
  });

  test("detect a cycle of includes that passes through a .c file", () => {
    const files = {
      "run/a.h": '#include "run/b.h"',
      "run/b.h": '#include "run/c.h"',
      "run/c.h": "",
    };
    assert.deepEqual(rules.findModuleCycles(makeSources(files)), []);
    assert.deepEqual(
      rules.findModuleCycles(makeSources({ ...files, "run/c.c": '#include "run/a.h"' })),
      [
        'run/a (run/a.h: #include "run/b.h") -> run/b (run/b.h: #include "run/c.h") -> ' +
          'run/c (run/c.c: #include "run/a.h")',
      ],
    );
  });

  test("detect a cycle of calls behind a shared header", () => {
    const example = makeSources({
      "run/shared.h": "",
      "run/a.c": '#include "run/shared.h"\nvoid a_step(void) { b_step(); }',
      "run/b.c": '#include "run/shared.h"\nvoid b_step(void) { register_callback(a_step); }',
    });
    assert.deepEqual(rules.findModuleCycles(example), [
      "run/a (run/a.c: b_step) -> run/b (run/b.c: a_step)",
    ]);
    assert.deepEqual(rules.findSymbolsWithoutOwnHeader(example), [
      "run/a.c: a_step",
      "run/b.c: b_step",
    ]);
  });

  test("do not mistake a comment, a string, a member or a static function for a call", () => {
    const example = makeSources({
      "run/a.c": "void step(void) { b_step(); }",
      "run/b.c": 'void b_step(T *t) { /* step() */ puts("step"); t->step(); t[0].step(); }',
      "run/c.c": "static void step(void) {}\nvoid c_step(void) { step(); }",
    });
    assert.deepEqual(listDependencies(example), [
      { from: "run/a.c", to: "run/b.c", cause: "b_step" },
    ]);
  });

  test("detect a cycle between directories whose modules have none", () => {
    const siblings = makeSources({
      "features/a/x/one.c": '#include "features/b/two.h"',
      "features/b/three.c": '#include "features/a/y/four.h"',
    });
    const parentAndChild = makeSources({
      "run/one.c": '#include "run/script/two.h"',
      "run/script/three.c": '#include "run/four.h"',
    });
    for (const example of [siblings, parentAndChild]) {
      assert.deepEqual(rules.findModuleCycles(example), []);
      assert.equal(rules.findDirectoryCycles(example).length, 1);
    }
  });

  test("detect an include or a call that points up the layers", () => {
    const example = makeSources({
      "defense/a.c": '#include "base/b.h"\n#include "scene/c.h"\nvoid a(void) { ui_draw(); }',
      "ui/d.c": "void ui_draw(void) {}",
    });
    assert.deepEqual(rules.findUpwardDependencies(example), [
      'defense/a.c: #include "scene/c.h"',
      "defense/a.c: ui_draw",
    ]);
  });

  test("let the host implement the platform, and nothing else of a lower layer", () => {
    const example = makeSources({
      "app/platform/platform.h": "void platform_draw(void);",
      "app/a.c": "void a(void) { platform_draw(); page_start(); }",
      "web/page.c": "void platform_draw(void) {}\nvoid page_start(void) {}",
    });
    assert.deepEqual(rules.findUpwardDependencies(example), ["app/a.c: page_start"]);
  });

  test("detect a restricted system header", () => {
    const text = "#include <math.h>\n#include <unistd.h>\n#include <string.h>";
    assert.deepEqual(
      rules.findRestrictedHeaders(makeSources({ "defense/a.c": text, "cli/b.c": text })),
      ["defense/a.c: #include <math.h>", "defense/a.c: #include <unistd.h>"],
    );
  });

  test("detect a clock read", () => {
    const text = "void a(void) { gmtime_r(&seconds, &date); time(nullptr); }";
    assert.deepEqual(rules.findClockReads(makeSources({ "run/a.c": text, "cli/b.c": text })), [
      "run/a.c: time()",
    ]);
  });

  test("detect a feature that uses the App, and allow the composition root to", () => {
    const text = '#include "app/app_services.h"\n#include "app/session/session.h"';
    const example = makeSources({
      "features/features.c": text,
      "features/a/a.c": text,
      "features/b/b.h": "typedef struct App App;",
    });
    assert.deepEqual(rules.findFeatureUsesOfApp(example), [
      'features/a/a.c: #include "app/app_services.h"',
      "features/b/b.h: App",
    ]);
  });

  test("detect a notice in the storage layer", () => {
    const example = makeSources({ "app/storage/a.c": "void a(void) { view_show_error(); }" });
    assert.deepEqual(rules.findStorageUsesOfView(example), ["app/storage/a.c: view_show_error"]);
  });

  test("detect a command that bypasses the session", () => {
    const text = "void a(void) { run_apply_command(); }";
    const example = makeSources({ "app/session/session.c": text, "features/a/a.c": text });
    assert.deepEqual(rules.findCommandsOutsideSession(example), [
      "features/a/a.c: run_apply_command",
    ]);
  });
});
