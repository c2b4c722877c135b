#include "scene/camera.h"

#include "base/integer_math.h"
#include "scene/animation_math.h"

#include <string.h>

constexpr float EYE_DISTANCE_RADII = 6;
constexpr float ZOOM_MIN = 0.8f;
constexpr float PIXELS_PER_CELL_MAX = 170;
constexpr float EASING_RATE = 9;
constexpr float ORBIT_PERIOD_SECONDS = 70;

static ScreenPoint get_rect_center(ScreenRect rect) {
    return (ScreenPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static Vec3 get_focus(const Camera *camera) {
    return vec3_add(camera->center, (Vec3){camera->pose.focus_x, 0, camera->pose.focus_z});
}

/* Projects `point` onto the view plane through the subject's center, in cells from that center. */
static ScreenPoint project_to_view_plane(const Camera *camera, Vec3 point) {
    Vec3 offset = vec3_sub(point, camera->eye);
    float scale = camera->distance / vec3_dot(offset, camera->forward);
    return (ScreenPoint){vec3_dot(offset, camera->right) * scale,
                         -vec3_dot(offset, camera->up) * scale};
}

/* Returns the subject's bounds on the view plane. */
static ScreenRect measure_subject(const Camera *camera) {
    ScreenPoint min = {INFINITY, INFINITY}, max = {-INFINITY, -INFINITY};
    for (int32_t i = 0; i < camera->subject_point_count; i++) {
        ScreenPoint point = project_to_view_plane(camera, camera->subject_points[i]);
        min = (ScreenPoint){float_min(min.x, point.x), float_min(min.y, point.y)};
        max = (ScreenPoint){float_max(max.x, point.x), float_max(max.y, point.y)};
    }
    return (ScreenRect){min.x, min.y, float_max(max.x - min.x, 0.01f),
                        float_max(max.y - min.y, 0.01f)};
}

static void update_derived_fields(Camera *camera) {
    const CameraPose *pose = &camera->pose;
    float cos_pitch = cosf(pose->pitch);
    camera->right = (Vec3){cosf(pose->yaw), 0, -sinf(pose->yaw)};
    camera->forward =
        (Vec3){camera->right.z * cos_pitch, -sinf(pose->pitch), -camera->right.x * cos_pitch};
    camera->up = vec3_cross(camera->right, camera->forward);
    camera->distance = EYE_DISTANCE_RADII * float_max(vec3_length(camera->extent), 0.1f);
    camera->eye = vec3_add_scaled(camera->center, camera->forward, -camera->distance);

    ScreenRect bounds = measure_subject(camera);
    float scale =
        pose->zoom * float_min(pose->area.width / bounds.width, pose->area.height / bounds.height);
    ScreenPoint pan = project_to_view_plane(camera, get_focus(camera));
    ScreenPoint bounds_center = get_rect_center(bounds), area_center = get_rect_center(pose->area);
    camera->pixels_per_cell = scale;
    camera->origin = (ScreenPoint){area_center.x - (bounds_center.x + pan.x) * scale,
                                   area_center.y - (bounds_center.y + pan.y) * scale};
}

static void update_target_angles(Camera *camera) {
    /* This depends on the canvas and not the area, or opening a panel would rotate the subject. */
    bool is_tall = camera->view != CAMERA_VIEW_TITLE && camera->height > camera->width * 1.1f;
    bool is_top_down = camera->view == CAMERA_VIEW_TOP_DOWN;
    Vec3 extent = camera->extent;
    bool is_sideways = is_tall ? extent.x > extent.z * 1.05f : extent.z > extent.x * 1.2f;
    /* An elongated subject gets less skew, because skew costs it more of the screen. */
    float elongation =
        float_max(extent.x, extent.z) / float_max(float_min(extent.x, extent.z), 0.1f);
    float skew = is_top_down || is_tall ? 0 : float_clamp(1.25f - 0.6f * elongation, 0.16f, 0.32f);
    float orbit =
        camera->orbiting ? 0.45f * sin_turns(camera->orbit_seconds / ORBIT_PERIOD_SECONDS) : 0;
    camera->target_pose.yaw = (is_sideways ? TAU / 4 - skew : skew) + camera->user_yaw + orbit;
    camera->target_pose.pitch = is_top_down        ? TAU / 4
                                : camera->orbiting ? 0.6f
                                : is_tall          ? 0.98f
                                                   : 0.76f;
}

void camera_init(Camera *camera) {
    *camera = (Camera){.width = 1, .height = 1, .target_pose = {.zoom = 1, .area = {0, 0, 1, 1}}};
    camera_set_subject(camera, (Vec3[]){{-1, 0, -1}, {1, 0, 1}}, 2);
}

void camera_set_subject(Camera *camera, const Vec3 *points, int32_t count) {
    camera->subject_point_count = min32(count, CAMERA_SUBJECT_POINTS_MAX);
    memcpy(camera->subject_points, points, (size_t)camera->subject_point_count * sizeof *points);
    Vec3 min = points[0], max = points[0];
    for (int32_t i = 0; i < camera->subject_point_count; i++)
        bounds_add_point(&min, &max, &points[i]);
    camera->center = vec3_lerp(min, max, 0.5f);
    camera->extent = vec3_sub(max, camera->center);
    camera_finish_easing(camera);
}

void camera_set_viewport(Camera *camera, float width, float height, ScreenRect area) {
    width = float_max(width, 1);
    height = float_max(height, 1);
    bool is_resized = width != camera->width || height != camera->height;
    camera->width = width;
    camera->height = height;
    camera->target_pose.area =
        (ScreenRect){area.x, area.y, float_max(area.width, 1), float_max(area.height, 1)};
    if (is_resized) camera_finish_easing(camera);
}

void camera_finish_easing(Camera *camera) {
    update_target_angles(camera);
    camera->pose = camera->target_pose;
    update_derived_fields(camera);
}

void camera_set_angles(Camera *camera, float yaw, float pitch) {
    camera->pose = (CameraPose){yaw, pitch, .zoom = 1, .area = camera->target_pose.area};
    update_derived_fields(camera);
}

/* Sets the target focus that moves the current image by (`dx`, `dy`) pixels. */
static void pan_target(Camera *camera, float dx, float dy) {
    ScreenPoint pixel = camera_project(camera, get_focus(camera));
    Vec3 ray = camera_get_ray(camera, (ScreenPoint){pixel.x - dx, pixel.y - dy});
    Vec3 eye = vec3_sub(camera->eye, camera->center);
    Vec3 focus = vec3_add_scaled(eye, ray, eye.y / float_max(-ray.y, 0.05f));
    camera->target_pose.focus_x = float_clamp(focus.x, -camera->extent.x, camera->extent.x);
    camera->target_pose.focus_z = float_clamp(focus.z, -camera->extent.z, camera->extent.z);
}

void camera_pan(Camera *camera, float dx, float dy) {
    pan_target(camera, dx, dy);
    camera->pose.focus_x = camera->target_pose.focus_x;
    camera->pose.focus_z = camera->target_pose.focus_z;
    update_derived_fields(camera);
}

void camera_zoom(Camera *camera, float factor, ScreenPoint anchor) {
    Vec3 anchor_point = vec3_add(camera->eye, camera_get_ray(camera, anchor));
    float zoom = camera->pose.zoom;
    float max_zoom = float_max(2, PIXELS_PER_CELL_MAX * zoom / camera->pixels_per_cell);
    camera->target_pose.zoom = camera->pose.zoom = float_clamp(zoom * factor, ZOOM_MIN, max_zoom);
    update_derived_fields(camera);
    ScreenPoint moved = camera_project(camera, anchor_point);
    camera_pan(camera, anchor.x - moved.x, anchor.y - moved.y);
}

void camera_pan_into_view(Camera *camera, Vec3 point) {
    ScreenRect area = camera->pose.area;
    ScreenPoint pixel = camera_project(camera, point), center = get_rect_center(area);
    float half_width = float_max(area.width / 2 - camera->pixels_per_cell, 0);
    float half_height = float_max(area.height / 2 - camera->pixels_per_cell, 0);
    float dx = float_clamp(pixel.x, center.x - half_width, center.x + half_width) - pixel.x;
    float dy = float_clamp(pixel.y, center.y - half_height, center.y + half_height) - pixel.y;
    if (dx != 0 || dy != 0) pan_target(camera, dx, dy);
}

void camera_rotate(Camera *camera, float radians) {
    camera->user_yaw += radians;
    update_target_angles(camera);
}

void camera_set_view(Camera *camera, CameraView view) {
    camera->view = view;
    update_target_angles(camera);
}

void camera_set_orbiting(Camera *camera, bool orbiting) {
    camera->orbiting = orbiting;
    update_target_angles(camera);
}

void camera_zoom_to_fit(Camera *camera) {
    camera->target_pose.zoom = 1;
    camera->target_pose.focus_x = camera->target_pose.focus_z = 0;
}

void camera_reset(Camera *camera) {
    camera_zoom_to_fit(camera);
    camera->user_yaw = 0;
    update_target_angles(camera);
}

/* Interpolates `value` toward `target` by `factor`, or snaps to it within `snap_distance`. */
static void ease_toward(float *value, float target, float factor, float snap_distance) {
    *value = fabsf(target - *value) < snap_distance ? target : float_lerp(*value, target, factor);
}

void camera_advance(Camera *camera, float seconds) {
    if (!camera_is_moving(camera)) return;
    if (camera->orbiting)
        camera->orbit_seconds = float_wrap(camera->orbit_seconds + seconds, ORBIT_PERIOD_SECONDS);
    update_target_angles(camera);
    CameraPose *pose = &camera->pose;
    const CameraPose *target = &camera->target_pose;
    float factor = smoothing_factor(seconds, EASING_RATE);
    pose->yaw = target->yaw - angle_difference(pose->yaw, target->yaw);
    ease_toward(&pose->yaw, target->yaw, factor, 0.0005f);
    ease_toward(&pose->pitch, target->pitch, factor, 0.0005f);
    ease_toward(&pose->zoom, target->zoom, factor, 0.001f);
    ease_toward(&pose->focus_x, target->focus_x, factor, 0.005f);
    ease_toward(&pose->focus_z, target->focus_z, factor, 0.005f);
    ease_toward(&pose->area.x, target->area.x, factor, 0.3f);
    ease_toward(&pose->area.y, target->area.y, factor, 0.3f);
    ease_toward(&pose->area.width, target->area.width, factor, 0.3f);
    ease_toward(&pose->area.height, target->area.height, factor, 0.3f);
    update_derived_fields(camera);
}

bool camera_is_moving(const Camera *camera) {
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): easing ends with an exact copy. */
    bool is_easing = memcmp(&camera->pose, &camera->target_pose, sizeof camera->pose) != 0;
    return is_easing || camera->orbiting;
}

void camera_screen_to_cell_step(const Camera *camera, int32_t *dx, int32_t *dy) {
    float turns = roundf(camera->target_pose.yaw / (TAU / 4)) / 4;
    int32_t sine = (int32_t)roundf(sin_turns(turns));
    int32_t cosine = (int32_t)roundf(sin_turns(turns + 0.25f));
    int32_t right = *dx, down = *dy;
    *dx = right * cosine + down * sine;
    *dy = down * cosine - right * sine;
}

ScreenPoint camera_project(const Camera *camera, Vec3 point) {
    ScreenPoint cells = project_to_view_plane(camera, point);
    return (ScreenPoint){camera->origin.x + cells.x * camera->pixels_per_cell,
                         camera->origin.y + cells.y * camera->pixels_per_cell};
}

Vec3 camera_get_ray(const Camera *camera, ScreenPoint pixel) {
    float slope_per_pixel = 1 / (camera->pixels_per_cell * camera->distance);
    float right = (pixel.x - camera->origin.x) * slope_per_pixel;
    float up = (camera->origin.y - pixel.y) * slope_per_pixel;
    Vec3 ray = vec3_add_scaled(camera->forward, camera->right, right);
    return vec3_normalize(vec3_add_scaled(ray, camera->up, up));
}

void camera_get_clip_matrix(const Camera *camera, float matrix[16]) {
    float near = camera->distance * 0.3f, far = camera->distance * 2.5f;
    float focal_length = 2 * camera->pixels_per_cell * camera->distance;
    const Vec3 axes[] = {camera->right, camera->up, camera->forward};
    const Vec3 projection_rows[] = {
        {focal_length / camera->width, 0, 2 * camera->origin.x / camera->width - 1},
        {0, focal_length / camera->height, 1 - 2 * camera->origin.y / camera->height},
        {0, 0, (far + near) / (far - near)},
        {0, 0, 1},
    };
    for (int row = 0; row < 4; row++) {
        Vec3 axis = vec3_combine(axes, projection_rows[row]);
        matrix_set_row(matrix, row, &axis, 1, &camera->eye);
    }
    matrix[14] -= 2 * far * near / (far - near);
}
