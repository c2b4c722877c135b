#include "ui/inspector.h"

#include "ui/ability_widgets.h"
#include "ui/buttons.h"
#include "ui/order_cards.h"
#include "ui/pack_text.h"
#include "ui/stat_changes.h"
#include "ui/stat_lists.h"

/* An upgrade's card with more changes than this has no room for its portrait and description. */
static constexpr int32_t ILLUSTRATED_CHANGES_MAX = 4;

/* A placement takes precedence over the selection. */
static const Tower *get_inspected_tower(const View *view) {
    return view->placement.kind >= 0 ? nullptr : view_get_selected_tower(view);
}

void inspector_write_header(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    const Tower *tower = get_inspected_tower(view);
    int32_t kind = tower ? tower->kind : view->placement.kind;
    order_card_write_header(out, view);
    if (kind < 0) return;
    ui_write_tower_portrait(out, view, kind, tower ? tower->ranks : nullptr);
    ui_write_inspector_title(out, pack_text_translate(pack, pack->towers[kind].name));
}

static void write_total(Buffer *out, Message message) {
    html_append(out, "<span>");
    html_append_message(out, message);
    html_append(out, "</span> ");
}

static void write_combat_totals(Buffer *out, const Pack *pack, const Tower *unit) {
    /* TRANSLATORS: A tower's total, as in "12 pops". The game's word {kills} has no singular. */
    write_total(out, MSG("<b>{total}</b> {kills}", ARG_COMPACT("total", unit->kills),
                         ARG_TEXT("kills", pack_text_get_term(pack, PACK_TERM_KILLS))));
    write_total(out, MSG("<b>{total}</b> damage", ARG_COMPACT("total", unit->damage)));
}

static void write_disabled_state(Buffer *out, const Tower *unit) {
    int32_t seconds =
        (unit->disabled_ticks + DEFENSE_TICKS_PER_SECOND - 1) / DEFENSE_TICKS_PER_SECOND;
    html_append(out, "<b class=disabled>");
    html_append_icon(out, ICON("zap-off"));
    /* TRANSLATORS: An enemy has stopped this tower from attacking. */
    html_append_message(out, MSG("Disabled for {seconds} s", ARG_INT("seconds", seconds)));
    html_append(out, "</b>");
}

void inspector_write_totals(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    const Tower *tower = get_inspected_tower(view);
    const Hero *hero = view_get_selected_hero(view);
    const Tower *unit = hero ? &hero->unit : tower;
    if (unit && unit->disabled_ticks > 0) {
        write_disabled_state(out, unit);
        return;
    }
    order_card_write_totals(out, view);
    if (view->placement.kind >= 0)
        ui_write_price(out, defense_get_tower_price(view->defense, view->placement.kind));
    if (!tower) return;
    if (defense_get_tower_stats(view->defense, tower)->values[STAT_RATE] || tower->damage) {
        write_combat_totals(out, pack, tower);
    } else if (tower->earned) {
        /* TRANSLATORS: The cash that a building has produced. */
        write_total(out, MSG("<b>{total}</b> earned", ARG_COMPACT("total", tower->earned)));
    }
}

/* Writes the stats that `kind` has with `ranks` on `*cell` and what raises them, or the listed
 * stats if `cell` is nullptr. */
static void write_stats(Buffer *out, const View *view, int32_t kind, const int32_t *ranks,
                        const Cell *cell) {
    const Pack *pack = view_get_pack(view);
    UnitStats stats = cell ? unit_stats_resolve(view->defense, kind, ranks, *cell)
                           : unit_stats_get_listed(&pack->towers[kind], ranks);
    stat_list_write_unit(out, pack, &stats);
    if (!cell) return;
    html_append(out, "<div class=boosts>");
    stat_list_write_boosts(out, view->defense, kind, ranks, *cell);
    html_append(out, "</div>");
}

