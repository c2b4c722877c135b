/* The 3D camera. It frames a subject, which is a set of points, in a part of the canvas. The eye
 * stays at a fixed distance from the subject: fitting, zooming and panning only scale and translate
 * the projected image.
 *
 * Screen coordinates are CSS pixels from the top left of the canvas, so picking does not depend on
 * the device pixel ratio. A Camera is a plain value that owns no memory. */
#pragma once

#include "art/mesh.h"

typedef struct {
    float x, y;
} ScreenPoint;

typedef struct {
    float x, y, width, height;
} ScreenRect;

typedef enum : uint8_t {
    CAMERA_VIEW_ISOMETRIC,
    CAMERA_VIEW_TOP_DOWN,
    CAMERA_VIEW_TITLE, /* Isometric, but the subject is not turned upright on a tall canvas. */
    CAMERA_VIEW_COUNT
} CameraView;

/* The parameters that are eased. */
typedef struct {
    float yaw, pitch;       /* Radians. At a yaw of 0, cell x runs right and cell y runs down. */
    float zoom;             /* 1 fits the whole subject. */
    float focus_x, focus_z; /* The pan, in cells from the center of the subject. */
    ScreenRect area;        /* The part of the canvas that the subject is fitted into. */
} CameraPose;

constexpr int32_t CAMERA_SUBJECT_POINTS_MAX = 64;

/* Callers may read every field, and change them only through the functions. */
typedef struct {
    float width, height; /* Of the canvas. */
    CameraView view;
    float user_yaw; /* Radians, added by camera_rotate(). */
    bool orbiting;
    float orbit_seconds;
    CameraPose pose, target_pose;

    Vec3 subject_points[CAMERA_SUBJECT_POINTS_MAX];
    int32_t subject_point_count;
    Vec3 center, extent; /* The center and half size of the subject's bounding box. */

    /* Derived from `pose`. */
    Vec3 eye, right, up, forward;
    float distance;        /* From `eye` to `center`. */
    float pixels_per_cell; /* At that distance. */
    ScreenPoint origin;    /* Where `center` is drawn. */
} Camera;

/* Gives the camera a canvas of one pixel and a placeholder subject. */
void camera_init(Camera *camera);

/* Sets the size of the canvas, and the `area` of it that the interface leaves free. A new area is
 * eased to, and a new size applies at once. It is cheap enough to call for every frame. */
void camera_set_viewport(Camera *camera, float width, float height, ScreenRect area);

/* Copies from 1 to CAMERA_SUBJECT_POINTS_MAX `points` as the subject, ignoring any further ones,
 * and finishes easing. The pan and the zoom are kept. */
void camera_set_subject(Camera *camera, const Vec3 *points, int32_t count);

/* ---- Changes that apply at once ---- */

/* Moves the image by (`dx`, `dy`) pixels, as far as the focus stays within the subject. */
void camera_pan(Camera *camera, float dx, float dy);

/* Multiplies the zoom by `factor`, within limits, and keeps the point under `anchor` there. */
void camera_zoom(Camera *camera, float factor, ScreenPoint anchor);

/* Fits the subject at these angles, in radians, for a camera that is never advanced. */
void camera_set_angles(Camera *camera, float yaw, float pitch);

/* ---- Changes that are eased ---- */

void camera_rotate(Camera *camera, float radians);
void camera_set_view(Camera *camera, CameraView view);

/* Removes the pan and the zoom. */
void camera_zoom_to_fit(Camera *camera);

/* Removes the pan, the zoom and the rotation. */
void camera_reset(Camera *camera);

/* Pans just enough to bring `point` one cell inside the area. */
void camera_pan_into_view(Camera *camera, Vec3 point);

/* Starts or stops the slow swing of the title screen. */
void camera_set_orbiting(Camera *camera, bool orbiting);

/* Eases `pose` toward `target_pose`. */
void camera_advance(Camera *camera, float seconds);

void camera_finish_easing(Camera *camera);

/* Returns whether camera_advance() would change the pose. */
bool camera_is_moving(const Camera *camera);

/* ---- Conversions ---- */

/* Replaces a unit step on the screen (+x is right, +y is down) with the step in cells that is
 * nearest to it in direction. */
void camera_screen_to_cell_step(const Camera *camera, int32_t *dx, int32_t *dy);

ScreenPoint camera_project(const Camera *camera, Vec3 point);

/* Returns the unit direction from `eye` through `pixel`. */
Vec3 camera_get_ray(const Camera *camera, ScreenPoint pixel);

/* Writes the column-major matrix from world space to clip space. */
void camera_get_clip_matrix(const Camera *camera, float matrix[16]);
