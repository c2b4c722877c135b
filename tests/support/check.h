/* cmocka, preceded by the standard headers that it requires. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Declares a test function, for `cmocka_unit_test(name)`. */
#define TEST(name) static void name(void **)

/* Fails the test, printing both strings, unless `text` contains `substring`. */
#define assert_contains(text, substring) check_contains((text), (substring), __FILE__, __LINE__)

void check_contains(const char *text, const char *substring, const char *file, int line);
