#include "features/editor/document/field_path.h"

#include "base/integer_math.h"
#include "defense/load/pack_schema.h"

/* Each step is stored plus one, so that zero terminates the path. */
constexpr int32_t STEP_BITS = 10;
constexpr int32_t STEP_MASK = (1 << STEP_BITS) - 1;
constexpr int32_t STEPS_PER_WORD = 3;
constexpr int32_t DEPTH_MAX = STEPS_PER_WORD * COUNT_OF((FieldPath){}.words);

static_assert(PACK_WAVES_MAX < STEP_MASK, "a step must hold any index of the longest array");

static int32_t get_shift(int32_t index) {
    return index % STEPS_PER_WORD * STEP_BITS;
}

int32_t field_path_get_step(const FieldPath *path, int32_t index) {
    if (index >= DEPTH_MAX) return -1;
    return (path->words[index / STEPS_PER_WORD] >> get_shift(index) & STEP_MASK) - 1;
}

int32_t field_path_get_depth(const FieldPath *path) {
    int32_t depth = 0;
    while (field_path_get_step(path, depth) >= 0) depth++;
    return depth;
}

static int32_t get_last_index(const FieldPath *path) {
    return max32(field_path_get_depth(path) - 1, 0);
}

int32_t field_path_get_last_step(const FieldPath *path) {
    return field_path_get_step(path, get_last_index(path));
}

FieldPath field_path_get_child(const FieldPath *path, int32_t step) {
    FieldPath child = *path;
    int32_t depth = field_path_get_depth(path);
    if (depth < DEPTH_MAX) child.words[depth / STEPS_PER_WORD] |= (step + 1) << get_shift(depth);
    return child;
}

FieldPath field_path_get_parent(const FieldPath *path) {
    FieldPath parent = *path;
    int32_t last = get_last_index(path);
    parent.words[last / STEPS_PER_WORD] &= ~(STEP_MASK << get_shift(last));
    return parent;
}

bool field_path_starts_with(const FieldPath *path, const FieldPath *prefix) {
    for (int32_t i = 0; field_path_get_step(prefix, i) >= 0; i++)
        if (field_path_get_step(path, i) != field_path_get_step(prefix, i)) return false;
    return true;
}

bool field_path_equals(const FieldPath *a, const FieldPath *b) {
    return field_path_starts_with(a, b) && field_path_starts_with(b, a);
}
