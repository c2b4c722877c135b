#include "defense/track.h"

#include "base/integer_math.h"

constexpr Fixed BOX_MARGIN = FIXED_ONE / 16;

Cell track_get_air_exit(const Map *map, int32_t entry) {
    return map_is_maze(map) ? map_find_nearest_exit(map, map->entries[entry]) : map->exits[entry];
}

static void add_lane(Track *track, const Cell *corners, int32_t corner_count) {
    TrackLane *lane = &track->lanes[track->lane_count];
    lane->start = lane->end = fixed_from_int(track->cell_count);
    for (int32_t i = 1; i < corner_count; i++) {
        Point from = cell_get_center(corners[i - 1]), to = cell_get_center(corners[i]);
        TrackSegment segment = {
            from,
            point_direction(from, to),
            lane->end,
            point_distance(from, to),
            track->lane_count,
            .low = {min32(from.x, to.x) - BOX_MARGIN, min32(from.y, to.y) - BOX_MARGIN},
            .high = {max32(from.x, to.x) + BOX_MARGIN, max32(from.y, to.y) + BOX_MARGIN}};
        track->segments[track->segment_count++] = segment;
        lane->end += segment.length;
    }
    track->cell_count = fixed_floor(lane->end) + 1;
    track->lane_count++;
}

/* Returns the least offset along `segment` at which cell_from_point() of the position is
 * `step_count` cells from the segment's first. */
static Fixed find_cell_boundary(const TrackSegment *segment, int32_t step_count) {
    Fixed component = segment->direction.x ? segment->direction.x : segment->direction.y;
    int64_t boundary = ((int64_t)step_count * FIXED_ONE - FIXED_HALF) * FIXED_ONE;
    return (Fixed)(component > 0 ? (boundary + component - 1) / component
                                 : boundary / -component + 1);
}

static int32_t count_steps(Cell from, Cell to) {
    return max32(abs(to.x - from.x), abs(to.y - from.y));
}

/* `segments` are those of `road`. */
static void add_road_passes(Track *track, const Road *road, const TrackSegment *segments) {
    RoadPass *pass = &track->passes[track->pass_count++];
    *pass = (RoadPass){road->corners[0], segments->start};
    for (int32_t i = 1; i < road->corner_count; i++) {
        const TrackSegment *segment = &segments[i - 1];
        Cell from = road->corners[i - 1], step = cell_get_step(from, road->corners[i]);
        for (int32_t count = 1; count <= count_steps(from, road->corners[i]); count++) {
            Fixed low = segment->start + find_cell_boundary(segment, count);
            pass->high = low - 1;
            pass = &track->passes[track->pass_count++];
            *pass = (RoadPass){{from.x + count * step.x, from.y + count * step.y}, low};
        }
    }
    pass->high = track->lanes[segments->lane].end;
}

static void init_passes(Track *track, const Map *map, Arena *arena) {
    int32_t count = map->road_count;
    for (const Road *road = map->roads; road < map->roads + map->road_count; road++)
        for (int32_t i = 1; i < road->corner_count; i++)
            count += count_steps(road->corners[i - 1], road->corners[i]);
    track->passes = ARENA_NEW(arena, RoadPass, count);
    const TrackSegment *segments = track->segments;
    for (int32_t i = 0; i < map->road_count; i++) {
        add_road_passes(track, &map->roads[i], segments);
        segments += map->roads[i].corner_count - 1;
    }
}

void track_init(Track *track, const Map *map, Arena *arena) {
    int32_t max_segment_count = map->entry_count;
    for (int32_t i = 0; i < map->road_count; i++) max_segment_count += map->roads[i].corner_count;
    *track = (Track){.segments = ARENA_NEW(arena, TrackSegment, max_segment_count),
                     .first_air_lane = map->road_count};

    for (int32_t i = 0; i < map->road_count; i++)
        add_lane(track, map->roads[i].corners, map->roads[i].corner_count);
    for (int32_t i = 0; i < map->entry_count; i++)
        add_lane(track, (Cell[]){map->entries[i], track_get_air_exit(map, i)}, 2);

    track->segment_by_cell = ARENA_NEW(arena, uint16_t, track->cell_count);
    for (int32_t i = 0; i < track->segment_count; i++) {
        const TrackSegment *segment = &track->segments[i];
        int32_t last = fixed_floor(segment->start + segment->length);
        for (int32_t cell = fixed_floor(segment->start); cell <= last; cell++)
            track->segment_by_cell[cell] = (uint16_t)i;
    }
    init_passes(track, map, arena);
    /* A minimum radius cuts a segment in two, and a line of sight can cut it at every cell. */
    track->max_span_count =
        2 * track->segment_count + (map->rules.line_of_sight ? track->pass_count : 0);
}

