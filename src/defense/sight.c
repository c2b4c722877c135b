/* Recursive shadowcasting with exact slopes, so the cost is linear in the number of cells. */
#include "defense/sight.h"

#include "base/memory.h"

#include <string.h>

/* v / u in the coordinates of an octant. The denominator is positive. */
typedef struct {
    int32_t numerator, denominator;
} Slope;

/* Cell (u, v) of the octant, with 0 <= v <= u, is origin + u * u_step + v * v_step on the map. */
typedef struct {
    const Map *map;
    CellSet *visible;
    Cell origin, u_step, v_step;
    int32_t u_max, v_max;
    int32_t origin_level;
    int32_t eye_level; /* The scan decides the cells for which the higher end has this level. */
} OctantScan;

static bool slope_is_less(Slope a, Slope b) {
    return a.numerator * b.denominator < b.numerator * a.denominator;
}

static Cell get_map_cell(const OctantScan *scan, int32_t u, int32_t v) {
    return (Cell){scan->origin.x + u * scan->u_step.x + v * scan->v_step.x,
                  scan->origin.y + u * scan->u_step.y + v * scan->v_step.y};
}

static bool is_blocking(const OctantScan *scan, int32_t u, int32_t v) {
    Cell cell = get_map_cell(scan, u, v);
    return tile_get_sight_height(map_get_tile(scan->map, cell.x, cell.y)) > scan->eye_level;
}

/* Adds the cells of column `u` whose centers have a slope from `low` to `high`. */
static void add_visible_cells(const OctantScan *scan, int32_t u, Slope low, Slope high) {
    int32_t first = (low.numerator * u + low.denominator - 1) / low.denominator;
    int32_t last = min32(high.numerator * u / high.denominator, scan->v_max);
    /* Only the diagonal touches another cell of its own column. The adjacent octant tests its other
     * side. */
    if (last == u && is_blocking(scan, u, u - 1)) last--;
    for (int32_t v = first; v <= last; v++) {
        Cell cell = get_map_cell(scan, u, v);
        int32_t level = tile_get_level(map_get_tile(scan->map, cell.x, cell.y));
        if (max32(level, scan->origin_level) == scan->eye_level) cell_set_add(scan->visible, cell);
    }
}

/* Scans outward from column `u`, which the slopes from `low` to `high` reach unobstructed. */
static void scan_sector(const OctantScan *scan, int32_t u, Slope low, Slope high) {
    for (; u <= scan->u_max && slope_is_less(low, high); u++) {
        add_visible_cells(scan, u, low, high);
        int32_t first = max32(low.numerator * u / low.denominator - 1, 0);
        int32_t last = min32(high.numerator * u / high.denominator + 1, min32(u, scan->v_max));
        for (int32_t v = first; v <= last; v++) {
            if (!is_blocking(scan, u, v)) continue;
            Slope shadow_low = {2 * v - 1, 2 * u + 1}, shadow_high = {2 * v + 1, 2 * u - 1};
            if (!slope_is_less(low, shadow_high) || !slope_is_less(shadow_low, high)) continue;
            scan_sector(scan, u + 1, low, shadow_low);
            low = shadow_high;
        }
    }
}

/* Returns the number of cells from `origin` to the edge of the map in the direction `step`. */
static int32_t get_edge_distance(const Map *map, Cell origin, Cell step) {
    if (step.x) return step.x < 0 ? origin.x : map->width - 1 - origin.x;
    return step.y < 0 ? origin.y : map->height - 1 - origin.y;
}

static void compute_visible_cells(const Map *map, Cell origin, int32_t radius, CellSet *visible) {
    static const Cell STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    memset(visible, 0, cell_set_get_size(map));
    visible->width = map->width;
    cell_set_add(visible, origin);
    OctantScan scan = {map, visible, origin,
                       .origin_level = tile_get_level(map_get_tile(map, origin.x, origin.y))};
    for (int octant = 0; octant < 2 * COUNT_OF(STEPS); octant++) {
        scan.u_step = STEPS[octant / 2];
        scan.v_step = STEPS[(octant / 2 + (octant % 2 ? 1 : 3)) % COUNT_OF(STEPS)];
        scan.u_max = min32(get_edge_distance(map, origin, scan.u_step), radius);
        scan.v_max = get_edge_distance(map, origin, scan.v_step);
        for (scan.eye_level = scan.origin_level; scan.eye_level <= LEVEL_MAX; scan.eye_level++)
            scan_sector(&scan, 1, (Slope){0, 1}, (Slope){1, 1});
    }
}

static bool needs_sight(const Map *map, const TowerStats *stats) {
    return map->rules.line_of_sight && !stats->values[STAT_LOBBED];
}

void sight_init(Sight *sight, const Map *map) {
    *sight = (Sight){.map = map};
    if (map->rules.line_of_sight) sight->entries = NEW(SightCacheEntry, map->width * map->height);
}

static int32_t get_entry_count(const Sight *sight) {
    return sight->entries ? sight->map->width * sight->map->height : 0;
}

void sight_free(Sight *sight) {
    for (int32_t i = 0; i < get_entry_count(sight); i++) free(sight->entries[i].cells);
    free(sight->entries);
    *sight = (Sight){};
}

void sight_invalidate(Sight *sight) {
    for (int32_t i = 0; i < get_entry_count(sight); i++) sight->entries[i].radius = 0;
}

const CellSet *sight_get_visible_cells(const Sight *sight, const TowerStats *stats, Cell origin) {
    const Map *map = sight->map;
    if (!needs_sight(map, stats)) return nullptr;
    SightCacheEntry *entry = &sight->entries[origin.y * map->width + origin.x];
    int32_t radius = fixed_floor(stats->values[STAT_RANGE]) + 1;
    if (!entry->cells) entry->cells = memory_allocate(1, cell_set_get_size(map));
    if (entry->radius < radius) {
        entry->radius = radius;
        compute_visible_cells(map, origin, radius, entry->cells);
    }
    return entry->cells;
}

void sight_compute_flags(const Map *map, const TowerStats *stats, Cell origin, bool *visible) {
    if (!needs_sight(map, stats) || !map_contains(map, origin.x, origin.y)) {
        memset(visible, true, (size_t)map->width * (size_t)map->height);
        return;
    }
    CellSet *cells = memory_allocate(1, cell_set_get_size(map));
    compute_visible_cells(map, origin, BOARD_SIDE_MAX, cells);
    for (Cell cell = {}; cell.y < map->height; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++) *visible++ = cell_set_contains(cells, cell);
    free(cells);
}
