#include "art/mesh_shapes.h"
#include "support/check.h"

/* Returns the signed volume of `mesh`, which is negative if its faces point inward. It is
 * independent of `origin` only for a closed mesh. */
static float compute_volume(const Mesh *mesh, Vec3 origin) {
    float sum = 0;
    for (int32_t i = 0; i < mesh->vertex_count; i += 3) {
        Vec3 a = mesh->vertices[i].position;
        Vec3 normal = vec3_cross(vec3_sub(mesh->vertices[i + 1].position, a),
                                 vec3_sub(mesh->vertices[i + 2].position, a));
        sum += vec3_dot(vec3_sub(a, origin), normal) / 6;
    }
    return sum;
}

static void assert_closed_with_volume(Mesh *mesh, float volume, float tolerance) {
    assert_float_equal(compute_volume(mesh, (Vec3){0, 0, 0}), volume, tolerance);
    assert_float_equal(compute_volume(mesh, (Vec3){31, -47, 23}),
                       compute_volume(mesh, (Vec3){0, 0, 0}), 0.002f);
    mesh_free(mesh);
}

TEST(shapes_are_closed_and_face_outward_even_when_mirrored) {
    for (int mirror = -1; mirror <= 1; mirror += 2) {
        Mesh mesh = {};
        MeshBuilder builder;
        mesh_builder_init(&builder, &mesh, 1);
        mesh_builder_scale(&builder, (float)mirror, 1, 1);
        mesh_add_box(&builder, 1, 2, 3, 0);
        assert_closed_with_volume(&mesh, 6, 0.001f);
        mesh_add_box(&builder, 1, 2, 3, 0.1f);
        assert_closed_with_volume(&mesh, 5.92f, 0.01f);
        mesh_add_roof(&builder, 2, 1, 3);
        assert_closed_with_volume(&mesh, 3, 0.001f);
        mesh_add_cylinder(&builder, 1, 0, 3, 4, 0);
        assert_closed_with_volume(&mesh, 2, 0.001f);
        mesh_add_sphere(&builder, 1, 48);
        assert_closed_with_volume(&mesh, TAU * 2 / 3, 0.04f);
        mesh_add_torus(&builder, 1, 0.2f, 48);
        assert_closed_with_volume(&mesh, TAU * 0.02f, 0.001f);
        mesh_add_rod(&builder, (Vec3){1, 1, 1}, (Vec3){3, -1, 2}, 1, 1, 4);
        assert_closed_with_volume(&mesh, 6, 0.001f);
    }
}

TEST(an_extrusion_accepts_either_winding) {
    Mesh mesh = {};
    MeshBuilder builder;
    mesh_builder_init(&builder, &mesh, 1);
    mesh_add_extrusion(&builder, (Vec2[]){{1, 1}, {3, 1}, {1, 4}}, 3, 2, 0);
    assert_closed_with_volume(&mesh, 6, 0.001f);
    mesh_add_extrusion(&builder, (Vec2[]){{1, 4}, {3, 1}, {1, 1}}, 3, 2, 0);
    assert_closed_with_volume(&mesh, 6, 0.001f);
}

TEST(jitter_keeps_shapes_closed) {
    Mesh mesh = {};
    MeshBuilder builder;
    mesh_builder_init(&builder, &mesh, 7);
    builder.state.jitter = 0.05f;
    mesh_add_sphere(&builder, 1, 12);
    assert_closed_with_volume(&mesh, 3.7f, 0.3f);
    mesh_add_tapered_box(&builder, 2, 1, 2, 0.2f, 0.8f);
    assert_closed_with_volume(&mesh, 3, 0.4f);
}

TEST(rotation_and_mirror_loops_restore_the_state) {
    Mesh mesh = {};
    MeshBuilder builder;
    mesh_builder_init(&builder, &mesh, 1);
    Vec3 positions[4][2] = {};
    FOR_EACH_ROTATION(&builder, i, 4) FOR_EACH_MIRROR(&builder, j) {
        mesh_builder_translate(&builder, 1, 0, 2);
        positions[i][j] = mesh_builder_transform_point(&builder, (Vec3){0, 0, 0});
    }
    assert_float_equal(positions[0][1].x, -1, 0.001f);
    assert_float_equal(positions[1][0].x, 2, 0.001f);
    assert_float_equal(positions[1][0].z, -1, 0.001f);
    assert_float_equal(mesh_builder_transform_point(&builder, (Vec3){1, 0, 0}).x, 1, 0.001f);
    assert_int_equal(builder.stack_depth, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_are_closed_and_face_outward_even_when_mirrored),
        cmocka_unit_test(an_extrusion_accepts_either_winding),
        cmocka_unit_test(jitter_keeps_shapes_closed),
        cmocka_unit_test(rotation_and_mirror_loops_restore_the_state),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
