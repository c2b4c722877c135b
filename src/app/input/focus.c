#include "app/input/focus.h"

#include "app/input/focus_graph.h"

void direction_get_offset(Direction direction, int32_t *dx, int32_t *dy) {
    *dx = (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT);
    *dy = (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP);
}

void focus_move(Platform *platform, Direction direction) {
    int32_t dx, dy;
    direction_get_offset(direction, &dx, &dy);
    if (dx && platform_get_focus_kind(platform) == FOCUS_SLIDER) {
        platform_activate_control(platform, dx);
        return;
    }
    FocusableControl controls[FOCUS_CONTROLS_MAX];
    int32_t focused_index;
    int32_t count = platform_list_controls(platform, controls, FOCUS_CONTROLS_MAX, &focused_index);
    if (focused_index < 0) {
        if (count) platform_move_focus(platform, 0);
        return;
    }
    FocusGraph graph;
    focus_graph_build(&graph, controls, count);
    int32_t next_index = graph.neighbors[focused_index][direction];
    bool has_next = next_index != focused_index;
    if (dy && platform_scroll_region(platform, dy, has_next ? next_index : FOCUS_TARGET_BOARD))
        return;
    if (has_next) platform_move_focus(platform, next_index);
}
