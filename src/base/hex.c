#include "base/hex.h"

#include <string.h>

bool hex_is_valid(const char *text, int count) {
    return (int)strspn(text, "0123456789abcdefABCDEF") == count && !text[count];
}

uint64_t hex_parse(const char *digits, int count) {
    uint64_t value = 0;
    for (; count--; digits++)
        value = value << 4 | (uint64_t)(*digits <= '9' ? *digits - '0' : (*digits & 7) + 9);
    return value;
}
