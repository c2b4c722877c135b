#include "invaders/formation.h"

#include <stdlib.h>

constexpr int32_t TOP_ROW_Y = 60;
constexpr int32_t WALL_MARGIN = 26; /* The least distance from an alien's center to either side. */
constexpr int32_t DROP_PIXELS = 20;
constexpr int32_t LAST_ALIEN_SPEEDUP_PERCENT = 120;
constexpr int32_t FIRE_WAIT_TICKS_MIN = 90;
constexpr int32_t FIRE_WAIT_TICKS_MAX = 120;

const char *const ALIEN_KEYS[ALIEN_KIND_COUNT] = {"squid", "crab", "humanoid"};
const int32_t ALIEN_POINTS[ALIEN_KIND_COUNT] = {100, 50, 20};

Point formation_get_grid_position(const Formation *formation, int32_t row, int32_t column) {
    return point_add(formation->origin, (Point){fixed_from_int(column * COLUMN_SPACING),
                                                fixed_from_int(row * ROW_SPACING)});
}

int32_t formation_find_diver(const Formation *formation, int32_t row, int32_t column) {
    for (int32_t i = 0; i < formation->diver_count; i++)
        if (formation->divers[i].row == row && formation->divers[i].column == column) return i;
    return -1;
}

int32_t formation_count_aliens(const Formation *formation) {
    int32_t count = 0;
    for (int32_t row = 0; row < ALIEN_ROWS_MAX; row++)
        count += __builtin_popcount((unsigned)formation->alive_masks[row]);
    return count;
}

static Hull get_row_hull(const RoundRules *rules, int32_t row) {
    if (row == 0) return HULL_SQUID;
    return row <= rules->row_count / 2 ? HULL_CRAB : HULL_HUMANOID;
}

bool formation_next_alien(const Formation *formation, const RoundRules *rules, int32_t *cursor,
                          Alien *alien) {
    while (*cursor < ALIEN_ROWS_MAX * ALIEN_COLUMNS_MAX) {
        int32_t row = ALIEN_ROWS_MAX - 1 - *cursor / ALIEN_COLUMNS_MAX;
        int32_t column = (*cursor)++ % ALIEN_COLUMNS_MAX;
        if (!(formation->alive_masks[row] >> column & 1)) continue;
        int32_t diver = formation_find_diver(formation, row, column);
        *alien = (Alien){
            .id = 1 + row * ALIEN_COLUMNS_MAX + column,
            .hull = get_row_hull(rules, row),
            .row = row,
            .column = column,
            .position = diver < 0 ? formation_get_grid_position(formation, row, column)
                                  : formation->divers[diver].position,
            .velocity =
                diver < 0 ? (Point){formation->velocity, 0} : formation->divers[diver].velocity,
            .diving = diver >= 0,
        };
        return true;
    }
    return false;
}

/* A smoothstep of a triangle wave with a period of two beats. Adjacent rows are in antiphase. */
int32_t formation_get_pose(const Formation *formation, int32_t row) {
    int32_t phase =
        formation->march_distance / (BEAT_PIXELS * FIXED_ONE / POSE_MAX) + row * POSE_MAX;
    int32_t linear = abs(phase % (2 * POSE_MAX) - POSE_MAX);
    return linear * linear * (3 * POSE_MAX - 2 * linear) / (POSE_MAX * POSE_MAX);
}

void formation_remove_alien(Formation *formation, const Alien *alien) {
    int32_t diver = formation_find_diver(formation, alien->row, alien->column);
    if (diver >= 0) formation->divers[diver] = formation->divers[--formation->diver_count];
    formation->alive_masks[alien->row] &= ~(1 << alien->column);
}

bool formation_choose_front_alien(const Formation *formation, const RoundRules *rules,
                                  Random *random, Alien *alien) {
    Alien candidates[ALIEN_COLUMNS_MAX], next;
    int32_t count = 0, column_mask = 0;
    for (int32_t cursor = 0; formation_next_alien(formation, rules, &cursor, &next);) {
        if (next.diving || column_mask >> next.column & 1) continue;
        column_mask |= 1 << next.column;
        candidates[count++] = next;
    }
    if (count > 0) *alien = candidates[random_next_below(random, count)];
    return count > 0;
}

