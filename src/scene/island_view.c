#include "scene/island_view.h"

#include "art/palette.h"
#include "art/world/keep_model.h"
#include "base/integer_math.h"
#include "scene/model_pose.h"

constexpr int32_t SMOKING_DAMAGE_LEVEL = 2;
constexpr int32_t SMOKE_PUFF_COUNT = 9;
constexpr float OBSTACLE_VERTICAL_SCALE = 1.15f;

/* Adds the squares of the channels, because a texel holds the square root of the light. That
 * encoding keeps the faint edge of a light smooth in 8 bits. */
static uint8_t add_light_channel(uint8_t texel, uint8_t color, float intensity) {
    return unorm8_from_float(hypotf(texel, intensity * (float)color) / 255);
}

static void bake_light(TextureImage *image, const PointLight *light) {
    constexpr float TEXELS_PER_CELL = LIGHT_MAP_TEXELS_PER_CELL;
    float radius = light->radius * TEXELS_PER_CELL;
    float center_x = (light->position.x + 0.5f + LIGHT_MAP_MARGIN_CELLS) * TEXELS_PER_CELL - 0.5f;
    float center_y = (light->position.z + 0.5f + LIGHT_MAP_MARGIN_CELLS) * TEXELS_PER_CELL - 0.5f;
    int32_t end_x = min32(image->width, (int32_t)(center_x + radius) + 1);
    int32_t end_y = min32(image->height, (int32_t)(center_y + radius) + 1);
    Rgba color = rgba_from_color(light->color, 1);
    for (int32_t y = max32(0, (int32_t)(center_y - radius)); y < end_y; y++)
        for (int32_t x = max32(0, (int32_t)(center_x - radius)); x < end_x; x++) {
            float distance = hypotf((float)x - center_x, (float)y - center_y);
            float intensity = float_max(1 - distance / radius, 0);
            Rgba *texel = &image->pixels[y * image->width + x];
            *texel = (Rgba){add_light_channel(texel->r, color.r, intensity),
                            add_light_channel(texel->g, color.g, intensity),
                            add_light_channel(texel->b, color.b, intensity), 255};
        }
}

static TextureImage bake_light_map(const Diorama *diorama) {
    TextureImage image = {
        .width = (diorama->width + 2 * LIGHT_MAP_MARGIN_CELLS) * LIGHT_MAP_TEXELS_PER_CELL,
        .height = (diorama->height + 2 * LIGHT_MAP_MARGIN_CELLS) * LIGHT_MAP_TEXELS_PER_CELL,
    };
    image.pixels = NEW(Rgba, image.width * image.height);
    for (int32_t i = 0; i < diorama->light_count; i++) bake_light(&image, &diorama->lights[i]);
    return image;
}

void island_view_init(IslandView *island, MapSnapshot snapshot, const Diorama *diorama) {
    *island = (IslandView){.snapshot = snapshot, .diorama = *diorama};
    for (int32_t i = 0; i < MAP_ENTRIES_MAX; i++) island->since_keep_hit[i] = INACTIVE_AGE_SECONDS;
    if (diorama->theme->environment.is_night) island->light_map = bake_light_map(diorama);
}

void island_view_free(IslandView *island) {
    if (island_view_is_empty(island)) return;
    map_snapshot_free(&island->snapshot);
    diorama_free(&island->diorama);
    free(island->light_map.pixels);
    *island = (IslandView){};
}

void island_view_hit_keep(IslandView *island, Vec3 position, float age) {
    int32_t nearest = -1;
    float min_distance = INFINITY;
    for (int32_t i = 0; i < island->diorama.keep_count; i++) {
        float distance = vec3_length(vec3_sub(island->diorama.keeps[i].position, position));
        if (distance >= min_distance) continue;
        min_distance = distance;
        nearest = i;
    }
    if (nearest >= 0) island->since_keep_hit[nearest] = age;
}

void island_view_advance(IslandView *island, float seconds) {
    for (int32_t i = 0; i < MAP_ENTRIES_MAX; i++) island->since_keep_hit[i] += seconds;
}

static const CachedModel *get_keep_model(ModelCache *models, const Theme *theme,
                                         int32_t damage_level) {
    uint64_t key = model_cache_make_key(theme->key, damage_level, 'k');
    const CachedModel *cached = model_cache_find(models, key);
    if (cached) return cached;
    RigidModel model = {};
    keep_model_build(&model, theme, damage_level);
    return model_cache_add(models, key, &model);
}

