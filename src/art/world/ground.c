#include "art/world/ground.h"

#include "art/world/noise.h"
#include "art/world/slab.h"
#include "base/integer_math.h"

#include <cglm/util.h>

constexpr float ROAD_HALF_WIDTH = 0.45f;
/* Narrower, because it also covers a corner of the cell on each side. */
constexpr float DIAGONAL_ROAD_HALF_WIDTH = 0.39f;
constexpr float CAUSEWAY_MARGIN = 0.2f; /* The land beside a diagonal road, in cells. */
constexpr float SAND_HEIGHT = -0.12f;

static bool is_land(const PlanCell *cell, int32_t lowest_level) {
    return cell->terrain != TERRAIN_SKY && cell->level >= lowest_level;
}

static bool is_terrain(const PlanCell *cell, int32_t terrain) {
    return cell->terrain == terrain || (terrain == TERRAIN_WATER && cell->is_waterfall);
}

static bool has_playability(const PlanCell *cell, int32_t is_playable) {
    return cell->is_playable == is_playable;
}

/* Each link is a quadratic Bézier curve from the cell's edge to the middle of the bend, which
 * rounds the corners. The land under diagonal links is added to `scratch_field`. */
static void rasterize_road(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    Vec3 center = {(float)coords.x, TERRAIN_LEVEL_HEIGHT * (float)cell->level, (float)coords.y},
         bend = center;
    Vec3 edges[PLAN_DIRECTION_COUNT];
    float half_widths[PLAN_DIRECTION_COUNT];
    int32_t count = 0;
    for (int32_t direction = 0; direction < PLAN_DIRECTION_COUNT; direction++) {
        if (!(cell->road_links >> direction & 1)) continue;
        Cell step = PLAN_DIRECTIONS[direction];
        const PlanCell *neighbor =
            terrain_plan_get_cell(&builder->plan, coords.x + step.x, coords.y + step.y);
        float height_change = neighbor->road_links
                                  ? TERRAIN_LEVEL_HEIGHT * (float)(neighbor->level - cell->level)
                                  : 0;
        half_widths[count] =
            direction < PLAN_FIRST_DIAGONAL ? ROAD_HALF_WIDTH : DIAGONAL_ROAD_HALF_WIDTH;
        edges[count++] = (Vec3){(float)step.x / 2, height_change / 2, (float)step.y / 2};
    }
    if (count == 2) bend = vec3_add(center, vec3_scale(vec3_add(edges[0], edges[1]), 0.25f));
    float bend_half_width = count == 2 ? (half_widths[0] + half_widths[1]) / 2 : ROAD_HALF_WIDTH;
    for (int32_t i = 0; i < count; i++) {
        bool is_causeway = edges[i].x != 0 && edges[i].z != 0 && cell->terrain != TERRAIN_WATER;
        Vec3 edge = vec3_add(center, edges[i]), control_point = vec3_lerp(center, edge, 0.5f);
        for (int32_t step = 0; step <= 4; step++) {
            float t = (float)step / 4;
            Vec3 point =
                vec3_lerp(vec3_lerp(edge, control_point, t), vec3_lerp(control_point, bend, t), t);
            float half_width = glm_lerp(half_widths[i], bend_half_width, t);
            scalar_field_add_disc(&builder->grid, builder->road_field, point, half_width,
                                  builder->road_heights);
            /* It stops short of the corner, so that a bridge beyond it starts over water. */
            if (is_causeway && step > 0)
                scalar_field_add_disc(&builder->grid, builder->scratch_field, point,
                                      half_width + CAUSEWAY_MARGIN, nullptr);
        }
    }
}

