/* Every fixed path across a map, concatenated on one axis: first the roads, then the straight lines
 * of flying enemies. An enemy's position on a lane is one number, its distance along the track, and
 * a circle is a few spans of the track, so range tests need no coordinates. Distances are in cells.
 */
#pragma once

#include "defense/cell_set.h"
#include "defense/pack/pack.h"

typedef struct {
    Fixed start, end;
} TrackLane;

typedef struct {
    Point from, direction; /* `direction` is a unit vector. */
    Fixed start, length;
    int32_t lane;
    Point low, high; /* A bounding box, with a margin for rounding. */
} TrackSegment;

/* One pass of a road through a cell: the distances from `low` to `high` inclusive. */
typedef struct {
    Cell cell;
    Fixed low, high;
} RoadPass;

typedef struct {
    TrackLane lanes[2 * MAP_ENTRIES_MAX];
    int32_t first_air_lane, lane_count;
    TrackSegment *segments;
    int32_t segment_count;
    /* By the integer part of a distance, the last segment that starts below the next integer. */
    uint16_t *segment_by_cell;
    int32_t cell_count;
    RoadPass *passes; /* In ascending order, without gaps within a road. */
    int32_t pass_count;
    int32_t max_span_count; /* Of one circle. */
    bool allows_takeoff;    /* Fliers can also be on the roads, or among the walkers of a maze. */
} Track;

/* The distances from `low` to `high` inclusive, on the lane that ends at `lane_end`. */
typedef struct {
    Fixed low, high, lane_end;
    bool is_ground_blocked; /* There is no line of sight, so it includes only fliers. */
} TrackSpan;

typedef struct {
    Point center;
    Fixed radius;
    bool ground, air, hidden; /* Which enemies the query includes. */
    Fixed min_radius;         /* It leaves out those that are nearer than this. */
} QueryCircle;

/* The track's arrays are allocated in `arena`. */
void track_init(Track *track, const Map *map, Arena *arena);

/* Returns the exit of an enemy that flies from map entry `entry`. */
Cell track_get_air_exit(const Map *map, int32_t entry);

/* Writes the spans of the track inside `circle` in ascending order, and returns their number.
 * `spans` must have capacity for `track->max_span_count`. */
int32_t track_find_spans(const Track *track, const QueryCircle *circle, TrackSpan *spans);

/* Likewise, but the road outside `visible_cells` has `is_ground_blocked`, or is left out if the
 * circle includes no fliers. `visible_cells` is nullptr for every cell. */
int32_t track_find_visible_spans(const Track *track, const QueryCircle *circle,
                                 const CellSet *visible_cells, TrackSpan *spans);

/* In these three functions, `distance` must be on a lane. */
static inline const TrackSegment *track_get_segment(const Track *track, Fixed distance) {
    const TrackSegment *segment = &track->segments[track->segment_by_cell[fixed_floor(distance)]];
    return segment - (distance < segment->start); /* After a diagonal, starts are not integers. */
}

static inline const TrackLane *track_get_lane(const Track *track, Fixed distance) {
    return &track->lanes[track->segments[track->segment_by_cell[fixed_floor(distance)]].lane];
}

static inline Point track_get_point(const Track *track, Fixed distance) {
    const TrackSegment *segment = track_get_segment(track, distance);
    return (Point){segment->from.x + fixed_mul(segment->direction.x, distance - segment->start),
                   segment->from.y + fixed_mul(segment->direction.y, distance - segment->start)};
}
