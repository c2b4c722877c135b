#include "ui/widgets.h"

const char *ui_get_difficulty_label(Difficulty difficulty) {
    static const char *const LABELS[DIFFICULTY_COUNT] = {
        NC_("difficulty", "Easy"), NC_("difficulty", "Normal"), NC_("difficulty", "Hard")};
    return i18n_translate(LABELS[difficulty]);
}

const char *ui_get_medal_label(Medal medal) {
    static const char *const LABELS[MEDAL_COUNT] = {N_("No medal"), N_("Bronze medal"),
                                                    N_("Silver medal"), N_("Gold medal")};
    return i18n_translate(LABELS[medal]);
}

const char *ui_get_targeting_label(Targeting targeting) {
    static const char *const LABELS[TARGETING_COUNT] = {
        NC_("targeting", "First"), NC_("targeting", "Last"), NC_("targeting", "Near"),
        NC_("targeting", "Strong"), NC_("targeting", "Weak")};
    return i18n_translate(LABELS[targeting]);
}

Text ui_format_count(int64_t count) {
    /* TRANSLATORS: How many there are of an enemy or a tower, shown after its name or picture. */
    return TR("×{count}", ARG_COMPACT("count", count));
}

Text ui_format_counter_label(const char *label, int64_t amount) {
    /* TRANSLATORS: Spoken for a counter, as in "Cash: 1,200". */
    return TRC("counter", "{label}: {amount}", ARG_TEXT("label", label),
               ARG_NUMBER("amount", amount));
}

void ui_begin_button(Buffer *out, const Button *button) {
    const char *rejection = rejection_get_message(button->result.rejection);
    html_append(out, "<button class='button %s%s'", button->classes ? button->classes : "",
                button->icon_only ? " round" : "");
    action_write_attribute(out, &button->action);
    if (button->toggle)
        html_append(out, " aria-pressed=%s", button->toggle == TOGGLE_ON ? "true" : "false");
    if (button->autofocus) html_append(out, " data-focus");
    if (button->icon_only) html_append(out, " aria-label='%s'", button->label);
    if (rejection || button->action.kind == ACTION_NONE) html_append(out, " aria-disabled=true");
    if (rejection || button->icon_only)
        html_append(out, " title='%s'", rejection ? rejection : button->label);
    html_append(out, ">");
    if (button->key)
        html_append(out, "<kbd aria-hidden=true>%s</kbd>", format_key_name(button->key).text);
}

void ui_write_button(Buffer *out, const Button *button) {
    ui_begin_button(out, button);
    if (button->icon) html_append_icon(out, button->icon);
    if (!button->icon_only) {
        html_append(out, "<span class=label>%s", button->label);
        if (button->detail) html_append(out, " <small>%s</small>", button->detail);
        html_append(out, "</span>");
        if (button->result.cost) ui_write_price(out, llabs(button->result.cost));
    }
    html_append(out, "</button>");
}

void ui_write_button_group(Buffer *out, const ButtonGroup *group) {
    html_append(out, "<div class=button-group role=group aria-label='%s'>", group->label);
    for (int32_t i = 0; i < group->count; i++) {
        Button button = {.label = group->labels[i],
                         .action = group->action,
                         .toggle = toggle_from_bool(i == group->selected_index)};
        button.action.amount = i;
        ui_write_button(out, &button);
    }
    html_append(out, "</div>");
}

void ui_write_setting_buttons(Buffer *out, const View *view, Setting setting, const char *label,
                              const char *const *labels) {
    ButtonGroup group = {.label = label,
                         .labels = labels,
                         .count = SETTING_INFO[setting].max_value + 1,
                         .selected_index = view->settings.values[setting],
                         .action = {.kind = ACTION_SET_SETTING, .value = (int32_t)setting}};
    ui_write_button_group(out, &group);
}

