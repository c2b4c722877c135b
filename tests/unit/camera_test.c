#include "base/integer_math.h"
#include "scene/animation_math.h"
#include "scene/camera.h"
#include "support/check.h"

#include <stdlib.h>

static const Vec3 SUBJECT[] = {{-1, 0, -1}, {21, 0, -1}, {21, 0, 14},
                               {-1, 0, 14}, {2, 3, 1},   {10, -4, 7}};

static const struct {
    float width, height;
    ScreenRect area;
} VIEWPORTS[] = {{1920, 1080, {0, 70, 1560, 900}},
                 {1280, 720, {8, 60, 1264, 560}},
                 {820, 1180, {0, 90, 820, 900}},
                 {390, 844, {0, 96, 390, 290}},
                 {844, 390, {44, 40, 600, 340}}};

static Camera make_camera(int viewport) {
    Camera camera;
    camera_init(&camera);
    camera_set_subject(&camera, SUBJECT, COUNT_OF(SUBJECT));
    camera_set_viewport(&camera, VIEWPORTS[viewport].width, VIEWPORTS[viewport].height,
                        VIEWPORTS[viewport].area);
    return camera;
}

static void advance_until_still(Camera *camera) {
    for (int frame = 0; frame < 120; frame++) camera_advance(camera, 1.0f / 60);
    assert_false(camera_is_moving(camera));
}

/* Asserts that the subject is centered in `area` and touches two opposite sides of it. */
static void assert_subject_fills(const Camera *camera, ScreenRect area) {
    float left = INFINITY, right = INFINITY, top = INFINITY, bottom = INFINITY;
    for (int i = 0; i < COUNT_OF(SUBJECT); i++) {
        ScreenPoint pixel = camera_project(camera, SUBJECT[i]);
        left = float_min(left, pixel.x - area.x);
        right = float_min(right, area.x + area.width - pixel.x);
        top = float_min(top, pixel.y - area.y);
        bottom = float_min(bottom, area.y + area.height - pixel.y);
    }
    assert_float_equal(left, right, 0.05f);
    assert_float_equal(top, bottom, 0.05f);
    assert_float_equal(float_min(left, top), 0, 0.05f);
}

static void assert_drawn_at(const Camera *camera, Vec3 point, float x, float y) {
    assert_float_equal(camera_project(camera, point).x, x, 0.1f);
    assert_float_equal(camera_project(camera, point).y, y, 0.1f);
}

TEST(the_subject_fills_the_area_at_every_yaw) {
    for (int viewport = 0; viewport < COUNT_OF(VIEWPORTS); viewport++)
        for (CameraView view = 0; view < CAMERA_VIEW_COUNT; view++) {
            Camera camera = make_camera(viewport);
            camera_set_view(&camera, view);
            for (int turn = 0; turn < 9; turn++) {
                advance_until_still(&camera);
                assert_subject_fills(&camera, VIEWPORTS[viewport].area);
                camera_rotate(&camera, TAU / 8);
            }
        }
}

TEST(a_tall_canvas_rotates_the_subject_and_a_new_area_does_not) {
    Camera camera = make_camera(3);
    ScreenPoint west = camera_project(&camera, SUBJECT[0]),
                east = camera_project(&camera, SUBJECT[1]);
    assert_true(east.y - west.y > 5 * fabsf(east.x - west.x));
    float yaw = camera.pose.yaw;
    ScreenRect full_area = {0, 96, 390, 640};
    camera_set_viewport(&camera, 390, 844, full_area);
    assert_true(camera_is_moving(&camera));
    advance_until_still(&camera);
    assert_float_equal(camera.pose.yaw, yaw, 0);
    assert_subject_fills(&camera, full_area);
}

TEST(zooming_keeps_the_point_under_the_pointer_and_panning_follows_it) {
    Camera camera = make_camera(1);
    Vec3 point = {15, 0, 4};
    ScreenPoint pixel = camera_project(&camera, point);
    float scale = camera.pixels_per_cell;
    camera_zoom(&camera, 2.5f, pixel);
    assert_float_equal(camera.pixels_per_cell, scale * 2.5f, 0.01f);
    assert_drawn_at(&camera, point, pixel.x, pixel.y);
    camera_pan(&camera, 40, -25);
    assert_drawn_at(&camera, point, pixel.x + 40, pixel.y - 25);
    camera_reset(&camera);
    advance_until_still(&camera);
    assert_subject_fills(&camera, VIEWPORTS[1].area);
}