typedef struct {
    const Track *track;
    const QueryCircle *circle;
    const CellSet *visible_cells;
    TrackSpan *spans;
    int32_t count;
    const RoadPass *pass; /* No later span starts before this one. */
} SpanSearch;

/* Consecutive segments share their endpoint, so `span` may overlap the previous one there. */
static inline void append_span(SpanSearch *search, TrackSpan span) {
    if (search->count > 0) {
        TrackSpan *last = &search->spans[search->count - 1];
        if (span.low <= last->high + 1 && span.lane_end == last->lane_end &&
            span.is_ground_blocked == last->is_ground_blocked) {
            last->high = span.high;
            return;
        }
    }
    search->spans[search->count++] = span;
}

static void append_span_by_cells(SpanSearch *search, TrackSpan span) {
    for (;; search->pass++) {
        const RoadPass *pass = search->pass;
        if (pass->high < span.low) continue;
        TrackSpan part = {max32(span.low, pass->low), min32(span.high, pass->high), span.lane_end,
                          span.is_ground_blocked ||
                              !cell_set_contains(search->visible_cells, pass->cell)};
        if (!part.is_ground_blocked || search->circle->air) append_span(search, part);
        if (pass->high >= span.high) return;
    }
}

/* Appends the part of `segment` from the offset `low` to `high`. */
static inline void append_chord(SpanSearch *search, const TrackSegment *segment, Fixed low,
                                Fixed high) {
    TrackSpan span = {segment->start + max32(low, 0), segment->start + min32(high, segment->length),
                      search->track->lanes[segment->lane].end};
    if (span.low > span.high) return;
    if (search->visible_cells && segment->lane < search->track->first_air_lane)
        append_span_by_cells(search, span);
    else
        append_span(search, span);
}

int32_t track_find_visible_spans(const Track *track, const QueryCircle *circle,
                                 const CellSet *visible_cells, TrackSpan *spans) {
    /* Each air lane is one segment, and those come last. */
    int32_t first_air_segment = track->segment_count - (track->lane_count - track->first_air_lane);
    const TrackSegment *segment =
        track->segments + (circle->ground || track->allows_takeoff ? 0 : first_air_segment);
    const TrackSegment *end =
        track->segments + (circle->air ? track->segment_count : first_air_segment);
    SpanSearch search = {track, circle, visible_cells, spans, .pass = track->passes};
    Point low = {circle->center.x - circle->radius, circle->center.y - circle->radius};
    Point high = {circle->center.x + circle->radius, circle->center.y + circle->radius};
    for (; segment < end; segment++) {
        if (segment->high.y < low.y || segment->low.y > high.y || segment->high.x < low.x ||
            segment->low.x > high.x)
            continue;
        Fixed dx = circle->center.x - segment->from.x, dy = circle->center.y - segment->from.y;
        Fixed lateral_offset =
            fixed_mul(dx, segment->direction.y) - fixed_mul(dy, segment->direction.x);
        if (lateral_offset > circle->radius || lateral_offset < -circle->radius) continue;

        Fixed axial_offset =
            fixed_mul(dx, segment->direction.x) + fixed_mul(dy, segment->direction.y);
        Fixed half_chord = fixed_sqrt(fixed_square(circle->radius) - fixed_square(lateral_offset));
        int64_t gap_squared = fixed_square(circle->min_radius) - fixed_square(lateral_offset);
        if (gap_squared <= 0) {
            append_chord(&search, segment, axial_offset - half_chord, axial_offset + half_chord);
            continue;
        }
        Fixed half_gap = fixed_sqrt(gap_squared - 1) + 1; /* The root, rounded up. */
        append_chord(&search, segment, axial_offset - half_chord, axial_offset - half_gap);
        append_chord(&search, segment, axial_offset + half_gap, axial_offset + half_chord);
    }
    return search.count;
}

int32_t track_find_spans(const Track *track, const QueryCircle *circle, TrackSpan *spans) {
    return track_find_visible_spans(track, circle, nullptr, spans);
}
