#include "ui/hud.h"

#include "base/integer_math.h"
#include "ui/buttons.h"
#include "ui/goal_text.h"
#include "ui/pack_text.h"

static void begin_counter(Buffer *out, const char *label, int64_t amount) {
    html_append(out, "<div class=counter role=img aria-label='%s' title='%s'>",
                ui_format_counter_label(label, amount).text, label);
}

void hud_write_lives(Buffer *out, const View *view) {
    int32_t lives = defense_get_status(view->defense)->lives;
    begin_counter(out, _("Lives"), lives);
    /* A new id makes a new element, which restarts the heart's animation on each change. */
    html_append(out, "<svg id=heart-%d class='counter-icon heart'><use href='#heart'/></svg>",
                lives);
    ui_write_digits(out, lives);
    html_append(out, "</div>");
}

static void write_counter(Buffer *out, const char *label, const char *symbol_id, int64_t amount) {
    begin_counter(out, label, amount);
    html_append(out, "<svg class=counter-icon><use href='#%s'/></svg>", symbol_id);
    ui_write_digits(out, amount);
    html_append(out, "</div>");
}

void hud_write_cash(Buffer *out, const View *view) {
    write_counter(out, _("Cash"), "coin", defense_get_status(view->defense)->cash);
}

/* A goal that has been won is not shown during the endless play that follows. */
static void write_goal(Buffer *out, const View *view) {
    const Map *map = defense_get_map(view->defense);
    const Goal *goal = &map->rules.goal;
    const DefenseProgress *progress = defense_get_progress(view->defense);
    if (goal->kind == GOAL_WAVES || progress->lives_at_win) return;
    int64_t amount = goal->kind == GOAL_CASH ? defense_get_status(view->defense)->cash
                                             : progress->goal_kill_count;
    amount = clamp64(amount, 0, goal->amount);
    Text text = goal_text_format(view_get_pack(view), map);
    /* TRANSLATORS: Spoken for a goal, as in "Hold 5,000 cash: 1,200 of 5,000". */
    Text label = TR("{goal}: {amount} of {total}", ARG_TEXT("goal", text.text),
                    ARG_NUMBER("amount", amount), ARG_NUMBER("total", goal->amount));
    html_append(out, "<div class='counter goal' role=img aria-label='%s' title='%s'>", label.text,
                text.text);
    html_append_icon(out, amount == goal->amount ? ICON("circle-check") : ICON("target"));
    if (goal->kind == GOAL_DEFEAT) ui_write_portrait(out, view, PORTRAIT_ENEMY, goal->enemy);
    ui_write_digits(out, amount);
    html_append(out, "<small>/%s</small></div>", locale_format_compact(goal->amount).text);
}

void hud_write_score(Buffer *out, const View *view) {
    write_counter(out, _("Score"), "star", defense_get_status(view->defense)->score);
    write_goal(out, view);
}

void hud_write_round(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    const DefenseProgress *progress = defense_get_progress(view->defense);
    int32_t round = defense_get_current_round(view->defense);
    int32_t running_count = defense_get_running_wave_count(view->defense);
    int32_t first_round = max32(round - max32(running_count - 1, 0), 1);
    Text label = pack_text_get_label(pack, PACK_TERM_WAVE);
    if (first_round < round) {
        /* TRANSLATORS: Spoken while several waves run at once, as in "Round: 3 to 5". */
        Text spoken = TR("{wave_label}: {first} to {last}", ARG_TEXT("wave_label", label.text),
                         ARG_INT("first", first_round), ARG_INT("last", round));
        html_append(out, "<div class='counter round-range' role=img aria-label='%s' title='%s'>",
                    spoken.text, label.text);
    } else {
        begin_counter(out, label.text, round);
    }
    html_append(out, "<svg class=counter-icon><use href='#flag'/></svg>");
    if (first_round < round) html_append(out, "<b class=digits>%d–</b>", first_round);
    ui_write_digits(out, round);
    if (!progress->endless)
        html_append(out, "<small>/%d</small>", defense_get_map(view->defense)->waves_to_win);
    html_append(out, "</div>");
}

static void write_icon_button(Buffer *out, const View *view, Binding binding, const char *icon,
                              const char *classes) {
    Button button = button_make_for_binding(view, binding);
    button.icon = icon;
    button.classes = classes;
    button.icon_only = true;
    if (binding == BINDING_PAUSE) button.toggle = toggle_from_bool(view->paused);
    ui_write_button(out, &button);
}

void hud_write_camera_controls(Buffer *out, const View *view) {
    static constexpr char OPTIONAL[] = "glass large-screen-only";
    write_icon_button(out, view, BINDING_ROTATE_LEFT, ICON("rotate-ccw"), OPTIONAL);
    write_icon_button(out, view, BINDING_ROTATE_RIGHT, ICON("rotate-cw"), "glass");
    write_icon_button(out, view, BINDING_ZOOM_OUT, ICON("zoom-out"), OPTIONAL);
    write_icon_button(out, view, BINDING_ZOOM_IN, ICON("zoom-in"), OPTIONAL);
    write_icon_button(out, view, BINDING_TOP_DOWN_VIEW, ICON("grid-2x2"), "glass");
}

