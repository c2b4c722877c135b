/* Rendered images of the 3D models, for buttons and cards. A panel writes a canvas with a
 * `data-portrait` key. The page renders each canvas whose key is new, and may cache by key. */
#pragma once

#include "base/buffer.h"
#include "scene/scene.h"

typedef struct {
    PortraitSubject subject;
    int32_t game;  /* Indexes View.games. */
    int32_t index; /* The tower kind, enemy kind or map. */
    int32_t ranks[BRANCH_COUNT];
} PortraitKey;

/* Appends the canvas. Its width and height attributes give the image's size in pixels. */
void portrait_key_write_canvas(Buffer *out, const PortraitKey *key);

/* Parses a `data-portrait` value. Returns false if it is malformed. `game` and `index` are not
 * negative, but the caller must check their upper bounds. */
[[nodiscard]] bool portrait_key_parse(const char *text, PortraitKey *key);
