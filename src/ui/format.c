#include "ui/format.h"

#include "base/integer_math.h"
#include "ui/pack_text.h"

#include <string.h>

static bool means_unlimited(Stat stat, int32_t value) {
    if (stat == STAT_SPLASH_LIMIT) return value == 0;
    return (stat == STAT_RANGE || stat == STAT_TARGETS) && value >= STAT_INFO[stat].maximum;
}

Text format_ticks(int32_t ticks) {
    Text seconds = locale_format_decimal(ticks, DEFENSE_TICKS_PER_SECOND);
    /* TRANSLATORS: A duration in seconds. */
    return TR("{seconds} s", ARG_TEXT("seconds", seconds.text));
}

/* `stat` has a numeric unit. */
static Text format_quantity(Stat stat, int32_t value) {
    const StatInfo *info = &STAT_INFO[stat];
    if (info->unit == UNIT_PERCENT) return locale_format_percent(value);
    if (info->unit == UNIT_SECONDS) return format_ticks(value);
    Text number = locale_format_decimal(value, stat_get_scale(info->unit));
    /* TRANSLATORS: Shots or damage per second. */
    if (*info->suffix == '/') return TR("{amount}/s", ARG_TEXT("amount", number.text));
    return number;
}

Text format_stat_value(const Pack *pack, Stat stat, int32_t value) {
    static const char *const CONDITION_LABELS[CONDITION_COUNT] = {
        [CONDITION_NONE] = NC_("bonus against", "None"),
        [CONDITION_SLOWED] = NC_("bonus against", "Slowed"),
        [CONDITION_STUNNED] = NC_("bonus against", "Stunned"),
        [CONDITION_BURNING] = NC_("bonus against", "Burning"),
        [CONDITION_POISONED] = NC_("bonus against", "Poisoned"),
        [CONDITION_SHIELDED] = NC_("bonus against", "Shields"),
        [CONDITION_FLYING] = NC_("bonus against", "Fliers"),
        [CONDITION_BOSS] = NC_("bonus against", "Bosses"),
    };
    StatUnit unit = STAT_INFO[stat].unit;
    if (unit == UNIT_BOOLEAN) return text_from_string(value ? _("Yes") : _("No"));
    if (unit == UNIT_DAMAGE_TYPE) return pack_text_get_damage_label(pack, value);
    if (unit == UNIT_CONDITION) return text_from_string(i18n_translate(CONDITION_LABELS[value]));
    /* TRANSLATORS: A tower's range or number of targets has no limit. */
    if (means_unlimited(stat, value)) return text_from_string(C_("stat value", "All"));
    return format_quantity(stat, value);
}

Text format_stat_addend(const Pack *pack, Stat stat, int32_t addend) {
    if (stat == STAT_DAMAGE_TYPE && addend == 0)
        /* TRANSLATORS: An aura that leaves the damage type of other towers as it is. */
        return text_from_string(C_("stat value", "Unchanged"));
    if (!stat_unit_is_numeric(STAT_INFO[stat].unit)) return format_stat_value(pack, stat, addend);
    /* TRANSLATORS: What an aura adds to a stat, as in "+0.5". */
    return TRC("addend", "+{amount}", ARG_TEXT("amount", format_quantity(stat, addend).text));
}

Text format_unit_name(const Pack *pack, int32_t kind_index, const int32_t *ranks) {
    const TowerKind *kind = &pack->towers[kind_index];
    const char *name = pack_text_translate(pack, kind->name);
    if (!ranks[0] && !ranks[1]) return text_from_string(name);
    if (kind_index >= pack->tower_count)
        return TR("{hero} (level {level})", ARG_TEXT("hero", name),
                  ARG_INT("level", ranks[0] * (RANK_MAX + 1) + ranks[1] + 1));
    const char *rank_names[BRANCH_COUNT];
    int32_t count = 0;
    for (int32_t i = 0; i < BRANCH_COUNT; i++)
        if (ranks[i])
            rank_names[count++] =
                pack_text_translate(pack, kind->branches[i].ranks[ranks[i] - 1].name);
    /* TRANSLATORS: A tower with the upgrades that it needs, as in "Lantern (Sunbeam)". */
    return TR("{tower} ({ranks})", ARG_TEXT("tower", name),
              ARG_TEXT("ranks", locale_format_list(rank_names, count, LIST_STYLE_AND).text));
}

/* Returns the rest of `code` after `prefix`, or nullptr. */
static const char *strip_prefix(const char *code, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(code, prefix, length) == 0 ? code + length : nullptr;
}

Text format_key_name(const char *code) {
    static const struct {
        const char *code, *label;
    } KEYS[] = {
        {"Space", NC_("key", "Space")},
        {"Enter", NC_("key", "Enter")},
        {"ArrowUp", NC_("key", "Up")},
        {"ArrowDown", NC_("key", "Down")},
        {"ArrowLeft", NC_("key", "Left")},
        {"ArrowRight", NC_("key", "Right")},
        {"Backspace", NC_("key", "Backspace")},
        {"Delete", NC_("key", "Delete")},
        {"Insert", NC_("key", "Insert")},
        {"Home", NC_("key", "Home")},
        {"End", NC_("key", "End")},
        {"PageUp", NC_("key", "PageUp")},
        {"PageDown", NC_("key", "PageDown")},
        {"CapsLock", NC_("key", "CapsLock")},
        {"ShiftLeft", NC_("key", "ShiftLeft")},
        {"ShiftRight", NC_("key", "ShiftRight")},
        {"ControlLeft", NC_("key", "ControlLeft")},
        {"ControlRight", NC_("key", "ControlRight")},
        {"AltLeft", NC_("key", "AltLeft")},
        {"AltRight", NC_("key", "AltRight")},
        {"Equal", "="},
        {"Minus", "-"},
        {"Comma", ","},
        {"Period", "."},
        {"Slash", "/"},
        {"Backslash", "\\"},
        {"BracketLeft", "["},
        {"BracketRight", "]"},
        {"Quote", "'"},
        {"Semicolon", ";"},
        {"Backquote", "`"},
    };
    const char *character = strip_prefix(code, "Key");
    if (!character) character = strip_prefix(code, "Digit");
    if (character) return text_from_string(character);
    const char *numpad_key = strip_prefix(code, "Numpad");
    /* TRANSLATORS: A key of the numeric keypad, such as "Num 4". */
    if (numpad_key) return TRC("key", "Num {key}", ARG_TEXT("key", numpad_key));
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (strcmp(code, KEYS[i].code) == 0) return text_from_string(i18n_translate(KEYS[i].label));
    return text_from_string(code);
}
