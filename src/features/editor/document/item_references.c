#include "features/editor/document/item_references.h"

#include "defense/load/pack_references.h"
#include "features/editor/document/json_edit.h"

typedef struct {
    Document *document;
    const char *list_key, *old_key, *new_key;
    const Json *source_root;
} ReferenceEdit;

static bool repair_reference(void *context, const PackReference *reference) {
    const ReferenceEdit *edit = context;
    if (pack_reference_is_resolved(edit->document->root, reference)) return true;
    if (strcmp(reference->owner, "group") != 0) return false;
    json_edit_set_string(&edit->document->arena, reference->json, edit->new_key);
    return true;
}

void item_references_repair(Document *document, const char *replacement) {
    ReferenceEdit edit = {document, .new_key = replacement};
    pack_references_visit(&PACK_SCHEMA, document->root,
                          &(ReferenceVisitor){repair_reference, &edit, &document->arena});
}

static bool rename_reference(void *context, const PackReference *reference) {
    const ReferenceEdit *edit = context;
    if (strcmp(reference->list_key, edit->list_key) == 0 &&
        strcmp(reference->json->string, edit->old_key) == 0)
        json_edit_set_string(&edit->document->arena, reference->json, edit->new_key);
    return true;
}

void item_references_rename(Document *document, const char *list_key, const char *old_key,
                            const char *new_key) {
    ReferenceEdit edit = {document, list_key, old_key, new_key};
    pack_references_visit(&PACK_SCHEMA, document->root,
                          &(ReferenceVisitor){rename_reference, &edit, &document->arena});
}

static bool import_reference(void *context, const PackReference *reference) {
    const ReferenceEdit *edit = context;
    Document *document = edit->document;
    bool is_needed =
        strcmp(reference->list_key, "abilities") == 0 || strcmp(reference->owner, "action") == 0;
    if (!is_needed || pack_reference_is_resolved(document->root, reference)) return true;
    const Json *source_list = json_get_member(edit->source_root, reference->list_key);
    Json *source =
        json_get_item(source_list, keyed_list_find_index(source_list, reference->json->string));
    FieldRef list = document_get_field(document, reference->list_key), copy;
    if (!source || !field_ref_get_child(&copy, &list, json_get_count(list.json))) return true;
    json_edit_set_copy(&document->arena,
                       json_edit_ensure_path(&document->arena, document->root, &copy.path), source);
    item_references_import(document, edit->source_root, copy.field.schema, source);
    return true;
}

void item_references_import(Document *document, const Json *source_root, const ObjectSchema *schema,
                            Json *item) {
    ReferenceEdit edit = {document, .source_root = source_root};
    pack_references_visit(schema, item,
                          &(ReferenceVisitor){import_reference, &edit, &document->arena});
}
