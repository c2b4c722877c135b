/* A pack, a game of it, and counts of the game's events. The fixture must not move once it is
 * initialized. The counts include only steps taken through the fixture_*() functions. */
#pragma once

#include "base/random.h"
#include "defense/defense.h"

typedef struct {
    Pack *pack;
    Defense *game;
    EventBuffer events;
    EventListener listener; /* Optional: also receives every event. */
    int64_t event_counts[EVENT_KIND_COUNT];
    int64_t spawn_counts[ENEMY_KINDS_MAX];
    Event last_events[EVENT_KIND_COUNT];
} DefenseFixture;

/* A straight road along row 2 of a 40 by 5 map, and one wave of one enemy with the key `a`. */
#define STRAIGHT_ROAD                                                                              \
    "'maps': [{'key': 'm', 'rows': [" ROW_OF_40 "," ROW_OF_40 "," ROW_OF_40 "," ROW_OF_40          \
    "," ROW_OF_40 "],"                                                                             \
    "'roads': [{'corners': [[0, 2], [39, 2]]}], 'waves': [{'groups': [{'enemy': 'a'}]}]}]"
#define ROW_OF_40 "'........................................'"

/* Loads a pack from its JSON `members`, written with ' for ", and starts a sandbox game. A sandbox
 * game starts with 1,000,000 cash and LIVES_MAX lives. */
void fixture_init(DefenseFixture *fixture, const char *members);
void fixture_init_with_hero(DefenseFixture *fixture, const char *members, int32_t hero_number);
void fixture_init_built_in(DefenseFixture *fixture, const char *pack_key, GameSetup setup);
void fixture_free(DefenseFixture *fixture);

/* As defense_advance() and defense_apply_command(), but they read the events after each step. */
int32_t fixture_advance(DefenseFixture *fixture, int32_t ticks);
CommandResult fixture_try_command(DefenseFixture *fixture, Command command);

/* Each of these fails the test if the command is rejected. */
void fixture_apply(DefenseFixture *fixture, Command command);
const Tower *fixture_build_tower(DefenseFixture *fixture, const char *key, int32_t x, int32_t y);
void fixture_spawn_enemies(DefenseFixture *fixture, const char *key, int32_t count);

Command fixture_make_build_command(const DefenseFixture *fixture, const char *key, int32_t x,
                                   int32_t y);

/* Returns the living enemy at `index` in order of id. */
EnemySnapshot fixture_get_enemy(const DefenseFixture *fixture, int32_t index);

/* Advances to the end of the wave, and fails the test if it does not end. */
void fixture_finish_wave(DefenseFixture *fixture);

/* Returns a legal or illegal command of any kind that needs no sandbox, often for a built tower. */
Command make_random_command(const Defense *game, Random *random);

uint64_t hash_defense(Defense *game);

static inline Command make_cell_command(CommandKind kind, int32_t x, int32_t y, int32_t choice) {
    return (Command){.kind = kind, .x = x, .y = y, .choice = choice};
}

static inline Command make_amount_command(CommandKind kind, int64_t amount) {
    return (Command){.kind = kind, .amount = amount};
}
