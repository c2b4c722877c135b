#include "scene/portrait_builder.h"

#include "base/integer_math.h"
#include "scene/model_pose.h"

/* A larger map is downsampled: its island is slow to build, and a portrait cannot show the detail.
 */
constexpr int32_t PORTRAIT_MAP_SIZE_MAX = 40;

static const Environment PORTRAIT_LIGHTING = {.sun = 0xFFF1DC,
                                              .skylight = 0xD2E0FF,
                                              .bounce = 0xC9B8B0,
                                              .sun_strength = 0.8f,
                                              .skylight_strength = 0.68f,
                                              .sun_direction = {-0.3f, 0.75f, 0.6f}};

/* The farthest points in both directions along each of the camera's axes. Starts zeroed. */
typedef struct {
    Vec3 points[6];
    float distances[6];
    bool has_points;
} ExtremePoints;

static void add_extreme_candidate(ExtremePoints *extremes, const Camera *camera, Vec3 point) {
    const float coordinates[] = {vec3_dot(point, camera->right), vec3_dot(point, camera->up),
                                 vec3_dot(point, camera->forward)};
    for (int i = 0; i < COUNT_OF(extremes->points); i++) {
        float distance = i % 2 ? coordinates[i / 2] : -coordinates[i / 2];
        if (extremes->has_points && distance <= extremes->distances[i]) continue;
        extremes->distances[i] = distance;
        extremes->points[i] = point;
    }
    extremes->has_points = true;
}

/* Keeps the camera's angles. */
static void fit_camera(Camera *camera, const ExtremePoints *extremes) {
    CameraPose pose = camera->pose;
    camera_set_subject(camera, extremes->points, COUNT_OF(extremes->points));
    camera_set_angles(camera, pose.yaw, pose.pitch);
}

static void draw_model(const PortraitRequest *request, ModelCache *models, DrawList *list,
                       Camera *camera) {
    const Pack *pack = request->pack;
    bool is_tower = request->subject == PORTRAIT_TOWER;
    const CachedModel *model =
        is_tower ? model_cache_get_tower(models, &pack->towers[request->index].appearance,
                                         request->ranks)
                 : model_cache_get_enemy(models, &pack->enemies[request->index].appearance,
                                         ENEMY_LOD_FULL);
    camera_set_angles(camera, request->yaw_offset + 0.65f, is_tower ? 0.45f : 0.3f);
    ExtremePoints extremes = {};
    for (int32_t i = 0; i < model->whole.count; i++) {
        Vec3 point = model->outline
                         ? model->outline[i]
                         : mesh_store_get_position(&models->store, model->whole.first + i);
        add_extreme_candidate(&extremes, camera, point);
    }
    fit_camera(camera, &extremes);
    /* Oversized bounds give the shadow map large texels, which softens the shadows. */
    float half_size = 4 * vec3_length(camera->extent);
    list->environment = &PORTRAIT_LIGHTING;
    list->bounds_min = (Vec3){-half_size, -half_size, -half_size};
    list->bounds_max = (Vec3){half_size, half_size, half_size};
    ModelPose pose = model_pose_make((Vec3){}, 0, 1);
    model_pose_draw_rigid(list, model, &pose);
}

static void draw_island(IslandView *island, float yaw_offset, ModelCache *models, DrawList *list,
                        Camera *camera) {
    const Diorama *diorama = &island->diorama;
    camera_set_angles(camera, yaw_offset + 0.45f, 0.62f);
    ExtremePoints extremes = {};
    for (int32_t i = 0; i < diorama->hull_count; i++)
        add_extreme_candidate(&extremes, camera, diorama->hull[i]);
    for (int32_t i = 0; i < diorama->land.vertex_count; i += 3)
        add_extreme_candidate(&extremes, camera, diorama->land.vertices[i].position);
    fit_camera(camera, &extremes);
    island_view_draw(island, nullptr, models, list);
}

/* Returns whether the island of `map` is ready. A job in flight is never replaced, or the requests
 * of several portraits would cancel each other forever. */
static bool load_island(PortraitBuilder *builder, const Map *map) {
    if (island_loader_is_pending(&builder->loader)) return false;
    island_loader_replace(&builder->loader, map_snapshot_make(map, PORTRAIT_MAP_SIZE_MAX));
    builder->is_island_drawn = !island_loader_is_pending(&builder->loader);
    return builder->is_island_drawn;
}

bool portrait_builder_draw(PortraitBuilder *builder, const PortraitRequest *request,
                           ModelCache *models, DrawList *list, Camera *camera) {
    float width = (float)request->width, height = (float)request->height;
    ScreenRect area = {width * 0.04f, height * 0.04f, width * 0.92f, height * 0.92f};
    camera_init(camera);
    camera_set_viewport(camera, width, height, area);
    list->quality = QUALITY_HIGH;
    if (request->subject != PORTRAIT_ISLAND) {
        draw_model(request, models, list, camera);
        return true;
    }
    if (!load_island(builder, &request->pack->maps[request->index])) return false;
    draw_island(&builder->loader.island, request->yaw_offset, models, list, camera);
    return true;
}

void portrait_builder_release_island(PortraitBuilder *builder) {
    if (builder->is_island_drawn) island_loader_clear(&builder->loader);
    builder->is_island_drawn = false;
}

void portrait_builder_free(PortraitBuilder *builder) {
    island_loader_clear(&builder->loader);
}
