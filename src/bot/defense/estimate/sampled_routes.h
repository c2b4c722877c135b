/* The enemies' routes as evenly spaced samples, and the samples that an attack can target. */
#pragma once

#include "bot/defense/estimate/threat_types.h"

constexpr int32_t ROUTE_SAMPLES_MAX = 160;
constexpr int32_t SAMPLE_MASK_WORDS = (ROUTE_SAMPLES_MAX + 63) / 64;

/* A bit for each sample of a route. */
typedef struct {
    uint64_t words[SAMPLE_MASK_WORDS];
} SampleMask;

/* Sample i is a section of the route that is centered on `x[i]` and `y[i]`, in cells. */
typedef struct {
    float x[ROUTE_SAMPLES_MAX], y[ROUTE_SAMPLES_MAX];
    float delays[ROUTE_SAMPLES_MAX]; /* The relative time to cross it; 1 on plain ground. */
    int32_t sample_count;            /* 0 if the route is not sampled. */
    float sample_length;             /* In cells. */
} SampledRoute;

/* A zeroed SampledRoutes is ready. */
typedef struct {
    const Defense *game; /* Borrowed. */
    SampledRoute routes[ROUTES_MAX];
    Route polyline;
    int64_t work; /* Accumulates until the caller resets it. */
} SampledRoutes;

/* The samples that one attack can target. */
typedef struct {
    SampleMask in_range; /* Those of fliers. */
    SampleMask in_sight; /* Those of enemies on the ground. */
} AttackReach;

/* Samples each route of `game` that has a bit in `route_mask`. `game` must stay valid, and its
 * terrain unchanged, until the next update. */
void sampled_routes_update(SampledRoutes *routes, const Defense *game, uint32_t route_mask);
void sampled_routes_free(SampledRoutes *routes);

/* Returns what an attack with `stats` from `origin` reaches of the route at index `route`. */
AttackReach sampled_routes_compute_reach(SampledRoutes *routes, int32_t route,
                                         const TowerStats *stats, Cell origin);

static inline const SampleMask *attack_reach_get_mask(const AttackReach *reach, bool flying) {
    return flying ? &reach->in_range : &reach->in_sight;
}

static inline Cell sampled_route_get_cell(const SampledRoute *route, int32_t sample) {
    return (Cell){(int32_t)(route->x[sample] + 0.5f), (int32_t)(route->y[sample] + 0.5f)};
}

static inline float sampled_route_get_distance_squared(const SampledRoute *route, int32_t sample,
                                                       Cell cell) {
    float dx = route->x[sample] - (float)cell.x, dy = route->y[sample] - (float)cell.y;
    return dx * dx + dy * dy;
}

static inline bool sample_mask_contains(const SampleMask *mask, int32_t sample) {
    return mask->words[sample / 64] >> (sample % 64) & 1;
}

static inline void sample_mask_add(SampleMask *mask, int32_t sample) {
    mask->words[sample / 64] |= UINT64_C(1) << (sample % 64);
}

static inline bool sample_mask_intersects(const SampleMask *a, const SampleMask *b) {
    uint64_t common = 0;
    for (int32_t i = 0; i < SAMPLE_MASK_WORDS; i++) common |= a->words[i] & b->words[i];
    return common;
}

/* Removes and returns the first sample of `mask`, or returns -1 if it is empty. */
static inline int32_t sample_mask_pop(SampleMask *mask) {
    for (int32_t i = 0; i < SAMPLE_MASK_WORDS; i++) {
        if (!mask->words[i]) continue;
        int32_t bit = __builtin_ctzll(mask->words[i]);
        mask->words[i] &= mask->words[i] - 1;
        return 64 * i + bit;
    }
    return -1;
}