void ground_compute_fields(SceneryBuilder *builder) {
    SampleGrid *grid = &builder->grid;
    const TerrainPlan *plan = &builder->plan;
    builder->land_field = scalar_field_create_region(grid, plan, is_land, 0);
    builder->water_field = scalar_field_create_region(grid, plan, is_terrain, TERRAIN_WATER);
    builder->mud_field = scalar_field_create_region(grid, plan, is_terrain, TERRAIN_MUD);
    builder->playable_field = scalar_field_create_region(grid, plan, has_playability, true);
    builder->scratch_field = scalar_field_create(grid, -0.5f);
    builder->dry_field = scalar_field_create(grid, 0);
    builder->color_noise = scalar_field_create(grid, 0);
    builder->road_heights = scalar_field_create(grid, 0);
    builder->road_field = scalar_field_create(grid, -0.5f);
    builder->shadow_field = scalar_field_create(grid, -0.5f);
    FOR_EACH_PLAN_CELL(plan, position, cell) {
        if (cell->road_links) rasterize_road(builder, position, cell);
        if (cell->terrain != TERRAIN_MUD) continue;
        Vec3 center = {(float)position.x, TERRAIN_LEVEL_HEIGHT * (float)cell->level,
                       (float)position.y};
        scalar_field_add_disc(grid, builder->road_field, center, ROAD_HALF_WIDTH,
                              builder->road_heights);
    }
    for (int32_t i = 0; i < grid->sample_count; i++) {
        Vec3 position = sample_grid_get_position(grid, i);
        float edge_noise = noise_sample(position.x, position.z, 0.9f, 5);
        builder->color_noise[i] = noise_sample(position.x, position.z, 3.1f, 6);
        float causeway = builder->scratch_field[i];
        if (causeway > -0.5f) {
            builder->land_field[i] = glm_max(builder->land_field[i], causeway - CAUSEWAY_MARGIN);
            builder->water_field[i] = glm_min(builder->water_field[i], -causeway);
        }
        builder->land_field[i] += 0.16f + 0.2f * edge_noise;
        builder->dry_field[i] = 0.06f * edge_noise - 0.06f - builder->water_field[i];
        builder->road_field[i] =
            glm_max(builder->road_field[i], builder->mud_field[i]) + 0.04f * edge_noise - 0.02f;
    }
}

/* Maps the value of `field` at `position` from the range `from` to `to` onto 0 to 1, clamped. */
static float sample_ramp(const SceneryBuilder *builder, const float *field, Vec3 position,
                         float from, float to) {
    return glm_clamp_zo(
        (scalar_field_sample(&builder->grid, field, position.x, position.z) - from) / (to - from));
}

static Color apply_contact_shadow(const SceneryBuilder *builder, Color color, Vec3 position) {
    return color_shade(
        color, 1 - 0.3f * sample_ramp(builder, builder->shadow_field, position, -0.25f, 0.2f));
}

/* Playable ground has a faint checkerboard, so that cells can be counted without grid lines. */
static SlabMaterial get_turf_material(const SceneryBuilder *builder, Vec3 position, Cell coords) {
    const SceneryStyle *style = builder->style;
    bool is_playable = terrain_plan_get_cell(&builder->plan, coords.x, coords.y)->is_playable;
    float patch_weight = 0.7f * sample_ramp(builder, builder->color_noise, position, 0.2f, 0.9f) +
                         0.25f * position.y;
    if (is_playable) patch_weight += 0.22f * (float)((coords.x + coords.y) & 1);
    if (is_playable) patch_weight += 0.24f * noise_hash_cell(coords.x, coords.y, 7) - 0.2f;
    Color color = color_mix(style->turf, style->turf_patch, glm_min(patch_weight, 1.2f));
    color =
        color_mix(color, style->wild_turf,
                  0.85f * sample_ramp(builder, builder->playable_field, position, 0.1f, -0.25f));
    return (SlabMaterial){apply_contact_shadow(builder, color, position),
                          is_playable ? SURFACE_TURF : SURFACE_MATTE, 0};
}

