#include "ui/tower_bar.h"

#include "ui/buttons.h"
#include "ui/dock.h"
#include "ui/pack_text.h"

/* Returns the rejection that building `kind` would meet on every cell, or REJECTION_NONE. */
static Rejection validate_tower_kind(const Defense *game, int32_t kind, int64_t price) {
    Command off_board = {.kind = COMMAND_BUILD, .x = -1, .y = -1, .choice = kind};
    if (defense_validate_command(game, off_board).rejection == REJECTION_TOWER_BANNED)
        return REJECTION_TOWER_BANNED;
    TowerSlots slots = defense_get_slots(game);
    bool are_slots_full = slots.limit && slots.used >= slots.limit;
    if (are_slots_full && defense_get_pack(game)->towers[kind].takes_slot) return REJECTION_NO_SLOT;
    return price > defense_get_status(game)->cash ? REJECTION_NO_CASH : REJECTION_NONE;
}

static void write_tower_tile(Buffer *out, const View *view, int32_t dock_index, int32_t kind) {
    const Pack *pack = view_get_pack(view);
    const TowerKind *tower = &pack->towers[kind];
    int64_t price = defense_get_tower_price(view->defense, kind);
    Rejection rejection = validate_tower_kind(view->defense, kind, price);
    /* An unavailable tower can still be picked, to inspect it and preview its range. */
    Button button = {.classes = rejection ? "tile unavailable" : "tile",
                     .key = view_find_action_key(view, ACTION_PICK_TOWER, dock_index),
                     .action = {.kind = ACTION_PICK_TOWER, .value = dock_index},
                     .toggle = toggle_from_bool(view->placement.kind == kind)};
    ui_begin_button(out, &button);
    ui_write_tower_portrait(out, view, kind, nullptr);
    html_append(out, "<span class=name>%s</span>", pack_text_translate(pack, tower->name));
    ui_write_price(out, price);
    /* The lock marks rejections that more cash would not resolve. */
    if (rejection && rejection != REJECTION_NO_CASH) html_append_icon(out, ICON("lock"));
    if (rejection)
        html_append(out, "<span class=visually-hidden>%s</span>", rejection_get_message(rejection));
    html_append(out, "</button>");
}

static void write_shop_tile(Buffer *out, const View *view, ShopItem item) {
    Button button =
        button_make_for_command(view, "", (Command){.kind = COMMAND_BUY, .choice = (int32_t)item});
    button.classes = "tile shop-item";
    ui_begin_button(out, &button);
    if (item == SHOP_ITEM_MEDIPACK) {
        html_append(out, "<svg class=portrait aria-hidden=true><use href='#heart'/></svg>");
        /* TRANSLATORS: An item that restores a life. */
        html_append(out, "<span class=name>%s</span>", _("Medipack"));
    } else {
        TowerSlots slots = defense_get_slots(view->defense);
        html_append(out, "<span class=portrait>%d/%d", slots.used, slots.limit);
        /* TRANSLATORS: On a small tile that raises the limit on the number of towers. */
        html_append(out, "<small>%s</small></span> ", _("+1 slot"));
        html_append(out, "<span class=name>%s</span>", _("Towers"));
    }
    ui_write_price(out, button.result.cost);
    html_append(out, "</button>");
}

void tower_bar_write(Buffer *out, const View *view) {
    Dock dock = dock_make(view->defense);
    for (int32_t i = 0; i < dock.tower_count; i++)
        write_tower_tile(out, view, i, dock.tower_kinds[i]);
    for (ShopItem item = 0; item < SHOP_ITEM_COUNT; item++)
        if (defense_get_map(view->defense)->rules.shop_items[item].price)
            write_shop_tile(out, view, item);
}
