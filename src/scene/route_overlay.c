#include "scene/route_overlay.h"

#include "art/palette.h"
#include "base/codec.h"
#include "base/integer_math.h"

#include <string.h>

/* Routes are cut short once the ground layer has this many sprites. */
constexpr int32_t GROUND_SPRITES_MAX = 1500;

/* ---- Computing routes ---- */

/* Adds the route from `entry`, unless it is trivial or a duplicate, or the cache is full. */
static void add_route(RouteCache *cache, const Defense *game, int32_t entry, Movement movement) {
    if (cache->count == CACHED_ROUTES_MAX) return;
    Route *route = &cache->routes[cache->count];
    defense_compute_route(game, entry, movement, route);
    if (route->count < 2) return;
    for (int32_t i = 0; i < cache->count; i++)
        if (cache->routes[i].count == route->count &&
            (cache->movements[i] == MOVE_AIR) == (movement == MOVE_AIR) &&
            memcmp(cache->routes[i].cells, route->cells, (size_t)route->count * sizeof(Cell)) == 0)
            return;
    cache->movements[cache->count++] = movement;
}

/* Computes the routes of wave `round` if `key` has changed. In a maze, every entry has a ground
 * route even if the wave does not use it. */
static void update_cache(RouteCache *cache, const Defense *game, int32_t round, uint64_t key) {
    if (cache->key == key) return;
    cache->key = key;
    cache->count = 0;
    cache->enemy_kinds[MOVE_FOUR_WAY] = 0;
    const Map *map = defense_get_map(game);
    WavePreview wave;
    defense_preview_wave(game, round, &wave);
    uint8_t entry_masks[MOVEMENT_COUNT] = {}, ground_entry_mask = 0;
    int32_t main_movement = MOVE_FOUR_WAY, max_count = 0;
    for (const WavePreviewLine *line = wave.lines; line < wave.lines + wave.line_count; line++) {
        Movement movement = defense_get_pack(game)->enemies[line->kind].movement;
        entry_masks[movement] |= line->entry_mask;
        cache->enemy_kinds[movement] = line->kind;
        if (movement == MOVE_AIR) continue;
        ground_entry_mask |= line->entry_mask;
        if (line->count > max_count) main_movement = (int32_t)movement;
        max_count = max32(max_count, line->count);
    }
    if (map_is_maze(map)) entry_masks[MOVE_FOUR_WAY] |= (uint8_t)~ground_entry_mask;
    for (int32_t i = 0; i < MOVEMENT_COUNT; i++) {
        Movement movement = (Movement)((main_movement + i) % MOVEMENT_COUNT);
        for (int32_t entry = 0; entry < map->entry_count; entry++)
            if (entry_masks[movement] >> entry & 1) add_route(cache, game, entry, movement);
    }
}

/* Returns a hash of the kinds and cells of the towers that does not depend on their order. */
static uint64_t hash_towers(const Defense *game) {
    uint64_t hash = 0;
    for (int32_t i = 0, count = defense_get_tower_count(game); i < count; i++) {
        const Tower *tower = defense_get_tower(game, i);
        int32_t fields[] = {tower->kind, tower->cell.x, tower->cell.y};
        hash += hash_bytes(fields, sizeof fields);
    }
    return hash;
}

/* ---- Drawing routes ---- */

typedef struct {
    Color color;
    float alpha;
    float line_radius, arrow_radius; /* Cells; 0 draws none. */
    Vec3 offset;
    bool is_pulsing; /* Shows only moving stretches of arrows. */
} RouteStyle;

static Vec3 vec3_from_cell(Cell cell) {
    return (Vec3){(float)cell.x, 0, (float)cell.y};
}

/* Moves `point` to just above the ground, and adds the style's offset. */
static Vec3 place_on_ground(const SceneContext *context, Vec3 point, const RouteStyle *style) {
    point.y = diorama_sample_height(context->diorama, point.x, point.z) + 0.03f;
    return vec3_add(point, style->offset);
}

