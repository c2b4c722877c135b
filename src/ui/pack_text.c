/* tools/i18n/extract.ts extracts the strings that this file looks up. */
#include "ui/pack_text.h"

#include "base/i18n.h"
#include "run/invaders_engine.h"

#include <string.h>

const char *pack_text_translate(const Pack *pack, const char *text) {
    if (!pack) return i18n_translate(text);
    return pack->is_built_in ? i18n_translate_in_context(pack->name, text, nullptr, 1) : text;
}

const char *pack_text_translate_stored(const char *game_name, const char *text) {
    if (strcmp(game_name, INVADERS_GAME.name) == 0) return i18n_translate(text);
    return i18n_translate_in_context(game_name, text, nullptr, 1);
}

static const char *get_source_term(const Pack *pack, PackTerm term) {
    const Terminology *terms = &pack->terminology;
    return (const char *[]){[PACK_TERM_WAVE] = terms->wave,
                            [PACK_TERM_ENEMY] = terms->enemy,
                            [PACK_TERM_ENEMIES] = terms->enemies,
                            [PACK_TERM_KILLS] = terms->kills}[term];
}

typedef struct {
    const char *term, *label;
} TermMessages;

static const TermMessages INVADERS_TERMS[] = {
    [PACK_TERM_WAVE] = {NC_("Invaders", "round"), NC_("Invaders", "Round")},
    [PACK_TERM_ENEMY] = {NC_("Invaders", "alien"), NC_("Invaders", "Alien")},
    [PACK_TERM_ENEMIES] = {NC_("Invaders", "aliens"), NC_("Invaders", "Aliens")},
    [PACK_TERM_KILLS] = {NC_("Invaders", "kills"), NC_("Invaders", "Kills")},
};

/* The pack format's defaults. A custom pack's author did not type these, so they are translated. */
static const TermMessages DEFAULT_TERMS[] = {
    [PACK_TERM_WAVE] = {NC_("custom pack", "wave"), NC_("custom pack", "Wave")},
    [PACK_TERM_ENEMY] = {NC_("custom pack", "enemy"), NC_("custom pack", "Enemy")},
    [PACK_TERM_ENEMIES] = {NC_("custom pack", "enemies"), NC_("custom pack", "Enemies")},
    [PACK_TERM_KILLS] = {NC_("custom pack", "kills"), NC_("custom pack", "Kills")},
};

/* Returns nullptr if the term is the pack's own text. */
static const TermMessages *find_term_messages(const Pack *pack, PackTerm term) {
    if (!pack) return &INVADERS_TERMS[term];
    const char *default_term = i18n_get_source_text(DEFAULT_TERMS[term].term);
    bool is_default = !pack->is_built_in && strcmp(get_source_term(pack, term), default_term) == 0;
    return is_default ? &DEFAULT_TERMS[term] : nullptr;
}

const char *pack_text_get_term(const Pack *pack, PackTerm term) {
    const TermMessages *messages = find_term_messages(pack, term);
    if (messages) return i18n_translate(messages->term);
    return pack_text_translate(pack, get_source_term(pack, term));
}

/* The pack format has only the lowercase `term`. Capitalizing it gives the label's msgid, so a
 * translation is never capitalized by code. */
static Text translate_as_label(const Pack *pack, const char *term) {
    Text msgid = text_from_string(term);
    if (*msgid.text >= 'a' && *msgid.text <= 'z') *msgid.text += 'A' - 'a';
    return text_from_string(pack_text_translate(pack, msgid.text));
}

Text pack_text_get_label(const Pack *pack, PackTerm term) {
    const TermMessages *messages = find_term_messages(pack, term);
    if (messages) return text_from_string(i18n_translate(messages->label));
    return translate_as_label(pack, get_source_term(pack, term));
}

const char *pack_text_get_damage_type(const Pack *pack, int32_t type) {
    if (type == 0) return C_("damage type", "physical");
    return pack_text_translate(pack, pack->damage_types[type]);
}

Text pack_text_get_damage_label(const Pack *pack, int32_t type) {
    if (type == 0) return text_from_string(C_("damage type", "Physical"));
    return translate_as_label(pack, pack->damage_types[type]);
}

const char *pack_text_get_enemy_term(const Pack *pack, int64_t count) {
    const Terminology *terms = &pack->terminology;
    if (pack->is_built_in)
        return i18n_translate_in_context(pack->name, terms->enemy, terms->enemies, count);
    if (find_term_messages(pack, PACK_TERM_ENEMY) && find_term_messages(pack, PACK_TERM_ENEMIES))
        return i18n_translate_message(MSGCN("custom pack, counted", "enemy", "enemies", count));
    return count == 1 ? terms->enemy : terms->enemies;
}