static void write_placement(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    const TowerKind *kind = &pack->towers[view->placement.kind];
    html_append(out, "<p class=note>%s</p>", pack_text_translate(pack, kind->description));
    /* By touch, a card that grew with the cell would move its Build button and the board. */
    const Placement *placement = &view->placement;
    bool shows_cell =
        placement->has_cell && view->device != DEVICE_TOUCH &&
        map_contains(defense_get_map(view->defense), placement->cell.x, placement->cell.y);
    write_stats(out, view, placement->kind, (int32_t[BRANCH_COUNT]){},
                shows_cell ? &placement->cell : nullptr);
    switch (view->device) {
    case DEVICE_MOUSE:
        if (!view->placement.is_wall)
            html_append(out, "<p class='note large-screen-only'>%s</p>",
                        _("Hold Shift to place several."));
        break;
    case DEVICE_KEYBOARD:
        Text key = format_key_name(view_get_bound_key(view, BINDING_CONFIRM));
        html_append(
            out, "<p class=note>%s</p>",
            TR("Move the cursor, then press {key} to build.", ARG_TEXT("key", key.text)).text);
        break;
    case DEVICE_GAMEPAD:
        /* TRANSLATORS: A and B are gamepad buttons. */
        html_append(out, "<p class=note>%s</p>", _("A builds here, and B puts it back."));
        break;
    case DEVICE_TOUCH:
        ui_write_confirm_button(out, _("Build here"), view->placement.has_cell,
                                view->placement.result);
        break;
    }
}

/* The button has the label and the hotkey of `binding`. */
static Button make_tower_button(const View *view, const Tower *tower, CommandKind kind,
                                int32_t choice, Binding binding) {
    Command command = {.kind = kind, .x = tower->cell.x, .y = tower->cell.y, .choice = choice};
    Button button =
        button_make_for_command(view, i18n_translate(BINDING_INFO[binding].label), command);
    button.key = view_get_bound_key(view, binding);
    return button;
}

/* Returns the number of changes. */
static int32_t write_next_rank(Buffer *out, const View *view, const Tower *tower,
                               int32_t branch_index, int64_t cost) {
    const Pack *pack = view_get_pack(view);
    const TowerKind *kind = &pack->towers[tower->kind];
    const UpgradeRank *rank = &kind->branches[branch_index].ranks[tower->ranks[branch_index]];
    int32_t next_ranks[BRANCH_COUNT] = {tower->ranks[0], tower->ranks[1]};
    next_ranks[branch_index]++;
    ui_write_tower_portrait(out, view, tower->kind, next_ranks);
    html_append(out, "<span class=name>%s</span>", pack_text_translate(pack, rank->name));
    ui_write_price(out, cost);
    UnitStats before = unit_stats_resolve(view->defense, tower->kind, tower->ranks, tower->cell);
    UnitStats after = unit_stats_resolve(view->defense, tower->kind, next_ranks, tower->cell);
    int32_t change_count =
        stat_changes_write(out, pack, &before, &after, stat_changes_get_rank_abilities(rank));
    html_append(out, "<span class=note>%s</span>", pack_text_translate(pack, rank->description));
    return change_count;
}

static void write_branch(Buffer *out, const View *view, const Tower *tower, int32_t branch_index) {
    const Pack *pack = view_get_pack(view);
    const UpgradeBranch *branch = &pack->towers[tower->kind].branches[branch_index];
    if (branch->rank_count <= 0) return;
    Button button = make_tower_button(view, tower, COMMAND_UPGRADE, branch_index,
                                      (Binding)(BINDING_UPGRADE_FIRST + branch_index));
    int32_t rank = tower->ranks[branch_index];
    bool is_max_rank = rank >= branch->rank_count;
    Buffer content = {};
    if (!is_max_rank && button.result.rejection != REJECTION_OTHER_BRANCH_MAXED) {
        int32_t change_count =
            write_next_rank(&content, view, tower, branch_index, button.result.cost);
        button.classes = change_count > ILLUSTRATED_CHANGES_MAX ? "upgrade dense" : "upgrade";
    } else {
        button.classes = "upgrade maxed";
        button.key = nullptr;
        html_append(&content, "<span class=name>");
        html_append_icon(&content, is_max_rank ? ICON("crown") : ICON("lock"));
        html_append(&content, "%s</span>",
                    is_max_rank
                        ? pack_text_translate(pack, branch->ranks[branch->rank_count - 1].name)
                        : rejection_get_message(button.result.rejection));
    }
    ui_begin_button(out, &button);
    html_append(out, "<span class=branch>%s ", pack_text_translate(pack, branch->name));
    ui_write_rank_pips(out, rank, branch->rank_count);
    html_append(out, "</span>");
    buffer_append(out, content.data, content.length);
    html_append(out, "</button>");
    buffer_free(&content);
}

static void write_targeting_button(Buffer *out, const View *view, const Tower *tower) {
    int32_t next_targeting = ((int32_t)tower->targeting + 1) % TARGETING_COUNT;
    Button button =
        make_tower_button(view, tower, COMMAND_TARGET, next_targeting, BINDING_TARGETING);
    if (button.result.rejection == REJECTION_NO_TARGETING) return;
    button.classes = "sky";
    ui_begin_button(out, &button);
    html_append_icon(out, ICON("crosshair"));
    html_append_message(out, MSG("<spoken>Targeting: </spoken>{targeting}", ARG_SPOKEN,
                                 ARG_TEXT("targeting", ui_get_targeting_label(tower->targeting))));
    html_append(out, "</button>");
}

