#include "invaders/barriers.h"

#include <stdlib.h>

constexpr int32_t BARRIER_SPACING = 160;
constexpr int32_t BARRIER_Y = 490;
constexpr int32_t FACET_HALF_WIDTH = 5;
constexpr int32_t FACET_HALF_HEIGHT = 4;
constexpr int32_t BARRIER_HALF_WIDTH = (FACET_COLUMNS + 1) * FACET_HALF_WIDTH / 2;
constexpr int32_t BARRIER_HALF_HEIGHT = FACET_ROWS * FACET_HALF_HEIGHT;

static const int32_t INTACT_ROWS[FACET_ROWS] = {0x07ff0, 0x0fff8, 0x1fffc, 0x3f07e, 0x3e03e};

void barriers_reset(Barriers *barriers) {
    for (int32_t barrier = 0; barrier < BARRIER_COUNT; barrier++)
        for (int32_t row = 0; row < FACET_ROWS; row++)
            barriers->rows[barrier][row] = INTACT_ROWS[row];
}

bool barriers_has_facet(const Barriers *barriers, Facet facet) {
    return facet.row >= 0 && facet.row < FACET_ROWS && facet.column >= 0 &&
           facet.column < FACET_COLUMNS &&
           (barriers->rows[facet.barrier][facet.row] >> facet.column & 1);
}

bool barriers_next_facet(const Barriers *barriers, Facet *facet) {
    for (; facet->barrier < BARRIER_COUNT; facet->barrier++, facet->row = 0)
        for (; facet->row < FACET_ROWS; facet->row++, facet->column = 0)
            for (; facet->column < FACET_COLUMNS; facet->column++)
                if (barriers_has_facet(barriers, *facet)) return true;
    return false;
}

Point facet_get_center(Facet facet) {
    return (Point){
        fixed_from_int((facet.barrier + 1) * BARRIER_SPACING +
                       (facet.column - FACET_COLUMNS / 2) * FACET_HALF_WIDTH),
        fixed_from_int(BARRIER_Y + (facet.row - FACET_ROWS / 2) * 2 * FACET_HALF_HEIGHT)};
}

void facet_get_outline(bool points_up, Polygon *outline) {
    Fixed unit = points_up ? FIXED_ONE : -FIXED_ONE;
    outline->count = 3;
    outline->points[0] = (Point){0, -FACET_HALF_HEIGHT * unit};
    outline->points[1] = (Point){FACET_HALF_WIDTH * unit, FACET_HALF_HEIGHT * unit};
    outline->points[2] = (Point){-FACET_HALF_WIDTH * unit, FACET_HALF_HEIGHT * unit};
}

/* Returns the barrier within HULL_MAX_EXTENT of `position`, or -1. Their spacing rules out two. */
static int32_t find_nearby_barrier(Point position) {
    int32_t barrier = (fixed_floor(position.x) + BARRIER_SPACING / 2) / BARRIER_SPACING - 1;
    Point center = facet_get_center((Facet){barrier, FACET_ROWS / 2, FACET_COLUMNS / 2});
    bool is_near = point_is_within(position, center, BARRIER_HALF_WIDTH + HULL_MAX_EXTENT,
                                   BARRIER_HALF_HEIGHT + HULL_MAX_EXTENT);
    return is_near && barrier < BARRIER_COUNT ? barrier : -1;
}

static void break_facet(Barriers *barriers, Facet facet, EventBuffer *events) {
    if (!barriers_has_facet(barriers, facet)) return;
    barriers->rows[facet.barrier][facet.row] &= ~(1 << facet.column);
    EMIT_EVENT(events, EVENT_FACET_BROKEN, .position = facet_get_center(facet),
               .facet.points_up = facet_points_up(facet));
}

static void break_with_neighbors(Barriers *barriers, Facet facet, EventBuffer *events) {
    int32_t adjacent_row = facet.row + (facet_points_up(facet) ? 1 : -1);
    for (int32_t column = facet.column - 1; column <= facet.column + 1; column++)
        break_facet(barriers, (Facet){facet.barrier, facet.row, column}, events);
    break_facet(barriers, (Facet){facet.barrier, adjacent_row, facet.column}, events);
}

bool barriers_absorb_shot(Barriers *barriers, Point from, Point to, EventBuffer *events) {
    Facet facet = {.barrier = find_nearby_barrier(to)};
    if (facet.barrier < 0) return false;
    Fixed max_dx = abs(to.x - from.x) + fixed_from_int(FACET_HALF_WIDTH);
    for (int32_t depth = 0; depth < FACET_ROWS; depth++) {
        facet.row = to.y > from.y ? depth : FACET_ROWS - 1 - depth;
        for (facet.column = 0; facet.column < FACET_COLUMNS; facet.column++) {
            Point center = facet_get_center(facet);
            if (abs(center.x - to.x) > max_dx || !barriers_has_facet(barriers, facet)) continue;
            Polygon outline;
            facet_get_outline(facet_points_up(facet), &outline);
            if (!polygon_intersects_segment(&outline, point_subtract(from, center),
                                            point_subtract(to, center)))
                continue;
            break_with_neighbors(barriers, facet, events);
            return true;
        }
    }
    return false;
}

void barriers_erode(Barriers *barriers, Hull hull, int32_t pose, Point position,
                    EventBuffer *events) {
    Facet facet = {.barrier = find_nearby_barrier(position)};
    if (facet.barrier < 0) return;
    Polygon hull_outline, outline;
    hull_get_outline(hull, pose, &hull_outline);
    for (facet.row = 0; facet.row < FACET_ROWS; facet.row++)
        for (facet.column = 0; facet.column < FACET_COLUMNS; facet.column++) {
            Point center = facet_get_center(facet);
            if (!barriers_has_facet(barriers, facet) ||
                !point_is_within(position, center, HULL_MAX_EXTENT + FACET_HALF_WIDTH,
                                 HULL_MAX_EXTENT))
                continue;
            facet_get_outline(facet_points_up(facet), &outline);
            if (polygon_intersects_polygon(&hull_outline, &outline,
                                           point_subtract(center, position)))
                break_facet(barriers, facet, events);
        }
}
