/* Draws the routes that enemies will take: always in a maze, and between waves on a road map.
 *
 * Memory: the overlay owns the cells of its cached routes. */
#pragma once

#include "scene/enemy_appearance.h"

constexpr int32_t CACHED_ROUTES_MAX = 16;

/* The distinct routes of one wave. Those of its most common ground movement come first. */
typedef struct {
    Route routes[CACHED_ROUTES_MAX];
    Movement movements[CACHED_ROUTES_MAX];
    int32_t count;
    int32_t enemy_kinds[MOVEMENT_COUNT]; /* A kind with each movement, for the route's color. */
    uint64_t key;                        /* A hash of what the routes were computed from. */
} RouteCache;

/* A zeroed RouteOverlay is empty. */
typedef struct {
    RouteCache current, preview; /* Of the game, and of SceneOverlays.preview_game. */
} RouteOverlay;

void route_overlay_draw(RouteOverlay *overlay, const SceneContext *context,
                        EnemyModelTable *models);

void route_overlay_free(RouteOverlay *overlay);
