/* What happened during a step (one tick or one command), for the scene, sound and statistics.
 *
 * Memory: the observer owns an EventBuffer and attaches it to a simulation, which only appends. The
 * observer reads the buffer after the step and then clears it. Events are plain values. They are
 * not saved or hashed, and observing never changes a run. Without a buffer, a simulation does not
 * even compute their fields. */
#pragma once

#include "base/fixed.h"
#include "game/command.h"

/* Each comment names the entities that the event identifies, then its payload member. */
typedef enum : uint8_t {
    /* Tower defense. `origin` is the center of the tower's cell. */
    EVENT_TOWER_BUILT,       /* Tower; `purchase`. */
    EVENT_TOWER_UPGRADED,    /* Tower; `purchase`. */
    EVENT_TOWER_SOLD,        /* Tower; `refund`. */
    EVENT_PURCHASE_UNDONE,   /* Tower, or `tower_kind` -1 for an item or obstacle; `refund`. */
    EVENT_SALE_UNDONE,       /* Tower; `purchase`. */
    EVENT_ITEM_BOUGHT,       /* `shop`. */
    EVENT_TOWER_FIRED,       /* Tower and enemy; `shot`. One event for each target. */
    EVENT_HIT_CHAINED,       /* Tower and enemy; `chain`. `origin` is the previous enemy's. */
    EVENT_HIT_LANDED,        /* Tower and enemy; `hit`. */
    EVENT_CRITICAL_FIRED,    /* Tower and enemy; `shot`. Follows its EVENT_TOWER_FIRED. */
    EVENT_SHOT_EXPIRED,      /* Tower and the lost target. `position` is the shot's. */
    EVENT_HIT_BLOCKED,       /* Tower and enemy. Armor absorbed all of the damage. */
    EVENT_ENEMY_SPAWNED,     /* Enemy. Not recorded for children or for COMMAND_SPAWN. */
    EVENT_ENEMY_KILLED,      /* Enemy, and the credited tower without `origin`; `kill`. */
    EVENT_ENEMY_LEAKED,      /* Enemy; `leak`. */
    EVENT_INCOME_PAID,       /* Tower; `income`. */
    EVENT_LIVES_RESTORED,    /* Tower; `heal`. */
    EVENT_ROUTE_CHANGED,     /* A tower or an obstacle in a maze changed. */
    EVENT_HIT_RESISTED,      /* Tower and enemy. The enemy is immune to the damage type. */
    EVENT_SHIELD_DEPLETED,   /* Enemy. */
    EVENT_ENEMY_REGREW,      /* Enemy, with its new kind. */
    EVENT_TRIGGER_WARNED,    /* Enemy; `trigger`. Its warning begins. */
    EVENT_TRIGGER_FIRED,     /* Enemy, with its kind before any change of form; `trigger`. */
    EVENT_TOWER_DISABLED,    /* Tower and enemy. */
    EVENT_TRAP_LAID,         /* Tower; `shot`. `position` is the trap's. */
    EVENT_TRAP_SPRUNG,       /* Tower and enemy; `shot`. `position` is the trap's. */
    EVENT_ABILITY_CAST,      /* `ability`. One for each zone; `position` is its center. */
    EVENT_ABILITY_STRUCK,    /* Likewise. It names one enemy that it hits, at `origin`. */
    EVENT_HERO_MOVED,        /* The hero as a tower. It was placed, or ordered to `position`. */
    EVENT_HERO_LEVELED,      /* The hero as a tower; `hero`. */
    EVENT_OBSTACLE_CLEARED,  /* `purchase`. `position` is the center of its cell. */
    EVENT_WAVE_CALLED_EARLY, /* `wave`, with the bonus as `prize`. Follows EVENT_WAVE_STARTED. */
    /* Every game. */
    EVENT_WAVE_STARTED, /* `wave`. */
    EVENT_WAVE_ENDED,   /* `wave`. */
    EVENT_GAME_WON,
    EVENT_GAME_LOST,
    /* Invaders. `position` is in field pixels, and `enemy_kind` is a Hull. */
    EVENT_MARCH_BEAT,         /* `beat`. */
    EVENT_SHIP_FIRED,         /* `volley`. */
    EVENT_ALIEN_FIRED,        /* Enemy. */
    EVENT_ALIEN_DIVED,        /* Enemy. */
    EVENT_ALIEN_KILLED,       /* Enemy, which may be the saucer; `award`. */
    EVENT_SAUCER_PULSE,       /* Enemy. Repeats while the saucer flies. */
    EVENT_FACET_BROKEN,       /* `facet`. */
    EVENT_POWER_UP_COLLECTED, /* `pickup`. */
    EVENT_SHIELD_BROKEN,
    EVENT_SHIP_LOST, /* `ship`. */
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    int32_t tick; /* GameStatus.tick at the time of the event. */
    /* An id is 0 when the event names no such entity. The entity may be gone by the end of the
     * step, so its kind is included; `tower_kind` is -1 for an ability of the keep, and for the
     * burn or poison of a sold tower. */
    int32_t tower_id, tower_kind;
    int32_t enemy_id, enemy_kind;
    Point origin, position;
    /* clang-format off */
    union {
        struct { int64_t cost; } purchase;
        struct { int64_t cash; } refund, income;
        struct { ShopItem item; } shop;
        struct { int32_t target_index, attack; } shot;      /* From 0; an AttackIndex. */
        struct { int32_t previous_enemy_id; } chain;
        struct { Fixed splash_radius; int32_t damage_type, attack; } hit;
        struct { int32_t index; } trigger, ability;
        struct { int32_t level; } hero;
        struct { int64_t cash; int32_t count; } kill;       /* `count` is 1 unless merged. */
        struct { int32_t lives_lost, count; } leak;         /* `count` is 1 unless merged. */
        struct { int32_t lives; } heal;
        struct { int32_t round; int64_t prize; } wave;      /* `prize` is 0 at the start. */
        struct { int32_t index; } beat;            /* Cycles from 0 to 3. */
        struct { int32_t bolt_count; } volley;
        struct { int32_t points; } award;
        struct { bool points_up; } facet;
        struct { int32_t power_up; } pickup;       /* A PowerUp. */
        struct { int32_t lives_left; } ship;
    };
    /* clang-format on */
} Event;

