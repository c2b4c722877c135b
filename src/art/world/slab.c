#include "art/world/slab.h"

#include "art/world/noise.h"

/* An edge is on the coast where `land_field` is below this. */
constexpr float COAST_WIDTH = 0.1f;

static Vertex make_vertex(Vec3 position, Vec3 normal, SlabMaterial material) {
    return (Vertex){
        position,
        {(int8_t)(normal.x * 127), (int8_t)(normal.y * 127), (int8_t)(normal.z * 127)},
        (uint8_t)material.surface,
        {(uint8_t)(material.color >> 16), (uint8_t)(material.color >> 8), (uint8_t)material.color},
        material.motion};
}

static void add_triangle_fan(Mesh *mesh, const Vertex *corners, int32_t count) {
    RESERVE(mesh->vertices, mesh->vertex_capacity, mesh->vertex_count + 3 * count);
    for (int32_t i = 2; i < count; i++) {
        mesh->vertices[mesh->vertex_count++] = corners[0];
        mesh->vertices[mesh->vertex_count++] = corners[i - 1];
        mesh->vertices[mesh->vertex_count++] = corners[i];
    }
}

/* The vertices depend only on the endpoints' positions, so adjacent segments meet. */
static void add_edge(SceneryBuilder *builder, const Slab *slab, Vec3 from, Vec3 to) {
    const SampleGrid *grid = &builder->grid;
    bool is_coast = scalar_field_sample(grid, builder->land_field, from.x, from.z) < COAST_WIDTH;
    int32_t ring_count = is_coast ? slab->coast_ring_count : slab->inland_ring_count;
    Vec3 ends[] = {to, from}, outward[2];
    float depth_offsets[2];
    for (int32_t end = 0; end < 2; end++) {
        outward[end] =
            scalar_field_get_outward_normal(grid, slab->region, ends[end].x, ends[end].z);
        depth_offsets[end] = 2 * noise_sample(ends[end].x, ends[end].z, 0.45f, 4) - 1;
    }
    for (int32_t i = 1; i < ring_count; i++) {
        const SlabEdgeRing *upper = &slab->rings[i - 1], *lower = upper + 1;
        Vertex quad[4];
        for (int32_t corner = 0; corner < 4; corner++) {
            int32_t end = corner / 2, is_lower = (corner & 1) == end;
            const SlabEdgeRing *ring = upper + is_lower;
            Vec3 position = vec3_add(ends[end], vec3_scale(outward[end], ring->outset));
            position.y -= ring->depth + ring->depth_noise * depth_offsets[end];
            Vec3 normal = vec3_scale(outward[end], lower->depth - upper->depth);
            normal.y = lower->outset - upper->outset;
            SlabMaterial material = {
                ring->color, slab->edge_surface,
                (uint8_t)(255 * ring->depth / slab->rings[ring_count - 1].depth)};
            quad[corner] = make_vertex(position, vec3_normalize(normal), material);
        }
        add_triangle_fan(builder->geometry.mesh, quad, 4);
    }
}

/* Clips the square whose first corner is sample `index` to the region. */
static void add_square(SceneryBuilder *builder, const Slab *slab, int32_t index) {
    const SampleGrid *grid = &builder->grid;
    int32_t samples[] = {index, index + grid->column_count, index + grid->column_count + 1,
                         index + 1};
    int32_t inside_count = 0, occluded_count = 0;
    for (int32_t i = 0; i < 4; i++) {
        inside_count += slab->region[samples[i]] > 0;
        occluded_count += slab->occluder && slab->occluder[samples[i]] > 0;
    }
    if (inside_count == 0 || occluded_count == 4 || (inside_count == 4 && !slab->get_material))
        return;

    Vec3 corners[4], points[8];
    for (int32_t i = 0; i < 4; i++) {
        corners[i] = sample_grid_get_position(grid, samples[i]);
        corners[i].y = slab->top_height + (slab->heights ? slab->heights[samples[i]] : 0);
    }
    bool is_exit_point[8] = {};
    int32_t count = 0;
    for (int32_t i = 0; i < 4; i++) {
        float value = slab->region[samples[i]], next_value = slab->region[samples[(i + 1) % 4]];
        if (value > 0) points[count++] = corners[i];
        if ((value > 0) == (next_value > 0)) continue;
        is_exit_point[count] = value > 0;
        points[count++] = vec3_lerp(corners[i], corners[(i + 1) % 4], value / (value - next_value));
    }
    for (int32_t i = 0; i < count; i++)
        if (is_exit_point[i]) add_edge(builder, slab, points[i], points[(i + 1) % count]);
    if (!slab->get_material) return;

    Cell coords = {(int32_t)floorf(corners[0].x + 0.6f), (int32_t)floorf(corners[0].z + 0.6f)};
    Vertex top_vertices[8];
    for (int32_t i = 0; i < count; i++)
        top_vertices[i] =
            make_vertex(points[i], (Vec3){0, 1, 0}, slab->get_material(builder, points[i], coords));
    add_triangle_fan(builder->geometry.mesh, top_vertices, count);
}

void slab_build(SceneryBuilder *builder, const Slab *slab) {
    const SampleGrid *grid = &builder->grid;
    for (int32_t row = builder->batch_index; row < grid->row_count - 1; row += builder->batch_count)
        for (int32_t column = 0; column < grid->column_count - 1; column++)
            add_square(builder, slab, row * grid->column_count + column);
}
