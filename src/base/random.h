/* A seeded pseudorandom generator (SplitMix64) with the same output on every machine. Draw at most
 * once in an expression, because C leaves the order of evaluation unspecified. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* The streams of one seed are independent, so each wave or system can have its own. */
Random random_make(uint64_t seed, uint64_t stream);

uint32_t random_next(Random *random);

/* Returns a value from 0 to `limit` - 1. `limit` must be positive. */
int32_t random_next_below(Random *random, int32_t limit);

/* Returns a value from `low` to `high`. Not for the simulations. */
float random_next_float(Random *random, float low, float high);
