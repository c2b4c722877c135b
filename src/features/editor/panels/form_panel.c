#include "features/editor/panels/form_panel.h"

#include "features/editor/panels/editor_widgets.h"
#include "features/editor/panels/field_labels.h"
#include "features/editor/panels/form_controls.h"
#include "features/editor/panels/picker_panel.h"
#include "ui/stat_changes.h"

constexpr int32_t ITEMS_PER_PAGE = 40;

static void write_fields(Buffer *out, const EditorViewModel *model, const FieldRef *object,
                         bool omits_help);

/* ---- Arrays ---- */

static bool can_remove_item(const FieldRef *list) {
    return !list->field.required || json_get_count(list->json) > 1;
}

static void write_inline_item(Buffer *out, const EditorViewModel *model, const FieldRef *list,
                              const FieldRef *item) {
    html_append(out, "<div class='well stack'>");
    write_fields(out, model, item, field_path_get_last_step(&item->path) > 0);
    if (can_remove_item(list))
        editor_write_button(out, &(EditorButton){.label = field_get_remove_label(list),
                                                 .icon = ICON("trash"),
                                                 .classes = "plain",
                                                 .verb = EDITOR_REMOVE,
                                                 .path = item->path});
    html_append(out, "</div>");
}

static void write_paging_button(Buffer *out, const FieldRef *list, const char *label,
                                int32_t item_index) {
    editor_write_button(out, &(EditorButton){.label = label,
                                             .classes = "",
                                             .verb = EDITOR_OPEN_PAGE,
                                             .value = item_index,
                                             .path = list->path});
}

static void write_items(Buffer *out, const EditorViewModel *model, const FieldRef *list) {
    int32_t count = json_get_count(list->json), begin = 0, end = count;
    if (field_has_page(list)) {
        int32_t visible = clamp32(model->form_position->visible_item, 0, max32(count - 1, 0));
        begin = visible - visible % ITEMS_PER_PAGE;
        end = min32(begin + ITEMS_PER_PAGE, count);
    }
    form_write_error(out, model, list);
    if (begin > 0) write_paging_button(out, list, C_("previous items", "Earlier"), begin - 1);
    FieldRef item;
    for (int32_t i = begin; i < end && field_ref_get_child(&item, list, i); i++) {
        if (field_has_page(&item))
            form_write_page_link(out, model, &item);
        else
            write_inline_item(out, model, list, &item);
    }
    if (end < count) write_paging_button(out, list, C_("next items", "Later"), end);
}

/* A keyed item is chosen in a picker, a wave or a group starts as a copy of the last one, and any
 * other item starts blank. */
static void write_add_button(Buffer *out, const FieldRef *list) {
    int32_t count = json_get_count(list->json);
    FieldRef new_item;
    if (!field_ref_get_child(&new_item, list, count)) return;
    EditorButton button = {.label = field_get_add_label(list),
                           .icon = ICON("plus"),
                           .classes = "sky",
                           .verb = EDITOR_ADD_ITEM,
                           .value = ITEM_SOURCE_BLANK,
                           .path = list->path};
    if (field_ref_is_keyed(list)) {
        button.verb = EDITOR_OPEN_PAGE;
        button.path = new_item.path;
    } else if (count > 0 && FIELD_REF_HAS_ANY_KEY(list, "waves", "groups")) {
        button.value = ITEM_SOURCE_SIBLING;
        button.amount = count - 1;
    }
    editor_write_button(out, &button);
}

/* ---- Objects ---- */

/* Writes an array or an object inside its parent's form. */
static void write_section(Buffer *out, const EditorViewModel *model, const FieldRef *ref) {
    html_append(out, "<h3>%s <small>%s</small></h3>", field_get_title(ref).text,
                field_get_help(ref));
    if (ref->field.kind == FIELD_ARRAY) {
        write_items(out, model, ref);
        write_add_button(out, ref);
        return;
    }
    write_fields(out, model, ref, false);
    if (field_ref_is_sparse(ref))
        editor_write_button(out, &(EditorButton){.label = ref->field.kind == FIELD_RESISTANCES
                                                              ? _("Add resistance")
                                                              : _("Add stat"),
                                                 .icon = ICON("plus"),
                                                 .classes = "sky",
                                                 .verb = EDITOR_OPEN_PAGE,
                                                 .path = ref->path});
}