TEST(pan_and_zoom_limits_keep_the_subject_on_screen) {
    Camera camera = make_camera(1);
    camera_zoom(&camera, 1e-9f, (ScreenPoint){0, 0});
    for (int i = 0; i < 4; i++) {
        camera_pan(&camera, i % 2 ? 1e6f : -1e6f, i / 2 ? 1e6f : -1e6f);
        ScreenPoint center = camera_project(&camera, camera.center);
        assert_in_range(center.x, 0, 1280);
        assert_in_range(center.y, 0, 720);
    }
    camera_zoom(&camera, 1e9f, (ScreenPoint){0, 0});
    assert_in_range(camera.pixels_per_cell, 100, 200);
}

TEST(pan_into_view_brings_a_far_corner_into_the_area) {
    Camera camera = make_camera(1);
    camera_zoom(&camera, 3, (ScreenPoint){300, 200});
    assert_true(camera_project(&camera, (Vec3){19, 0, 12}).x > 1280);
    camera_pan_into_view(&camera, (Vec3){19, 0, 12});
    advance_until_still(&camera);
    assert_in_range(camera_project(&camera, (Vec3){19, 0, 12}).x, 8, 1272);
    assert_in_range(camera_project(&camera, (Vec3){19, 0, 12}).y, 60, 620);
}

TEST(the_clip_matrix_agrees_with_camera_project) {
    Camera camera = make_camera(0);
    camera_rotate(&camera, 2);
    advance_until_still(&camera);
    camera_zoom(&camera, 1.7f, (ScreenPoint){500, 300});
    float matrix[16];
    camera_get_clip_matrix(&camera, matrix);
    for (int i = 0; i < COUNT_OF(SUBJECT); i++) {
        float clip[4];
        for (int row = 0; row < 4; row++)
            clip[row] = matrix[row] * SUBJECT[i].x + matrix[4 + row] * SUBJECT[i].y +
                        matrix[8 + row] * SUBJECT[i].z + matrix[12 + row];
        assert_drawn_at(&camera, SUBJECT[i], (1 + clip[0] / clip[3]) * 960,
                        (1 - clip[1] / clip[3]) * 540);
        assert_true(fabsf(clip[2]) < clip[3]);
    }
}

TEST(a_cell_step_follows_its_screen_direction_at_every_yaw) {
    static const int32_t ARROWS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Camera camera = make_camera(1);
    for (int turn = 0; turn < 8; turn++) {
        for (int i = 0; i < COUNT_OF(ARROWS); i++) {
            int32_t dx = ARROWS[i][0], dy = ARROWS[i][1];
            camera_screen_to_cell_step(&camera, &dx, &dy);
            assert_int_equal(abs(dx) + abs(dy), 1);
            ScreenPoint from = camera_project(&camera, (Vec3){10, 0, 7});
            ScreenPoint to = camera_project(&camera, (Vec3){(float)(10 + dx), 0, (float)(7 + dy)});
            float forward_pixels =
                (to.x - from.x) * (float)ARROWS[i][0] + (to.y - from.y) * (float)ARROWS[i][1];
            assert_true(forward_pixels > camera.pixels_per_cell * 0.4f);
        }
        camera_rotate(&camera, -TAU / 8);
        advance_until_still(&camera);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_subject_fills_the_area_at_every_yaw),
        cmocka_unit_test(a_tall_canvas_rotates_the_subject_and_a_new_area_does_not),
        cmocka_unit_test(zooming_keeps_the_point_under_the_pointer_and_panning_follows_it),
        cmocka_unit_test(pan_and_zoom_limits_keep_the_subject_on_screen),
        cmocka_unit_test(pan_into_view_brings_a_far_corner_into_the_area),
        cmocka_unit_test(the_clip_matrix_agrees_with_camera_project),
        cmocka_unit_test(a_cell_step_follows_its_screen_direction_at_every_yaw),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
