#include "defense/trap_sites.h"

/* A cell is a site only if a route comes this near to its center. */
constexpr Fixed SITE_RADIUS = FIXED_HALF - TRAP_SAMPLE_DISTANCE / 2;

static void add_site(TrapSites *sites, Cell cell, Fixed exit_distance) {
    const Tile *tile = map_get_tile(sites->map, cell.x, cell.y);
    if (tile->entry || tile->exit) return;
    Fixed *stored = &sites->exit_distances[trap_sites_get_index(sites, cell)];
    if (*stored == 0) sites->cells[sites->count++] = cell;
    if (*stored == 0 || exit_distance < *stored) *stored = exit_distance;
}

void trap_sites_init(TrapSites *sites, const Map *map, const Track *track, Arena *arena) {
    int32_t cell_count = map->width * map->height;
    *sites = (TrapSites){.map = map,
                         .cells = ARENA_NEW(arena, Cell, cell_count),
                         .exit_distances = ARENA_NEW(arena, Fixed, cell_count),
                         .first_pass = ARENA_NEW(arena, int32_t, cell_count),
                         .next_pass = ARENA_NEW(arena, int32_t, track->pass_count)};
    for (int32_t i = 0; i < cell_count; i++) sites->first_pass[i] = NO_PASS;
    for (int32_t i = 0; i < track->pass_count; i++) {
        const RoadPass *pass = &track->passes[i];
        Fixed middle = pass->low + (pass->high - pass->low) / 2;
        add_site(sites, pass->cell, track_get_lane(track, middle)->end - middle);
        int32_t *first = &sites->first_pass[trap_sites_get_index(sites, pass->cell)];
        sites->next_pass[i] = *first;
        *first = i;
    }
}

static void add_route(TrapSites *sites, Maze *maze, Cell entry, Movement movement) {
    Walker walker = walker_make(maze, entry);
    for (;;) {
        Fixed exit_distance = walker_advance(maze, &walker, movement, TRAP_SAMPLE_DISTANCE);
        if (exit_distance <= 0) return;
        Cell cell = cell_from_point(walker.position);
        if (point_distance_squared(walker.position, cell_get_center(cell)) <=
            fixed_square(SITE_RADIUS))
            add_site(sites, cell, exit_distance);
    }
}

void trap_sites_update_maze(TrapSites *sites, Maze *maze, uint32_t movement_mask) {
    if (sites->movement_mask == movement_mask && sites->route_version == maze->route_version)
        return;
    sites->movement_mask = movement_mask;
    sites->route_version = maze->route_version;
    for (; sites->count > 0; sites->count--)
        sites->exit_distances[trap_sites_get_index(sites, sites->cells[sites->count - 1])] = 0;
    for (Movement movement = 0; movement < MOVE_AIR; movement++)
        for (int32_t i = 0; movement_mask >> movement & 1 && i < sites->map->entry_count; i++)
            add_route(sites, maze, sites->map->entries[i], movement);
}
