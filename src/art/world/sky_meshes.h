/* The clouds and distant islets that surround the island. Each function appends to a mesh, which
 * the caller frees with mesh_free(). */
#pragma once

#include "art/world/theme.h"

constexpr int32_t CLOUD_VARIANT_COUNT = 4;
constexpr int32_t ISLET_VARIANT_COUNT = 3;

/* About 4 cells long, centered on the origin. `variant` is below CLOUD_VARIANT_COUNT. */
void sky_build_cloud(Mesh *cloud, const Theme *theme, int32_t variant);

/* About 3 cells wide, with its turf at the origin. `variant` is below ISLET_VARIANT_COUNT. */
void sky_build_islet(Mesh *islet, const Theme *theme, int32_t variant);
