/* Every shape is a stack of rings joined by quads. */
#include "art/mesh_shapes.h"

#include "base/integer_math.h"

#include <assert.h>
#include <cglm/util.h>

constexpr float BEVEL_BRIGHTNESS = 1.14f;

static Color vary_face_color(MeshBuilder *builder, Color color, float brightness) {
    return color_shade(color, brightness + random_next_float(&builder->random,
                                                             -builder->state.color_variation,
                                                             builder->state.color_variation));
}

/* `corners` are bottom left, bottom right, top right and top left. Each triangle has its own color.
 */
static void add_quad(MeshBuilder *builder, const Vec3 *corners, const Vec3 *normals,
                     Color first_color, Color second_color) {
    mesh_builder_add_face(builder, corners, normals, first_color);
    mesh_builder_add_face(builder, (Vec3[]){corners[0], corners[2], corners[3]},
                          normals ? (Vec3[]){normals[0], normals[2], normals[3]} : nullptr,
                          second_color);
}

static bool is_accented(ColorPattern pattern, int side, int segment, int half) {
    switch (pattern) {
    case PATTERN_STRIPES: return side & 1;
    case PATTERN_BANDS: return segment & 1;
    case PATTERN_CHECKS: return (side + segment) & 1;
    case PATTERN_GORES: return side & 2;
    case PATTERN_SWIRL: return (side + 3 * segment + 3 * half) & 2;
    case PATTERN_ZIGZAG: return (segment + half) & 1;
    default: return false;
    }
}

static Vec3 revolve_point(Vec2 point, Vec2 direction) {
    return (Vec3){point.x * direction.x, point.y, point.x * direction.y};
}

static Vec2 get_segment_normal(const Vec2 *profile, int segment) {
    Vec3 normal = vec3_normalize((Vec3){profile[segment + 1].y - profile[segment].y,
                                        profile[segment].x - profile[segment + 1].x, 0});
    return (Vec2){normal.x, normal.y};
}

/* Returns the normal where `segment` meets `other_segment`: their mean, except at a sharp edge. */
static Vec2 get_joint_normal(const Vec2 *profile, int count, int segment, int other_segment) {
    Vec2 own_normal = get_segment_normal(profile, segment);
    if (other_segment < 0 || other_segment >= count - 1) {
        bool is_pole =
            profile[other_segment < 0 ? 0 : count - 1].x == 0 && fabsf(own_normal.y) > 0.8f;
        return is_pole ? (Vec2){0, own_normal.y} : own_normal;
    }
    Vec2 next_normal = get_segment_normal(profile, other_segment);
    return own_normal.x * next_normal.x + own_normal.y * next_normal.y < 0.35f
               ? own_normal
               : (Vec2){own_normal.x + next_normal.x, own_normal.y + next_normal.y};
}

static void add_revolved_profile(MeshBuilder *builder, const Vec2 *profile, int count,
                                 int side_count, int bevel_segment) {
    assert(side_count <= SHAPE_SIDES_MAX);
    const MeshBuilderState *state = &builder->state;
    int32_t first_vertex = builder->mesh->vertex_count;
    Vec2 directions[SHAPE_SIDES_MAX];
    for (int side = 0; side < side_count; side++) {
        float angle = TAU * ((float)side - 0.5f) / (float)side_count;
        directions[side] = (Vec2){sinf(angle), cosf(angle)};
    }
    for (int segment = 0; segment < count - 1; segment++) {
        Vec2 rings[] = {profile[segment], profile[segment + 1]};
        Vec2 ring_normals[] = {get_joint_normal(profile, count, segment, segment - 1),
                               get_joint_normal(profile, count, segment, segment + 1)};
        for (int side = 0; side < side_count; side++) {
            Vec3 corners[4], normals[4];
            for (int i = 0; i < 4; i++) {
                Vec2 direction = directions[(side + (i == 1 || i == 2)) % side_count];
                corners[i] = revolve_point(rings[i / 2], direction);
                normals[i] = revolve_point(ring_normals[i / 2], direction);
            }
            float brightness = segment == bevel_segment ? BEVEL_BRIGHTNESS : 1;
            Color colors[] = {vary_face_color(builder, state->color, brightness),
                              color_shade(state->accent_color, brightness)};
            add_quad(builder, corners, state->is_smooth ? normals : nullptr,
                     colors[is_accented(state->pattern, side, segment, 0)],
                     colors[is_accented(state->pattern, side, segment, 1)]);
        }
    }
    mesh_builder_finish_shape(builder, first_vertex);
}

void mesh_add_lathe(MeshBuilder *builder, const Vec2 *profile, int count, int side_count) {
    add_revolved_profile(builder, profile, count, side_count, -1);
}

void mesh_add_cylinder(MeshBuilder *builder, float base_radius, float top_radius, float height,
                       int side_count, float bevel) {
    Vec2 profile[] = {{0, 0},
                      {base_radius, 0},
                      {top_radius, height - bevel},
                      {glm_max(top_radius - bevel, 0), height},
                      {0, height}};
    add_revolved_profile(builder, profile, COUNT_OF(profile), side_count, 2);
}

/* Revolves a circular arc that starts at its lowest point and runs outward for `sweep` radians. */
static void add_revolved_arc(MeshBuilder *builder, float offset, float radius, float sweep,
                             int segment_count, int side_count) {
    Vec2 profile[SHAPE_SIDES_MAX];
    for (int i = 0; i <= segment_count; i++) {
        float angle = sweep * (float)(i) / (float)segment_count;
        float radial_offset = i == segment_count ? 0 : radius * sinf(angle);
        profile[i] = (Vec2){offset + radial_offset, -radius * cosf(angle)};
    }
    mesh_add_lathe(builder, profile, segment_count + 1, side_count);
}

