/* Four destructible arches made of triangular facets. `events` may be nullptr. */
#pragma once

#include "game/event.h"
#include "invaders/hulls.h"

constexpr int32_t BARRIER_COUNT = 4;
constexpr int32_t FACET_ROWS = 5;
constexpr int32_t FACET_COLUMNS = 19;

typedef struct {
    int32_t rows[BARRIER_COUNT][FACET_ROWS]; /* A bit for each intact facet, by column. */
} Barriers;

typedef struct {
    int32_t barrier, row, column;
} Facet;

/* Restores every facet. */
void barriers_reset(Barriers *barriers);

/* Whether `facet` is intact. Its row and column may be out of range, which gives false. */
bool barriers_has_facet(const Barriers *barriers, Facet facet);

/* Advances `facet` to the first intact facet at or after it:
 *     for (Facet facet = {}; barriers_next_facet(barriers, &facet); facet.column++) */
[[nodiscard]] bool barriers_next_facet(const Barriers *barriers, Facet *facet);

/* Breaks the first facet that the segment intersects, and those that share an edge with it. Returns
 * whether it intersected one. */
[[nodiscard]] bool barriers_absorb_shot(Barriers *barriers, Point from, Point to,
                                        EventBuffer *events);

/* Breaks every facet that `hull` overlaps at `position`. */
void barriers_erode(Barriers *barriers, Hull hull, int32_t pose, Point position,
                    EventBuffer *events);

static inline bool facet_points_up(Facet facet) {
    return (facet.row + facet.column) % 2 == 0;
}

/* Returns the center of the facet's bounding box. */
Point facet_get_center(Facet facet);

/* Writes a facet centered on (0, 0): the apex, then the two ends of the horizontal edge. */
void facet_get_outline(bool points_up, Polygon *outline);
