#include "features/workshop/model_preview.h"

#include "art/mesh_shapes.h"
#include "base/integer_math.h"

constexpr float PEDESTAL_RADIUS = 0.85f;
constexpr float PEDESTAL_DEPTH = 0.75f;
constexpr float SECONDS_PER_TURN = 14;

/* Its turf is one cell wide, for scale, and its arrow points in the direction of travel. */
static void build_pedestal(Mesh *mesh) {
    static const Vec2 ROCK[] = {
        {0, -PEDESTAL_DEPTH}, {0.3f, -0.62f}, {0.62f, -0.42f}, {0.76f, -0.2f}};
    static const Vec2 ARROW[] = {{0, 0.76f}, {-0.16f, 0.57f}, {0.16f, 0.57f}};
    MeshBuilder builder;
    mesh_builder_init(&builder, mesh, 3);
    mesh_builder_set_material(&builder, 0xB98A68, SURFACE_MATTE);
    builder.state.jitter = 0.05f;
    builder.state.color_variation = 0.1f;
    mesh_add_lathe(&builder, ROCK, COUNT_OF(ROCK), 9);
    builder.state.jitter = builder.state.color_variation = 0;
    mesh_builder_translate(&builder, 0, -0.22f, 0);
    mesh_builder_set_material(&builder, 0xF3E3C4, SURFACE_MATTE);
    mesh_add_cylinder(&builder, PEDESTAL_RADIUS, PEDESTAL_RADIUS, 0.19f, 16, 0.04f);
    mesh_builder_translate(&builder, 0, 0.18f, 0);
    mesh_builder_set_material(&builder, 0x86CC54, SURFACE_MATTE);
    mesh_add_box(&builder, 1, 0.04f, 1, 0.015f);
    mesh_builder_set_material(&builder, COLOR_GOLD, SURFACE_MATTE);
    mesh_add_extrusion(&builder, ARROW, COUNT_OF(ARROW), 0.04f, 0.01f);
}

static const CachedModel *get_pedestal(ModelCache *cache) {
    uint64_t key = model_cache_make_key("pedestal", 0, 0);
    const CachedModel *cached = model_cache_find(cache, key);
    if (cached) return cached;
    RigidModel pedestal = {.parts[0].parent = -1, .part_count = 1};
    build_pedestal(&pedestal.parts[0].mesh);
    return model_cache_add(cache, key, &pedestal);
}

static const CachedModel *get_subject(ModelCache *cache, const ModelDraft *draft,
                                      const ModelTarget *target) {
    if (draft->model && draft->model->is_ready) return &draft->model->cached;
    if (target->is_tower)
        return model_cache_get_tower(cache, target->appearance, (int32_t[BRANCH_COUNT]){});
    return model_cache_get_enemy(cache, target->appearance, ENEMY_LOD_FULL);
}

/* Frames the pedestal and a cylinder of `radius` and `height` on it. */
static void frame_subject(Camera *camera, const PageLayout *layout, float radius, float height) {
    Vec3 points[9] = {{0, -PEDESTAL_DEPTH, 0}};
    for (int i = 0; i < 8; i++) {
        bool is_top = i >= 4;
        Vec3 offset =
            vec3_scale(vec3_from_yaw_turns((float)i / 4), radius * (is_top ? 0.6f : 1.1f));
        points[i + 1] = vec3_add_y(offset, is_top ? height : 0);
    }
    camera_init(camera);
    camera_set_viewport(camera, layout->width, layout->height, layout->stage);
    camera_set_subject(camera, points, COUNT_OF(points));
    camera_set_angles(camera, 0, 0.36f);
}

const DrawList *model_preview_draw(Scene *scene, const SceneFrame *frame, const PageLayout *layout,
                                   const ModelDraft *draft, float seconds) {
    ModelCache *cache = scene_get_model_cache(scene);
    ModelTarget target = model_draft_get_target(draft);
    const CachedModel *subject = get_subject(cache, draft, &target);
    /* The camera zooms out only for a model that would not fit, so that scaling is visible. */
    float scale = appearance_get_scale(target.appearance);
    float radius = float_max(subject->source.radius * scale * 1.3f, PEDESTAL_RADIUS);
    float height = float_max(subject->source.height * scale * 1.08f, 1.5f);
    Camera camera;
    frame_subject(&camera, layout, radius, height);

    DrawList *list = scene_begin_draw_list(scene, &camera);
    float extent = 2.5f * float_max(radius, height);
    list->quality = frame->quality;
    list->high_contrast = frame->high_contrast;
    list->has_sky = true;
    list->environment = &THEMES[0].environment;
    list->bounds_min = (Vec3){-extent, -extent, -extent};
    list->bounds_max = (Vec3){extent, extent, extent};
    ModelPose pose = model_pose_make((Vec3){}, seconds * TAU / SECONDS_PER_TURN - 0.6f, 1);
    model_pose_draw(list, get_pedestal(cache), &pose);
    pose.body.horizontal_scale = pose.body.vertical_scale = scale;
    pose.seconds = seconds;
    model_pose_draw(list, subject, &pose);
    return list;
}
