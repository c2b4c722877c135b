#include "game/game_setup.h"

#include "base/integer_math.h"

const char *const DIFFICULTY_KEYS[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
const char *const PHASE_KEYS[PHASE_COUNT] = {"ready", "running", "won", "lost"};

void game_status_visit(GameStatus *status, Codec *codec) {
    codec_visit_i32(codec, &status->tick, 0, TICK_MAX);
    CODEC_VISIT_ENUM(codec, status->phase, PHASE_COUNT);
    codec_visit_i32(codec, &status->round, 0, ROUND_MAX);
    codec_visit_i32(codec, &status->lives, 0, LIVES_MAX);
    codec_visit_i64(codec, &status->cash, 0, AMOUNT_MAX);
    codec_visit_i64(codec, &status->score, 0, AMOUNT_MAX);
}