static bool is_section(const FieldRef *ref) {
    if (ref->field.kind == FIELD_ARRAY) return !field_is_set(&ref->field);
    return ref->field.kind == FIELD_OBJECT || ref->field.kind == FIELD_RESISTANCES;
}

static void write_field(Buffer *out, const EditorViewModel *model, const FieldRef *ref,
                        FormRowOptions options) {
    if (field_has_page(ref)) {
        form_write_page_link(out, model, ref);
    } else if (is_section(ref)) {
        write_section(out, model, ref);
    } else {
        form_write_row(out, model, ref, options);
        form_write_error(out, model, ref);
        FieldRef member;
        for (int32_t i = 0; field_ref_get_child(&member, ref, i); i++)
            form_write_error(out, model, &member);
    }
}

/* These are changed less often than the rest, so they come last in a form. */
static bool is_secondary(const FieldRef *ref) {
    return FIELD_REF_HAS_ANY_KEY(ref, "key", "description", "note", "sound", "size", "second-shot",
                                 "takes-slot", "walk-through", "targeting", "words", "health-bars");
}

typedef enum { ORDER_FIRST, ORDER_NORMAL, ORDER_LAST, ORDER_COUNT } FieldOrder;

/* The links to the heroes and abilities stand in for tabs, so they come first. */
static FieldOrder get_field_order(const FieldRef *ref) {
    if (field_ref_is_keyed(ref)) return ORDER_FIRST;
    return is_secondary(ref) ? ORDER_LAST : ORDER_NORMAL;
}

static void write_fields(Buffer *out, const EditorViewModel *model, const FieldRef *object,
                         bool omits_help) {
    bool is_sparse = field_ref_is_sparse(object);
    FormRowOptions options = {.omits_help = omits_help, .is_removable = is_sparse};
    form_write_error(out, model, object);
    for (FieldOrder order = 0; order < ORDER_COUNT; order++) {
        FieldRef ref;
        for (int32_t i = 0; field_ref_get_child(&ref, object, i); i++) {
            /* A field that is present but does not apply is shown, so that it can be removed. */
            bool is_visible =
                !field_is_hidden(&ref) &&
                (ref.json || (!is_sparse &&
                              field_is_applicable(object->field.schema, &ref.field, object->json)));
            if (is_visible && get_field_order(&ref) == order)
                write_field(out, model, &ref, options);
        }
    }
}

/* ---- Pages ---- */

static void write_item_toolbar(Buffer *out, const EditorViewModel *model, const FieldRef *item) {
    FieldRef list = field_ref_get_parent(item, model->document->root);
    int32_t index = field_path_get_last_step(&item->path), count = json_get_count(list.json);
    const EditorButton buttons[] = {
        {_("Move up"), ICON("arrow-up"), .verb = EDITOR_MOVE_ITEM, .value = -1, .path = item->path,
         .disabled = index == 0},
        {_("Move down"), ICON("arrow-down"), .verb = EDITOR_MOVE_ITEM, .value = 1,
         .path = item->path, .disabled = index + 1 == count},
        {_("Make a copy"), ICON("copy"), .verb = EDITOR_ADD_ITEM, .value = ITEM_SOURCE_SIBLING,
         .amount = index, .path = list.path, .disabled = count >= list.field.maximum},
        {_("Delete"), ICON("trash"), .verb = EDITOR_REMOVE, .path = item->path,
         .disabled = !can_remove_item(&list)},
    };
    html_append(out, "<div class=form-preview>");
    form_write_portrait(out, model, item);
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) editor_write_button(out, &buttons[i]);
    html_append(out, "</div>");
}

/* Shows what a rank changes, as the inspector will. During validation the previous summary stays,
 * dimmed, so that the inputs below it do not shift. */