static void write_ability(Buffer *out, const View *view, int32_t index) {
    const Pack *pack = view_get_pack(view);
    html_append(out, "<p class=fact>");
    ui_write_ability_icon(out, &pack->abilities[index]);
    html_append(out, "<span><b>%s</b> %s</span></p>",
                pack_text_translate(pack, pack->abilities[index].name),
                ui_format_ability_state(view->defense, index).text);
}

/* The details scroll in a box of their own, so their length moves no button. */
static void begin_details(Buffer *out) {
    html_append(out, "<div class=details tabindex=0 role=group aria-label='%s'>", _("Statistics"));
}

static void write_tower(Buffer *out, const View *view, const Tower *tower) {
    const Pack *pack = view_get_pack(view);
    const TowerKind *kind = &pack->towers[tower->kind];
    begin_details(out);
    write_stats(out, view, tower->kind, tower->ranks, &tower->cell);
    AbilityMask abilities = tower_kind_get_abilities(kind, tower->ranks);
    for (int32_t i = 0; i < pack->ability_count; i++)
        if (abilities >> i & 1) write_ability(out, view, i);
    html_append(out, "</div><div class=branches>");
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++)
        write_branch(out, view, tower, branch);
    html_append(out, "</div><div class=row>");
    write_targeting_button(out, view, tower);
    Button sell_button = make_tower_button(view, tower, COMMAND_SELL, 0, BINDING_SELL);
    sell_button.classes = "danger";
    ui_write_button(out, &sell_button);
    html_append(out, "</div>");
}

static void write_next_level(Buffer *out, const View *view, const Hero *hero,
                             const HeroKind *kind) {
    const Pack *pack = view_get_pack(view);
    int32_t level = hero->level + 1;
    html_append(out, "<dl class='next-level well'><dt>");
    html_append_message(out, MSG("<b>Next: level {level}</b>", ARG_INT("level", level)));
    html_append(out, " %s</dt><dd>",
                pack_text_translate(pack, kind->levels[hero->level].description));
    if (hero->is_placed) {
        const Tower *unit = &hero->unit;
        int32_t next_ranks[BRANCH_COUNT];
        hero_level_to_ranks(level, next_ranks);
        UnitStats before = unit_stats_resolve(view->defense, unit->kind, unit->ranks, unit->cell);
        UnitStats after = unit_stats_resolve(view->defense, unit->kind, next_ranks, unit->cell);
        stat_changes_write(out, pack, &before, &after,
                           stat_changes_get_level_abilities(pack, kind, level));
    } else {
        stat_changes_write_level(out, pack, kind, level);
    }
    html_append(out, "</dd></dl>");
}

static void write_hero(Buffer *out, const View *view, const Hero *hero) {
    const Pack *pack = view_get_pack(view);
    const HeroKind *kind = &pack->heroes[defense_get_setup(view->defense)->hero_number - 1];
    const Tower *unit = &hero->unit;
    ui_write_experience_bar(out, view->defense);
    begin_details(out);
    if (hero->is_walking)
        html_append(out, "<p class=note>%s</p>", _("On the move: no attacks and no aura."));
    if (!hero->is_placed)
        html_append(out, "<p class=note>%s</p>",
                    pack_text_translate(pack, pack->towers[unit->kind].description));
    write_stats(out, view, unit->kind, unit->ranks, hero->is_placed ? &unit->cell : nullptr);
    for (int32_t i = 0; i < kind->ability_count; i++) write_ability(out, view, kind->abilities[i]);
    if (hero->level < kind->level_count) write_next_level(out, view, hero, kind);
    if (hero->is_placed) {
        html_append(out, "<p class=note>");
        write_combat_totals(out, pack, unit);
        html_append(out, "</p>");
    }
    html_append(out, "</div><div class='row hero-orders'>");
    if (hero->is_placed) write_targeting_button(out, view, unit);
    order_card_write_body(out, view);
    html_append(out, "</div>");
}

void inspector_write_body(Buffer *out, const View *view) {
    const Tower *tower = get_inspected_tower(view);
    const Hero *hero = view_get_selected_hero(view);
    if (view->placement.kind >= 0)
        write_placement(out, view);
    else if (hero)
        write_hero(out, view, hero);
    else if (tower)
        write_tower(out, view, tower);
    else
        order_card_write_body(out, view);
}