void mesh_add_sphere(MeshBuilder *builder, float radius, int side_count) {
    add_revolved_arc(builder, 0, radius, TAU / 2, (side_count + 1) / 2, side_count);
}

void mesh_add_torus(MeshBuilder *builder, float radius, float thickness, int side_count) {
    add_revolved_arc(builder, radius, thickness / 2, TAU, 4, side_count);
}

void mesh_add_rod(MeshBuilder *builder, Vec3 from, Vec3 to, float from_radius, float to_radius,
                  int side_count) {
    Vec3 axis = vec3_sub(to, from);
    float horizontal_length = sqrtf(axis.x * axis.x + axis.z * axis.z);
    mesh_builder_push_at(builder, from.x, from.y, from.z, glm_deg(atan2f(axis.x, axis.z)));
    mesh_builder_rotate(builder, AXIS_X, glm_deg(atan2f(horizontal_length, axis.y)));
    mesh_add_cylinder(builder, from_radius, to_radius, vec3_length(axis), side_count, 0);
    mesh_builder_pop(builder);
}

/* An outline at one height, scaled about the origin and then shifted. */
typedef struct {
    float y, scale_x, scale_z, offset_x, offset_z;
} ExtrusionLayer;

/* Joins five `layers` of an outline that is counterclockwise from above. The third band of faces is
 * a bevel; with `has_beveled_corners`, so is every other side of the second. */
static void add_layered_prism(MeshBuilder *builder, const Vec2 *outline, int count,
                              const ExtrusionLayer *layers, bool has_beveled_corners) {
    int32_t first_vertex = builder->mesh->vertex_count;
    for (int segment = 0; segment < 4; segment++) {
        Color segment_color = vary_face_color(builder, builder->state.color, 1);
        for (int side = 0; side < count; side++) {
            Vec3 corners[4];
            for (int i = 0; i < 4; i++) {
                Vec2 point = outline[(side + (i == 1 || i == 2)) % count];
                const ExtrusionLayer *layer = &layers[segment + i / 2];
                corners[i] = (Vec3){point.x * layer->scale_x + layer->offset_x, layer->y,
                                    point.y * layer->scale_z + layer->offset_z};
            }
            bool is_bevel = segment == 2 || (segment == 1 && has_beveled_corners && side & 1);
            Color color = is_bevel ? color_shade(segment_color, BEVEL_BRIGHTNESS) : segment_color;
            add_quad(builder, corners, nullptr, color, color);
        }
    }
    mesh_builder_finish_shape(builder, first_vertex);
}

void mesh_add_tapered_box(MeshBuilder *builder, float width, float height, float depth, float bevel,
                          float top_scale) {
    float x = width / 2, z = depth / 2, inner_x = x - bevel, inner_z = z - bevel;
    Vec2 outline[] = {{-inner_x, z}, {inner_x, z},   {x, inner_z},   {x, -inner_z},
                      {inner_x, -z}, {-inner_x, -z}, {-x, -inner_z}, {-x, inner_z}};
    ExtrusionLayer layers[] = {
        {0, 0, 0, 0, 0},
        {0, 1, 1, 0, 0},
        {height - bevel, top_scale, top_scale, 0, 0},
        {height, glm_max(top_scale - bevel / x, 0), glm_max(top_scale - bevel / z, 0), 0, 0},
        {height, 0, 0, 0, 0}};
    add_layered_prism(builder, outline, COUNT_OF(outline), layers, true);
}

void mesh_add_box(MeshBuilder *builder, float width, float height, float depth, float bevel) {
    mesh_add_tapered_box(builder, width, height, depth, bevel, 1);
}

void mesh_add_roof(MeshBuilder *builder, float width, float height, float depth) {
    float x = width / 2, z = depth / 2;
    Vec2 outline[] = {{-x, z}, {x, z}, {x, -z}, {-x, -z}};
    ExtrusionLayer layers[] = {{0, 0, 0, 0, 0},
                               {0, 1, 1, 0, 0},
                               {height, 0, 1, 0, 0},
                               {height, 0, 1, 0, 0},
                               {height, 0, 1, 0, 0}};
    add_layered_prism(builder, outline, COUNT_OF(outline), layers, false);
}

void mesh_add_extrusion(MeshBuilder *builder, const Vec2 *outline, int count, float height,
                        float bevel) {
    assert(count <= SHAPE_SIDES_MAX);
    float x = 0, z = 0, area = 0, mean_radius = 0;
    for (int i = 0; i < count; i++) {
        Vec2 point = outline[i], next_point = outline[(i + 1) % count];
        x += point.x / (float)count;
        z += point.y / (float)count;
        area += point.y * next_point.x - point.x * next_point.y;
    }
    Vec2 ordered[SHAPE_SIDES_MAX];
    for (int i = 0; i < count; i++) {
        Vec2 point = outline[area > 0 ? i : count - 1 - i];
        ordered[i] = (Vec2){point.x - x, point.y - z};
        mean_radius += vec3_length((Vec3){ordered[i].x, ordered[i].y, 0}) / (float)count;
    }
    float top_scale = glm_max(1 - bevel / mean_radius, 0);
    ExtrusionLayer layers[] = {{0, 0, 0, x, z},
                               {0, 1, 1, x, z},
                               {height - bevel, 1, 1, x, z},
                               {height, top_scale, top_scale, x, z},
                               {height, 0, 0, x, z}};
    add_layered_prism(builder, ordered, count, layers, false);
}
