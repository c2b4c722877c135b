/* Draws one tower, enemy or map on a transparent background, for the images on buttons and cards.
 *
 * Memory: the builder holds at most one island, from the first request for a map until
 * portrait_builder_release_island() or a request for another map. */
#pragma once

#include "scene/island_loader.h"

typedef enum { PORTRAIT_TOWER, PORTRAIT_ENEMY, PORTRAIT_ISLAND } PortraitSubject;

typedef struct {
    const Pack *pack; /* Any pack. It is read only during the call. */
    PortraitSubject subject;
    int32_t index;               /* Must be a valid index of the pack's towers, enemies or maps. */
    int32_t ranks[BRANCH_COUNT]; /* Of a tower. */
    int32_t width, height;       /* In pixels. */
    float yaw_offset;            /* Radians from the default angle. */
} PortraitRequest;

/* Set `loader.jobs`, and leave the other fields zeroed. */
typedef struct {
    IslandLoader loader;
    bool is_island_drawn;
} PortraitBuilder;

/* Adds the portrait to the empty `list`, and sets `camera` to view it. Returns false, leaving both
 * unspecified, while the island of this or of another map portrait is being built. */
[[nodiscard]] bool portrait_builder_draw(PortraitBuilder *builder, const PortraitRequest *request,
                                         ModelCache *models, DrawList *list, Camera *camera);

/* Frees the island if a portrait of it has been drawn. The list of that portrait becomes invalid.
 */
void portrait_builder_release_island(PortraitBuilder *builder);

void portrait_builder_free(PortraitBuilder *builder);
