/* Visitors for the values that several parts of a defense's state contain. */
#pragma once

#include "base/codec.h"
#include "defense/pack/pack.h"

static inline void serialization_visit_amount(Codec *codec, int64_t *amount) {
    codec_visit_i64(codec, amount, 0, AMOUNT_MAX);
}

static inline void serialization_visit_point(const Map *map, Codec *codec, Point *point) {
    /* Rounding can put a flying enemy slightly outside the centers of the outer cells. */
    Fixed margin = FIXED_HALF - 1;
    codec_visit_i32(codec, &point->x, -margin, fixed_from_int(map->width - 1) + margin);
    codec_visit_i32(codec, &point->y, -margin, fixed_from_int(map->height - 1) + margin);
}

/* Stores `*id` as the difference from `*previous_id`, which is short and enforces their order. */
static inline void serialization_visit_id(Codec *codec, int32_t *id, int32_t *previous_id,
                                          int32_t next_free_id) {
    int32_t delta = *id - *previous_id;
    codec_visit_i32(codec, &delta, 1, next_free_id - 1 - *previous_id);
    *previous_id += delta;
    *id = *previous_id;
}
