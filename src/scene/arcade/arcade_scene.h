/* Converts a game of Invaders and its events into a 2D DrawList. It never changes the game.
 *
 * Memory: an ArcadeScene owns its draw list and borrows the game that it shows. */
#pragma once

#include "scene/arcade/arcade_palette.h"
#include "scene/camera.h"
#include "scene/draw_list.h"

/* A frame of this many seconds finishes any transition. */
constexpr float ARCADE_TRANSITION_SECONDS_MAX = 2;

typedef struct ArcadeScene ArcadeScene;

/* Call arcade_scene_show_game() before anything else. */
[[nodiscard]] ArcadeScene *arcade_scene_new(void);

/* Accepts nullptr. */
void arcade_scene_free(ArcadeScene *scene);

/* Shows `game`, which must stay valid until another is shown. Call it again after a seek or a load,
 * to discard the effects. */
void arcade_scene_show_game(ArcadeScene *scene, const Invaders *game);

/* Takes each event of the shown game, in order. */
void arcade_scene_handle_event(ArcadeScene *scene, const Event *event);

/* Returns whether a round is starting or the ship is exploding. Live play does not tick meanwhile;
 * a tick ends the transition early. */
bool arcade_scene_is_in_transition(const ArcadeScene *scene);

typedef struct {
    float elapsed_seconds; /* Real time since the previous frame; 0 while paused. */
    float tick_fraction;   /* How much of the next tick has passed, from 0 to 1. */
    float width, height;   /* Of the canvas, in CSS pixels. */
    ScreenRect area;       /* The field is fitted into this. */
    ArcadePalette palette;
    bool reduced_motion, high_contrast;
} ArcadeFrame;

/* Advances the animations, and returns a list that is valid until the next frame. */
const DrawList *arcade_scene_draw_frame(ArcadeScene *scene, const ArcadeFrame *frame);

/* Returns the largest rectangle with the field's aspect ratio that is centered in `area`. */
ScreenRect arcade_scene_fit_field(ScreenRect area);
