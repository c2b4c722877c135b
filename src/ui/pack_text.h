/* A pack's text as the player reads it. A built-in pack is translated on display, with its name as
 * the gettext context; a custom pack's text stays as typed, except for default terms. The Pack
 * itself always holds the source text, so the language cannot affect a run, a fingerprint or a
 * stored value. */
#pragma once

#include "base/text.h"
#include "defense/pack/pack.h"

/* `text` is a name, description or note of `pack`. The result lives as long as the pack. For a game
 * without a pack, pass nullptr and a string marked with N_(). */
const char *pack_text_translate(const Pack *pack, const char *text);

/* For names that were stored with a run: `text` is `game_name` itself or the name of one of that
 * game's maps. Returns `text` unless `game_name` names a built-in game. */
const char *pack_text_translate_stored(const char *game_name, const char *text);

typedef enum : uint8_t {
    PACK_TERM_WAVE,    /* "round" */
    PACK_TERM_ENEMY,   /* "balloon" */
    PACK_TERM_ENEMIES, /* "balloons" */
    PACK_TERM_KILLS,   /* "pops" */
} PackTerm;

/* The term inside a sentence: "round". With a nullptr `pack`, the term that Invaders uses. */
const char *pack_text_get_term(const Pack *pack, PackTerm term);

/* The term as a label, or at the start of a sentence: "Round". */
Text pack_text_get_label(const Pack *pack, PackTerm term);

/* The plural form of the enemy term that goes with `count`: "balloon", "balloons". */
const char *pack_text_get_enemy_term(const Pack *pack, int64_t count);

/* The damage type at index `type`, inside a sentence ("fire") and as a label ("Fire"). */
const char *pack_text_get_damage_type(const Pack *pack, int32_t type);
Text pack_text_get_damage_label(const Pack *pack, int32_t type);
