#include "invaders/invaders_serialization.h"

constexpr int32_t VELOCITY_MAX = 8 * FIXED_ONE;
constexpr int32_t WAIT_TICKS_MAX = 1000;
constexpr int32_t ALL_CONTROLS = (1 << CONTROL_COUNT) - 1;

static void visit_position(Codec *codec, Point *position) {
    codec_visit_i32(codec, &position->x, fixed_from_int(-FIELD_WIDTH),
                    fixed_from_int(2 * FIELD_WIDTH));
    codec_visit_i32(codec, &position->y, fixed_from_int(-FIELD_MARGIN),
                    fixed_from_int(2 * FIELD_HEIGHT));
}

static void visit_motion(Codec *codec, Point *position, Point *velocity) {
    visit_position(codec, position);
    codec_visit_i32(codec, &velocity->x, -VELOCITY_MAX, VELOCITY_MAX);
    codec_visit_i32(codec, &velocity->y, -VELOCITY_MAX, VELOCITY_MAX);
}

static void visit_projectiles(Codec *codec, ProjectileList *projectiles) {
    codec_visit_count(codec, &projectiles->count, PROJECTILES_MAX);
    for (int32_t i = 0; i < projectiles->count; i++) {
        Projectile *projectile = &projectiles->items[i];
        visit_motion(codec, &projectile->position, &projectile->velocity);
        CODEC_VISIT_ENUM(codec, projectile->power_up, POWER_UP_COUNT);
        codec_require(codec, projectile->velocity.y != 0);
    }
}

static void visit_ship(Codec *codec, Ship *ship) {
    codec_visit_i32(codec, &ship->x, fixed_from_int(SHIP_MARGIN),
                    fixed_from_int(FIELD_WIDTH - SHIP_MARGIN));
    codec_visit_i32(codec, &ship->velocity, -VELOCITY_MAX, VELOCITY_MAX);
    codec_visit_i32(codec, &ship->held_controls, 0, ALL_CONTROLS);
    codec_visit_i32(codec, &ship->pending_controls, 0, ALL_CONTROLS);
    codec_visit_i32(codec, &ship->reload_ticks, 0, RELOAD_TICKS);
    codec_visit_i32(codec, &ship->invulnerable_ticks, 0, INVULNERABLE_TICKS);
    codec_visit_i32(codec, &ship->spread_ticks, 0, POWER_UP_TICKS);
    codec_visit_i32(codec, &ship->shield_ticks, 0, POWER_UP_TICKS);
}

static void visit_formation(Codec *codec, Formation *formation, RoundRules rules) {
    visit_position(codec, &formation->origin);
    for (int32_t row = 0; row < ALIEN_ROWS_MAX; row++)
        codec_visit_i32(codec, &formation->alive_masks[row], 0,
                        row < rules.row_count ? (1 << rules.column_count) - 1 : 0);
    codec_visit_bool(codec, &formation->leftward);
    codec_visit_i32(codec, &formation->velocity, -VELOCITY_MAX, VELOCITY_MAX);
    codec_visit_i32(codec, &formation->march_distance, 0,
                    fixed_from_int(BEAT_CYCLE * BEAT_PIXELS) - 1);
    codec_visit_i32(codec, &formation->fire_ticks, 1, WAIT_TICKS_MAX);
    codec_visit_i32(codec, &formation->dive_ticks, 1, WAIT_TICKS_MAX);
    codec_visit_count(codec, &formation->diver_count, rules.max_divers);
    for (int32_t i = 0; i < formation->diver_count; i++) {
        Diver *diver = &formation->divers[i];
        codec_visit_i32(codec, &diver->row, 0, ALIEN_ROWS_MAX - 1);
        codec_visit_i32(codec, &diver->column, 0, ALIEN_COLUMNS_MAX - 1);
        visit_motion(codec, &diver->position, &diver->velocity);
        codec_visit_bool(codec, &diver->returning);
        codec_require(codec, (formation->alive_masks[diver->row] >> diver->column & 1) &&
                                 formation_find_diver(formation, diver->row, diver->column) == i);
    }
}

static void visit_barriers(Codec *codec, Barriers *barriers) {
    Barriers intact;
    barriers_reset(&intact);
    for (int32_t barrier = 0; barrier < BARRIER_COUNT; barrier++)
        for (int32_t row = 0; row < FACET_ROWS; row++) {
            int32_t *facets = &barriers->rows[barrier][row];
            codec_visit_i32(codec, facets, 0, INT32_MAX);
            codec_require(codec, !(*facets & ~intact.rows[barrier][row]));
        }
}

void invaders_visit_state(Invaders *game, Codec *codec) {
    const GameStatus *status = &game->status;
    game_status_visit(&game->status, codec);
    bool is_valid = status->round >= 1 && status->cash == 0 &&
                    status->phase == (status->lives > 0 ? PHASE_RUNNING : PHASE_LOST);
    if (!codec_require(codec, is_valid)) return;
    game->rules = invaders_get_round_rules(status->round, game->setup.difficulty);
    codec_visit_u64(codec, &game->random.state);
    visit_ship(codec, &game->ship);
    visit_formation(codec, &game->formation, game->rules);
    codec_visit_i32(codec, &game->saucer.wait_ticks, 0, WAIT_TICKS_MAX);
    visit_motion(codec, &game->saucer.position, &game->saucer.velocity);
    visit_barriers(codec, &game->barriers);
    visit_projectiles(codec, &game->bolts);
    visit_projectiles(codec, &game->bombs);
    visit_projectiles(codec, &game->capsules);
    codec_visit_i32(codec, &game->shots_fired, 0, status->tick);
    codec_visit_i32(codec, &game->kills, 0, TICK_MAX);
    codec_require(codec, status->lives == 0 || formation_count_aliens(&game->formation) > 0);
}
