/* Which control each direction leads to. Every control can be reached from every other, whatever
 * their positions. */
#pragma once

#include "app/platform/platform.h"
#include "ui/action.h"

constexpr int32_t FOCUS_CONTROLS_MAX = 256;
constexpr int32_t FOCUS_DIRECTION_COUNT = DIRECTION_RIGHT + 1;

typedef struct {
    /* By control and Direction: the index of a control, or its own index if there is none. */
    int32_t neighbors[FOCUS_CONTROLS_MAX][FOCUS_DIRECTION_COUNT];
} FocusGraph;

/* Links each of `count` controls, at most FOCUS_CONTROLS_MAX and in reading order, to the nearest
 * in each direction. Where that would leave the next control in reading order unreachable, one
 * direction leads to it instead. No control depends on left or right from a slider or a text field,
 * which use those keys themselves. */
void focus_graph_build(FocusGraph *graph, const FocusableControl *controls, int32_t count);
