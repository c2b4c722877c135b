#include "ui/announcer.h"

#include "ui/dock.h"
#include "ui/pack_text.h"
#include "ui/tutorial.h"

/* Without a rate limit, many leaks would keep a screen reader speaking long after the wave. */
static constexpr int32_t LEAK_REPORT_INTERVAL_TICKS = 5 * DEFENSE_TICKS_PER_SECOND;

static void set_message(View *view, TransientMessage *message, const char *text,
                        const char *detail) {
    message->serial = ++view->serial;
    text_copy(message->text, sizeof message->text, text);
    text_copy(message->detail, sizeof message->detail, detail);
}

static void announce(View *view, const char *text, const char *detail) {
    set_message(view, &view->announcement, text, detail);
}

void announcer_show_tooltip(View *view, const char *text) {
    set_message(view, &view->rejection, text, "");
    announce(view, text, "");
}

void announcer_report_rejection(View *view, Rejection rejection) {
    if (rejection != REJECTION_NONE) announcer_show_tooltip(view, rejection_get_message(rejection));
}

static Text format_wave_title(const Pack *pack, int32_t round) {
    /* TRANSLATORS: A heading such as "Round 3". {wave_label} is the game's word for a wave. */
    return TR("{wave_label} {round}",
              ARG_TEXT("wave_label", pack_text_get_label(pack, PACK_TERM_WAVE).text),
              ARG_INT("round", round));
}

static void announce_wave_start(View *view, int32_t round) {
    const Pack *pack = view_get_pack(view);
    /* TRANSLATORS: Shown under the title of the last wave. */
    const char *detail =
        round == defense_get_map(view->defense)->waves_to_win ? _("The last one!") : "";
    set_message(view, &view->banner, format_wave_title(pack, round).text, detail);
    Text label = pack_text_get_label(pack, PACK_TERM_WAVE);
    Text text = TR("{wave_label} {round} has started", ARG_TEXT("wave_label", label.text),
                   ARG_INT("round", round));
    announce(view, text.text, "");
}

/* It follows announce_wave_start(), whose titles it keeps. */
static void announce_early_call(View *view, int64_t bonus) {
    Text detail = TR("Called early: +{prize} cash", ARG_COMPACT("prize", bonus));
    text_copy(view->announcement.detail, sizeof view->announcement.detail, detail.text);
    if (!*view->banner.detail)
        text_copy(view->banner.detail, sizeof view->banner.detail, detail.text);
}

/* `round` is earlier than GameStatus.round if a later wave was called early. */
static void announce_wave_end(View *view, int32_t round, int64_t prize) {
    const GameStatus *status = defense_get_status(view->defense);
    Text label = pack_text_get_label(view_get_pack(view), PACK_TERM_WAVE);
    Text title = TR("{wave_label} {round} cleared", ARG_TEXT("wave_label", label.text),
                    ARG_INT("round", round));
    Text shown_detail = TR("+{prize} cash", ARG_COMPACT("prize", prize));
    Text spoken_detail = TR("+{prize} cash. Lives: {lives}", ARG_COMPACT("prize", prize),
                            ARG_INT("lives", status->lives));
    set_message(view, &view->banner, title.text, prize ? shown_detail.text : "");
    announce(view, title.text, spoken_detail.text);
}

static void announce_leak(View *view, int32_t enemy_kind, int64_t lives_lost) {
    int32_t tick = defense_get_status(view->defense)->tick, next_tick = view->next_leak_report_tick;
    /* The lower bound matters after a rewind. */
    if (tick < next_tick && tick >= next_tick - LEAK_REPORT_INTERVAL_TICKS) return;
    view->next_leak_report_tick = tick + LEAK_REPORT_INTERVAL_TICKS;
    const Pack *pack = view_get_pack(view);
    const char *name = pack_text_translate(pack, pack->enemies[enemy_kind].name);
    /* TRANSLATORS: An enemy has reached the exit. */
    announce(view, TR("{enemy} got through", ARG_TEXT("enemy", name)).text,
             TR("Lives lost: {lives}", ARG_NUMBER("lives", lives_lost)).text);
}

/* `msgid` has the placeholder {tower}. */
static void announce_tower(View *view, int32_t tower_kind, const char *msgid) {
    const Pack *pack = view_get_pack(view);
    const char *name = pack_text_translate(pack, pack->towers[tower_kind].name);
    announce(view, i18n_format_message(MSG_FROM(msgid, ARG_TEXT("tower", name))).text, "");
}

static void announce_boss_warning(View *view, int32_t enemy_kind, int32_t trigger_index) {
    const Pack *pack = view_get_pack(view);
    const EnemyKind *enemy = &pack->enemies[enemy_kind];
    if (!enemy->boss) return;
    const char *name = pack_text_translate(pack, enemy->name);
    const char *move = pack_text_translate(pack, enemy->triggers[trigger_index].name);
    if (*move) set_message(view, &view->banner, move, name);
    /* TRANSLATORS: Spoken before a boss makes a move. The name of the move follows. */
    set_message(view, &view->boss_warning,
                TR("Warning from {enemy}:", ARG_TEXT("enemy", name)).text, move);
}