bool formation_has_landed(const Formation *formation, const RoundRules *rules) {
    Alien alien;
    for (int32_t cursor = 0; formation_next_alien(formation, rules, &cursor, &alien);) {
        if (alien.diving) continue;
        return alien.position.y + hull_get_bottom_extent(alien.hull) >= fixed_from_int(LANDING_Y);
    }
    return false;
}

static int32_t draw_fire_wait(const RoundRules *rules, Random *random) {
    int32_t extra_ticks = random_next_below(random, FIRE_WAIT_TICKS_MAX - FIRE_WAIT_TICKS_MIN + 1);
    return (FIRE_WAIT_TICKS_MIN + extra_ticks) * rules->fire_wait_percent / 100;
}

void formation_reset(Formation *formation, const RoundRules *rules, Random *random) {
    int32_t width = (rules->column_count - 1) * COLUMN_SPACING;
    *formation = (Formation){
        .origin = {fixed_from_int((FIELD_WIDTH - width) / 2), fixed_from_int(TOP_ROW_Y)},
        .fire_ticks = draw_fire_wait(rules, random),
    };
    for (int32_t row = 0; row < rules->row_count; row++)
        formation->alive_masks[row] = (1 << rules->column_count) - 1;
}

/* The speed grows with the square of the fraction killed. The move is clamped at a wall. */
static Fixed compute_velocity(const Formation *formation, const RoundRules *rules) {
    unsigned column_mask = 0;
    for (int32_t row = 0; row < ALIEN_ROWS_MAX; row++)
        column_mask |= (unsigned)formation->alive_masks[row];
    if (!column_mask) return 0;
    int64_t total = (int64_t)rules->column_count * rules->row_count;
    int64_t dead = total - formation_count_aliens(formation);
    int64_t speed = PER_TICK(rules->march_speed);
    speed += speed * LAST_ALIEN_SPEEDUP_PERCENT * dead * dead / (100 * (total - 1) * (total - 1));
    Fixed left = formation_get_grid_position(formation, 0, __builtin_ctz(column_mask)).x;
    Fixed right = formation_get_grid_position(formation, 0, 31 - __builtin_clz(column_mask)).x;
    return formation->leftward
               ? -clamp32(left - fixed_from_int(WALL_MARGIN), 0, (Fixed)speed)
               : clamp32(fixed_from_int(FIELD_WIDTH - WALL_MARGIN) - right, 0, (Fixed)speed);
}

static void advance_march(Formation *formation, const RoundRules *rules, EventBuffer *events) {
    formation->velocity = compute_velocity(formation, rules);
    formation->origin.x += formation->velocity;
    if (formation->velocity == 0) {
        formation->leftward = !formation->leftward;
        formation->origin.y += fixed_from_int(DROP_PIXELS);
    }

    Fixed beat_length = fixed_from_int(BEAT_PIXELS);
    int32_t beat = formation->march_distance / beat_length;
    formation->march_distance =
        (formation->march_distance + abs(formation->velocity)) % (BEAT_CYCLE * beat_length);
    if (formation->march_distance / beat_length != beat)
        EMIT_EVENT(events, EVENT_MARCH_BEAT, .beat.index = beat);
}

void formation_update(Formation *formation, const RoundRules *rules, Random *random,
                      ProjectileList *bombs, EventBuffer *events) {
    advance_march(formation, rules, events);
    if (--formation->fire_ticks != 0) return;
    formation->fire_ticks = draw_fire_wait(rules, random);
    Alien alien;
    if (!formation_choose_front_alien(formation, rules, random, &alien)) return;
    Point tip = {alien.position.x, alien.position.y + hull_get_bottom_extent(alien.hull)};
    projectile_list_add(bombs,
                        (Projectile){.position = tip, .velocity.y = PER_TICK(rules->bomb_speed)});
    EMIT_EVENT(events, EVENT_ALIEN_FIRED, .enemy_id = alien.id, .enemy_kind = (int32_t)alien.hull,
               .position = tip);
}