static SlabMaterial get_road_material(const SceneryBuilder *builder, Vec3 position, Cell coords) {
    const SceneryStyle *style = builder->style;
    float wear = sample_ramp(builder, builder->road_field, position, 0, 0.3f);
    Color color = color_mix(color_mix(style->road, style->soil, 0.3f), style->road, wear);
    color = color_mix(color, style->mud,
                      sample_ramp(builder, builder->mud_field, position, -0.3f, -0.1f));
    color = color_shade(color, 0.95f + 0.1f * noise_sample(position.x, position.z, 0.7f, 8));
    bool is_playable = terrain_plan_get_cell(&builder->plan, coords.x, coords.y)->is_playable;
    return (SlabMaterial){apply_contact_shadow(builder, color, position),
                          is_playable ? SURFACE_TURF : SURFACE_MATTE, 0};
}

static SlabMaterial get_sand_material(const SceneryBuilder *builder, Vec3 position, Cell) {
    return (SlabMaterial){apply_contact_shadow(builder, builder->style->sand, position),
                          SURFACE_MATTE, 0};
}

static SlabMaterial get_water_material(const SceneryBuilder *builder, Vec3 position, Cell) {
    const SceneryStyle *style = builder->style;
    float depth =
        sample_ramp(builder, builder->water_field, position, 0.05f, 0.5f) *
        (0.65f + 0.35f * sample_ramp(builder, builder->color_noise, position, 0.2f, 0.7f));
    Color color = color_mix(style->shallow_water, style->deep_water, depth);
    if (style->has_lava) return (SlabMaterial){color, SURFACE_GLOWING, 0};
    float foam = sample_ramp(builder, builder->dry_field, position, -0.3f, -0.12f);
    return (SlabMaterial){apply_contact_shadow(builder, color, position), SURFACE_WATER,
                          (uint8_t)(255 * foam)};
}

static void build_soil(SceneryBuilder *builder) {
    const SceneryStyle *style = builder->style;
    Color soil = style->soil, rock = style->rock;
    SlabEdgeRing rings[] = {{-0.03f, 0, 0, color_shade(soil, 0.6f)},
                            {0.02f, 0.2f, 0.03f, soil},
                            {-0.03f, 0.42f, 0.06f, color_shade(soil, 0.9f)},
                            {0.02f, 0.46f, 0.06f, color_mix(soil, style->sand, 0.35f)},
                            {-0.08f, 0.66f, 0.04f, color_shade(soil, 0.8f)},
                            {-0.4f, 1.3f, 0, color_shade(rock, 0.5f)}};
    slab_build(builder, &(Slab){.region = builder->land_field,
                                .top_height = WATER_HEIGHT - 0.02f,
                                .rings = rings,
                                .coast_ring_count = COUNT_OF(rings)});
}

static void build_water(SceneryBuilder *builder, float *region) {
    const SceneryStyle *style = builder->style;
    Color foam_color = color_mix(style->shallow_water, COLOR_WHITE, style->has_lava ? 0 : 0.5f);
    Color middle = color_mix(style->shallow_water, style->deep_water, 0.35f);
    SlabEdgeRing rings[] = {{0, 0, 0, style->shallow_water},
                            {0.14f, 0.06f, 0, foam_color},
                            {0.3f, 0.4f, 0, middle},
                            {0.42f, 1.5f, 0.2f, middle},
                            {0.46f, 3.6f, 0.5f, foam_color}};
    for (int32_t i = 0; i < builder->grid.sample_count; i++)
        region[i] = glm_min(builder->land_field[i] + 0.01f, -builder->dry_field[i]);
    slab_build(builder,
               &(Slab){.region = region,
                       .top_height = WATER_HEIGHT,
                       .get_material = get_water_material,
                       .rings = rings,
                       .coast_ring_count = COUNT_OF(rings),
                       .edge_surface = style->has_lava ? SURFACE_GLOWING : SURFACE_WATERFALL});
}

static void build_sand(SceneryBuilder *builder, float *region) {
    Color sand = builder->style->sand;
    SlabEdgeRing rings[] = {{0, 0, 0, sand}, {0.07f, 0.13f, 0, color_shade(sand, 0.85f)}};
    for (int32_t i = 0; i < builder->grid.sample_count; i++)
        region[i] = glm_min(builder->land_field[i] - 0.02f,
                            builder->dry_field[i] + 0.06f + 0.14f * builder->color_noise[i]);
    slab_build(builder, &(Slab){.region = region,
                                .occluder = builder->dry_field,
                                .top_height = SAND_HEIGHT,
                                .get_material = get_sand_material,
                                .rings = rings,
                                .coast_ring_count = 2,
                                .inland_ring_count = 2,
                                .edge_surface = SURFACE_MATTE});
}

