#include "support/check.h"

#include <string.h>

void check_contains(const char *text, const char *substring, const char *file, int line) {
    if (text && strstr(text, substring)) return;
    print_error("\"%s\" is not in \"%s\"\n", substring, text ? text : "(null)");
    _fail(file, line);
}
