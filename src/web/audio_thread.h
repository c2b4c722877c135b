/* The boundary of the instance that renders sound; see web/audio/. */
#pragma once

#include "base/buffer.h"
#include "base/wasm_export.h"

#include <stdint.h>

/* In hertz. */
WASM_EXPORT int32_t audio_get_sample_rate(void);

/* Call it once, before the functions below. */
WASM_EXPORT void audio_start(void);

/* `update` holds what page_take_sound_update() returned in the page's instance. */
WASM_EXPORT void audio_apply_update(const void *update, size_t length);

/* Returns `frame_count` floats of the left channel, then as many of the right. They are valid until
 * the next call. `frame_count` is a multiple of CHUNK_FRAMES. */
WASM_EXPORT const Buffer *audio_render(int32_t frame_count);
