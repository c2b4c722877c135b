#include "cli/server/rate_limiter.h"

#include "base/integer_math.h"
#include "base/memory.h"

#include <pthread.h>
#include <time.h>

static constexpr int64_t SECOND_US = 1'000'000;
static constexpr int64_t MINUTE_US = 60 * SECOND_US;

struct RateLimiter {
    int32_t per_minute;
    pthread_mutex_t lock;
    int64_t
        refilled_at_us[CLIENT_SLOT_COUNT]; /* The monotonic time at which each bucket is full. */
};

RateLimiter *rate_limiter_new(int32_t per_minute) {
    RateLimiter *limiter = NEW(RateLimiter, 1);
    limiter->per_minute = per_minute;
    pthread_mutex_init(&limiter->lock, nullptr);
    return limiter;
}

void rate_limiter_free(RateLimiter *limiter) {
    pthread_mutex_destroy(&limiter->lock);
    free(limiter);
}

int32_t rate_limiter_acquire(RateLimiter *limiter, ClientAddress address, int32_t token_count) {
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    int64_t now_us = (int64_t)clock.tv_sec * SECOND_US + clock.tv_nsec / 1000;
    int64_t *slot = &limiter->refilled_at_us[client_address_get_slot(address)];
    int64_t cost_us = MINUTE_US / limiter->per_minute * min32(token_count, limiter->per_minute);

    pthread_mutex_lock(&limiter->lock);
    int64_t refilled_at_us = (*slot > now_us ? *slot : now_us) + cost_us;
    int64_t wait_us = refilled_at_us - now_us - MINUTE_US;
    if (wait_us <= 0) *slot = refilled_at_us;
    pthread_mutex_unlock(&limiter->lock);
    return wait_us <= 0 ? 0 : (int32_t)(wait_us / SECOND_US + 1);
}
