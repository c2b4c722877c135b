#include "scene/arcade/arcade_clock.h"

#include "scene/animation_math.h"

constexpr float ENTRANCE_SECONDS = 0.5f;

static void begin_transition(ArcadeClock *clock, ArcadeTransition transition, int32_t tick) {
    clock->transition = transition;
    clock->transition_tick = tick;
    double time = arcade_clock_get_tick_time(clock, tick);
    if (transition == ARCADE_TRANSITION_ROUND_START)
        clock->round_start_time = time;
    else
        clock->ship_lost_time = time;
}

void arcade_clock_reset(ArcadeClock *clock, const GameStatus *status) {
    clock->round_start_time = clock->ship_lost_time = -INACTIVE_AGE_SECONDS;
    clock->ship_fired_time = clock->beat_time = -INACTIVE_AGE_SECONDS;
    clock->transition = ARCADE_TRANSITION_NONE;
    if (status->tick == 0) begin_transition(clock, ARCADE_TRANSITION_ROUND_START, 0);
}

void arcade_clock_handle_event(ArcadeClock *clock, const Event *event) {
    double time = arcade_clock_get_tick_time(clock, event->tick);
    switch (event->kind) {
    case EVENT_WAVE_STARTED:
        begin_transition(clock, ARCADE_TRANSITION_ROUND_START, event->tick);
        break;
    case EVENT_SHIP_LOST:
    case EVENT_GAME_LOST: begin_transition(clock, ARCADE_TRANSITION_SHIP_LOST, event->tick); break;
    case EVENT_SHIP_FIRED: clock->ship_fired_time = time; break;
    case EVENT_MARCH_BEAT: clock->beat_time = time; break;
    default: break;
    }
}

static bool has_transition_ended(const ArcadeClock *clock) {
    if (clock->transition == ARCADE_TRANSITION_ROUND_START)
        return arcade_clock_get_age(clock, clock->round_start_time) > ARCADE_ROUND_START_SECONDS;
    return arcade_clock_get_age(clock, clock->ship_lost_time) > ARCADE_SHIP_LOST_SECONDS;
}

void arcade_clock_advance(ArcadeClock *clock, const GameStatus *status, float elapsed_seconds,
                          float tick_fraction) {
    bool is_in_transition = arcade_clock_is_in_transition(clock, status);
    bool is_stopped = is_in_transition || game_status_is_over(status);
    if (is_stopped) clock->stopped_seconds += elapsed_seconds;
    clock->tick_fraction = is_stopped ? 0 : tick_fraction;
    clock->now = arcade_clock_get_tick_time(clock, status->tick) +
                 clock->tick_fraction / INVADERS_TICKS_PER_SECOND;
    if (!is_in_transition || has_transition_ended(clock))
        clock->transition = ARCADE_TRANSITION_NONE;
}

float arcade_clock_get_phase(const ArcadeClock *clock, double period_seconds) {
    double periods = clock->now / period_seconds;
    return (float)(periods - floor(periods));
}

float arcade_clock_get_entrance_progress(const ArcadeClock *clock, float delay) {
    if (clock->transition != ARCADE_TRANSITION_ROUND_START) return 1;
    float age = arcade_clock_get_age(clock, clock->round_start_time) - delay;
    return ease_out_cubic(float_clamp(age / ENTRANCE_SECONDS, 0, 1));
}