static void write_upgrade_summary(Buffer *out, const EditorViewModel *model, const FieldRef *rank) {
    const Pack *pack = model->validation->pack;
    /* The path is: towers, tower index, branches, branch index, ranks, rank index. */
    int32_t tower_index = field_path_get_step(&rank->path, 1);
    int32_t branch = field_path_get_step(&rank->path, 3);
    int32_t rank_index = field_path_get_step(&rank->path, 5);
    html_append(out, "<div class=upgrade-summary aria-busy=%s>",
                model->is_validating ? "true" : "false");
    if (pack && tower_index < pack->tower_count &&
        rank_index < pack->towers[tower_index].branches[branch].rank_count)
        stat_changes_write_rank(out, pack, &pack->towers[tower_index], branch, rank_index);
    html_append(out, "</div>");
}

static void write_reset_button(Buffer *out, const FieldRef *page) {
    editor_write_button(out, &(EditorButton){.label = _("Use the defaults"),
                                             .icon = ICON("undo-2"),
                                             .classes = "",
                                             .verb = EDITOR_REMOVE,
                                             .path = page->path});
}

static void write_object_page(Buffer *out, const EditorViewModel *model, const FieldRef *page) {
    if (page->is_item) write_item_toolbar(out, model, page);
    if (field_ref_has_key(page, "ranks")) write_upgrade_summary(out, model, page);
    write_fields(out, model, page, false);
    if (!page->is_item && page->json && form_page_has_parent(page)) write_reset_button(out, page);
}

static void write_array_page(Buffer *out, const EditorViewModel *model, const FieldRef *page) {
    html_append(out, "<p class=note>%s %s</p>", field_get_help(page),
                field_ref_has_key(page, "waves")
                    /* TRANSLATORS: "these" are the listed waves. Growth is a page under a tab. */
                    ? _("Any after these come from Growth, under Game.")
                    : "");
    write_items(out, model, page);
}

static void write_picker_page(Buffer *out, const EditorViewModel *model, const FieldRef *page) {
    if (page->field.kind == FIELD_COLOR)
        form_write_input(out, model, page, _("Any colour, as #rrggbb"));
    picker_write_page(out, model->view, model->document, page);
    if (field_is_set(&page->field) && page->json) write_reset_button(out, page);
}

static void write_heading(Buffer *out, const EditorViewModel *model, const FieldRef *page) {
    html_append(out, "<div class=heading>");
    if (form_page_has_parent(page))
        editor_write_button(out,
                            &(EditorButton){.label = _("Back"),
                                            .icon = ICON("arrow-left"),
                                            .verb = EDITOR_OPEN_PARENT_PAGE,
                                            .autofocus = editor_view_model_needs_focus(model)});
    html_append(out, "<h2>%s</h2>", field_get_title(page).text);
    if (page->field.kind == FIELD_ARRAY && field_has_page(page)) write_add_button(out, page);
    if (field_path_get_depth(&page->path) == 0)
        editor_write_button(out, &(EditorButton){.label = _("Add to library"),
                                                 .icon = ICON("library-big"),
                                                 .classes = "sky",
                                                 .verb = EDITOR_ADD_TO_LIBRARY});
    html_append(out, "</div>");
}

void form_panel_write(Buffer *out, const EditorViewModel *model) {
    FieldRef page = form_page_resolve(model->document->root, &model->document->location.page);
    const int32_t *words = page.path.words;
    /* With its own id each page is a new element, which starts scrolled to the top. */
    html_append(out, "<div id=page-%d-%d-%d-%d class=form-page>", words[0], words[1], words[2],
                field_ref_is_new_item(&page));
    write_heading(out, model, &page);
    html_append(out, "<div class='body stack'>");
    if (!field_has_page(&page) || field_ref_is_new_item(&page))
        write_picker_page(out, model, &page);
    else if (page.field.kind == FIELD_ARRAY)
        write_array_page(out, model, &page);
    else
        write_object_page(out, model, &page);
    html_append(out, "</div></div>");
}
