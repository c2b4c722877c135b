#include "ui/tutorial.h"

#include "ui/goal_text.h"
#include "ui/pack_text.h"
#include "ui/tips.h"
#include "ui/widgets.h"

enum { STEP_BUILD, STEP_START_WAVE, STEP_UPGRADE };
static_assert(STEP_UPGRADE + 1 == TUTORIAL_STEP_COUNT);

/* The upgrade step ends after this round even if nothing was upgraded. */
static constexpr int32_t UPGRADE_STEP_LAST_ROUND = 4;

int32_t tutorial_get_visible_step(const View *view) {
    int32_t step = view->settings.values[SETTING_TUTORIAL_STEP];
    if (step == TUTORIAL_STEP_COUNT || view_is_run_over(view) || view->aim.kind != AIM_KIND_NONE)
        return -1;
    if (step == STEP_START_WAVE && defense_get_status(view->defense)->phase == PHASE_RUNNING)
        return -1;
    /* This prompt asks for a tower to be selected, so it is redundant while the inspector is open.
     */
    if (step == STEP_UPGRADE &&
        (view_is_inspecting(view) || defense_get_tower_count(view->defense) == 0))
        return -1;
    return step;
}

static const char *get_build_prompt(const View *view) {
    const Placement *placement = &view->placement;
    if (placement->kind < 0) return _("Pick a tower");
    if (view->device == DEVICE_TOUCH && placement->has_cell && !placement->result.rejection)
        /* TRANSLATORS: "Build here" is the label of a button. */
        return _("Now tap Build here");
    if (map_is_maze(defense_get_map(view->defense))) return _("Place it to lengthen the route");
    return _("Place it beside the road");
}

static Text format_prompt(const View *view, int32_t step) {
    if (step == STEP_BUILD) return text_from_string(get_build_prompt(view));
    if (step == STEP_UPGRADE) return text_from_string(_("Select a tower to upgrade it"));
    const char *wave = pack_text_get_term(view_get_pack(view), PACK_TERM_WAVE);
    /* TRANSLATORS: {wave} is the game's word for a wave, such as "round". */
    return TR("Ready? Start the {wave}!", ARG_TEXT("wave", wave));
}

/* The goal is stated before the first wave of every run, and is not a tip that can be skipped. */
static void write_goal_prompt(Buffer *out, const View *view) {
    const Map *map = defense_get_map(view->defense);
    if (map->rules.goal.kind == GOAL_WAVES || defense_get_status(view->defense)->round > 0) return;
    html_append(out, "<div id=prompt-goal class='prompt goal-prompt card'><b>%s</b><p>%s</p></div>",
                _("Goal"), goal_text_format(view_get_pack(view), map).text);
}

void tutorial_write_prompt(Buffer *out, const View *view) {
    if (view_is_run_over(view)) return;
    int32_t step = tutorial_get_visible_step(view);
    const char *tip = step < 0 && !view_is_inspecting(view) ? tips_get_text(view) : nullptr;
    if (step >= 0) {
        html_append(out, "<div id=prompt-%d class='prompt card'><b>%d/%d</b><p>%s</p>", step,
                    step + 1, TUTORIAL_STEP_COUNT, format_prompt(view, step).text);
    } else if (tip) {
        html_append(out, "<div id=prompt-tip class='prompt card'><b>%s</b><p>%s</p>", _("Tip"),
                    tip);
    } else {
        write_goal_prompt(out, view);
        return;
    }
    ui_write_button(out, &(Button){.label = _("Skip the tips"),
                                   .icon = ICON("x"),
                                   .classes = "plain",
                                   .action = {.kind = ACTION_SKIP_TUTORIAL},
                                   .icon_only = true});
    html_append(out, "</div>");
}

void tutorial_on_event(View *view, const Event *event) {
    static const EventKind COMPLETING_EVENTS[TUTORIAL_STEP_COUNT] = {
        [STEP_BUILD] = EVENT_TOWER_BUILT,
        [STEP_START_WAVE] = EVENT_WAVE_STARTED,
        [STEP_UPGRADE] = EVENT_TOWER_UPGRADED,
    };
    tips_on_event(view, event);
    int32_t *step = &view->settings.values[SETTING_TUTORIAL_STEP];
    if (*step == TUTORIAL_STEP_COUNT) return;
    bool has_expired = *step == STEP_UPGRADE && event->kind == EVENT_WAVE_STARTED &&
                       event->wave.round > UPGRADE_STEP_LAST_ROUND;
    if (event->kind == COMPLETING_EVENTS[*step] || has_expired) ++*step;
}
