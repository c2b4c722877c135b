#include "features/aids/hint_panel.h"

#include "base/i18n.h"
#include "features/aids/aids_actions.h"
#include "features/aids/forecast_panel.h"
#include "features/common/feature_buttons.h"
#include "ui/pack_text.h"

static int32_t count_commands(const Hint *hint, CommandKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < hint->command_count; i++) count += hint->commands[i].kind == kind;
    return count;
}

/* Returns the kind and ranks that the tower on the cell of `purchase` has after the hint's
 * commands. The kind is -1 if the cell is then empty. */
static Tower get_resulting_tower(const Defense *game, const Hint *hint, const Command *purchase) {
    const Tower *existing = defense_get_tower_at(game, purchase->x, purchase->y);
    Tower tower = existing ? *existing : (Tower){.kind = -1};
    for (const Command *command = hint->commands; command <= purchase; command++) {
        if (command->x != purchase->x || command->y != purchase->y) continue;
        if (command->kind == COMMAND_BUILD) tower = (Tower){.kind = command->choice};
        if (command->kind == COMMAND_UPGRADE) tower.ranks[command->choice]++;
    }
    return tower;
}

static void write_purchase_title(Buffer *out, const Hint *hint, const char *tower_name) {
    int32_t build_count = count_commands(hint, COMMAND_BUILD);
    html_append(out, "<b>");
    if (build_count > 1)
        html_append_message(out, MSG("Build {tower} ×{count}", ARG_TEXT("tower", tower_name),
                                     ARG_INT("count", build_count)));
    else if (build_count == 1)
        html_append_message(out, MSG("Build {tower}", ARG_TEXT("tower", tower_name)));
    else
        html_append_message(out, MSG("Upgrade {tower}", ARG_TEXT("tower", tower_name)));
    html_append(out, "</b> ");
}

static void write_purchase_details(Buffer *out, const Pack *pack, const Hint *hint,
                                   const Command *purchase, const Tower *tower) {
    html_append(out, "<small>");
    if (purchase->kind == COMMAND_UPGRADE) {
        const UpgradeBranch *branch = &pack->towers[tower->kind].branches[purchase->choice];
        const char *rank_name =
            pack_text_translate(pack, branch->ranks[tower->ranks[purchase->choice] - 1].name);
        /* TRANSLATORS: follows "Upgrade {tower}", and names the rank that the tower reaches. */
        html_append(out, "%s ", TR("To {rank}.", ARG_TEXT("rank", rank_name)).text);
    }
    if (count_commands(hint, COMMAND_SELL))
        html_append(out, "%s ", _("Sells a tower to make room."));
    if (count_commands(hint, COMMAND_CLEAR)) {
        html_append(out, "%s ",
                    purchase->kind == COMMAND_CLEAR ? _("It blocks your towers' sight.")
                                                    : _("Clears an obstacle to make room."));
    }
    if (count_commands(hint, COMMAND_BUY)) html_append(out, "%s ", _("Buys a slot."));
    /* TRANSLATORS: the coordinates of a cell, for screen readers. */
    Text location = TR("At {x}, {y}.", ARG_INT("x", purchase->x), ARG_INT("y", purchase->y));
    html_append(out, "</small><span class=visually-hidden>%s </span>", location.text);
}

/* `baseline` and `trial` are nullptr until they are ready. */
static void write_purchase(Buffer *out, const View *view, const Hint *hint, const Command *purchase,
                           const ForecastResult *baseline, const ForecastResult *trial) {
    const Pack *pack = defense_get_pack(view->defense);
    Tower tower = get_resulting_tower(view->defense, hint, purchase);
    if (purchase->kind == COMMAND_CLEAR) {
        html_append(out, "<span class='portrait symbol'>");
        html_append_icon(out, ICON("pickaxe"));
        html_append(out, "</span><p role=status><b>%s</b> ", _("Clear the obstacle"));
    } else if (tower.kind >= 0) {
        ui_write_tower_portrait(out, view, tower.kind, tower.ranks);
        html_append(out, "<p role=status>");
        write_purchase_title(out, hint, pack_text_translate(pack, pack->towers[tower.kind].name));
    } else {
        return;
    }
    write_purchase_details(out, pack, hint, purchase, &tower);
    if (baseline && trial) forecast_write_difference(out, baseline, trial);
    html_append(out, "</p>");
    ui_write_button(out, &(Button){.label = _("Buy"),
                                   .classes = "primary",
                                   .action = aids_make_action(AIDS_VERB_BUY_HINT),
                                   .result.cost = hint->cost > 0 ? hint->cost : 0,
                                   .autofocus = view->device >= DEVICE_KEYBOARD});
}

void hint_write_panel(Buffer *out, const View *view, const ActiveHint *active,
                      const AsyncForecast *baseline, const AsyncForecast *trial) {
    const Command *purchase = active_hint_get_purchase(active);
    const ForecastResult *baseline_result = async_forecast_get_result(baseline);
    html_append(out, "<section class='hint card' aria-label='%s'>", _("Hint"));
    if (purchase)
        write_purchase(out, view, &active->hint, purchase, baseline_result,
                       async_forecast_get_result(trial));
    else if (active->state == ACTIVE_HINT_SEARCHING || baseline->state == ASYNC_FORECAST_PENDING)
        html_append(out, "<p><b>%s</b><progress aria-label='%s'></progress></p>", _("Thinking…"),
                    _("Searching"));
    else
        html_append(out, "<p role=status><b>%s</b> <small>%s</small></p>",
                    baseline_result && forecast_is_defeat(baseline_result)
                        ? _("Try rewinding further")
                        : _("Save your cash"),
                    _("Nothing within reach would help."));
    feature_write_icon_button(out, _("Dismiss the hint"), ICON("x"), "plain", FEATURE_AIDS,
                              AIDS_VERB_DISMISS_HINT, 0);
    html_append(out, "</section>");
}
