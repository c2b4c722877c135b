/* The command line of `sheets`. */
#pragma once

#include "scene/scene_frame.h"

/* The strings point into the arguments of main(). */
typedef struct {
    char **operands; /* At least two, followed by nullptr. */
    const char *output_path;
    int32_t width, height; /* Of the image, or of each portrait; 0 for the default. */
    float yaw, zoom;       /* Radians, and a factor. */
    OptionalCell focus;    /* The cell to center. */
    CameraView view;
    const char *theme_key; /* Replaces the map's theme; or nullptr. */

    /* For a script: */
    int32_t frame_count;       /* Sixtieths of a second that are played after it. */
    int32_t capture_interval;  /* If not 0, every so many of those frames are also in the image. */
    const char *final_command; /* A script line that is played as those frames begin; or nullptr. */
    bool show_heat;
    Cell ghost_cell; /* Used if `frame.overlays.show_grid` is set. */

    SceneFrame frame;
} SheetOptions;

extern const char SHEET_USAGE[];

/* Returns false if the command line is invalid. It may reorder `arguments`. */
[[nodiscard]] bool sheet_options_parse(SheetOptions *options, int argument_count, char **arguments);
