#include "app/input/focus_graph.h"

#include <math.h>

/* Weights across the direction of travel. An aligned control wins over a nearer one to the side,
 * and the offset of the centers only breaks ties. */
constexpr float CROSS_GAP_WEIGHT = 4;
constexpr float CROSS_OFFSET_WEIGHT = 0.01f;

/* A box projected onto one axis. */
typedef struct {
    float center, half_length;
} AxisExtent;

static AxisExtent project_box(ScreenRect box, bool is_horizontal) {
    float half_length = (is_horizontal ? box.width : box.height) / 2;
    return (AxisExtent){(is_horizontal ? box.x : box.y) + half_length, half_length};
}

static float get_gap(AxisExtent a, AxisExtent b) {
    return fmaxf(fabsf(a.center - b.center) - a.half_length - b.half_length, 0);
}

/* Returns INFINITY if `to` does not lie in `direction` from `from`. */
static float get_move_cost(ScreenRect from, ScreenRect to, Direction direction) {
    bool is_horizontal = direction >= DIRECTION_LEFT;
    float sign = direction == DIRECTION_DOWN || direction == DIRECTION_RIGHT ? 1 : -1;
    AxisExtent start = project_box(from, is_horizontal), end = project_box(to, is_horizontal);
    AxisExtent cross_start = project_box(from, !is_horizontal),
               cross_end = project_box(to, !is_horizontal);
    if ((end.center - start.center) * sign < start.half_length) return INFINITY;
    return get_gap(start, end) + CROSS_GAP_WEIGHT * get_gap(cross_start, cross_end) +
           CROSS_OFFSET_WEIGHT * fabsf(cross_start.center - cross_end.center);
}

static int32_t find_nearest(const FocusableControl *controls, int32_t count, int32_t from,
                            Direction direction) {
    int32_t best_index = from;
    float best_cost = INFINITY;
    for (int32_t i = 0; i < count; i++) {
        float cost = get_move_cost(controls[from].box, controls[i].box, direction);
        if (i != from && cost < best_cost) {
            best_cost = cost;
            best_index = i;
        }
    }
    return best_index;
}

/* Returns how many directions, from the first, move the focus out of `control` on every device. */
static int32_t count_exits(const FocusableControl *control) {
    return control->kind == FOCUS_BUTTON ? FOCUS_DIRECTION_COUNT : DIRECTION_LEFT;
}

/* A breadth-first search. */
static bool is_reachable(const FocusGraph *graph, const FocusableControl *controls, int32_t from,
                         int32_t to) {
    bool is_visited[FOCUS_CONTROLS_MAX] = {};
    int32_t queue[FOCUS_CONTROLS_MAX] = {from}, queue_length = 1;
    is_visited[from] = true;
    for (int32_t head = 0; head < queue_length && !is_visited[to]; head++) {
        for (int32_t direction = 0; direction < count_exits(&controls[queue[head]]); direction++) {
            int32_t neighbor = graph->neighbors[queue[head]][direction];
            if (!is_visited[neighbor]) queue[queue_length++] = neighbor;
            is_visited[neighbor] = true;
        }
    }
    return is_visited[to];
}

/* Returns the exit of `from` that points most nearly at `to`. */
static Direction choose_exit(const FocusableControl *from, const FocusableControl *to) {
    AxisExtent from_y = project_box(from->box, false), to_y = project_box(to->box, false);
    if (count_exits(from) == FOCUS_DIRECTION_COUNT && get_gap(from_y, to_y) == 0)
        return project_box(to->box, true).center < project_box(from->box, true).center
                   ? DIRECTION_LEFT
                   : DIRECTION_RIGHT;
    return to_y.center < from_y.center ? DIRECTION_UP : DIRECTION_DOWN;
}

void focus_graph_build(FocusGraph *graph, const FocusableControl *controls, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        for (int32_t direction = 0; direction < FOCUS_DIRECTION_COUNT; direction++)
            graph->neighbors[i][direction] = find_nearest(controls, count, i, (Direction)direction);

    /* The graph is strongly connected once each control reaches the next, cyclically. Replacing an
     * edge may break another path, but each control has an edge replaced at most once. */
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int32_t i = 0; i < count; i++) {
            int32_t next = (i + 1) % count;
            if (is_reachable(graph, controls, i, next)) continue;
            graph->neighbors[i][choose_exit(&controls[i], &controls[next])] = next;
            has_changed = true;
        }
    }
}
