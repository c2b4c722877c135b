/* The time base of the Invaders scene: the game's ticks, plus the real time for which the game has
 * been stopped by a transition or by its end. Times are in seconds. */
#pragma once

#include "invaders/invaders.h"

constexpr float ARCADE_ROUND_START_SECONDS = 1.4f;
constexpr float ARCADE_SHIP_LOST_SECONDS = 0.9f;

/* An animation during which live play does not tick. */
typedef enum : uint8_t {
    ARCADE_TRANSITION_NONE,
    ARCADE_TRANSITION_ROUND_START,
    ARCADE_TRANSITION_SHIP_LOST,
} ArcadeTransition;

/* Zero it, and then call arcade_clock_reset(). */
typedef struct {
    double now;          /* The time of the frame being drawn. */
    float tick_fraction; /* Of that frame; 0 while the game is stopped. */
    double stopped_seconds;
    /* When each last happened. */
    double round_start_time, ship_lost_time, ship_fired_time, beat_time;
    ArcadeTransition transition;
    int32_t transition_tick; /* The transition ends early if the game leaves this tick. */
} ArcadeClock;

/* Forgets all events. A game at tick 0 begins with ARCADE_TRANSITION_ROUND_START. */
void arcade_clock_reset(ArcadeClock *clock, const GameStatus *status);

/* Records the time of `event`, and starts its transition if it has one. */
void arcade_clock_handle_event(ArcadeClock *clock, const Event *event);

/* Sets `now` for a frame that is `elapsed_seconds` of real time after the previous one. */
void arcade_clock_advance(ArcadeClock *clock, const GameStatus *status, float elapsed_seconds,
                          float tick_fraction);

static inline bool arcade_clock_is_in_transition(const ArcadeClock *clock,
                                                 const GameStatus *status) {
    return clock->transition != ARCADE_TRANSITION_NONE && clock->transition_tick == status->tick;
}

/* `tick` must not be before the latest stop. */
static inline double arcade_clock_get_tick_time(const ArcadeClock *clock, int32_t tick) {
    return (double)tick / INVADERS_TICKS_PER_SECOND + clock->stopped_seconds;
}

/* Returns the seconds from `time` to the current frame. */
static inline float arcade_clock_get_age(const ArcadeClock *clock, double time) {
    return (float)(clock->now - time);
}

/* Returns a sawtooth from 0 to 1 with a period of `period_seconds`. */
float arcade_clock_get_phase(const ArcadeClock *clock, double period_seconds);

/* Returns the eased progress, from 0 to 1, of an entrance that starts `delay` seconds into the
 * round. It is 1 outside ARCADE_TRANSITION_ROUND_START. */
float arcade_clock_get_entrance_progress(const ArcadeClock *clock, float delay);
