#include "art/world/sky_meshes.h"

#include "art/world/building_props.h"
#include "art/world/nature_props.h"
#include "art/world/tree_props.h"

void sky_build_cloud(Mesh *cloud, const Theme *theme, int32_t variant) {
    SceneryBuilder builder;
    scenery_builder_init(&builder, theme, cloud, (uint32_t)variant);
    prop_add_cloud(&builder, 7 + variant, 12);
}

void sky_build_islet(Mesh *islet, const Theme *theme, int32_t variant) {
    SceneryBuilder builder;
    scenery_builder_init(&builder, theme, islet, (uint32_t)variant);
    prop_add_hanging_rock(&builder, 0.95f, -0.3f, -2.7f);
    FOR_EACH_ROTATION(&builder.geometry, i, 3) {
        mesh_builder_translate(&builder.geometry, 0, -0.3f - 0.16f * (float)i, 0.6f);
        float radius = 0.95f - 0.13f * (float)i;
        prop_add_hanging_rock(&builder, radius * 0.9f, 0,
                              scenery_random_between(&builder, -1.6f, -1));
        prop_add_grassy_rock(&builder, radius, 0.3f);
        mesh_builder_translate(&builder.geometry, 0, 0.3f, 0.1f);
        if (i == 0 && variant == 1)
            prop_add_house(&builder, theme->scenery.roof);
        else
            prop_add_tree(&builder, theme->scenery.trees[(i + variant) & 1]);
    }
}
