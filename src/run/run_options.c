#include "run/run_options.h"

#include "base/integer_math.h"
#include "base/random.h"

const char *const MODIFIER_KEYS[MODIFIER_COUNT] = {
    [MODIFIER_NONE] = "none",
    [MODIFIER_TAILWIND] = "tailwind",
    [MODIFIER_IRONCLAD] = "ironclad",
    [MODIFIER_GLASS_KEEP] = "glass-keep",
    [MODIFIER_FINAL_SALE] = "final-sale",
    [MODIFIER_SHORT_HANDED] = "short-handed",
};

/* A stored daily run has only its date, so this list and the order of draws must never change. */
static const Modifier DAILY_MODIFIERS[] = {MODIFIER_TAILWIND, MODIFIER_IRONCLAD,
                                           MODIFIER_GLASS_KEEP, MODIFIER_FINAL_SALE,
                                           MODIFIER_SHORT_HANDED};

RunOptions run_options_get_default(const Game *game) {
    return (RunOptions){.game = game, .setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL}};
}

bool run_options_are_equivalent(const RunOptions *a, const RunOptions *b) {
    return a->game == b->game && a->setup.map == b->setup.map && a->setup.seed == b->setup.seed &&
           a->setup.difficulty == b->setup.difficulty && a->setup.modifier == b->setup.modifier &&
           a->setup.sandbox == b->setup.sandbox && a->setup.hero_number == b->setup.hero_number;
}

/* A game without maps still has the map index 0. */
static int32_t count_map_choices(const Game *game) {
    return max32(1, game_count_keys(game, CONTENT_MAP));
}

void run_options_set_daily(RunOptions *options, int32_t date) {
    Random random = random_make((uint64_t)date, 0);
    options->daily = date;
    options->setup.seed = random_next(&random);
    options->setup.map = random_next_below(&random, count_map_choices(options->game));
    Modifier modifier = DAILY_MODIFIERS[random_next_below(&random, COUNT_OF(DAILY_MODIFIERS))];
    options->setup.modifier = options->game->pack ? modifier : MODIFIER_NONE;
    int32_t hero_count = options->game->pack ? options->game->pack->hero_count : 0;
    options->setup.hero_number = hero_count ? 1 + random_next_below(&random, hero_count) : 0;
}

void run_options_visit(RunOptions *options, bool has_map_index, Codec *codec) {
    GameSetup *setup = &options->setup;
    codec_visit_i32(codec, &options->daily, 0, INT32_MAX);
    if (!options->daily) {
        if (has_map_index) CODEC_VISIT_ENUM(codec, setup->map, count_map_choices(options->game));
        codec_visit_u64(codec, &setup->seed);
        CODEC_VISIT_ENUM(codec, setup->modifier, options->game->pack ? MODIFIER_COUNT : 1);
        /* The rules hash covers the heroes and their order. */
        int32_t hero_count = game_count_keys(options->game, CONTENT_HERO);
        if (hero_count > 0) codec_visit_i32(codec, &setup->hero_number, 0, hero_count);
    } else if (codec_is_reading(codec) && codec_require(codec, date_is_valid(options->daily))) {
        run_options_set_daily(options, options->daily);
    }
    CODEC_VISIT_ENUM(codec, setup->difficulty, DIFFICULTY_COUNT);
    codec_visit_bool(codec, &setup->sandbox);
    codec_visit_bool(codec, &options->assisted);
    codec_visit_bool(codec, &options->campaign);
}