static bool can_add_sprite(const DrawList *list) {
    return list->sprites[SPRITE_LAYER_GROUND].count < GROUND_SPRITES_MAX;
}

/* Merges collinear legs into one sprite. */
static void draw_line(const SceneContext *context, const Route *route, const RouteStyle *style) {
    Vec3 tail = place_on_ground(context, vec3_from_cell(route->cells[0]), style);
    for (int32_t i = 1; i < route->count && can_add_sprite(context->list); i++) {
        Vec3 head = place_on_ground(context, vec3_from_cell(route->cells[i]), style);
        if (i + 1 < route->count) {
            Vec3 next = place_on_ground(context, vec3_from_cell(route->cells[i + 1]), style);
            Vec3 next_direction = vec3_normalize(vec3_sub(next, head));
            if (vec3_dot(next_direction, vec3_normalize(vec3_sub(head, tail))) > 0.9999f) continue;
        }
        Sprite *strip = draw_list_add_decal(context->list, SPRITE_STRIP, head, style->line_radius,
                                            style->color, style->alpha * 0.7f);
        strip->alignment = SPRITE_ALIGN_GROUND_SEGMENT;
        strip->tail = tail;
        tail = head;
    }
}

/* Returns the opacity, at most 1, of a pulsing route at `distance` cells from its entry. The first
 * few cells are always visible. */
static float get_pulse_alpha(float distance, float seconds) {
    float pulse = sin_turns(distance / 14 - seconds * 0.3f) * 2.5f - 1.3f;
    return float_min(float_max(pulse, 1.6f - distance / 2.5f), 1);
}

static void draw_arrows(const SceneContext *context, const Route *route, const RouteStyle *style) {
    DrawList *list = context->list;
    float spacing = style->is_pulsing ? 0.6f : 1.5f;
    /* Both are measured along the route from its entry. */
    float leg_distance = 0, arrow_distance = float_wrap(list->seconds * 0.8f, spacing);
    for (int32_t i = 1; i < route->count; i++) {
        Vec3 start = vec3_from_cell(route->cells[i - 1]);
        Vec3 leg = vec3_sub(vec3_from_cell(route->cells[i]), start);
        float length = vec3_length(leg);
        while (arrow_distance < leg_distance + length && can_add_sprite(list)) {
            Vec3 point = vec3_add_scaled(start, leg, (arrow_distance - leg_distance) / length);
            float alpha = style->alpha;
            if (style->is_pulsing) alpha *= get_pulse_alpha(arrow_distance, list->seconds);
            if (alpha > 0) {
                Sprite *arrow = draw_list_add_decal(list, SPRITE_CHEVRON,
                                                    place_on_ground(context, point, style),
                                                    style->arrow_radius, style->color, alpha);
                arrow->angle = atan2f(leg.x, leg.z);
            }
            arrow_distance += spacing;
        }
        leg_distance += length;
    }
}

static void draw_route(const SceneContext *context, const Route *route, const RouteStyle *style) {
    if (style->line_radius > 0) draw_line(context, route, style);
    if (style->arrow_radius > 0) draw_arrows(context, route, style);
}

typedef struct {
    Color main_color;
    float alpha;
    bool shows_secondary_routes;
} RouteSetStyle;

/* A route of the main movement is bold. Any other has the color of an enemy that takes it: a thin
 * line beside the center on the ground, or arrows in the air. */
