/* Converts a tower defense game and its events into a DrawList. A scene never changes the game and
 * never calls OpenGL. Screen coordinates are CSS pixels, as in camera.h.
 *
 * Memory: a Scene owns its camera, models, islands and draw list. It copies every map, and borrows
 * the game that it shows. A returned DrawList is valid until the next call that takes a non-const
 * Scene, or until a job of the scene finishes.
 *
 * Islands are built by jobs. Until the island of a new map arrives, frames show only that map's sky
 * and no cell can be picked. The owner of the job queue draws a frame after each job result. */
#pragma once

#include "scene/portrait_builder.h"
#include "scene/scene_frame.h"

typedef struct Scene Scene;

/* `jobs` must outlive the scene. With nullptr, islands are built on the calling thread. */
[[nodiscard]] Scene *scene_new(JobQueue *jobs);

/* Cancels the scene's jobs. Accepts nullptr. */
void scene_free(Scene *scene);

/* ---- What is shown ---- */

/* Shows `game`, which must be valid whenever the scene is drawn, picked or given an event. Call it
 * again after a seek or a load, to discard the effects. If the map looks the same as the visible
 * one, the island and the camera are kept. */
void scene_show_game(Scene *scene, const Defense *game);

/* Likewise shows `map` without a game. It must have a cell that is not sky. */
void scene_show_map(Scene *scene, const Map *map);

/* As scene_show_map(), for an edit of the map. The previous island stays visible, and is what is
 * picked, until the new one arrives. The camera is kept unless the size changes. It may be called
 * after every edit: one job runs at a time, and the next takes the latest map. */
void scene_update_map(Scene *scene, const Map *map);

/* Returns whether the visible island is not yet that of the latest map. */
bool scene_is_island_pending(const Scene *scene);

/* Builds a pending island on the calling thread, for callers that need final coordinates at once.
 */
void scene_finish_island(Scene *scene);

/* Returns the scene's copy of the map whose island is visible, which has no names or waves; or
 * nullptr. It is valid for as long as a DrawList. */
const Map *scene_get_visible_map(const Scene *scene);

/* Takes each event of the shown game, in order. */
void scene_handle_event(Scene *scene, const Event *event);

/* ---- Frames ---- */

/* Advances the camera and the animations, and returns the frame. The caller may add to it. */
DrawList *scene_draw_frame(Scene *scene, const SceneFrame *frame);

/* Returns whether the camera or an effect needs further frames to finish. Looping animations, such
 * as water, flags and clouds, do not count. */
bool scene_is_animating(const Scene *scene);

/* Returns a portrait for renderer_draw_to_pixels(), without affecting what is shown. Returns
 * nullptr if it is of a map whose island is not built yet: request it again after a job has
 * finished. */
[[nodiscard]] const DrawList *scene_draw_portrait(Scene *scene, const PortraitRequest *request);

/* ---- Coordinates ---- */

Camera *scene_get_camera(Scene *scene);

/* Sets `cell` to the one drawn at `pixel`. Returns false outside the board, for a sky cell in a
 * game, and while no island is visible. With `include_towers`, the body of a tower picks its own
 * cell and not the ground behind it, which suits selecting but not placing. */
[[nodiscard]] bool scene_pick_cell(const Scene *scene, ScreenPoint pixel, bool include_towers,
                                   Cell *cell);

/* Returns the center of the ground of `cell`, raised by `height` cells. While no island is visible,
 * the ground is at 0. */
Vec3 scene_get_cell_position(const Scene *scene, Cell cell, float height);

/* Returns where the center of the ground of `cell` is drawn. */
ScreenPoint scene_cell_to_screen(const Scene *scene, Cell cell);

/* ---- Custom models ---- */

/* The cache is cleared only when a map is shown or an island arrives. */
ModelCache *scene_get_model_cache(Scene *scene);

/* `overrides` must stay valid until it is replaced, and may be nullptr. */
void scene_set_model_overrides(Scene *scene, ModelOverrides *overrides);

/* Makes towers and enemies look up their models again, after the overrides have changed. */
void scene_invalidate_models(Scene *scene);

/* Returns an empty frame seen by `camera`, with shadows, for a caller that composes its own. The
 * caller must set its environment and bounds. */
DrawList *scene_begin_draw_list(Scene *scene, const Camera *camera);
