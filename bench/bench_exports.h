/* The exports of the benchmarks' module. tools/bindings generates the TypeScript side. */
#pragma once

#include "base/wasm_export.h"

#include <stddef.h>
#include <stdint.h>

/* ---- simulation.c ---- */

/* Plays `script`, whose `pack=` refers to the JSON text `pack`. Returns "" or an error message. */
WASM_EXPORT const char *bench_play_script(const char *script, const char *pack);

/* Returns the number of ticks that passed. */
WASM_EXPORT int32_t bench_advance(int32_t tick_count);
WASM_EXPORT double bench_get_damage(void);

/* ---- runs.c ---- */

/* Has the bot play a map to the end of `round_count` rounds. Returns the last tick, or 0 if the
 * game has no such map. */
WASM_EXPORT int32_t bench_record_run(const char *game_key, int32_t map_index, int32_t round_count);
WASM_EXPORT int32_t bench_get_round(void);

/* Replays the recorded run from its start. Returns its duration in seconds of play. */
WASM_EXPORT double bench_replay_run(void);
WASM_EXPORT void bench_seek_tick(int32_t tick);

/* Seeks to just before that wave. Returns false if the run has no such wave. */
WASM_EXPORT bool bench_seek_wave(int32_t round);
WASM_EXPORT void bench_run_forecast(void);

/* ---- model_import.c ---- */

/* Does all that the workshop does to a .glb file before it can be drawn, and takes ownership of
 * `file`. Returns "" or an error message. */
WASM_EXPORT const char *bench_import_model(void *file, size_t length);
WASM_EXPORT int32_t bench_count_triangles(void);