static void draw_routes(const RouteCache *cache, const SceneContext *context,
                        EnemyModelTable *models, RouteSetStyle set_style) {
    bool is_maze = map_is_maze(context->map);
    float alpha = set_style.alpha;
    for (int32_t i = cache->count - 1; i >= 0; i--) {
        const Route *route = &cache->routes[i];
        Movement movement = cache->movements[i];
        const CachedModel *model =
            enemy_model_table_get(models, context, cache->enemy_kinds[movement], ENEMY_LOD_FULL);
        Color enemy_color = color_shade(model->source.color, 1.25f);
        if (movement == MOVE_AIR) {
            draw_route(context, route,
                       &(RouteStyle){enemy_color, alpha * 0.7f, .arrow_radius = 0.17f,
                                     .offset.y = FLYING_HEIGHT, .is_pulsing = true});
        } else if (!is_maze) {
            draw_route(context, route,
                       &(RouteStyle){set_style.main_color, alpha, .arrow_radius = 0.27f,
                                     .is_pulsing = true});
        } else if (movement == cache->movements[0]) {
            /* The dark outline keeps the line visible on light ground. */
            draw_route(context, route,
                       &(RouteStyle){COLOR_IRON, alpha * 0.5f, .line_radius = 0.24f});
            draw_route(context, route,
                       &(RouteStyle){set_style.main_color, alpha, .line_radius = 0.14f,
                                     .arrow_radius = 0.27f});
        } else if (set_style.shows_secondary_routes) {
            float offset = 0.05f * ((float)movement - 3);
            draw_route(context, route,
                       &(RouteStyle){enemy_color, alpha, .line_radius = 0.075f,
                                     .offset = {offset, 0, offset}});
        }
    }
}

/* Draws an expanding ring and a bobbing arrow at the start of each route. */
static void draw_entry_markers(const RouteCache *cache, const SceneContext *context) {
    DrawList *list = context->list;
    float t = float_fract(list->seconds * 0.7f + 0.5f);
    float height = 0.95f + 0.1f * sin_turns(list->seconds * 1.1f);
    for (int32_t i = 0; i < cache->count; i++) {
        Vec3 entry = scene_context_get_cell_position(context, cache->routes[i].cells[0], 0.04f);
        Sprite *ring = draw_list_add_decal(list, SPRITE_RING, entry, 0.3f + t * 0.7f, COLOR_WHITE,
                                           1.4f * (1 - t));
        ring->parameter = 70;
        Sprite *arrow = draw_list_add_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_CHEVRON,
                                             vec3_add_scaled(entry, context->camera->up, height),
                                             0.46f, COLOR_YELLOW, 1);
        arrow->angle = TAU / 2;
    }
}

void route_overlay_draw(RouteOverlay *overlay, const SceneContext *context,
                        EnemyModelTable *models) {
    const GameStatus *status = defense_get_status(context->game);
    bool is_between_waves = status->phase == PHASE_READY, is_maze = map_is_maze(context->map);
    if (context->camera->orbiting || (!is_between_waves && !is_maze)) return;
    int32_t round =
        is_between_waves ? defense_get_progress(context->game)->next_round : status->round;
    round = clamp32(round, 1, ROUND_MAX);
    uint64_t key = (uint64_t)context->layout_version << 32 | (uint32_t)round;
    const Defense *preview_game = is_maze ? context->frame.overlays.preview_game : nullptr;

    update_cache(&overlay->current, context->game, round, key);
    float alpha = preview_game ? 0.4f : is_between_waves ? 1 : 0.7f;
    draw_routes(&overlay->current, context, models,
                (RouteSetStyle){COLOR_WHITE, alpha, .shows_secondary_routes = !preview_game});
    if (is_between_waves) draw_entry_markers(&overlay->current, context);
    if (!preview_game) return;
    update_cache(&overlay->preview, preview_game, round, key + hash_towers(preview_game));
    draw_routes(&overlay->preview, context, models,
                (RouteSetStyle){COLOR_YELLOW, 1, .shows_secondary_routes = true});
}

void route_overlay_free(RouteOverlay *overlay) {
    for (int i = 0; i < CACHED_ROUTES_MAX; i++) {
        free(overlay->current.routes[i].cells);
        free(overlay->preview.routes[i].cells);
    }
}
