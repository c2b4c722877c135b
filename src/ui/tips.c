#include "ui/tips.h"

#include "ui/dock.h"

/* In order of priority. The values are stored as bit indexes, so new ones go at the end. */
typedef enum {
    TIP_PLACE_HERO,
    TIP_ABILITY,
    TIP_MOVE_HERO,
    TIP_EARLY_CALL,
    TIP_OBSTACLE,
    TIP_COUNT
} Tip;
static_assert(1 << TIP_COUNT <= ALL_TIPS_MASK + 1);

/* Spreads the tips over several rounds. */
static constexpr int32_t FIRST_ROUNDS[TIP_COUNT] = {
    [TIP_ABILITY] = 2, [TIP_MOVE_HERO] = 3, [TIP_EARLY_CALL] = 4, [TIP_OBSTACLE] = 5};

static bool can_clear_obstacle(const Defense *game) {
    const Map *map = defense_get_map(game);
    for (int32_t i = 0; i < map->obstacle_count; i++) {
        Cell cell = map->obstacles[i].cell;
        if (!defense_validate_command(game,
                                      (Command){.kind = COMMAND_CLEAR, .x = cell.x, .y = cell.y})
                 .rejection)
            return true;
    }
    return false;
}

/* `is_running` is whether a wave is. */
static bool is_tip_applicable(const View *view, Tip tip, bool is_running) {
    const Defense *game = view->defense;
    const Hero *hero = defense_get_hero(game);
    if (view->settings.values[SETTING_FINISHED_TIPS] >> tip & 1 ||
        defense_get_status(game)->round < FIRST_ROUNDS[tip])
        return false;
    if (tip != TIP_PLACE_HERO && view->settings.values[SETTING_TUTORIAL_STEP] < TUTORIAL_STEP_COUNT)
        return false;
    switch (tip) {
    case TIP_PLACE_HERO: return hero && !hero->is_placed;
    case TIP_ABILITY: return is_running && dock_get_ready_abilities(game);
    case TIP_MOVE_HERO: return hero && hero->is_placed;
    case TIP_EARLY_CALL: return is_running && defense_get_map(game)->rules.early_call_cash > 0;
    default: return can_clear_obstacle(game);
    }
}

static Tip find_tip(const View *view, bool is_running) {
    Tip tip = 0;
    while (tip < TIP_COUNT && !is_tip_applicable(view, tip, is_running)) tip++;
    return tip;
}

const char *tips_get_text(const View *view) {
    static const char *const TEXTS[TIP_COUNT + 1] = {
        [TIP_PLACE_HERO] = N_("Pick your hero, and place it"),
        [TIP_ABILITY] = N_("An ability is ready: pick it"),
        [TIP_MOVE_HERO] = N_("Select your hero to move it"),
        /* TRANSLATORS: "Call" is the label of the button that starts the next wave early. */
        [TIP_EARLY_CALL] = N_("Ahead? Call pays a bonus"),
        [TIP_OBSTACLE] = N_("Select an obstacle to clear it"),
    };
    bool is_running = defense_get_status(view->defense)->phase == PHASE_RUNNING;
    return i18n_translate(TEXTS[find_tip(view, is_running)]);
}

static Tip find_finished_tip(const View *view, const Event *event) {
    switch (event->kind) {
    case EVENT_HERO_MOVED:
        return is_tip_applicable(view, TIP_MOVE_HERO, false) ? TIP_MOVE_HERO : TIP_PLACE_HERO;
    case EVENT_ABILITY_CAST: return TIP_ABILITY;
    case EVENT_WAVE_CALLED_EARLY: return TIP_EARLY_CALL;
    case EVENT_OBSTACLE_CLEARED: return TIP_OBSTACLE;
    case EVENT_WAVE_ENDED: return find_tip(view, true);
    default: return TIP_COUNT;
    }
}

void tips_on_event(View *view, const Event *event) {
    Tip tip = find_finished_tip(view, event);
    if (tip < TIP_COUNT) view->settings.values[SETTING_FINISHED_TIPS] |= 1 << tip;
}