void ui_write_difficulty_buttons(Buffer *out, const View *view) {
    const char *labels[DIFFICULTY_COUNT];
    for (Difficulty i = 0; i < DIFFICULTY_COUNT; i++) labels[i] = ui_get_difficulty_label(i);
    ui_write_setting_buttons(out, view, SETTING_DIFFICULTY, _("Difficulty"), labels);
}

void ui_write_tabs(Buffer *out, const View *view, const char *const *labels, int32_t count) {
    /* TRANSLATORS: Spoken name of a dialog's row of tabs. */
    ButtonGroup group = {_("Pages"), labels, count, view->tab, {.kind = ACTION_SELECT_TAB}};
    ui_write_button_group(out, &group);
}

void ui_begin_dialog(Buffer *out, const View *view, const char *title, const char *classes) {
    Dialog dialog = view_get_dialog(view);
    /* A distinct id makes each dialog a new element, which animates in and takes the focus. */
    html_append(out,
                "<div id=dialog-%d class='dialog card %s' role=dialog aria-modal=true "
                "aria-labelledby=dialog-title><h2 id=dialog-title class=ribbon>%s</h2>",
                (int)dialog, classes, title);
    ui_write_button(out, &(Button){.label = _("Close"),
                                   .icon = ICON("x"),
                                   .classes = "danger close",
                                   .action = {.kind = ACTION_CLOSE_DIALOG},
                                   .icon_only = true,
                                   .autofocus = dialog != DIALOG_MENU && dialog != DIALOG_RESULTS});
}

void ui_end_dialog(Buffer *out) {
    html_append(out, "</div>");
}

void ui_write_price(Buffer *out, int64_t amount) {
    html_append(
        out,
        " <span class=price><svg class=coin aria-hidden=true><use href='#coin'/></svg>%s</span>",
        locale_format_compact(amount).text);
}

void ui_write_stat(Buffer *out, const char *label, const char *value) {
    html_append(out, "<div><dt>%s</dt><dd>%s</dd></div>", label, value);
}

void ui_write_rank_pips(Buffer *out, int32_t rank, int32_t rank_count) {
    Text label = TR("Rank {rank} of {total}", ARG_INT("rank", rank), ARG_INT("total", rank_count));
    html_append(out, "<span class=pips role=img aria-label='%s'>", label.text);
    for (int32_t i = 0; i < rank_count; i++)
        html_append(out, i < rank ? "<i class=on></i>" : "<i></i>");
    html_append(out, "</span>");
}

void ui_write_medal(Buffer *out, Medal medal) {
    html_append(out, "<span class='medal medal-%d' role=img aria-label='%s'>", (int)medal,
                ui_get_medal_label(medal));
    for (int star = MEDAL_BRONZE; star < MEDAL_COUNT; star++)
        html_append(out, "<svg class='%s'><use href='#star'/></svg>",
                    star <= (int)medal ? "on" : "off");
    html_append(out, "</span>");
}

void ui_write_digits(Buffer *out, int64_t amount) {
    Text number = locale_format_compact(amount);
    html_append(out, "<b class=digits aria-hidden=true>");
    /* The bytes of a multibyte character are never ASCII digits, so they stay adjacent. */
    for (const char *byte = number.text; *byte; byte++)
        html_append(out, *byte >= '0' && *byte <= '9' ? "<i>%s</i>" : "%s", (char[]){*byte, '\0'});
    html_append(out, "</b>");
}

void ui_write_tower_portrait(Buffer *out, const View *view, int32_t kind, const int32_t *ranks) {
    PortraitKey key = {.subject = PORTRAIT_TOWER, .game = view->game, .index = kind};
    for (int i = 0; ranks && i < BRANCH_COUNT; i++) key.ranks[i] = ranks[i];
    portrait_key_write_canvas(out, &key);
}

void ui_write_portrait(Buffer *out, const View *view, PortraitSubject subject, int32_t index) {
    portrait_key_write_canvas(
        out, &(PortraitKey){.subject = subject, .game = view->game, .index = index});
}
