/* Visits and removes the references to enemies, towers and abilities in a pack's unvalidated JSON.
 */
#pragma once

#include "defense/load/schema_field.h"

typedef struct {
    Json *json;           /* A string, which the visitor may change. */
    const char *list_key; /* Of the list in which it names an item. */
    const char *owner;    /* The name of the schema of the object that it is in: "group". */
} PackReference;

typedef struct {
    /* Returns false to remove the reference. It must not add or remove nodes under the visited
     * value. */
    bool (*visit)(void *context, const PackReference *reference);
    void *context;
    Arena
        *arena; /* A container that loses an item gets a new array, as others may share the old. */
} ReferenceVisitor;

/* Visits each reference under `json`, an object of `schema`. Removing one also removes whatever is
 * invalid without it, such as its action and then a trigger with no action, or a rank with no other
 * effect. Returns false if `json` itself is such a value. */
bool pack_references_visit(const ObjectSchema *schema, Json *json, const ReferenceVisitor *visitor);

/* Returns whether the pack `root` has the item that `reference` names. */
[[nodiscard]] bool pack_reference_is_resolved(const Json *root, const PackReference *reference);
