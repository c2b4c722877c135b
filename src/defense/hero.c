#include "defense/hero.h"

void hero_init(Defense *game) {
    const HeroKind *kind = hero_get_kind(game);
    if (!kind) return;
    game->hero = (Hero){
        .unit = tower_make(game->pack, HERO_TOWER_ID, kind->tower_kind, (Cell){}),
        .level = 1,
    };
}

bool hero_is_on_cell(const Defense *game, Cell cell) {
    return game->hero.is_placed && game->hero.unit.cell.x == cell.x &&
           game->hero.unit.cell.y == cell.y;
}

Rejection hero_validate_move(const Defense *game, Cell cell) {
    if (!hero_get_kind(game)) return REJECTION_NO_HERO;
    if (!map_contains(game->map, cell.x, cell.y)) return REJECTION_OFF_BOARD;
    const Tile *tile = map_get_tile(game->map, cell.x, cell.y);
    if (tile->terrain != TERRAIN_GROUND && tile->terrain != TERRAIN_MUD && !tile->road)
        return REJECTION_HERO_CANNOT_STAND;
    return tower_list_find_at(&game->towers, cell) ? REJECTION_OCCUPIED : REJECTION_NONE;
}

static void update_velocity(Defense *game) {
    Hero *hero = &game->hero;
    hero->velocity = (Point){};
    if (!hero->is_walking) return;
    /* Rounding loses less than one unit on each axis, so a step of this length still advances. */
    constexpr Fixed STEP_MIN = 4;
    Fixed step = max32(hero_get_kind(game)->speed / DEFENSE_TICKS_PER_SECOND, STEP_MIN);
    Point goal = cell_get_center(hero->unit.cell);
    Point next =
        point_move_toward(hero->position, goal, step, point_distance(hero->position, goal));
    hero->velocity = point_subtract(next, hero->position);
}

static bool is_at_destination(const Hero *hero) {
    return point_distance_squared(hero->position, cell_get_center(hero->unit.cell)) == 0;
}

void hero_restore_derived_state(Defense *game) {
    Hero *hero = &game->hero;
    if (!hero->is_placed) return;
    hero->is_walking = !is_at_destination(hero);
    update_velocity(game);
    tower_list_add_hero(&game->towers, &hero->unit, !hero->is_walking);
}

static void emit_hero_event(Defense *game, EventKind kind) {
    const Hero *hero = &game->hero;
    EMIT_EVENT(game->events.buffer, kind, .tower_id = HERO_TOWER_ID, .tower_kind = hero->unit.kind,
               .origin = hero->position,
               .position =
                   kind == EVENT_HERO_MOVED ? cell_get_center(hero->unit.cell) : hero->position,
               .hero.level = hero->level);
}

void hero_move(Defense *game, Cell cell) {
    Hero *hero = &game->hero;
    tower_list_remove_hero(&game->towers);
    hero->unit.cell = cell;
    if (!hero->is_placed || game->status.phase != PHASE_RUNNING)
        hero->position = cell_get_center(cell);
    hero->is_placed = true;
    hero_restore_derived_state(game);
    emit_hero_event(game, EVENT_HERO_MOVED);
}

void hero_finish_walk(Defense *game) {
    if (!game->hero.is_walking) return;
    tower_list_remove_hero(&game->towers);
    game->hero.position = cell_get_center(game->hero.unit.cell);
    hero_restore_derived_state(game);
}

void hero_walk(Defense *game) {
    Hero *hero = &game->hero;
    if (!hero->is_walking) return;
    hero->position = point_add(hero->position, hero->velocity);
    tower_reset_spin_up(&hero->unit);
    if (is_at_destination(hero))
        hero_finish_walk(game);
    else
        update_velocity(game);
}

void hero_add_experience(Defense *game, int64_t kill_count, bool is_own) {
    const HeroKind *kind = hero_get_kind(game);
    int64_t gain = kill_count * (is_own ? EXPERIENCE_PER_OWN_KILL : EXPERIENCE_PER_OTHER_KILL);
    game->hero.experience =
        clamp32(game->hero.experience + gain, 0, kind->levels[kind->level_count - 1].experience);
}

int32_t hero_get_level(const HeroKind *kind, int32_t experience) {
    int32_t level = 1;
    while (level < kind->level_count && experience >= kind->levels[level].experience) level++;
    return level;
}

void hero_update_level(Defense *game) {
    Hero *hero = &game->hero;
    if (!hero->is_placed) return;
    int32_t level = hero_get_level(hero_get_kind(game), hero->experience);
    if (level == hero->level) return;
    tower_list_remove_hero(&game->towers);
    hero->level = level;
    hero_level_to_ranks(level, hero->unit.ranks);
    hero_restore_derived_state(game);
    emit_hero_event(game, EVENT_HERO_LEVELED);
}
