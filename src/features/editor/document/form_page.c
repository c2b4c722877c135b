#include "features/editor/document/form_page.h"

/* These lists have no tab, and open from the root page. */
static bool is_list_without_tab(const FieldRef *ref) {
    return FIELD_REF_HAS_ANY_KEY(ref, "heroes", "abilities");
}

bool field_is_hidden(const FieldRef *ref) {
    if (ref->is_item) return false;
    if (field_path_get_depth(&ref->path) > 1) {
        bool is_height_rows =
            field_ref_has_key(ref, "levels") && ref->field.item->kind == FIELD_STRING;
        return is_height_rows || FIELD_REF_HAS_ANY_KEY(ref, "like", "rows", "roads", "obstacles");
    }
    return (ref->field.kind == FIELD_ARRAY && !is_list_without_tab(ref)) ||
           FIELD_REF_HAS_ANY_KEY(ref, "$schema", "format", "extends");
}

bool field_has_page(const FieldRef *ref) {
    if (ref->field.kind == FIELD_ARRAY)
        return field_ref_is_keyed(ref) || field_ref_has_key(ref, "waves");
    if (ref->field.kind != FIELD_OBJECT) return false;
    if (ref->is_item)
        return field_ref_is_keyed(ref) ||
               FIELD_REF_HAS_ANY_KEY(ref, "waves", "ranks", "levels", "triggers");
    return !field_ref_is_sparse(ref) &&
           (!field_ref_has_key(ref, "rules") || ref->field.is_override);
}

FieldRef form_page_find_enclosing(Json *root, const FieldPath *path) {
    /* Terminates, because the root has a form. */
    for (FieldPath candidate = *path;; candidate = field_path_get_parent(&candidate)) {
        FieldRef page;
        if (field_ref_resolve(&page, root, &candidate) && field_has_page(&page) &&
            !field_ref_is_new_item(&page))
            return page;
    }
}

FieldRef form_page_resolve(Json *root, const FieldPath *path) {
    FieldRef page;
    /* A new keyed item has a page: the picker of what to copy. */
    if (field_ref_resolve(&page, root, path) &&
        (!field_ref_is_new_item(&page) || field_ref_is_keyed(&page)))
        return page;
    return form_page_find_enclosing(root, path);
}

bool form_page_has_parent(const FieldRef *page) {
    int32_t tab_depth = page->field.kind == FIELD_ARRAY && !is_list_without_tab(page) ? 1 : 0;
    return field_path_get_depth(&page->path) > tab_depth;
}
