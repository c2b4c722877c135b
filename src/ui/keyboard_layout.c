#include "ui/keyboard_layout.h"

#include "base/integer_math.h"

#include <string.h>

constexpr int LETTER_COUNT = 26;

static const char *const PUNCTUATION_CODES[] = {
    "Backquote", "Minus", "Equal",  "BracketLeft", "BracketRight",  "Backslash", "Semicolon",
    "Quote",     "Comma", "Period", "Slash",       "IntlBackslash", "IntlRo",    "IntlYen",
};
static_assert(LETTER_COUNT + COUNT_OF(PUNCTUATION_CODES) == LAYOUT_KEY_COUNT);

/* Returns an index into KeyboardLayout.characters, or -1. */
static int find_key_index(const char *code) {
    if (strlen(code) == 4 && strncmp(code, "Key", 3) == 0 && code[3] >= 'A' && code[3] <= 'Z')
        return code[3] - 'A';
    for (int i = 0; i < COUNT_OF(PUNCTUATION_CODES); i++)
        if (strcmp(code, PUNCTUATION_CODES[i]) == 0) return LETTER_COUNT + i;
    return -1;
}

/* Returns whether `key` is one character from U+0021 to U+02FF, which ends the Latin blocks. */
static bool is_latin_character(const char *key) {
    unsigned char lead_byte = (unsigned char)key[0];
    if (lead_byte > ' ' && lead_byte < 0x7F) return strlen(key) == 1;
    return lead_byte >= 0xC2 && lead_byte <= 0xCB && strlen(key) == 2;
}

/* Converts the letters of ASCII and Latin-1, where the cases are 0x20 apart. */
static void convert_to_uppercase(char *character) {
    if (character[0] >= 'a' && character[0] <= 'z') character[0] -= 0x20;
    if (strcmp(character, "à") >= 0 && strcmp(character, "þ") <= 0 && strcmp(character, "÷") != 0)
        character[1] -= 0x20;
}

/* AZERTY and QWERTZ exchange these letters. Seeing one of a pair therefore implies the other, until
 * that is recorded too. Otherwise two keys would have the same label. */
static void infer_swapped_letter(KeyboardLayout *layout, int index) {
    static const char *const SWAPS[] = {"AQ", "QA", "WZ", "ZW", "YZ", "ZY"};
    for (int i = 0; i < COUNT_OF(SWAPS); i++) {
        char position = SWAPS[i][0], letter = SWAPS[i][1];
        char *other = layout->characters[letter - 'A'];
        if (index == position - 'A' && *layout->characters[index] == letter && !*other)
            *other = position;
    }
}

bool keyboard_layout_set_key(KeyboardLayout *layout, const char *code, const char *key) {
    int index = find_key_index(code);
    if (index < 0 || !is_latin_character(key)) return false;
    char character[sizeof layout->characters[0]] = {key[0], key[1]};
    convert_to_uppercase(character);
    if (strcmp(layout->characters[index], character) == 0) return false;
    memcpy(layout->characters[index], character, sizeof character);
    infer_swapped_letter(layout, index);
    return true;
}

const char *keyboard_layout_resolve_key(const KeyboardLayout *layout, const char *code) {
    int index = find_key_index(code);
    return index >= 0 && *layout->characters[index] ? layout->characters[index] : code;
}

bool keyboard_layout_matches_letter(const char *code, const char *key, char letter) {
    if (!is_latin_character(key)) return find_key_index(code) == letter - 'A';
    return key[0] == letter || key[0] == letter + 0x20;
}
