#include "art/mesh_builder.h"

#include "base/memory.h"

#include <assert.h>
#include <cglm/util.h>

void mesh_builder_init(MeshBuilder *builder, Mesh *mesh, uint32_t seed) {
    *builder = (MeshBuilder){.mesh = mesh, .random = random_make(seed, 0), .jitter_seed = seed};
    builder->state.color = COLOR_STONE;
    builder->state.base_darkening = 0.2f;
    builder->state.axes[AXIS_X].x = builder->state.axes[AXIS_Y].y = builder->state.axes[AXIS_Z].z =
        1;
}

void mesh_builder_push(MeshBuilder *builder) {
    assert(builder->stack_depth < MESH_BUILDER_STACK_MAX);
    builder->stack[builder->stack_depth++] = builder->state;
}

void mesh_builder_pop(MeshBuilder *builder) {
    assert(builder->stack_depth > 0);
    builder->state = builder->stack[--builder->stack_depth];
}

void mesh_builder_translate(MeshBuilder *builder, float x, float y, float z) {
    builder->state.origin = mesh_builder_transform_point(builder, (Vec3){x, y, z});
}

void mesh_builder_push_at(MeshBuilder *builder, float x, float y, float z, float degrees) {
    mesh_builder_push(builder);
    mesh_builder_translate(builder, x, y, z);
    mesh_builder_rotate(builder, AXIS_Y, degrees);
}

void mesh_builder_rotate(MeshBuilder *builder, Axis axis, float degrees) {
    Vec3 *first_axis = &builder->state.axes[(axis + 1) % 3],
         *second_axis = &builder->state.axes[(axis + 2) % 3];
    const Vec3 plane[3] = {*first_axis, *second_axis};
    float sine = sinf(glm_rad(degrees)), cosine = cosf(glm_rad(degrees));
    *first_axis = vec3_combine(plane, (Vec3){cosine, sine, 0});
    *second_axis = vec3_combine(plane, (Vec3){-sine, cosine, 0});
}

void mesh_builder_scale(MeshBuilder *builder, float x, float y, float z) {
    const float factors[] = {x, y, z};
    for (int i = 0; i < 3; i++)
        builder->state.axes[i] = vec3_scale(builder->state.axes[i], factors[i]);
    builder->state.is_mirrored ^= x * y * z < 0;
}

Vec3 mesh_builder_transform_point(const MeshBuilder *builder, Vec3 point) {
    return vec3_add(builder->state.origin, vec3_combine(builder->state.axes, point));
}

void mesh_builder_set_material(MeshBuilder *builder, Color color, Surface surface) {
    builder->state.color = color;
    builder->state.surface = surface;
    builder->state.pattern = PATTERN_PLAIN;
}

void mesh_builder_set_pattern(MeshBuilder *builder, ColorPattern pattern, Color accent_color) {
    builder->state.pattern = pattern;
    builder->state.accent_color = accent_color;
}

bool mesh_builder_next_rotation(MeshBuilder *builder, int iteration, int count) {
    if (iteration > 0) mesh_builder_pop(builder);
    if (iteration >= count) return false;
    mesh_builder_push_at(builder, 0, 0, 0, 360 * (float)iteration / (float)count);
    return true;
}

bool mesh_builder_next_mirror(MeshBuilder *builder, int iteration) {
    if (iteration > 0) mesh_builder_pop(builder);
    if (iteration >= 2) return false;
    mesh_builder_push(builder);
    if (iteration == 1) mesh_builder_scale(builder, -1, 1, 1);
    return true;
}

/* Seeded by position, so that faces which share a corner offset it equally. */
static Vec3 apply_jitter(const MeshBuilder *builder, Vec3 point) {
    float amplitude = builder->state.jitter;
    if (amplitude == 0) return point;
    int32_t key = (int32_t)(point.x * 997) + 4099 * (int32_t)(point.y * 997);
    Random random = random_make((uint32_t)key + 7368787u * (uint32_t)(int32_t)(point.z * 997),
                                builder->jitter_seed);
    point.x += random_next_float(&random, -amplitude, amplitude);
    point.y += random_next_float(&random, -amplitude, amplitude);
    point.z += random_next_float(&random, -amplitude, amplitude);
    return point;
}

/* The cofactor matrix, which keeps a normal perpendicular to its face under any scaling. */
static void compute_normal_basis(const Vec3 axes[3], Vec3 normal_basis[3]) {
    for (int i = 0; i < 3; i++) normal_basis[i] = vec3_cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
}

