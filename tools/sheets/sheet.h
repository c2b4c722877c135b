/* An image that is being drawn, and what draws it. main() owns all of it. */
#pragma once

#include "render/renderer.h"
#include "scene/scene.h"
#include "sheet_options.h"

enum : ErrorCode {
    SHEET_ERROR_UNKNOWN_NAME = ERROR_DOMAIN_RENDER + 50,
    SHEET_ERROR_NO_GAME,
    SHEET_ERROR_FILE,
    SHEET_ERROR_NO_GL_CONTEXT,
};

typedef struct {
    uint8_t *pixels; /* RGBA, top row first. */
    int32_t width, height;
} SheetImage;

typedef struct {
    const SheetOptions *options;
    Scene *scene; /* It has no job queue, so its islands are never pending. */
    Renderer *renderer;
    SheetImage image; /* Starts empty. */
} Sheet;
