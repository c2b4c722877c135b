#include "features/workshop/workshop_dialog.h"

#include "features/common/feature_buttons.h"
#include "model/glb_reader.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

static const char *const SETTING_LABELS[MODEL_SETTING_COUNT] = {
    [MODEL_SETTING_SCALE] = NC_("model setting", "Scale"),
    [MODEL_SETTING_FACING] = NC_("model setting", "Facing"),
    [MODEL_SETTING_HEIGHT] = NC_("model setting", "Height"),
    [MODEL_SETTING_CLIP] = NC_("model setting", "Clip"),
};

static Action make_action(WorkshopVerb verb, int32_t value) {
    return action_make_for_feature(FEATURE_WORKSHOP, verb, value);
}

static void write_button(Buffer *out, Button button, WorkshopVerb verb, bool is_enabled) {
    if (is_enabled) button.action = make_action(verb, 0);
    ui_write_button(out, &button);
}

static void write_games(Buffer *out, const View *view, const ModelDraft *draft) {
    html_append(out, "<div class=button-group role=group aria-label='%s'>", _("Games"));
    for (int32_t i = 0; i < catalog_count_games(draft->catalog); i++) {
        const GameEntry *entry = catalog_get_entry(draft->catalog, i);
        if (!entry->pack || !(entry->listed || i == view->game)) continue;
        ui_write_button(out, &(Button){.label = pack_text_translate(entry->pack, entry->name),
                                       .action = make_action(WORKSHOP_SELECT_GAME, i),
                                       .toggle = toggle_from_bool(i == draft->game_index)});
    }
    html_append(out, "</div>");
}

static void write_targets(Buffer *out, const ModelDraft *draft) {
    html_append(out, "<div class=index role=group aria-label='%s'>", _("Towers and enemies"));
    ModelTarget target;
    for (int32_t i = 0; model_target_get(draft->catalog, draft->game_index, i, &target); i++) {
        ui_begin_button(out, &(Button){.classes = "tile",
                                       .action = make_action(WORKSHOP_SELECT_TARGET, i),
                                       .toggle = toggle_from_bool(i == draft->target_index)});
        portrait_key_write_canvas(
            out, &(PortraitKey){.subject = target.is_tower ? PORTRAIT_TOWER : PORTRAIT_ENEMY,
                                .game = draft->game_index,
                                .index = target.kind});
        html_append(out, "<span class=visually-hidden>%s</span>", target.name);
        if (model_slot_is_occupied(model_slots_find(draft->slots, &target.key)))
            html_append(
                out, "<svg class=custom-badge role=img aria-label='%s'><use href='#star'/></svg>",
                _("(your model)"));
        html_append(out, "</button>");
    }
    html_append(out, "</div>");
}

static Text format_setting(const UserModel *model, ModelSetting setting) {
    int32_t value = model->settings.values[setting];
    if (setting == MODEL_SETTING_SCALE) return locale_format_percent(value);
    if (setting == MODEL_SETTING_FACING) return TR("{degrees}°", ARG_NUMBER("degrees", value));
    if (setting == MODEL_SETTING_HEIGHT) return locale_format_integer(value);
    if (value == 0) return text_from_string(C_("animation clip", "None"));
    const char *name = gltf_model_get_clip_name(&model->custom.asset, value - 1);
    return *name ? text_from_string(name) : locale_format_integer(value);
}

static void write_slider(Buffer *out, const UserModel *model, ModelSetting setting) {
    const char *label = i18n_translate(SETTING_LABELS[setting]);
    Text value_text = format_setting(model, setting);
    ModelSettingRange range = user_model_get_setting_range(model, setting);
    html_append(out, "<div class=field><span>%s <small>%s</small></span><div class=row>", label,
                value_text.text);
    if (setting == MODEL_SETTING_CLIP)
        feature_write_icon_button(out, _("Previous clip"), ICON("chevron-left"), nullptr,
                                  FEATURE_WORKSHOP, WORKSHOP_STEP_CLIP, -1);
    html_append(
        out, "<input type=range aria-label='%s' aria-valuetext='%s' min=%d max=%d step=%d value=%d",
        label, value_text.text, range.minimum, range.maximum, range.step,
        model->settings.values[setting]);
    Action action = make_action(WORKSHOP_CHANGE_SETTING, setting);
    action_write_attribute(out, &action);
    html_append(out, ">");
    if (setting == MODEL_SETTING_CLIP)
        feature_write_icon_button(out, _("Next clip"), ICON("chevron-right"), nullptr,
                                  FEATURE_WORKSHOP, WORKSHOP_STEP_CLIP, 1);
    html_append(out, "</div></div>");
}

