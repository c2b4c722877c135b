/* The options that every game starts from, and the status that every game reports. The values of
 * these enums are stored in saves, so new ones are appended. */
#pragma once

#include "base/codec.h"

#include <stdint.h>

constexpr int32_t ROUND_MAX = 9999;
constexpr int32_t LIVES_MAX = 1000000;

/* No tick passes after this one, which is more than six months of play at 60 ticks per second. */
constexpr int32_t TICK_MAX = 1000000000;

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

/* A daily challenge's change to the rules of a tower defense. */
typedef enum {
    MODIFIER_NONE,
    MODIFIER_TAILWIND,
    MODIFIER_IRONCLAD,
    MODIFIER_GLASS_KEEP,
    MODIFIER_FINAL_SALE,
    MODIFIER_SHORT_HANDED,
    MODIFIER_COUNT
} Modifier;

typedef struct {
    int32_t map; /* An index into the pack's maps. */
    uint64_t seed;
    Difficulty difficulty;
    Modifier modifier;
    bool sandbox;        /* Allows the commands that set cash, lives, the round and enemies. */
    int32_t hero_number; /* One more than an index into the pack's heroes, or 0 for no hero. */
} GameSetup;

typedef enum { PHASE_READY, PHASE_RUNNING, PHASE_WON, PHASE_LOST, PHASE_COUNT } GamePhase;

typedef struct {
    int32_t tick;
    GamePhase phase;
    int32_t round; /* The wave that is running or finished last; 0 at the start. */
    int32_t lives;
    int64_t cash, score; /* 0 to AMOUNT_MAX. */
} GameStatus;

static inline bool game_status_is_over(const GameStatus *status) {
    return status->phase == PHASE_WON || status->phase == PHASE_LOST;
}

/* Writes or reads `status`, as `codec` selects. */
void game_status_visit(GameStatus *status, Codec *codec);

/* The names that scripts and JSON output use. */
extern const char *const DIFFICULTY_KEYS[DIFFICULTY_COUNT];
extern const char *const PHASE_KEYS[PHASE_COUNT];
