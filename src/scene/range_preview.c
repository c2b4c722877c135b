#include "scene/range_preview.h"

#include "art/palette.h"
#include "base/codec.h"

#include <string.h>

/* A tower or the hero, where it is or where it would be. */
typedef struct {
    int32_t kind, ranks[BRANCH_COUNT];
    Cell cell;
    Color color;
    float fill_alpha;
    bool is_selected;
} Subject;

static const Tower *find_unit_at(const SceneContext *context, OptionalCell optional) {
    if (!optional.present) return nullptr;
    const Hero *hero = scene_context_get_placed_hero(context);
    if (hero && cell_distance_squared(hero->unit.cell, optional.cell) == 0) return &hero->unit;
    return defense_get_tower_at(context->game, optional.cell.x, optional.cell.y);
}

static bool find_ghost_subject(const SceneContext *context, Subject *subject) {
    const SceneOverlays *overlays = &context->frame.overlays;
    if (!scene_context_get_ghost_kind(context)) return false;
    for (int32_t i = overlays->ghost_count - 1; i >= 0; i--) {
        Cell cell = overlays->ghost_cells[i];
        if (!map_contains(context->map, cell.x, cell.y)) continue;
        *subject = (Subject){.kind = overlays->ghost_kind,
                             .cell = cell,
                             .color = overlays->ghost_rejected[i] ? REJECTED_COLOR : COLOR_WHITE,
                             .fill_alpha = 0.2f};
        memcpy(subject->ranks, scene_context_get_ghost_ranks(context), sizeof subject->ranks);
        return true;
    }
    return false;
}

static bool find_subject(const SceneContext *context, Subject *subject) {
    if (find_ghost_subject(context, subject)) return true;
    const SceneOverlays *overlays = &context->frame.overlays;
    const Tower *selected = find_unit_at(context, overlays->selected), *unit = selected;
    if (!unit && !overlays->aim.radius) unit = find_unit_at(context, overlays->hover);
    if (!unit) return false;
    *subject = (Subject){unit->kind,  {unit->ranks[0], unit->ranks[1]}, unit->cell,
                         COLOR_WHITE, selected ? 0.2f : 0.1f,           selected != nullptr};
    return true;
}

static RangeCircle make_circle(Cell cell, Fixed radius, Color color, float fill_alpha) {
    RangeCircle circle = {(float)cell.x, (float)cell.y, fixed_to_float(radius),
                          .color = rgba_from_color(color, fill_alpha)};
    /* An unlimited range tints the whole board, so its fill is fainter. */
    if (radius >= RANGE_WHOLE_MAP) circle.color.a /= 2;
    return circle;
}

/* An attack that cannot hit the ground targets only fliers, which need no line of sight. */
static bool needs_sight(const Map *map, const TowerStats *stats) {
    return map->rules.line_of_sight && stats->values[STAT_HITS_GROUND] &&
           !stats->values[STAT_LOBBED];
}

static bool have_same_area(const Map *map, const TowerStats *a, const TowerStats *b) {
    return a->values[STAT_RANGE] == b->values[STAT_RANGE] &&
           a->values[STAT_MIN_RANGE] == b->values[STAT_MIN_RANGE] &&
           needs_sight(map, a) == needs_sight(map, b);
}

static bool has_aura(const TowerKind *kind, const int32_t *ranks) {
    static const TowerStats NO_ADDENDS = {};
    return kind->stats[ranks[0]][ranks[1]].values[STAT_HASTE] > 0 ||
           memcmp(&kind->aura_stats[ranks[0]][ranks[1]], &NO_ADDENDS, sizeof NO_ADDENDS) != 0;
}

/* Sets the stats that each circle shows, or leaves nullptr for none. `before` has the stats of the
 * subject, and `after` receives those after the hovered upgrade. */