/* The live regions are always present, so that screen readers announce what enters them. */
static void write_messages(Buffer *out, const DraftFiles *files, const UserModel *model,
                           const ModelSlot *slot) {
    html_append(out, "<div role=alert>");
    if (error_is_set(&files->error)) {
        html_append(out, "<p class='well error-message'>");
        /* TRANSLATORS: {reason} is one or more sentences. */
        html_append_message(out,
                            MSG("{file}: {reason}", ARG_TEXT("file", files->error_file_name.text),
                                ARG_TEXT("reason", files->error.message)));
        html_append(out, "</p>");
    }
    html_append(out, "</div><div role=status>");
    Buffer lines = {};
    if (model) gltf_model_append_warnings(&model->custom.asset, &lines);
    if (slot && slot->state == MODEL_SLOT_NEWER)
        buffer_append_string(&lines,
                             _("A newer version of Parapet keeps a model here. Reload to get it."));
    if (lines.length) html_append(out, "<p class=well>%s</p>", lines.data);
    buffer_free(&lines);
    html_append(out, "</div>");
}

/* Returns the name of a file that is not yet ready to draw, or nullptr. */
static const char *get_loading_name(const ModelDraft *draft, const DraftFiles *files,
                                    const UserModel *model) {
    if (files->pending_name[0]) return files->pending_name;
    if (model) return model->is_ready ? nullptr : model->name;
    return model_slots_get_importing_name(draft->slots, model_draft_get_slot(draft));
}

static Text format_status(const ModelDraft *draft, const DraftFiles *files,
                          const UserModel *model) {
    const char *loading_name = get_loading_name(draft, files, model);
    if (loading_name) return TR("Reading {file}…", ARG_TEXT("file", loading_name));
    if (!model) return TR("Built-in model");
    int32_t triangle_count = model->custom.asset.triangle_count;
    if (draft->model)
        return TRN("{file}, {count} triangle, not applied yet",
                   "{file}, {count} triangles, not applied yet", triangle_count,
                   ARG_TEXT("file", model->name));
    return TRN("{file}, {count} triangle, in use", "{file}, {count} triangles, in use",
               triangle_count, ARG_TEXT("file", model->name));
}

static void write_header(Buffer *out, const ModelDraft *draft, const DraftFiles *files,
                         const UserModel *model) {
    html_append(out, "<header class=row><div><h3>%s</h3><p class=note role=status>%s</p></div>",
                model_draft_get_target(draft).name, format_status(draft, files, model).text);
    write_button(out,
                 (Button){.label = _("Choose file"),
                          .icon = ICON("upload"),
                          .classes = model ? "sky" : "gold"},
                 WORKSHOP_PICK_FILE, true);
    html_append(out, "</header>");
}

static void write_sliders(Buffer *out, const UserModel *model) {
    for (ModelSetting setting = 0; setting < MODEL_SETTING_COUNT; setting++)
        if (setting != MODEL_SETTING_CLIP || model->custom.asset.clip_count)
            write_slider(out, model, setting);
}

static void write_drop_zone(Buffer *out) {
    html_append(out, "<p class='well note drop-zone'>");
    html_append_message(
        out, MSG("Choose or drop a .glb file of up to {megabytes} MB, from Blender or a kit. It "
                 "changes the look, never the rules, and stays on this device.",
                 ARG_NUMBER("megabytes", GLB_BYTES_MAX >> 20)));
    html_append(out, "</p>");
}

/* A button is never replaced by one that deletes on a single press, because players double-click.
 */
static void write_footer(Buffer *out, const ModelDraft *draft, bool is_confirming_reset) {
    html_append(out, "<div class=row>");
    if (draft->model)
        write_button(out, (Button){.label = _("Cancel")}, WORKSHOP_DISCARD, true);
    else
        write_button(out,
                     is_confirming_reset
                         ? (Button){.label = _("Really reset all?"), .classes = "danger"}
                         : (Button){.label = _("Reset all")},
                     WORKSHOP_RESET_ALL, model_slots_is_any_occupied(draft->slots));
    write_button(out, (Button){.label = C_("restore the built-in model", "Reset")}, WORKSHOP_RESET,
                 model_slot_is_occupied(model_draft_get_slot(draft)));
    write_button(out, (Button){.label = _("Apply"), .icon = ICON("check"), .classes = "primary"},
                 WORKSHOP_APPLY, model_draft_can_apply(draft));
    html_append(out, "</div>");
}

void workshop_dialog_write(Buffer *out, const View *view, const ModelDraft *draft,
                           const DraftFiles *files, bool is_confirming_reset) {
    const UserModel *model = model_draft_get_visible_model(draft);
    ui_begin_dialog(out, view, _("Workshop"), "workshop");
    html_append(out, "<div class='body stack'>");
    write_games(out, view, draft);
    write_targets(out, draft);
    write_header(out, draft, files, model);
    write_messages(out, files, model, model_draft_get_slot(draft));
    if (model)
        write_sliders(out, model);
    else
        write_drop_zone(out);
    html_append(out, "</div>");
    write_footer(out, draft, is_confirming_reset);
    ui_end_dialog(out);
}

void workshop_dialog_write_open_button(Buffer *out, bool is_icon_only) {
    write_button(out,
                 (Button){.label = _("Workshop"), .icon = ICON("box"), .icon_only = is_icon_only},
                 WORKSHOP_OPEN, true);
}
