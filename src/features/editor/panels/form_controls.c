#include "features/editor/panels/form_controls.h"

#include "features/editor/document/field_options.h"
#include "features/editor/panels/draft_portrait.h"
#include "features/editor/panels/editor_widgets.h"
#include "features/editor/panels/field_labels.h"
#include "features/editor/panels/picker_panel.h"

constexpr int32_t SUMMARY_GROUPS_MAX = 3;

static bool is_string(const SchemaField *field) {
    return field->kind == FIELD_STRING || field->kind == FIELD_KEY ||
           field->kind == FIELD_DAMAGE_TYPE;
}

static bool has_input(const SchemaField *field) {
    return field->kind == FIELD_NUMBER || is_string(field);
}

static bool has_focus(const EditorViewModel *model, const FieldRef *ref) {
    return field_path_get_depth(&ref->path) > 0 &&
           field_path_equals(&model->form_position->focus_path, &ref->path);
}

/* ---- Errors ---- */

typedef struct {
    Error error;
    bool is_stale; /* It is from the validation of an earlier text. */
} FieldError;

/* The loader reports only its first error, and only some time after an edit, so each visible input
 * is also checked by itself. A stale error stays, dimmed, so that the form does not shift with
 * every keystroke. */
static FieldError get_field_error(const EditorViewModel *model, const FieldRef *ref) {
    const ValidationResult *validation = model->validation;
    bool has_loader_error =
        error_is_set(&validation->error) && field_path_equals(&validation->error_path, &ref->path);
    if (!model->is_validating && (validation->pack || has_loader_error))
        return (FieldError){validation->error};
    FieldError own = {};
    if (ref->json && has_input(&ref->field) && !field_validate(&ref->field, ref->json, &own.error))
        return own;
    return has_loader_error ? (FieldError){validation->error, .is_stale = true} : (FieldError){};
}

static Text format_error_id(const FieldRef *ref) {
    const int32_t *words = ref->path.words;
    return text_format("field-error-%d-%d-%d", words[0], words[1], words[2]);
}

void form_write_error(Buffer *out, const EditorViewModel *model, const FieldRef *ref) {
    FieldError found = get_field_error(model, ref);
    if (!error_is_set(&found.error)) return;
    html_append(out, "<p id=%s class=field-error tabindex=-1", format_error_id(ref).text);
    if (found.is_stale) html_append(out, " aria-busy=true");
    if (has_focus(model, ref)) html_append(out, " data-focus");
    html_append(out, ">%s</p>", found.error.message);
}

/* ---- Inputs ---- */

/* Leaves the tag open for the value. */
static void begin_input(Buffer *out, const EditorViewModel *model, const FieldRef *ref,
                        const char *label) {
    Action action = editor_action_make_for_field(EDITOR_SET_TEXT, 0, &ref->path);
    html_append(out, "<input aria-label='%s' autocomplete=off", label);
    action_write_attribute(out, &action);
    if (has_focus(model, ref)) html_append(out, " data-focus");
    FieldError found = get_field_error(model, ref);
    if (error_is_set(&found.error) && !found.is_stale)
        html_append(out, " aria-invalid=true aria-describedby=%s", format_error_id(ref).text);
}

/* The value of a number input is in HTML's notation, which the browser localizes. */
static void write_number_input(Buffer *out, const EditorViewModel *model, const FieldRef *ref,
                               const char *label) {
    const SchemaField *field = &ref->field;
    Action step = editor_action_make_for_field(EDITOR_STEP_NUMBER, 0, &ref->path);
    DecimalString value = {},
                  default_value = decimal_format_scaled(field->default_value, field->scale);
    if (json_has_type(ref->json, JSON_NUMBER)) value = decimal_to_string(ref->json->number);
    bool is_inherited = json_has_type(ref->inherited, JSON_NUMBER);
    if (is_inherited) default_value = decimal_to_string(ref->inherited->number);
    editor_write_stepper(out, step, label, -1);
    begin_input(out, model, ref, label);
    html_append(out, " type=number step=any value='%s' placeholder='%s'>", value.text,
                field->derived && !is_inherited ? C_("default value", "Auto") : default_value.text);
    editor_write_stepper(out, step, label, 1);
}

void form_write_input(Buffer *out, const EditorViewModel *model, const FieldRef *ref,
                      const char *label) {
    if (ref->field.kind == FIELD_NUMBER) {
        write_number_input(out, model, ref, label);
        return;
    }
    const char *placeholder = ref->field.kind == FIELD_COLOR ? label : ref->field.default_string;
    begin_input(out, model, ref, label);
    html_append(out, " value='%s' placeholder='%s'>", field_options_get_selected(ref),
                placeholder ? placeholder : "");
}

/* ---- Rows ---- */

static void write_toggle(Buffer *out, const FieldRef *ref, const char *label) {
    const Json *value = field_ref_get_value(ref);
    bool is_on = json_has_type(value, JSON_BOOL) ? value->boolean : ref->field.default_value;
    editor_write_button(out, &(EditorButton){.label = label,
                                             .icon = is_on ? ICON("check") : ICON("x"),
                                             .verb = EDITOR_CHOOSE_OPTION,
                                             .value = !is_on,
                                             .path = ref->path,
                                             .toggle = toggle_from_bool(is_on)});
}

