/* The parts of the wave preview that advise: warnings of missing counters, and a card for each new
 * enemy. `preview` is that of wave `round` of `view->defense`. */
#pragma once

#include "ui/view.h"

/* Writes a paragraph for the enemies that no attack on the board can answer, which names the
 * cheapest towers that could. */
void wave_advice_write_warnings(Buffer *out, const View *view, int32_t round,
                                const WavePreview *preview);

/* Writes a card for each enemy that no earlier wave had, and for the first enemy to which a wave
 * adds a trait that none has had. */
void wave_advice_write_introductions(Buffer *out, const View *view, int32_t round,
                                     const WavePreview *preview);
