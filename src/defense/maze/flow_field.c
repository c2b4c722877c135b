#include "defense/maze/flow_field.h"

#include "defense/maze/node_heap.h"

#include <string.h>

constexpr Fixed DIAGONAL_LENGTH = 92682; /* The square root of 2. */
constexpr int64_t UNREACHABLE = INT64_MAX;

typedef struct {
    FlowField *field;
    const Grid *grid;
    const uint16_t *weights;
    Movement movement;
    int direction_count;
} FlowFieldSearch;

void flow_field_init(FlowField *field, const Grid *grid, Arena *arena) {
    field->next = ARENA_NEW(arena, int32_t, grid->node_count);
    field->length = ARENA_NEW(arena, Fixed, grid->node_count);
    field->cost = ARENA_NEW(arena, int64_t, grid->node_count);
}

static int64_t get_step_cost(const FlowFieldSearch *search, int32_t node, int direction) {
    bool costs_diagonal = direction >= ORTHOGONAL_COUNT && search->movement != MOVE_EIGHT_WAY;
    int64_t weight_sum =
        search->weights[node] + search->weights[node + search->grid->offsets[direction]];
    return weight_sum * (costs_diagonal ? DIAGONAL_LENGTH : FIXED_ONE);
}

static Point get_node_center(const Grid *grid, int32_t node) {
    return cell_get_center(grid_get_cell(grid, node));
}

/* Among equally cheap steps, chooses the one nearest an exit by Euclidean distance. MOVE_EIGHT_WAY
 * prefers diagonals, which gives those walkers their zigzag. */
static int32_t choose_step(const FlowFieldSearch *search, int32_t node) {
    const Grid *grid = search->grid;
    const int64_t *cost = search->field->cost;
    int32_t best = NO_NODE, best_rank = INT32_MAX;
    for (int direction = 0; direction < search->direction_count; direction++) {
        int32_t neighbor = node + grid->offsets[direction];
        if (!grid->visited[neighbor] || !grid_can_step(grid, node, direction)) continue;
        if (cost[neighbor] + get_step_cost(search, node, direction) != cost[node]) continue;
        int32_t rank = grid->exit_distance_squared[neighbor];
        if (search->movement == MOVE_EIGHT_WAY && direction < ORTHOGONAL_COUNT)
            rank += INT32_MAX / 2;
        if (rank < best_rank) best = neighbor, best_rank = rank;
    }
    return best;
}

/* Theta*: adopts a neighbor's goal if the straight line to it crosses only plain ground. */
static void take_shortcut(const FlowFieldSearch *search, int32_t node) {
    const Grid *grid = search->grid;
    FlowField *field = search->field;
    Point from = get_node_center(grid, node);
    int32_t last_candidate = NO_NODE;
    for (int direction = 0; direction < search->direction_count; direction++) {
        int32_t candidate = field->next[node + grid->offsets[direction]];
        if (candidate == NO_NODE || candidate == last_candidate || candidate == field->next[node])
            continue;
        last_candidate = candidate;
        Point to = get_node_center(grid, candidate);
        int64_t cost =
            field->cost[candidate] + (int64_t)point_distance(from, to) * 2 * WEIGHT_PLAIN;
        if (cost > field->cost[node] || !grid_is_line_clear(grid, from, to, WEIGHT_PLAIN)) continue;
        field->cost[node] = cost;
        field->next[node] = candidate;
    }
}

static void finalize_node(const FlowFieldSearch *search, int32_t node) {
    const Grid *grid = search->grid;
    FlowField *field = search->field;
    if (grid_is_exit(grid, node)) {
        field->next[node] = node;
        field->length[node] = 0;
        return;
    }
    field->next[node] = choose_step(search, node);
    if (search->movement == MOVE_ANY_ANGLE) take_shortcut(search, node);
    int32_t next = field->next[node];
    field->length[node] = field->length[next] +
                          point_distance(get_node_center(grid, node), get_node_center(grid, next));
}

void flow_field_build(FlowField *field, const Grid *grid, const uint16_t *weights,
                      Movement movement) {
    bool is_four_way = movement == MOVE_FOUR_WAY || movement == MOVE_WEIGHTED;
    FlowFieldSearch search = {field, grid, weights, movement,
                              is_four_way ? ORTHOGONAL_COUNT : DIRECTION_COUNT};
    memset(grid->visited, 0, (size_t)grid->node_count);
    for (int32_t node = 0; node < grid->node_count; node++) {
        field->next[node] = NO_NODE;
        field->cost[node] = UNREACHABLE;
    }

    NodeHeap heap = {grid->queue, 0};
    for (int32_t i = 0; i < grid->map->exit_count; i++) {
        int32_t exit = grid_get_node(grid, grid->map->exits[i]);
        field->cost[exit] = 0;
        node_heap_push(&heap, 0, exit);
    }
    while (heap.count > 0) {
        int32_t node = node_heap_pop(&heap);
        if (grid->visited[node]) continue;
        finalize_node(&search, node);
        grid->visited[node] = true;
        for (int direction = 0; direction < search.direction_count; direction++) {
            int32_t neighbor = node + grid->offsets[direction];
            if (grid->visited[neighbor] || !grid_can_step(grid, node, direction)) continue;
            int64_t cost = field->cost[node] + get_step_cost(&search, node, direction);
            if (cost >= field->cost[neighbor]) continue;
            field->cost[neighbor] = cost;
            node_heap_push(&heap, cost, neighbor);
        }
    }
}