static Text format_ability_message(const View *view, int32_t ability, const char *msgid) {
    const Pack *pack = view_get_pack(view);
    const char *name = pack_text_translate(pack, pack->abilities[ability].name);
    return i18n_format_message(MSG_FROM(msgid, ARG_TEXT("ability", name)));
}

void announcer_update_abilities(View *view) {
    AbilityMask ready = dock_get_ready_abilities(view->defense);
    AbilityMask added = ready & ~view->ready_abilities;
    view->ready_abilities = ready;
    if (!added) return;
    Buffer sentences = {};
    for (int32_t i = 0; i < ABILITIES_MAX; i++)
        if (added >> i & 1)
            buffer_printf(&sentences, "%s ",
                          format_ability_message(view, i, N_("{ability} is ready.")).text);
    set_message(view, &view->ability_announcement, sentences.data, "");
    buffer_free(&sentences);
}

void announcer_reset_abilities(View *view) {
    view->ready_abilities = dock_get_ready_abilities(view->defense);
}

static void announce_hero_level(View *view, const Event *event) {
    const Pack *pack = view_get_pack(view);
    const HeroKind *hero = &pack->heroes[defense_get_setup(view->defense)->hero_number - 1];
    const char *name = pack_text_translate(pack, pack->towers[hero->tower_kind].name);
    announce(view,
             TR("{hero} reached level {level}", ARG_TEXT("hero", name),
                ARG_INT("level", event->hero.level))
                 .text,
             pack_text_translate(pack, hero->levels[event->hero.level - 1].description));
}

static void announce_hero_move(View *view, Point destination) {
    Cell cell = cell_from_point(destination);
    announce(view, TR("Hero sent to {x}, {y}", ARG_INT("x", cell.x), ARG_INT("y", cell.y)).text,
             "");
}

static void announce_defense_event(View *view, const Event *event) {
    switch (event->kind) {
    case EVENT_WAVE_STARTED: announce_wave_start(view, event->wave.round); break;
    case EVENT_WAVE_ENDED: announce_wave_end(view, event->wave.round, event->wave.prize); break;
    case EVENT_WAVE_CALLED_EARLY: announce_early_call(view, event->wave.prize); break;
    case EVENT_TRIGGER_WARNED:
        announce_boss_warning(view, event->enemy_kind, event->trigger.index);
        break;
    case EVENT_ABILITY_CAST:
        announce(view,
                 format_ability_message(view, event->ability.index, N_("{ability} used")).text, "");
        break;
    case EVENT_HERO_MOVED: announce_hero_move(view, event->position); break;
    case EVENT_HERO_LEVELED: announce_hero_level(view, event); break;
    case EVENT_OBSTACLE_CLEARED: announce(view, _("Obstacle cleared"), ""); break;
    case EVENT_ENEMY_LEAKED: announce_leak(view, event->enemy_kind, event->leak.lives_lost); break;
    case EVENT_TOWER_BUILT: announce_tower(view, event->tower_kind, N_("{tower} built")); break;
    case EVENT_TOWER_UPGRADED:
        announce_tower(view, event->tower_kind, N_("{tower} upgraded"));
        break;
    case EVENT_TOWER_SOLD: announce_tower(view, event->tower_kind, N_("{tower} sold")); break;
    case EVENT_SALE_UNDONE: announce_tower(view, event->tower_kind, N_("{tower} restored")); break;
    case EVENT_PURCHASE_UNDONE:
        if (event->tower_kind < 0)
            announce(view, _("Purchase taken back"), "");
        else
            announce_tower(view, event->tower_kind, N_("{tower} taken back"));
        break;
    case EVENT_GAME_WON:
    case EVENT_GAME_LOST: view->banner = (TransientMessage){}; break;
    default: break;
    }
}

static void announce_arcade_event(View *view, const Event *event) {
    static const char *const POWER_UP_NAMES[POWER_UP_COUNT] = {
        NC_("power-up", "Spread shot"), NC_("power-up", "Shield"), NC_("power-up", "Extra life")};
    switch (event->kind) {
    case EVENT_WAVE_STARTED:
        announce(view, format_wave_title(nullptr, event->wave.round).text, "");
        break;
    case EVENT_SHIP_LOST:
        /* TRANSLATORS: The player's ship has been hit. */
        announce(view, _("Hit."),
                 TR("Lives: {lives}", ARG_INT("lives", event->ship.lives_left)).text);
        break;
    case EVENT_POWER_UP_COLLECTED:
        announce(view, i18n_translate(POWER_UP_NAMES[event->pickup.power_up]), "");
        break;
    default: break;
    }
}

void announcer_on_event(View *view, const Event *event) {
    if (view->invaders) announce_arcade_event(view, event);
    if (!view->defense) return;
    tutorial_on_event(view, event);
    announce_defense_event(view, event);
}
