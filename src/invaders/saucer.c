#include "invaders/saucer.h"

#include "invaders/hulls.h"
#include "invaders/playfield.h"

constexpr int32_t SAUCER_WAIT_TICKS_MIN = 360; /* The wait is random, up to twice this. */
constexpr int32_t SAUCER_Y = 24;
constexpr int32_t SAUCER_SPEED = 130;
constexpr int32_t SAUCER_PULSE_TICKS = 20;

void saucer_reset(Saucer *saucer, Random *random) {
    int32_t extra_ticks = random_next_below(random, SAUCER_WAIT_TICKS_MIN);
    *saucer = (Saucer){.wait_ticks = SAUCER_WAIT_TICKS_MIN + extra_ticks};
}

void saucer_update(Saucer *saucer, Random *random, int32_t tick, EventBuffer *events) {
    bool appears = saucer->wait_ticks == 1;
    if (saucer->wait_ticks > 0) saucer->wait_ticks--;
    if (appears) {
        bool from_left = random_next_below(random, 2);
        int32_t x = from_left ? -FIELD_MARGIN : FIELD_WIDTH + FIELD_MARGIN;
        saucer->position = (Point){fixed_from_int(x), fixed_from_int(SAUCER_Y)};
        saucer->velocity.x = from_left ? PER_TICK(SAUCER_SPEED) : -PER_TICK(SAUCER_SPEED);
    }
    if (saucer->velocity.x == 0) return;
    saucer->position.x += saucer->velocity.x;
    if (!playfield_contains(saucer->position))
        *saucer = (Saucer){};
    else if (tick % SAUCER_PULSE_TICKS == 0)
        EMIT_EVENT(events, EVENT_SAUCER_PULSE, .enemy_id = SAUCER_ID, .enemy_kind = HULL_SAUCER,
                   .position = saucer->position);
}