static void select_attacks(const SceneContext *context, const Subject *subject,
                           const ResolvedStats *before, ResolvedStats *after,
                           const TowerStats *attacks[RANGE_CIRCLE_COUNT]) {
    const Map *map = defense_get_map(context->game);
    const TowerStats *first = &before->attacks[ATTACK_MAIN],
                     *second = &before->attacks[ATTACK_SECOND];
    if (first->values[STAT_RATE]) attacks[RANGE_MAIN_ATTACK] = first;
    if (second->values[STAT_RATE] &&
        !(first->values[STAT_RATE] && have_same_area(map, first, second)))
        attacks[RANGE_SECOND_ATTACK] = second;

    const SceneOverlays *overlays = &context->frame.overlays;
    if (!subject->is_selected || !overlays->previews_upgrade) return;
    int32_t ranks[BRANCH_COUNT] = {subject->ranks[0], subject->ranks[1]};
    ranks[overlays->upgrade_branch] = min32(ranks[overlays->upgrade_branch] + 1, RANK_MAX);
    defense_resolve_stats(context->game, subject->kind, ranks, subject->cell, after);
    for (AttackIndex attack = 0; attack < ATTACK_COUNT && !attacks[RANGE_PROPOSED]; attack++) {
        const TowerStats *old = &before->attacks[attack], *upgraded = &after->attacks[attack];
        bool is_new = upgraded->values[STAT_RATE] && !old->values[STAT_RATE];
        bool is_shown = upgraded->values[STAT_RATE] || attack == ATTACK_MAIN;
        if (is_new || (is_shown && !have_same_area(map, old, upgraded)))
            attacks[RANGE_PROPOSED] = upgraded;
    }
}

/* Every attack that needs a line of sight from one cell sees the same cells. */
static void update_sight(RangePreview *preview, const SceneContext *context, Cell origin,
                         const TowerStats *stats) {
    const Map *map = context->map;
    uint32_t inputs[] = {context->layout_version, (uint32_t)origin.x, (uint32_t)origin.y};
    uint64_t key = hash_bytes(inputs, sizeof inputs);
    if (key != preview->sight_key) {
        size_t cell_count = (size_t)map->width * (size_t)map->height;
        bool *visible = NEW(bool, cell_count);
        defense_compute_sight(context->game, stats, origin, visible);
        Rgba *pixels = memory_resize(preview->sight.pixels, cell_count, sizeof *pixels);
        for (size_t i = 0; i < cell_count; i++) pixels[i] = (Rgba){.r = visible[i] ? 255 : 0};
        free(visible);
        preview->sight =
            (TextureImage){pixels, map->width, map->height, draw_list_next_version(context->list)};
        preview->sight_key = key;
    }
    context->list->sight = preview->sight;
}

static void draw_subject(RangePreview *preview, const SceneContext *context,
                         const Subject *subject) {
    RangeCircle *circles = context->list->ranges;
    ResolvedStats stats, upgraded_stats;
    defense_resolve_stats(context->game, subject->kind, subject->ranks, subject->cell, &stats);
    const TowerStats *attacks[RANGE_CIRCLE_COUNT] = {};
    select_attacks(context, subject, &stats, &upgraded_stats, attacks);
    for (int i = 0; i < RANGE_CIRCLE_COUNT; i++) {
        if (!attacks[i]) continue;
        const int32_t *stat = attacks[i]->values;
        circles[i] = make_circle(subject->cell, stat[STAT_RANGE],
                                 i == RANGE_PROPOSED ? COLOR_GOLD : subject->color,
                                 subject->fill_alpha * (i == RANGE_MAIN_ATTACK ? 1 : 0.6f));
        if (!stat[STAT_RATE]) continue;
        circles[i].min_radius = fixed_to_float(stat[STAT_MIN_RANGE]);
        circles[i].uses_sight = needs_sight(defense_get_map(context->game), attacks[i]);
        if (circles[i].uses_sight) update_sight(preview, context, subject->cell, attacks[i]);
    }
    /* An aura reaches as far as the listed range, whatever the height, the sight and other auras.
     */
    const TowerKind *kind = scene_context_get_tower_kind(context, subject->kind);
    Fixed listed_range =
        tower_kind_get_attack(kind, subject->ranks, ATTACK_MAIN)->values[STAT_RANGE];
    if (has_aura(kind, subject->ranks))
        circles[RANGE_AURA] = make_circle(subject->cell, listed_range, COLOR_LIME,
                                          attacks[RANGE_MAIN_ATTACK] ? 0 : subject->fill_alpha);
}

void range_preview_draw(RangePreview *preview, const SceneContext *context) {
    Subject subject;
    if (find_subject(context, &subject)) draw_subject(preview, context, &subject);
    const AimCircle *aim = &context->frame.overlays.aim;
    if (aim->radius)
        context->list->ranges[RANGE_PROPOSED] = make_circle(
            aim->center, aim->radius, aim->is_rejected ? REJECTED_COLOR : COLOR_GOLD, 0.25f);
}

void range_preview_free(RangePreview *preview) {
    free(preview->sight.pixels);
}