/* Writes the only member of `set`, or else how many it has. */
static void write_set_summary(Buffer *out, const Document *document, const FieldRef *set) {
    int32_t option_count = 0, selected_count = 0;
    const char *option, *selected = "";
    for (; (option = field_options_get(document, set, option_count)); option_count++) {
        if (!field_options_is_selected(document, set, option_count)) continue;
        selected = option;
        selected_count++;
    }
    if (selected_count <= 1) {
        picker_write_option(out, document, set, selected);
        return;
    }
    /* TRANSLATORS: How many of a field's options are chosen. */
    Text summary = TRC("chosen options", "{count} of {total}", ARG_INT("count", selected_count),
                       ARG_INT("total", option_count));
    html_append(out, "<span class=name>%s</span>", summary.text);
}

static void write_picker_link(Buffer *out, const EditorViewModel *model, const FieldRef *ref,
                              const char *label) {
    editor_begin_button(out, &(EditorButton){.classes = "line",
                                             .verb = EDITOR_OPEN_PAGE,
                                             .path = ref->path,
                                             .autofocus = has_focus(model, ref)});
    /* TRANSLATORS: A screen reader speaks this before the field's value. */
    Text prefix = TRC("label of a value", "{field}:", ARG_TEXT("field", label));
    html_append(out, "<span class=visually-hidden>%s </span>", prefix.text);
    if (field_is_set(&ref->field))
        write_set_summary(out, model->document, ref);
    else
        picker_write_option(out, model->document, ref, field_options_get_selected(ref));
    html_append(out, "</button>");
}

void form_write_row(Buffer *out, const EditorViewModel *model, const FieldRef *ref,
                    FormRowOptions options) {
    Text label = field_get_title(ref);
    bool has_help = !options.omits_help && !field_ref_has_key(ref, "name");
    html_append(out, "<div class='setting%s'><span>%s <small>%s</small></span><div>",
                is_string(&ref->field) ? " wide" : "", label.text,
                has_help ? field_get_help(ref) : "");
    if (has_input(&ref->field))
        form_write_input(out, model, ref, label.text);
    else if (ref->field.kind == FIELD_BOOLEAN)
        write_toggle(out, ref, label.text);
    else
        write_picker_link(out, model, ref, label.text);
    /* An override that has no text to delete needs another way back to the pack's value. */
    if (options.is_removable || (ref->is_override && ref->json && !has_input(&ref->field))) {
        Text remove_label = TR("Remove {field}", ARG_TEXT("field", label.text));
        editor_write_button(out, &(EditorButton){.label = remove_label.text,
                                                 .icon = ICON("trash"),
                                                 .verb = EDITOR_REMOVE,
                                                 .path = ref->path});
    }
    html_append(out, "</div></div>");
}

/* ---- Links ---- */

void form_write_portrait(Buffer *out, const EditorViewModel *model, const FieldRef *ref) {
    if (ref->is_item && ref->json &&
        FIELD_REF_HAS_ANY_KEY(ref, "towers", "heroes", "enemies", "ranks"))
        draft_portrait_write(out, model->document, &ref->path);
}

static void write_wave_summary(Buffer *out, const Document *document, const Json *groups) {
    for (int32_t i = 0; i < SUMMARY_GROUPS_MAX && json_get_item(groups, i); i++) {
        const Json *group = &groups->items[i], *count = json_get_member(group, "count");
        html_append(out, "<span class=group>");
        draft_portrait_write_item(out, document, "enemies", json_get_member_string(group, "enemy"));
        html_append(out, "%s</span>",
                    json_has_type(count, JSON_NUMBER) ? decimal_to_string(count->number).text
                                                      : "1");
    }
}

/* Writes the labels of the fields that `object` sets to anything but false. */
static void write_present_fields(Buffer *out, const FieldRef *object) {
    const char *separator = "";
    FieldRef ref;
    for (int32_t i = 0; field_ref_get_child(&ref, object, i); i++) {
        if (!ref.json || (ref.json->type == JSON_BOOL && !ref.json->boolean)) continue;
        html_append(out, "%s%s", separator, field_get_title(&ref).text);
        separator = " · ";
    }
}

void form_write_page_link(Buffer *out, const EditorViewModel *model, const FieldRef *ref) {
    const ValidationResult *validation = model->validation;
    bool contains_error = !model->is_validating && !validation->pack &&
                          field_path_starts_with(&validation->error_path, &ref->path);
    editor_begin_button(out, &(EditorButton){.classes = contains_error ? "line danger" : "line",
                                             .verb = EDITOR_OPEN_PAGE,
                                             .path = ref->path,
                                             .autofocus = has_focus(model, ref)});
    if (contains_error) html_append_icon(out, ICON("triangle-alert"));
    form_write_portrait(out, model, ref);
    html_append(out, "<span class=label>%s <small>", field_get_title(ref).text);
    if (ref->json && FIELD_REF_HAS_ANY_KEY(ref, "traits", "aura", "goal"))
        write_present_fields(out, ref);
    else if (!ref->is_item)
        html_append(out, "%s", field_get_help(ref));
    html_append(out, "</small></span>");
    write_wave_summary(out, model->document, json_get_member(ref->json, "groups"));
    const Json *cost = json_get_member(ref->json, "cost");
    if (ref->is_item && json_has_type(cost, JSON_NUMBER))
        ui_write_price(out, json_get_integer(cost));
    html_append_icon(out, ICON("chevron-right"));
    html_append(out, "</button>");
}
