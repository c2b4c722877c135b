/* The plural rule of a gettext catalog: a C expression in `n`, such as "n != 1", whose value is the
 * index of a plural form. */
#pragma once

#include <stdint.h>

/* Evaluates `expression`, which ends at a semicolon, a newline or a NUL, and writes its value to
 * `form_index`. Returns false if it is malformed or nested too deeply, which does not depend on
 * `n`. Division by zero gives 0. */
[[nodiscard]] bool plural_rule_evaluate(const char *expression, uint64_t n, uint64_t *form_index);
