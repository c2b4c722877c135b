/* Draws a DrawList with OpenGL ES 3, which in a browser is WebGL2. The context must be current
 * during every call. Its default framebuffer needs alpha, and no depth, stencil or multisampling.
 *
 * Memory: a Renderer owns only GL objects that it can recreate from a draw list, and keeps no
 * pointer into one. After a lost context is restored, free it and create another. */
#pragma once

#include "base/error.h"
#include "render/render_stats.h"
#include "scene/draw_list.h"

typedef struct Renderer Renderer;

[[nodiscard]] Renderer *renderer_new(void);

/* Accepts nullptr. */
void renderer_free(Renderer *renderer);

/* Draws to the default framebuffer, which is `width` by `height` device pixels. Draws nothing if
 * either is less than 1. */
RenderStats renderer_draw_frame(Renderer *renderer, const DrawList *list, int32_t width,
                                int32_t height);

/* Draws offscreen, and writes `4 * width * height` bytes to `pixels` in the format of ImageData:
 * RGBA, top row first, not premultiplied. It waits for the GPU, so cache the result. */
RenderStats renderer_draw_to_pixels(Renderer *renderer, const DrawList *list, int32_t width,
                                    int32_t height, uint8_t *pixels);

/* Returns false, with the driver's log, if a shader used so far failed to compile or link. */
[[nodiscard]] bool renderer_check_shaders(const Renderer *renderer, Error *error);

/* Returns the maximum number of device pixels per CSS pixel to draw at `quality`. */
float renderer_get_max_pixel_ratio(Quality quality);
