#include "features/editor/form_commands.h"

#include "features/editor/document/document_template.h"
#include "features/editor/document/field_edit.h"
#include "features/editor/document/item_references.h"
#include "features/editor/document/json_edit.h"
#include "features/editor/panels/editor_action.h"

/* Returns the JSON of built-in game `game_index`, allocated in `arena`, or nullptr. */
static const Json *parse_built_in_game(const View *view, int32_t game_index, Arena *arena) {
    if (game_index < 0 || game_index >= view->game_count || !view->games[game_index].pack)
        return nullptr;
    return document_template_parse(view->games[game_index].pack->key, arena);
}

/* Appends `source`, an item of the built-in pack `source_root`, after the items that it needs. */
static void import_item(Document *document, const FieldRef *list, const Json *source_root,
                        Json *source) {
    /* A map's own waves name the enemies of its own game. */
    json_edit_remove(source, json_get_member(source, "waves"));
    int32_t count = json_get_count(list->json);
    item_references_import(document, source_root, list->field.item->schema, source);
    FieldRef current = document_get_field(document, list->field.key);
    /* An enemy that can return to its first form has just been imported as a form of itself. */
    if (keyed_list_find_index(current.json, json_get_member_string(source, "key")) < count)
        field_edit_add_item(document, &current, source);
    item_references_repair(
        document, json_get_member_string(
                      json_get_item(json_get_member(document->root, "enemies"), 0), "key"));
}

static void add_item(Workspace *workspace, const View *view, const FieldRef *list,
                     const Action *action) {
    FieldRef added, current;
    if (list->field.kind != FIELD_ARRAY || field_is_set(&list->field) ||
        !field_ref_get_child(&added, list, json_get_count(list->json)))
        return;
    Arena arena = {};
    const Json *source_root =
        field_ref_is_keyed(list) ? parse_built_in_game(view, action->value, &arena) : nullptr;
    Json *source = json_get_item(action->value == ITEM_SOURCE_SIBLING
                                     ? list->json
                                     : json_get_member(source_root, list->field.key),
                                 action->amount);
    /* There is no blank tower or enemy. */
    bool can_add = source || !FIELD_REF_HAS_ANY_KEY(list, "towers", "enemies");
    if (source && source_root)
        import_item(workspace_begin_edit(workspace), list, source_root, source);
    else if (can_add)
        field_edit_add_item(workspace_begin_edit(workspace), list, source);
    arena_free(&arena);
    if (!can_add || !workspace_commit(workspace, MERGE_KEY_NONE)) return;
    if (field_has_page(&added) &&
        field_ref_resolve(&current, workspace_get_document(workspace)->root, &list->path)) {
        FieldPath last = field_path_get_child(&list->path, json_get_count(current.json) - 1);
        workspace_show_page(workspace, &last, (FormPosition){});
    }
    if (field_ref_has_key(list, "maps")) workspace_select_tab(workspace, EDITOR_TAB_DRAW);
}

static void move_item(Workspace *workspace, const FieldRef *item, int32_t direction) {
    if (!field_edit_move_item(workspace_begin_edit(workspace), item, direction)) return;
    workspace_commit(workspace, MERGE_KEY_NONE);
    FieldPath list = field_path_get_parent(&item->path);
    FieldPath moved =
        field_path_get_child(&list, field_path_get_last_step(&item->path) + direction);
    workspace_show_page(workspace, &moved, (FormPosition){});
}

/* Consecutive typing and stepping in one field is one undo step. */
static void commit_input(Workspace *workspace, const FieldRef *ref) {
    workspace_commit(workspace, hash_bytes(&ref->path, sizeof ref->path));
}

/* Commits a choice or a removal, and leaves the page of `ref` if it is open. The theme picker stays
 * open, so that themes can be compared on the island. */
static void commit_and_close_page(Workspace *workspace, const FieldRef *ref) {
    workspace_commit(workspace, MERGE_KEY_NONE);
    const FieldPath *page = &workspace_get_document(workspace)->location.page;
    if (field_path_equals(&ref->path, page) && !field_ref_has_key(ref, "theme"))
        workspace_show_parent_page(workspace);
}

static void choose_option(Workspace *workspace, const FieldRef *ref, int32_t index) {
    FieldPath added = field_path_get_child(&ref->path, ref->field.kind == FIELD_RESISTANCES
                                                           ? json_get_count(ref->json)
                                                           : clamp32(index, 0, STAT_COUNT));
    field_edit_choose_option(workspace_begin_edit(workspace), ref, index);
    if (field_is_set(&ref->field))
        workspace_commit(workspace, MERGE_KEY_NONE); /* Its page stays open for further choices. */
    else
        commit_and_close_page(workspace, ref);
    if (field_ref_is_sparse(ref)) workspace_focus_field(workspace, &added);
}

void form_handle_action(Workspace *workspace, const View *view, const Action *action,
                        const char *text) {
    FieldPath path = editor_action_get_path(action);
    FieldRef ref;
    if (!field_ref_resolve(&ref, workspace_get_document(workspace)->root, &path)) return;
    switch (action->verb) {
    case EDITOR_OPEN_PAGE:
        workspace_show_page(workspace, &ref.path, (FormPosition){.visible_item = action->value});
        break;
    case EDITOR_SET_TEXT:
        if (ref.field.kind == FIELD_OBJECT || ref.field.kind == FIELD_ARRAY ||
            ref.field.kind == FIELD_RESISTANCES)
            break;
        field_edit_set_text(workspace_begin_edit(workspace), &ref, text);
        commit_input(workspace, &ref);
        break;
    case EDITOR_STEP_NUMBER:
        field_edit_step_number(workspace_begin_edit(workspace), &ref, action->amount < 0 ? -1 : 1);
        commit_input(workspace, &ref);
        break;
    case EDITOR_CHOOSE_OPTION: choose_option(workspace, &ref, action->value); break;
    case EDITOR_ADD_ITEM: add_item(workspace, view, &ref, action); break;
    case EDITOR_MOVE_ITEM: move_item(workspace, &ref, action->value < 0 ? -1 : 1); break;
    case EDITOR_REMOVE:
        field_edit_remove(workspace_begin_edit(workspace), &ref);
        commit_and_close_page(workspace, &ref);
        break;
    default: break;
    }
}
