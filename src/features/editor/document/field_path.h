/* The address of a value in a pack, as a sequence of steps from the root. A step is the index of a
 * field in an object's schema, or of an item in an array. */
#pragma once

#include <stdint.h>

/* A value type, bit-packed so that it fits in an Action. A zeroed path addresses the root. */
typedef struct {
    int32_t words[3];
} FieldPath;

int32_t field_path_get_depth(const FieldPath *path);

/* Returns the step at `index`, which is not negative, or -1 past the last step. */
int32_t field_path_get_step(const FieldPath *path, int32_t index);

/* Returns the last step, or -1 for the root. */
int32_t field_path_get_last_step(const FieldPath *path);

/* Returns `path` extended by `step`, from 0 to 1022. A path of nine steps is returned unchanged. */
FieldPath field_path_get_child(const FieldPath *path, int32_t step);

/* Returns `path` without its last step. The root is its own parent. */
FieldPath field_path_get_parent(const FieldPath *path);

/* Returns whether `path` is `prefix` or one of its descendants. */
bool field_path_starts_with(const FieldPath *path, const FieldPath *prefix);

bool field_path_equals(const FieldPath *a, const FieldPath *b);
