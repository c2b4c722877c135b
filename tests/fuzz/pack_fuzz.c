/* Any input is rejected with a code and a position, or loads as a pack that can be played. */
#include "base/integer_math.h"
#include "bot/bot.h"
#include "defense/load/pack_image.h"
#include "defense/load/pack_loader.h"
#include "run/defense_engine.h"

#include <assert.h>

constexpr int32_t ROUNDS = 3;
constexpr int32_t WORK_PER_MAP = 200000;
constexpr int32_t MAPS_PLAYED = 2;

static void play_map(const Pack *pack, int32_t map, BotStyle style) {
    Game game = {pack->key, pack->name,        &DEFENSE_ENGINE,
                 pack,      pack->fingerprint, GAME_ORIGIN_CUSTOM};
    RunOptions options = run_options_get_default(&game);
    options.setup.map = map;
    options.setup.hero_number = pack->hero_count;
    options.setup.difficulty = (Difficulty)(pack->fingerprint % DIFFICULTY_COUNT);
    Run *run = run_new(&options);
    Bot *bot = bot_new(run, (Strategy){.style = style});
    bot_play(bot, run, ROUNDS, &(int64_t){WORK_PER_MAP});
    bot_free(bot);
    run_free(run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error = {};
    Pack *pack = pack_load((const char *)data, size, &error);
    assert(pack ? !error_is_set(&error) : error_is_set(&error) && error.line > 0);
    if (!pack) return 0;

    Pack *reloaded = pack_load(pack->source, pack->source_length, &error);
    assert(reloaded && reloaded->fingerprint == pack->fingerprint);
    /* Playing a clone checks that the image of any pack is self-contained. */
    Pack *clone = pack_clone(reloaded);
    pack_destroy(reloaded);
    for (int32_t map = 0; map < min32(pack->map_count, MAPS_PLAYED); map++) {
        play_map(pack, map, BOT_STYLE_SKILLED);
        play_map(clone, map, BOT_STYLE_CARELESS);
    }
    pack_destroy(clone);
    pack_destroy(pack);
    return 0;
}