void hud_write_menu_button(Buffer *out, const View *view) {
    if (view->screen == SCREEN_PLAY) ui_write_dialog_button(out, DIALOG_MENU, true);
}

void hud_write_speed_controls(Buffer *out, const View *view) {
    write_icon_button(out, view, BINDING_UNDO, ICON("undo-2"), "");
    write_icon_button(out, view, BINDING_AUTO_START, ICON("repeat"), "");
    write_icon_button(out, view, BINDING_PAUSE, ICON("pause"), "");
    html_append(out, "<div class='button-group large-screen-only' role=group aria-label='%s'>",
                settings_get_binding_label(BINDING_SPEED).text);
    for (int i = 0; i < SPEED_COUNT; i++) {
        /* TRANSLATORS: The game's speed, such as "2x", on a narrow button. */
        Text label = TR("{factor}x", ARG_INT("factor", SPEEDS[i]));
        ui_write_button(out, &(Button){.label = label.text,
                                       .action = {.kind = ACTION_SET_SPEED, .value = SPEEDS[i]},
                                       .toggle = toggle_from_bool(view->speed == SPEEDS[i])});
    }
    html_append(out, "</div>");
    ui_write_speed_cycle_button(out, view, "small-screen-only round");
}

static void write_start_label(Buffer *out, const View *view) {
    const char *wave = pack_text_get_term(view_get_pack(view), PACK_TERM_WAVE);
    int32_t round = defense_get_progress(view->defense)->next_round;
    html_append(out, "<span>");
    /* TRANSLATORS: A button, as in "Start round 3". */
    html_append_message(out, MSG("Start<wide> {wave} {round}</wide>", ARG_WIDE,
                                 ARG_TEXT("wave", wave), ARG_INT("round", round)));
    html_append(out, "</span>");
}

static void write_remaining_label(Buffer *out, const View *view) {
    int32_t count = defense_get_remaining_enemy_count(view->defense);
    Buffer digits = {};
    ui_write_digits(&digits, count);
    html_append(&digits, "<span class=visually-hidden>%d</span>", count);
    const char *enemies = pack_text_get_enemy_term(view_get_pack(view), count);
    /* TRANSLATORS: As in "12 balloons left". {enemies} is already in the plural form for {count}.
     */
    Message message = MSGN("{count}<small><wide> {enemies}</wide> left</small>",
                           "{count}<small><wide> {enemies}</wide> left</small>", count, ARG_WIDE,
                           ARG_HTML("count", digits.data), ARG_TEXT("enemies", enemies));
    html_append_message(out, message);
    buffer_free(&digits);
}

static void write_call_label(Buffer *out, const View *view, int64_t bonus) {
    const char *wave = pack_text_get_term(view_get_pack(view), PACK_TERM_WAVE);
    int32_t round = defense_get_progress(view->defense)->next_round;
    html_append(out, "<span class=call-label><span>");
    /* TRANSLATORS: A narrow button that starts the next wave during this one: "Call round 4". */
    html_append_message(out, MSG("Call<wide> {wave} {round}</wide>", ARG_WIDE,
                                 ARG_TEXT("wave", wave), ARG_INT("round", round)));
    html_append(out, "</span>");
    if (bonus) {
        html_append(out, " <span class=bonus>+");
        ui_write_price(out, bonus);
        html_append(out, "</span>");
    }
    html_append(out, "</span> <span class=call-remaining>");
    write_remaining_label(out, view);
    html_append(out, "</span>");
}

void hud_write_start_button(Buffer *out, const View *view) {
    if (view_is_run_over(view)) {
        ui_write_dialog_button(out, DIALOG_RESULTS, false);
        return;
    }
    Button button = button_make_for_binding(view, BINDING_START_WAVE);
    bool is_running = defense_get_status(view->defense)->phase == PHASE_RUNNING;
    if (!is_running || (view->paused && !view_get_dialog(view))) {
        button.classes = "primary big";
        if (is_running) button.result.rejection = REJECTION_NONE;
        ui_begin_button(out, &button);
        html_append_icon(out, ICON("play"));
        if (is_running)
            html_append(out, "%s", _("Resume"));
        else
            write_start_label(out, view);
    } else if (button.result.rejection == REJECTION_NONE) {
        /* To the PressGuard this is another control than Start, and than the previous call. */
        button.action.value = defense_get_progress(view->defense)->next_round;
        button.classes = "big call";
        ui_begin_button(out, &button);
        write_call_label(out, view, -button.result.cost);
    } else {
        /* It remains a button, so that it still has the keyboard focus when the wave ends. */
        button.classes = "big remaining";
        button.key = nullptr;
        ui_begin_button(out, &button);
        write_remaining_label(out, view);
    }
    html_append(out, "</button>");
}
