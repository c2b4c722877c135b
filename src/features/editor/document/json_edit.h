/* Modifies a JSON tree in place.
 *
 * Memory: new nodes and strings are allocated in `arena`, and replaced ones stay there until it is
 * freed. Inserting into or removing from a container invalidates pointers to its items. Source
 * offsets are not maintained. */
#pragma once

#include "base/json.h"
#include "features/editor/document/field_path.h"

/* Inserts a null before item `index`, from 0 to `container->count`, and returns it. */
Json *json_edit_insert(Arena *arena, Json *container, int32_t index);

/* Removes `item` from `container`. Does nothing if `item` is nullptr. */
void json_edit_remove(Json *container, const Json *item);

/* Returns the member `key`, appending it as a null if it is absent. A node of another type first
 * becomes an empty object. `key` must outlive the tree. */
Json *json_edit_ensure_member(Arena *arena, Json *object, const char *key);

/* Returns the node at `path`, creating it and its ancestors where they are absent.
 * field_ref_resolve() must accept `path`. */
Json *json_edit_ensure_path(Arena *arena, Json *root, const FieldPath *path);

/* Replaces the value of `node`, keeping its key, with a copy of `string`. */
void json_edit_set_string(Arena *arena, Json *node, const char *string);

/* The same for the member `key` of `object`, which json_edit_ensure_member() supplies. */
void json_edit_set_member_string(Arena *arena, Json *object, const char *key, const char *string);

/* Replaces the value of `node`, keeping its key, with the parsed `source`, or with null if `source`
 * is not JSON. */
void json_edit_set_parsed(Arena *arena, Json *node, const char *source);

/* Replaces the value of `node`, keeping its key, with a deep copy of `source`. */
void json_edit_set_copy(Arena *arena, Json *node, const Json *source);
