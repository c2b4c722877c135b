#include "ui/arcade_panels.h"

#include "scene/arcade/arcade_scene.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

/* More lives than this are shown as one ship and a number. */
static constexpr int32_t SHIP_ICONS_MAX = 6;
static constexpr int32_t SVG_UNITS_PER_PIXEL = 4;

static void write_hull(Buffer *out, ArcadePalette palette, Hull hull, const char *classes) {
    Polygon outline;
    hull_get_outline(hull, 0, &outline);
    Text color = text_format("#%06x", (unsigned)arcade_palette_get_hull_color(palette, hull));
    html_append(out, "<svg class='hull %s' viewBox='-120 -100 240 200' color=%s aria-hidden=true>",
                classes, color.text);
    html_append(out, "<polygon points='");
    for (int32_t i = 0; i < outline.count; i++)
        html_append(out, "%d,%d ", fixed_round(outline.points[i].x * SVG_UNITS_PER_PIXEL),
                    fixed_round(outline.points[i].y * SVG_UNITS_PER_PIXEL));
    html_append(out, "'/></svg>");
}

static ArcadePalette get_palette(const View *view) {
    return (ArcadePalette)view->settings.values[SETTING_ARCADE_PALETTE];
}

void arcade_panel_write_mascot(Buffer *out) {
    write_hull(out, ARCADE_PALETTE_NEON, HULL_CRAB, "portrait");
}

void arcade_panel_write_palette_choice(Buffer *out, const View *view) {
    const char *labels[ARCADE_PALETTE_COUNT] = {C_("palette", "Neon"), C_("palette", "Phosphor"),
                                                C_("palette", "Ember"), C_("palette", "Glacier")};
    ui_write_setting_buttons(out, view, SETTING_ARCADE_PALETTE, _("Colours of Invaders"), labels);
}

/* `name` selects the CSS class, and so the position. */
static void begin_readout(Buffer *out, const char *name, const char *label, int64_t amount) {
    html_append(out, "<div class='readout readout-%s' role=img aria-label='%s'><small>%s</small>",
                name, ui_format_counter_label(label, amount).text, label);
}

static void write_readout(Buffer *out, const char *name, const char *label, int64_t amount) {
    begin_readout(out, name, label, amount);
    ui_write_digits(out, amount);
    html_append(out, "</div>");
}

static void write_lives(Buffer *out, const View *view) {
    int32_t lives = view->invaders->status.lives;
    begin_readout(out, "lives", _("Lives"), lives);
    html_append(out, "<span class=ships>");
    for (int32_t i = 0; i < (lives > SHIP_ICONS_MAX ? 1 : lives); i++)
        write_hull(out, get_palette(view), HULL_SHIP, "");
    if (lives > SHIP_ICONS_MAX || lives == 0) ui_write_digits(out, lives);
    html_append(out, "</span></div>");
}

static void write_points_table(Buffer *out, const View *view) {
    static const char *const NAMES[HULL_SAUCER + 1] = {NC_("alien", "squid"), NC_("alien", "crab"),
                                                       NC_("alien", "humanoid"),
                                                       NC_("alien", "saucer")};
    /* TRANSLATORS: Spoken name of the table of what each alien scores. */
    html_append(out, "<ul class=points aria-label='%s'>", _("Points"));
    for (Hull hull = 0; hull <= HULL_SAUCER; hull++) {
        html_append(out, "<li>");
        write_hull(out, get_palette(view), hull, "");
        html_append(out, "<span class=visually-hidden>%s</span>", i18n_translate(NAMES[hull]));
        if (hull == HULL_SAUCER)
            /* TRANSLATORS: Stands for the saucer's variable number of points. */
            html_append(out, "%s</li>", _("Bonus"));
        else
            html_append(out, "%d</li>", ALIEN_POINTS[hull]);
    }
    html_append(out, "</ul>");
}

/* `second_key` may be nullptr. */
static void write_hint(Buffer *out, const char *key, const char *second_key, const char *label) {
    html_append(out, "<p><b class=keycap>%s</b>", key);
    if (second_key) html_append(out, "<b class=keycap>%s</b>", second_key);
    html_append(out, "%s</p>", label);
}

static void write_control_hints(Buffer *out, const View *view) {
    const char *move = C_("ship control", "Move"), *fire = C_("ship control", "Fire");
    html_append(out, "<div class='hints %s'>", view->invaders->shots_fired > 0 ? "dimmed" : "");
    if (view->device == DEVICE_TOUCH) {
        html_append_icon(out, ICON("move-horizontal"));
        html_append(out, "<p>%s</p><p>%s</p>", _("Drag to steer"), _("Touch to fire"));
    } else if (view->device == DEVICE_GAMEPAD) {
        write_hint(out, C_("gamepad", "Stick"), nullptr, move);
        write_hint(out, C_("gamepad", "A"), nullptr, fire);
        write_hint(out, C_("gamepad", "B"), nullptr, _("Pause"));
    } else {
        write_hint(out, format_key_name(view_get_bound_key(view, BINDING_SHIP_LEFT)).text,
                   format_key_name(view_get_bound_key(view, BINDING_SHIP_RIGHT)).text, move);
        write_hint(out, format_key_name(view_get_bound_key(view, BINDING_SHIP_FIRE)).text, nullptr,
                   fire);
        write_hint(out, format_key_name(view_get_bound_key(view, BINDING_PAUSE)).text, nullptr,
                   _("Pause"));
    }
    html_append(out, "</div>");
}

uint64_t arcade_panel_hash_inputs(const View *view) {
    if (!view->invaders) return 0;
    const GameStatus *status = &view->invaders->status;
    const int64_t inputs[] = {
        status->score,    status->lives, status->round,    view->invaders->shots_fired > 0,
        view->best_score, view->device,  get_palette(view)};
    return hash_bytes(inputs, sizeof inputs) ^
           hash_bytes(view->settings.keys, sizeof view->settings.keys) ^
           hash_bytes(&view->keyboard_layout, sizeof view->keyboard_layout);
}

void arcade_panel_write_hud(Buffer *out, const View *view) {
    if (!view->invaders) return;
    const GameStatus *status = &view->invaders->status;
    int64_t best_score = view->best_score > status->score ? view->best_score : status->score;
    write_readout(out, "score", _("Score"), status->score);
    write_readout(out, "best", C_("high score", "Best"), best_score);
    write_readout(out, "round", pack_text_get_label(nullptr, PACK_TERM_WAVE).text, status->round);
    write_lives(out, view);
    write_points_table(out, view);
    write_control_hints(out, view);
}

void arcade_panel_write_results(Buffer *out, const View *view) {
    const Invaders *game = view->invaders;
    if (view->own_result_index == 0 && game->status.score > 0)
        html_append(out, "<p class=award>%s</p>", _("New high score!"));
    html_append(out, "<p class=note>%s · %s</p><dl class='stats large'>", _("Invaders"),
                ui_get_difficulty_label(game->setup.difficulty));
    ui_write_stat(out, _("Score"), locale_format_compact(game->status.score).text);
    ui_write_stat(out, pack_text_get_label(nullptr, PACK_TERM_WAVE).text,
                  locale_format_compact(game->status.round).text);
    ui_write_stat(out, pack_text_get_label(nullptr, PACK_TERM_ENEMIES).text,
                  locale_format_compact(game->kills).text);
    /* TRANSLATORS: The number of shots that the player fired. */
    ui_write_stat(out, _("Shots"), locale_format_compact(game->shots_fired).text);
    html_append(out, "</dl>");
}