/* A set of EventKind values. */
typedef uint64_t EventMask;
#define EVENT_BIT(kind) ((EventMask)1 << (kind))

/* One tick of a horde can cause millions of events, so a buffer that holds this many stops growing
 * with the number of enemies:
 * - events of EVENT_DROPPABLE_KINDS are dropped, and counted in `dropped_count`;
 * - kills are merged by cell and leaks by enemy kind, so that the totals stay exact. A merged event
 *   has the tick, entities and position of its first occurrence, and the sum of the payloads;
 * - all other events are kept. A step records at most two of those for each tower. */
constexpr int32_t EVENT_DETAIL_LIMIT = 8192;

constexpr EventMask EVENT_DROPPABLE_KINDS =
    EVENT_BIT(EVENT_TOWER_FIRED) | EVENT_BIT(EVENT_HIT_CHAINED) | EVENT_BIT(EVENT_HIT_LANDED) |
    EVENT_BIT(EVENT_CRITICAL_FIRED) | EVENT_BIT(EVENT_SHOT_EXPIRED) | EVENT_BIT(EVENT_HIT_BLOCKED) |
    EVENT_BIT(EVENT_ENEMY_SPAWNED) | EVENT_BIT(EVENT_HIT_RESISTED) |
    EVENT_BIT(EVENT_SHIELD_DEPLETED) | EVENT_BIT(EVENT_ENEMY_REGREW) |
    EVENT_BIT(EVENT_TRIGGER_WARNED) | EVENT_BIT(EVENT_TRIGGER_FIRED) |
    EVENT_BIT(EVENT_TOWER_DISABLED) | EVENT_BIT(EVENT_TRAP_SPRUNG);

/* A zeroed EventBuffer is empty and records every kind. */
typedef struct {
    Event *items; /* In order of occurrence. */
    int32_t count, capacity;
    int64_t dropped_count;
    EventMask ignored_kinds; /* Set by the observer. These kinds cost nothing. */
    int32_t tick;            /* Set by the simulation, and copied into each event. */
} EventBuffer;

/* A consumer of events. `on_event` runs between steps, so the game is in a consistent state, which
 * it may read but not modify. */
typedef struct {
    void (*on_event)(void *context, const Event *event);
    void *context;
    EventMask ignored_kinds;
} EventListener;

/* Passes each event to `listener` in order, then clears the buffer. */
void event_buffer_dispatch(EventBuffer *buffer, EventListener listener);

bool event_buffer_contains(const EventBuffer *buffer, EventKind kind);

/* Removes all events and keeps the allocation. */
void event_buffer_clear(EventBuffer *buffer);

/* Frees the allocation and leaves the buffer zeroed. */
void event_buffer_free(EventBuffer *buffer);

/* ---- For simulations ---- */

/* Whether `buffer`, which may be nullptr, records events of `kind`. */
static inline bool event_buffer_accepts(const EventBuffer *buffer, EventKind kind) {
    return buffer && !(buffer->ignored_kinds & EVENT_BIT(kind));
}

/* Sets the tick of the events that follow. `buffer` may be nullptr. */
static inline void event_buffer_set_tick(EventBuffer *buffer, int32_t tick) {
    if (buffer) buffer->tick = tick;
}

/* Appends a copy of `event`, or drops it as EVENT_DETAIL_LIMIT describes. */
void event_buffer_append(EventBuffer *buffer, const Event *event);

/* Records an event from designated initializers, which are evaluated only if `buffer` accepts it.
 */
#define EMIT_EVENT(buffer, event_kind, ...)                                                        \
    do {                                                                                           \
        if (event_buffer_accepts((buffer), (event_kind)))                                          \
            event_buffer_append((buffer), &(Event){.kind = (event_kind), __VA_ARGS__});            \
    } while (0)
