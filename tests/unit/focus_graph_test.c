/* Spatial navigation reaches every control. */
#include "app/input/focus_graph.h"
#include "base/integer_math.h"
#include "base/random.h"
#include "support/check.h"

/* Marks what the arrow keys reach from `index`, and returns how many controls that adds. */
static int32_t visit_controls(const FocusGraph *graph, const FocusableControl *controls,
                              int32_t index, bool *is_visited) {
    if (is_visited[index]) return 0;
    is_visited[index] = true;
    int32_t visited_count = 1;
    int32_t direction_count = controls[index].kind == FOCUS_BUTTON ? FOCUS_DIRECTION_COUNT : 2;
    for (int32_t i = 0; i < direction_count; i++)
        visited_count += visit_controls(graph, controls, graph->neighbors[index][i], is_visited);
    return visited_count;
}

static float generate_length(Random *random, uint32_t limit) {
    return (float)(random_next(random) % limit);
}

TEST(every_control_is_reachable_from_every_other_in_random_layouts) {
    static const int32_t KINDS[] = {FOCUS_BUTTON, FOCUS_BUTTON, FOCUS_SLIDER, FOCUS_TEXT};
    Random random = {};
    for (int32_t trial = 0; trial <= 500; trial++) {
        int32_t count = trial == 500 ? FOCUS_CONTROLS_MAX : trial % 25;
        FocusableControl controls[FOCUS_CONTROLS_MAX];
        for (int32_t i = 0; i < count; i++) {
            controls[i].kind = KINDS[random_next(&random) % COUNT_OF(KINDS)];
            controls[i].box.x = generate_length(&random, 800);
            controls[i].box.y = generate_length(&random, 600);
            controls[i].box.width = generate_length(&random, 300);
            controls[i].box.height = generate_length(&random, 100);
        }
        FocusGraph graph;
        focus_graph_build(&graph, controls, count);
        for (int32_t i = 0; i < count; i++) {
            bool is_visited[FOCUS_CONTROLS_MAX] = {};
            assert_int_equal(visit_controls(&graph, controls, i, is_visited), count);
        }
    }
}

TEST(a_grid_is_navigated_by_position) {
    FocusableControl controls[9];
    for (int32_t i = 0; i < COUNT_OF(controls); i++) {
        int32_t column = i % 3, row = i / 3;
        controls[i] =
            (FocusableControl){{(float)column * 100, (float)row * 50, 90, 40}, FOCUS_BUTTON};
    }
    FocusGraph graph;
    focus_graph_build(&graph, controls, COUNT_OF(controls));
    for (int32_t i = 0; i < COUNT_OF(controls); i++) {
        assert_int_equal(graph.neighbors[i][DIRECTION_UP], i < 3 ? i : i - 3);
        assert_int_equal(graph.neighbors[i][DIRECTION_DOWN], i >= 6 ? i : i + 3);
        assert_int_equal(graph.neighbors[i][DIRECTION_LEFT], i % 3 == 0 ? i : i - 1);
        assert_int_equal(graph.neighbors[i][DIRECTION_RIGHT], i % 3 == 2 ? i : i + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_is_reachable_from_every_other_in_random_layouts),
        cmocka_unit_test(a_grid_is_navigated_by_position),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
