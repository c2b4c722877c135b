#include "bot/defense/estimate/sampled_routes.h"

#include "base/float_math.h"

static constexpr float SAMPLE_LENGTH_MIN = 0.6f;

static float get_segment_length(const Route *polyline, int32_t segment) {
    return fixed_to_float(point_distance(cell_get_center(polyline->cells[segment - 1]),
                                         cell_get_center(polyline->cells[segment])));
}

static float get_terrain_delay(const Map *map, Cell cell) {
    bool is_mud = map_get_tile(map, cell.x, cell.y)->terrain == TERRAIN_MUD;
    return is_mud ? (float)map->rules.mud_weight_percent / 100 : 1;
}

static void sample_route(SampledRoutes *routes, int32_t index) {
    SampledRoute *route = &routes->routes[index];
    Route *polyline = &routes->polyline;
    const Map *map = defense_get_map(routes->game);
    bool is_straight = route_is_straight(index);
    defense_compute_route(routes->game, index / 2, is_straight ? MOVE_AIR : MOVE_EIGHT_WAY_TRUE,
                          polyline);
    float total = 0;
    for (int32_t segment = 1; segment < polyline->count; segment++)
        total += get_segment_length(polyline, segment);
    route->sample_length = float_max(total / ROUTE_SAMPLES_MAX, SAMPLE_LENGTH_MIN);
    float along = route->sample_length / 2;
    for (int32_t segment = 1; segment < polyline->count; segment++) {
        Cell from = polyline->cells[segment - 1], to = polyline->cells[segment];
        float length = get_segment_length(polyline, segment);
        while (along < length && route->sample_count < ROUTE_SAMPLES_MAX) {
            int32_t sample = route->sample_count++;
            route->x[sample] = (float)from.x + (float)(to.x - from.x) * along / length;
            route->y[sample] = (float)from.y + (float)(to.y - from.y) * along / length;
            route->delays[sample] =
                is_straight ? 1 : get_terrain_delay(map, sampled_route_get_cell(route, sample));
            along += route->sample_length;
        }
        along -= length;
    }
    routes->work += polyline->count + route->sample_count;
}

void sampled_routes_update(SampledRoutes *routes, const Defense *game, uint32_t route_mask) {
    routes->game = game;
    for (int32_t index = 0; index < ROUTES_MAX; index++) {
        routes->routes[index].sample_count = 0;
        if (route_mask >> index & 1) sample_route(routes, index);
    }
}

void sampled_routes_free(SampledRoutes *routes) {
    free(routes->polyline.cells);
}

AttackReach sampled_routes_compute_reach(SampledRoutes *routes, int32_t route_index,
                                         const TowerStats *stats, Cell origin) {
    const SampledRoute *route = &routes->routes[route_index];
    float range = fixed_to_float(stats->values[STAT_RANGE]);
    float min_range = fixed_to_float(stats->values[STAT_MIN_RANGE]);
    AttackReach reach = {};
    for (int32_t sample = 0; sample < route->sample_count; sample++) {
        float distance_squared = sampled_route_get_distance_squared(route, sample, origin);
        if (distance_squared <= range * range && distance_squared >= min_range * min_range)
            sample_mask_add(&reach.in_range, sample);
    }
    routes->work += route->sample_count / 8;
    reach.in_sight = reach.in_range;
    const CellSet *visible = defense_get_visible_cells(routes->game, stats, origin);
    if (!visible) return reach;
    reach.in_sight = (SampleMask){};
    SampleMask remaining = reach.in_range;
    for (int32_t sample; (sample = sample_mask_pop(&remaining)) >= 0; routes->work++) {
        if (cell_set_contains(visible, sampled_route_get_cell(route, sample)))
            sample_mask_add(&reach.in_sight, sample);
    }
    return reach;
}
