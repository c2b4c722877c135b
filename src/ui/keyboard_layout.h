/* The characters that the player's keyboard layout assigns to physical keys. Bindings are stored by
 * position, as KeyboardEvent.code values, and are labeled with these characters.
 *
 * Only Latin characters are kept: a keyboard for another script also has the US ones printed on it.
 */
#pragma once

/* The letter and punctuation keys. The digit keys show their digits in every layout. */
constexpr int LAYOUT_KEY_COUNT = 40;

/* A zeroed KeyboardLayout is the US layout. */
typedef struct {
    char characters[LAYOUT_KEY_COUNT][3]; /* One UTF-8 character each, or "" if it is not known. */
} KeyboardLayout;

/* Records that the key with KeyboardEvent.code `code` has KeyboardEvent.key `key` without
 * modifiers. Ignores other keys than those above, and a `key` that is not one Latin character.
 * Returns whether `layout` changed. */
bool keyboard_layout_set_key(KeyboardLayout *layout, const char *code, const char *key);

/* Returns the uppercase character of the key `code`, or `code` itself if none is recorded. */
const char *keyboard_layout_resolve_key(const KeyboardLayout *layout, const char *code);

/* Returns whether a key event with `code` and `key` counts as the uppercase ASCII `letter` in a
 * shortcut. That depends on `key` if it is a Latin character, and otherwise on the position. */
bool keyboard_layout_matches_letter(const char *code, const char *key, char letter);