static void build_road(SceneryBuilder *builder, float *region) {
    Color bank = builder->style->soil;
    SlabEdgeRing rings[] = {{0, 0, 0, bank}, {0.02f, 1.3f, 0, bank}};
    float *heights = builder->road_heights, max_height = 0;
    for (int32_t i = 0; i < builder->grid.sample_count; i++) {
        region[i] = glm_min(builder->road_field[i] + 0.04f,
                            glm_min(builder->dry_field[i], builder->land_field[i]));
        max_height = glm_max(max_height, heights[i]);
    }
    rings[1].depth = max_height - WATER_HEIGHT;
    slab_build(builder, &(Slab){.region = region,
                                .top_height = -ROAD_DEPTH,
                                .heights = heights,
                                .get_material = get_road_material,
                                .rings = rings,
                                .coast_ring_count = 2,
                                .inland_ring_count = 2,
                                .edge_surface = SURFACE_MATTE});
}

/* `occluder` is the region of the next level up, or nullptr. It hides this level, and casts a
 * contact shadow on it. */
static void build_turf(SceneryBuilder *builder, float *region, const float *occluder,
                       int32_t level) {
    const SceneryStyle *style = builder->style;
    for (int32_t i = 0; i < builder->grid.sample_count; i++) {
        region[i] = glm_min(region[i], glm_min(builder->dry_field[i], -builder->road_field[i]));
        if (occluder)
            builder->shadow_field[i] = glm_max(builder->shadow_field[i], occluder[i] - 0.03f);
    }
    float top = TERRAIN_LEVEL_HEIGHT * (float)level;
    Color cliff_color =
        level ? color_mix(style->soil, style->rock, level & 1 ? 0 : 1) : style->soil;
    SlabEdgeRing rings[] = {
        {0, 0, 0, color_shade(style->turf_patch, 1.08f)},
        {0.05f, 0.04f, 0, style->turf},
        {0.06f, level ? 0.11f : 0.17f, 0.045f, color_shade(style->wild_turf, 0.85f)},
        {-0.02f, level ? 0.12f : 0.18f, 0.045f, color_shade(cliff_color, 0.75f)},
        {0.01f, 0.25f, 0, level ? cliff_color : color_shade(cliff_color, 0.6f)},
        {0.05f, top + 0.25f, 0, color_shade(cliff_color, 0.75f)}};
    slab_build(builder, &(Slab){.region = region,
                                .occluder = occluder,
                                .top_height = top,
                                .get_material = get_turf_material,
                                .rings = rings,
                                .coast_ring_count = level ? 6 : 5,
                                .inland_ring_count = level ? 6 : 3,
                                .edge_surface = SURFACE_MATTE});
}

static void build_level(SceneryBuilder *builder, int32_t level) {
    float **turf = &builder->turf_fields[level];
    if (builder->batch_index == 0) {
        SampleGrid *grid = &builder->grid;
        *turf = level ? scalar_field_create_region(grid, &builder->plan, is_land, level)
                      : builder->scratch_field;
        for (int32_t i = 0; !level && i < grid->sample_count; i++)
            (*turf)[i] = builder->land_field[i];
    }
    build_turf(builder, *turf, level + 1 < TERRAIN_LEVEL_COUNT ? turf[1] : nullptr, level);
}

void ground_build_layer(SceneryBuilder *builder, int32_t layer) {
    switch (layer) {
    case 0: build_soil(builder); break;
    case 1: build_water(builder, builder->scratch_field); break;
    case 2: build_sand(builder, builder->scratch_field); break;
    case 3: build_road(builder, builder->scratch_field); break;
    default: build_level(builder, GROUND_LAYER_COUNT - 1 - layer);
    }
}