static void draw_fire(DrawList *list, Vec3 position) {
    for (int32_t i = 0; i < SMOKE_PUFF_COUNT; i++) {
        float t = float_fract(list->seconds * 0.3f + (float)i / SMOKE_PUFF_COUNT);
        Vec3 offset = {t * t * 0.8f + hash_to_unit_float(i, 1) * 0.2f, t * 2,
                       hash_to_unit_float(i, 2) * 0.2f};
        draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_PUFF, vec3_add(position, offset),
                             0.14f + t * 0.36f, color_mix(COLOR_IRON, COLOR_STONE, t),
                             (1 - t) * 0.8f);
    }
    float flicker = sin_turns(list->seconds * 5) * 0.03f;
    draw_list_add_glow(list, position, 0.7f + flicker, COLOR_ORANGE, 0.6f);
    draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_FLAME, position, 0.26f + flicker,
                         COLOR_ORANGE, 1);
}

static void draw_keep(const IslandView *island, ModelCache *models, DrawList *list, int32_t index) {
    const BuildingSite *site = &island->diorama.keeps[index];
    const CachedModel *model =
        get_keep_model(models, island->diorama.theme, island->keep_damage_level);
    float age = island->since_keep_hit[index], shake = fade_out(age, 0.55f);
    float yaw = site->yaw + shake * 0.05f * sin_turns(age * 11);
    ModelPose pose = model_pose_make(site->position, yaw, site->scale);
    pose.seconds = list->seconds;
    pose.body.vertical_scale *= 1 - shake * 0.12f * sin_turns(age * 5 + 0.25f);
    pose.body.tint = rgba_from_color(COLOR_RED, shake * 0.55f);
    model_pose_draw(list, model, &pose);
    if (island->keep_damage_level < SMOKING_DAMAGE_LEVEL) return;
    Vec3 fire_offset = quat_rotate_vector(pose.body.rotation, model->source.muzzle);
    draw_fire(list, vec3_add_scaled(site->position, fire_offset, site->scale));
}

static void draw_prop(const IslandView *island, ModelCache *models, DrawList *list, int32_t index) {
    const AnimatedProp *prop = &island->diorama.props[index];
    uint64_t key = island->snapshot.appearance_hash + (uint64_t)index;
    const CachedModel *model = model_cache_find(models, key);
    if (!model) model = model_cache_add_copy(models, key, &prop->model);
    ModelPose pose = model_pose_make(prop->site.position, prop->site.yaw, prop->site.scale);
    pose.seconds = list->seconds;
    model_pose_draw(list, model, &pose);
}

/* A boulder and a thicket take their color from the theme. */
static const CachedModel *get_obstacle_model(ModelCache *models, const Theme *theme,
                                             Terrain terrain) {
    if (terrain == TERRAIN_ROCK)
        return model_cache_get_prop(models, "boulder",
                                    (int32_t)color_shade(theme->scenery.rock, 0.75f));
    if (terrain == TERRAIN_TREES)
        return model_cache_get_prop(models, "thicket", (int32_t)theme->scenery.leaves[0]);
    return model_cache_get_prop(models, "haystack", -1);
}

static void draw_obstacles(const IslandView *island, const Defense *game, ModelCache *models,
                           DrawList *list) {
    const Map *map = &island->snapshot.map;
    for (int32_t i = 0; i < map->obstacle_count; i++) {
        Cell cell = map->obstacles[i].cell;
        if (game && !defense_get_obstacle_at(game, cell.x, cell.y)) continue;
        float ground = diorama_get_cell_height(&island->diorama, cell.x, cell.y);
        ModelPose pose = model_pose_make((Vec3){(float)cell.x, ground, (float)cell.y}, 0, 1);
        pose.body.vertical_scale = OBSTACLE_VERTICAL_SCALE;
        pose.seconds = list->seconds;
        Terrain terrain = map_get_tile(map, cell.x, cell.y)->terrain;
        model_pose_draw(list, get_obstacle_model(models, island->diorama.theme, terrain), &pose);
    }
}

void island_view_draw(IslandView *island, const Defense *game, ModelCache *models, DrawList *list) {
    const Diorama *diorama = &island->diorama;
    if (!island->version)
        island->version = island->light_map.version = draw_list_next_version(list);
    list->environment = &diorama->theme->environment;
    list->bounds_min = diorama->bounds_min;
    list->bounds_max = vec3_add_y(diorama->bounds_max, 1);
    list->terrain = &diorama->land;
    list->terrain_version = island->version;
    list->light_map = island->light_map;
    list->cells = (TextureImage){.width = diorama->width, .height = diorama->height};
    for (int32_t i = 0; i < diorama->prop_count; i++) draw_prop(island, models, list, i);
    draw_obstacles(island, game, models, list);
    for (int32_t i = 0; i < diorama->keep_count; i++) draw_keep(island, models, list, i);
    for (int32_t i = 0; i < diorama->light_count; i++) {
        const PointLight *light = &diorama->lights[i];
        float flicker = 1 + 0.08f * sin_turns(list->seconds * 1.3f + hash_to_unit_float(i, 3));
        draw_list_add_glow(list, light->position, 0.55f * flicker, light->color,
                           list->environment->is_night ? 0.6f : 0.2f);
    }
}
