/* The commands of every game, from every source: pointer, keyboard, script or bot. The values of
 * these enums are stored in saves, so new ones are appended. */
#pragma once

#include <stdint.h>

typedef enum : int32_t {
    COMMAND_BUILD,   /* `choice` is a tower kind. */
    COMMAND_UPGRADE, /* `choice` is a branch, from 0. */
    COMMAND_TARGET,  /* `choice` is a Targeting. */
    COMMAND_SELL,
    COMMAND_WAVE,
    COMMAND_UNDO,
    COMMAND_ENDLESS,
    COMMAND_BUY,     /* `choice` is a ShopItem. */
    COMMAND_HOLD,    /* `choice` is a Control. */
    COMMAND_RELEASE, /* `choice` is a Control. */
    COMMAND_CASH,    /* This and the next three kinds need a sandbox game, and use `amount`. */
    COMMAND_LIVES,
    COMMAND_SPAWN, /* `choice` is an enemy kind. */
    COMMAND_ROUND,
    COMMAND_UNSELL, /* Reverses a sale. COMMAND_UNDO reverses only purchases. */
    COMMAND_CAST,   /* `choice` is an ability. `x` and `y` are its aim, or both NO_AIM. */
    COMMAND_MOVE,   /* Places the hero, or sends it to the cell. */
    COMMAND_CLEAR,  /* Removes the obstacle on the cell. */
    COMMAND_KIND_COUNT
} CommandKind;

typedef enum : int32_t {
    TARGET_FIRST,
    TARGET_LAST,
    TARGET_NEAR,
    TARGET_STRONG,
    TARGET_WEAK,
    TARGETING_COUNT
} Targeting;

typedef enum : int32_t { SHOP_ITEM_MEDIPACK, SHOP_ITEM_SLOT, SHOP_ITEM_COUNT } ShopItem;
typedef enum : int32_t { CONTROL_LEFT, CONTROL_RIGHT, CONTROL_FIRE, CONTROL_COUNT } Control;

constexpr int32_t NO_AIM = -1;

/* Any member may hold any value, because every game validates a command before executing it. `x`
 * and `y` are the cell of a tower. */
typedef struct {
    CommandKind kind;
    int32_t x, y;
    int32_t choice;
    int64_t amount;
} Command;

/* Why a command is not legal. */
typedef enum : int32_t {
    REJECTION_NONE,
    REJECTION_GAME_OVER,
    REJECTION_UNSUPPORTED_COMMAND,
    REJECTION_NOT_SANDBOX,
    REJECTION_UNKNOWN_CHOICE,
    REJECTION_OUT_OF_RANGE,
    REJECTION_OFF_BOARD,
    REJECTION_ON_ROAD,
    REJECTION_ON_WATER,
    REJECTION_UNBUILDABLE_TERRAIN,
    REJECTION_OCCUPIED,
    REJECTION_ENEMY_ON_CELL,
    REJECTION_BLOCKS_ROUTE,
    REJECTION_TRAPS_ENEMY,
    REJECTION_NO_SLOT,
    REJECTION_TOWER_BANNED,
    REJECTION_NO_CASH,
    REJECTION_NO_TOWER,
    REJECTION_NO_BRANCH,
    REJECTION_MAX_RANK,
    REJECTION_OTHER_BRANCH_MAXED,
    REJECTION_NO_TARGETING,
    REJECTION_WAVE_RUNNING,
    REJECTION_SELL_DURING_WAVE,
    REJECTION_SELLING_DISABLED,
    REJECTION_NOTHING_TO_UNDO,
    REJECTION_NOT_WON,
    REJECTION_LIVES_FULL,
    REJECTION_TOO_MANY_ENEMIES,
    REJECTION_NO_SALE_TO_UNDO,
    REJECTION_NEEDS_WATER,
    REJECTION_NEEDS_ROAD,
    REJECTION_TOWER_NOT_ON_MAP,
    REJECTION_NO_OBSTACLE,
    REJECTION_NO_HERO,
    REJECTION_HERO_ON_CELL,
    REJECTION_HERO_CANNOT_STAND,
    REJECTION_ABILITY_NOT_OWNED,
    REJECTION_ABILITY_LOCKED,
    REJECTION_ABILITY_COOLING_DOWN,
    REJECTION_ABILITY_NEEDS_WAVE,
    REJECTION_ABILITY_NEEDS_AIM,
    REJECTION_ABILITY_NOT_AIMED,
    REJECTION_NO_WAVE_TO_CALL,
    REJECTION_TOO_MANY_WAVES,
    REJECTION_COUNT
} Rejection;

typedef struct {
    Rejection rejection;
    int64_t cost; /* In cash; negative for a refund or a bonus. It is also set for most rejections,
                     so that a price can be shown. */
} CommandResult;

/* Returns a short translated sentence without a final period, or nullptr for REJECTION_NONE. */
const char *rejection_get_message(Rejection rejection);

/* The same sentence in English, for output that programs read. */
const char *rejection_get_msgid(Rejection rejection);

/* The names that scripts and packs use. */
extern const char *const TARGETING_KEYS[TARGETING_COUNT];
extern const char *const SHOP_ITEM_KEYS[SHOP_ITEM_COUNT];
extern const char *const CONTROL_KEYS[CONTROL_COUNT];