static Color get_vertex_color(const Vertex *vertex) {
    return (Color)(vertex->color[0] << 16 | vertex->color[1] << 8 | vertex->color[2]);
}

static void set_vertex_color(Vertex *vertex, Color color) {
    for (int i = 0; i < 3; i++) vertex->color[i] = (uint8_t)(color >> (16 - 8 * i));
}

void mesh_builder_add_face(MeshBuilder *builder, const Vec3 *corners, const Vec3 *normals,
                           Color color) {
    Vec3 positions[3];
    for (int i = 0; i < 3; i++)
        positions[i] = mesh_builder_transform_point(builder, apply_jitter(builder, corners[i]));
    Vec3 face_normal =
        vec3_cross(vec3_sub(positions[1], positions[0]), vec3_sub(positions[2], positions[0]));
    if (vec3_dot(face_normal, face_normal) < 1e-13f) return;

    bool is_mirrored = builder->state.is_mirrored;
    Vec3 normal_basis[3];
    if (normals) compute_normal_basis(builder->state.axes, normal_basis);
    Mesh *mesh = builder->mesh;
    RESERVE(mesh->vertices, mesh->vertex_capacity, mesh->vertex_count + 3);
    for (int i = 0; i < 3; i++) {
        int corner = is_mirrored ? 2 - i : i;
        Vec3 normal = normals ? vec3_combine(normal_basis, normals[corner]) : face_normal;
        normal = vec3_scale(vec3_normalize(normal), is_mirrored ? -127 : 127);
        Vertex *vertex = &mesh->vertices[mesh->vertex_count++];
        *vertex = (Vertex){.position = positions[corner],
                           .normal = {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                           .surface = (uint8_t)builder->state.surface,
                           .motion = builder->state.motion};
        set_vertex_color(vertex, color);
    }
}

void mesh_builder_add_triangle(MeshBuilder *builder, Vec3 a, Vec3 b, Vec3 c) {
    mesh_builder_add_face(builder, (Vec3[]){a, b, c}, nullptr, builder->state.color);
}

void mesh_builder_add_quad(MeshBuilder *builder, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    mesh_builder_add_triangle(builder, a, b, c);
    mesh_builder_add_triangle(builder, a, c, d);
}

void mesh_bake_occlusion(Mesh *mesh, int32_t first_vertex, float bottom, float top,
                         float strength) {
    for (int32_t i = first_vertex; i < mesh->vertex_count; i++) {
        Vertex *vertex = &mesh->vertices[i];
        if (vertex->position.y >= top || vertex->surface == SURFACE_GLOWING) continue;
        float depth = glm_min((top - vertex->position.y) / (top - bottom), 1);
        set_vertex_color(vertex, color_shade(get_vertex_color(vertex), 1 - strength * depth));
    }
}

/* An emissive surface is unlit, so its faces need baked shading to show its shape. */
static void shade_facets(Mesh *mesh, int32_t first_vertex) {
    for (Vertex *vertex = mesh->vertices + first_vertex;
         vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        float facing = (float)(vertex->normal[1] + vertex->normal[2] - vertex->normal[0]) / 127;
        set_vertex_color(vertex, color_shade(get_vertex_color(vertex), 0.94f + 0.09f * facing));
    }
}

void mesh_builder_finish_shape(MeshBuilder *builder, int32_t first_vertex) {
    Mesh *mesh = builder->mesh;
    float bottom = FLT_MAX, top = -FLT_MAX;
    builder->jitter_seed++;
    for (int32_t i = first_vertex; i < mesh->vertex_count; i++) {
        bottom = glm_min(bottom, mesh->vertices[i].position.y);
        top = glm_max(top, mesh->vertices[i].position.y);
    }
    if (top <= bottom) return;
    for (int32_t i = first_vertex; builder->state.pattern == PATTERN_FADE && i < mesh->vertex_count;
         i++) {
        Vertex *vertex = &mesh->vertices[i];
        float height_fraction = (vertex->position.y - bottom) / (top - bottom);
        set_vertex_color(vertex, color_mix(get_vertex_color(vertex), builder->state.accent_color,
                                           height_fraction));
    }
    if (builder->state.surface == SURFACE_GLOWING) shade_facets(mesh, first_vertex);
    mesh_bake_occlusion(mesh, first_vertex, bottom, glm_lerp(bottom, top, 0.8f),
                        builder->state.base_darkening);
}
