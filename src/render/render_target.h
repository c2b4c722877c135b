/* An offscreen framebuffer with RGBA8 color and 24-bit depth. */
#pragma once

#include <GLES3/gl3.h>
#include <stdint.h>

typedef struct {
    int32_t width, height; /* In pixels. */
    int32_t sample_count;  /* 0 without multisampling. */
} RenderTargetFormat;

/* A zeroed RenderTarget creates its GL objects when it is first bound. */
typedef struct {
    GLuint framebuffer, renderbuffers[2]; /* Color, then depth. */
    RenderTargetFormat format;
} RenderTarget;

/* Binds `target` and sets the viewport. A change of `format` discards its contents. */
void render_target_bind(RenderTarget *target, RenderTargetFormat format);

/* Copies the buffers in `mask` to a framebuffer of the same size, resolving any samples. That
 * framebuffer is left bound for drawing. */
void render_target_blit(const RenderTarget *source, GLuint framebuffer, GLbitfield mask);

void render_target_free(RenderTarget *target);
