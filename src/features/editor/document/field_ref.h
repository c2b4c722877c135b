/* A position in a pack's JSON, resolved through the loader's schema whether or not the JSON has a
 * value there.
 *
 * Memory: a FieldRef is a value that borrows a node of the tree. Any change to the tree invalidates
 * `json`; `path` remains usable to resolve the position again. */
#pragma once

#include "defense/load/pack_schema.h"
#include "features/editor/document/field_path.h"

typedef struct {
    SchemaField field; /* An array item has the key of its array. */
    Json *json;        /* nullptr where the value is absent and the default applies. */
    /* In a map's rules, the pack's value at the same position, which applies while `json` is
     * nullptr. Otherwise nullptr. */
    const Json *inherited;
    const Json *root;
    FieldPath path;
    bool is_override;   /* It is inside a map's rules. */
    bool is_item;       /* The parent is an array. */
    bool is_resistance; /* `field.key` is a damage type, and its step is the member's index. */
} FieldRef;

FieldRef field_ref_get_root(Json *root);

/* Both return false, and leave the output unspecified, if the schema has no such position. The
 * index one past an array's last item is a position, unless the array is full. `child` may alias
 * `parent`. */
[[nodiscard]] bool field_ref_resolve(FieldRef *ref, Json *root, const FieldPath *path);
[[nodiscard]] bool field_ref_get_child(FieldRef *child, const FieldRef *parent, int32_t step);

/* Returns the field `key`, which must be in the schema of `object`. */
FieldRef field_ref_get_member(const FieldRef *object, const char *key);

/* Returns item `index`, which is not negative, of the array `list`. */
FieldRef field_ref_get_item(const FieldRef *list, int32_t index);

/* Returns the value that applies at `ref`, or nullptr for the schema's default. */
static inline const Json *field_ref_get_value(const FieldRef *ref) {
    return ref->json ? ref->json : ref->inherited;
}

/* Returns the parent of `ref`, which was resolved in the tree under `root`. */
FieldRef field_ref_get_parent(const FieldRef *ref, Json *root);

bool field_ref_has_key(const FieldRef *ref, const char *key);

/* `keys` ends with nullptr. */
bool field_ref_has_key_in(const FieldRef *ref, const char *const *keys);

#define FIELD_REF_HAS_ANY_KEY(ref, ...)                                                            \
    field_ref_has_key_in(ref, (const char *const[]){__VA_ARGS__, nullptr})

/* Returns whether `ref` is one of the pack's lists of items with keys, or such an item. */
bool field_ref_is_keyed(const FieldRef *ref);

/* Returns whether `ref` is a set of stats, stat changes or resistances, of whose many fields a form
 * shows only those that are present. */
bool field_ref_is_sparse(const FieldRef *ref);

/* Returns whether `ref` is the index one past the last item of an array. */
bool field_ref_is_new_item(const FieldRef *ref);

/* Returns the index of the item of `list` whose "key" member is `key`, or -1. Accepts nullptr. */
int32_t keyed_list_find_index(const Json *list, const char *key);

/* Returns the "name" member of `item`, else its "key" member, else "". Accepts nullptr. */
const char *keyed_item_get_name(const Json *item);
