/* The inputs that every part of a 3D scene reads while it draws a frame. The Scene owns the context
 * and everything that it points to but the game. Each part owns its own state, and receives the
 * context as const: it changes only `models` and `list`. */
#pragma once

#include "art/world/diorama.h"
#include "base/float_math.h"
#include "scene/model_cache.h"

/* The height of a flying enemy, in cells, which clears every wall. */
constexpr float FLYING_HEIGHT = 1.1f;

/* The color of an overlay for something that the game would reject. */
constexpr Color REJECTED_COLOR = 0xFF4A4A;

typedef struct {
    const Defense *game;    /* nullptr when a map is shown without a game. */
    const Map *map;         /* The visible map; nullptr until its island has been built. */
    const Diorama *diorama; /* Likewise. */
    const Camera *camera;
    ModelCache *models;
    DrawList *list;

    SceneFrame frame;
    float effect_seconds; /* The time step of effects, which is longer at a higher game speed. */
    int32_t tick;
    uint32_t frame_index;
    bool has_jumped; /* The game has skipped ahead, so nothing is eased from the last frame. */
    uint32_t layout_version; /* Changes with the towers, the map and the models. */
} SceneContext;

static inline Vec3 vec3_from_point(Point point) {
    return (Vec3){fixed_to_float(point.x), 0, fixed_to_float(point.y)};
}

/* Returns the radius in cells of an icon on the board. It grows as the camera moves away, which
 * keeps the icon legible. */
static inline float scene_context_get_icon_radius(const SceneContext *context) {
    return float_clamp(6.5f / context->camera->pixels_per_cell, 0.14f, 0.26f);
}

/* The functions below need a visible map, and those that return a kind need a game. */

/* Returns the center of the ground of `cell`, raised by `height` cells. */
static inline Vec3 scene_context_get_cell_position(const SceneContext *context, Cell cell,
                                                   float height) {
    float ground = diorama_get_cell_height(context->diorama, cell.x, cell.y);
    return (Vec3){(float)cell.x, ground + height, (float)cell.y};
}

/* Returns the point on the ground at a position of the simulation. */
static inline Vec3 scene_context_get_ground_position(const SceneContext *context, Point point) {
    float x = fixed_to_float(point.x), z = fixed_to_float(point.y);
    return (Vec3){x, diorama_sample_height(context->diorama, x, z), z};
}

static inline const TowerKind *scene_context_get_tower_kind(const SceneContext *context,
                                                            int32_t kind) {
    return &defense_get_pack(context->game)->towers[kind];
}

static inline const EnemyKind *scene_context_get_enemy_kind(const SceneContext *context,
                                                            int32_t kind) {
    return &defense_get_pack(context->game)->enemies[kind];
}

/* Returns the kind of the frame's ghosts, or nullptr if SceneOverlays.ghost_kind names none. */
static inline const TowerKind *scene_context_get_ghost_kind(const SceneContext *context) {
    const Pack *pack = defense_get_pack(context->game);
    int32_t kind = context->frame.overlays.ghost_kind;
    return kind >= 0 && kind < pack->tower_count + pack->hero_count ? &pack->towers[kind] : nullptr;
}

/* A ghost of the hero has the hero's level, and one of a tower has no ranks. */
static inline const int32_t *scene_context_get_ghost_ranks(const SceneContext *context) {
    static const int32_t NO_RANKS[BRANCH_COUNT] = {};
    const Hero *hero = defense_get_hero(context->game);
    return hero && hero->unit.kind == context->frame.overlays.ghost_kind ? hero->unit.ranks
                                                                         : NO_RANKS;
}

/* Below, a unit is a tower or the Hero.unit of a placed hero. */

/* Returns nullptr if the run has no hero, or if it is not placed. */
static inline const Hero *scene_context_get_placed_hero(const SceneContext *context) {
    const Hero *hero = defense_get_hero(context->game);
    return hero && hero->is_placed ? hero : nullptr;
}

/* Returns the unit at `index`, or nullptr past the last. The hero follows the towers. */
static inline const Tower *scene_context_get_unit(const SceneContext *context, int32_t index) {
    int32_t tower_count = defense_get_tower_count(context->game);
    if (index < tower_count) return defense_get_tower(context->game, index);
    const Hero *hero = scene_context_get_placed_hero(context);
    return hero && index == tower_count ? &hero->unit : nullptr;
}

/* Returns the unit that an event or a shot names by `id` and `origin`, or nullptr if it is gone. */
static inline const Tower *scene_context_find_unit(const SceneContext *context, int32_t id,
                                                   Point origin) {
    if (id == HERO_TOWER_ID)
        return scene_context_get_unit(context, defense_get_tower_count(context->game));
    Cell cell = cell_from_point(origin);
    const Tower *tower = defense_get_tower_at(context->game, cell.x, cell.y);
    return tower && tower->id == id ? tower : nullptr;
}

/* Returns the point on the ground under something that moves by `velocity` in the next tick. */
static inline Vec3 scene_context_get_moving_position(const SceneContext *context, Point position,
                                                     Point velocity) {
    float fraction = context->frame.tick_fraction;
    float x = fixed_to_float(position.x) + fixed_to_float(velocity.x) * fraction;
    float z = fixed_to_float(position.y) + fixed_to_float(velocity.y) * fraction;
    return (Vec3){x, diorama_sample_height(context->diorama, x, z), z};
}

/* Returns the point on the ground under `unit`. */
static inline Vec3 scene_context_get_unit_position(const SceneContext *context, const Tower *unit) {
    if (unit->id != HERO_TOWER_ID) return scene_context_get_cell_position(context, unit->cell, 0);
    const Hero *hero = defense_get_hero(context->game);
    return scene_context_get_moving_position(context, hero->position, hero->velocity);
}
