/* Limits the request rate of each client address with a token bucket that holds one minute's
 * allowance and refills continuously.
 *
 * Memory is fixed: addresses are hashed into slots, so two clients occasionally share a bucket. */
#pragma once

#include "cli/server/client_address.h"

typedef struct RateLimiter RateLimiter;

/* `per_minute` is at least 1. */
[[nodiscard]] RateLimiter *rate_limiter_new(int32_t per_minute);
void rate_limiter_free(RateLimiter *limiter);

/* Takes `token_count` tokens for `address`, or a full bucket if that is fewer, and returns 0. If
 * there are too few, returns the seconds until there are enough. Thread-safe. */
[[nodiscard]] int32_t rate_limiter_acquire(RateLimiter *limiter, ClientAddress address,
                                           int32_t token_count);
