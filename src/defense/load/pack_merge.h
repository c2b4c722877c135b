/* Merges an inherited object of a pack's JSON with the changes to it. */
#pragma once

#include "base/json.h"
#include "base/memory.h"

/* More than any schema has fields. It bounds the quadratic passes over an object's members: a
 * larger object has an unknown key, and the reader rejects it for that. */
constexpr int32_t PACK_MEMBERS_MAX = 64;

/* Merges `base`, which may be nullptr, into `patch`, with new nodes from `arena`. Objects merge by
 * key, null removes an array or an object, and any other value replaces. No node that `patch`
 * points to is modified. */
void pack_merge_object(Arena *arena, const Json *base, Json *patch);
