/* The grid of aliens: marching, firing and queries. divers.h moves those that leave the grid.
 * `rules` are always those of the formation's round, and `events` may be nullptr. */
#pragma once

#include "base/random.h"
#include "game/event.h"
#include "invaders/hulls.h"
#include "invaders/playfield.h"
#include "invaders/projectiles.h"
#include "invaders/round_rules.h"

constexpr int32_t COLUMN_SPACING = 60;
constexpr int32_t ROW_SPACING = 50;

/* The game is lost when a marching alien reaches this y. */
constexpr int32_t LANDING_Y = FIELD_HEIGHT - 60;

/* The march has one beat in this many pixels, and its beats repeat in a cycle of this many. */
constexpr int32_t BEAT_PIXELS = 40;
constexpr int32_t BEAT_CYCLE = 4;

extern const char *const ALIEN_KEYS[ALIEN_KIND_COUNT];
extern const int32_t ALIEN_POINTS[ALIEN_KIND_COUNT];

/* An alien that has left the grid. It stays alive in its row and column, and returns there. */
typedef struct {
    int32_t row, column;
    Point position, velocity;
    bool returning;
} Diver;

typedef struct {
    Point origin;                        /* The position of row 0, column 0. */
    int32_t alive_masks[ALIEN_ROWS_MAX]; /* A bit for each column. */
    bool leftward;
    Fixed velocity;                 /* In x, in the last tick. */
    Fixed march_distance;           /* Drives poses and beats; wraps after BEAT_CYCLE beats. */
    int32_t fire_ticks, dive_ticks; /* Until the next bomb and the next dive. */
    Diver divers[DIVERS_MAX];
    int32_t diver_count;
} Formation;

/* A snapshot of one living alien. */
typedef struct {
    int32_t id; /* From 1; determined by the row and column, so it is unique within a round. */
    Hull hull;
    int32_t row, column;
    Point position, velocity; /* `velocity` is the move in the last tick. */
    bool diving;
} Alien;

/* Fills the grid for a new round. */
void formation_reset(Formation *formation, const RoundRules *rules, Random *random);

/* Simulates one tick of marching and firing, which adds to `bombs`. */
void formation_update(Formation *formation, const RoundRules *rules, Random *random,
                      ProjectileList *bombs, EventBuffer *events);

void formation_remove_alien(Formation *formation, const Alien *alien);

/* Implements invaders_next_alien(). */
[[nodiscard]] bool formation_next_alien(const Formation *formation, const RoundRules *rules,
                                        int32_t *cursor, Alien *alien);

/* Sets `*alien` to the front alien of a random column. Returns false if every alien is diving. */
[[nodiscard]] bool formation_choose_front_alien(const Formation *formation, const RoundRules *rules,
                                                Random *random, Alien *alien);

int32_t formation_count_aliens(const Formation *formation);
bool formation_has_landed(const Formation *formation, const RoundRules *rules);

/* Returns the pose of the aliens in `row`, from 0 to POSE_MAX. */
int32_t formation_get_pose(const Formation *formation, int32_t row);

Point formation_get_grid_position(const Formation *formation, int32_t row, int32_t column);

/* Returns the index in `divers` of the alien at `row` and `column`, or -1. */
int32_t formation_find_diver(const Formation *formation, int32_t row, int32_t column);
