#include "invaders/collisions.h"

constexpr int32_t CAPSULE_SPEED = 130;
constexpr int32_t ALIENS_PER_CAPSULE = 16; /* On average. */
constexpr int32_t DIVER_POINTS_FACTOR = 2;

/* A bolt can hit only aliens within this many pixels of its tip. */
constexpr int32_t BROAD_PHASE_DISTANCE = HULL_MAX_EXTENT + 20;

static const int32_t SAUCER_POINTS[] = {150, 200, 300, 500};

/* Returns whether a barrier absorbed the bolt or bomb. */
static bool collide_with_barriers(Invaders *game, const Projectile *projectile) {
    Point tail = point_subtract(projectile->position, invaders_get_projectile_vector(projectile));
    return barriers_absorb_shot(&game->barriers, tail, projectile->position, game->events);
}

/* Sweeps the tip in the target's frame of reference, so that neither can tunnel through the other.
 */
static bool hits_hull(const Projectile *projectile, Hull hull, int32_t pose, Point position,
                      Point velocity) {
    Polygon outline;
    hull_get_outline(hull, pose, &outline);
    Point tip = point_subtract(projectile->position, position);
    Point previous_tip = point_add(point_subtract(tip, projectile->velocity), velocity);
    Point tail = point_subtract(tip, invaders_get_projectile_vector(projectile));
    return polygon_intersects_segment(&outline, previous_tip, tip) ||
           polygon_intersects_segment(&outline, tail, tip);
}

static bool overlaps_ship(const Ship *ship, Hull hull, int32_t pose, Point position) {
    Point ship_position = ship_get_position(ship);
    if (!point_is_within(position, ship_position, 2 * HULL_MAX_EXTENT, 2 * HULL_MAX_EXTENT))
        return false;
    Polygon ship_outline, outline;
    hull_get_outline(HULL_SHIP, 0, &ship_outline);
    hull_get_outline(hull, pose, &outline);
    return polygon_intersects_polygon(&ship_outline, &outline,
                                      point_subtract(position, ship_position));
}

static void award_kill(Invaders *game, int32_t id, Hull hull, Point position, int32_t points) {
    static const PowerUp DROPS[] = {POWER_UP_SPREAD, POWER_UP_SPREAD, POWER_UP_SPREAD,
                                    POWER_UP_SPREAD, POWER_UP_SHIELD, POWER_UP_SHIELD,
                                    POWER_UP_SHIELD, POWER_UP_LIFE};
    game->status.score = amount_add(game->status.score, points);
    game->kills = min32(game->kills + 1, TICK_MAX);
    EMIT_EVENT(game->events, EVENT_ALIEN_KILLED, .enemy_id = id, .enemy_kind = (int32_t)hull,
               .position = position, .award.points = points);
    if (hull != HULL_SAUCER && random_next_below(&game->random, ALIENS_PER_CAPSULE) != 0) return;
    PowerUp power_up = DROPS[random_next_below(&game->random, COUNT_OF(DROPS))];
    position.x = playfield_clamp_x(position.x);
    projectile_list_add(&game->capsules,
                        (Projectile){position, {0, PER_TICK(CAPSULE_SPEED)}, power_up});
}

static void kill_alien(Invaders *game, const Alien *alien) {
    formation_remove_alien(&game->formation, alien);
    award_kill(game, alien->id, alien->hull, alien->position,
               ALIEN_POINTS[alien->hull] * (alien->diving ? DIVER_POINTS_FACTOR : 1));
}

/* Resolves the collisions of a projectile that has moved, and returns whether to remove it. */
typedef bool CollisionHandler(Invaders *game, const Projectile *projectile);

static bool collide_bolt(Invaders *game, const Projectile *bolt) {
    if (collide_with_barriers(game, bolt)) return true;
    const Formation *formation = &game->formation;
    Alien alien;
    for (int32_t cursor = 0; formation_next_alien(formation, &game->rules, &cursor, &alien);) {
        if (!point_is_within(bolt->position, alien.position, BROAD_PHASE_DISTANCE,
                             BROAD_PHASE_DISTANCE) ||
            !hits_hull(bolt, alien.hull, formation_get_pose(formation, alien.row), alien.position,
                       alien.velocity))
            continue;
        kill_alien(game, &alien);
        return true;
    }
    Saucer saucer = game->saucer;
    if (!saucer.velocity.x || !hits_hull(bolt, HULL_SAUCER, 0, saucer.position, saucer.velocity))
        return bolt->position.y < 0;
    game->saucer = (Saucer){};
    int32_t points = SAUCER_POINTS[random_next_below(&game->random, COUNT_OF(SAUCER_POINTS))];
    award_kill(game, SAUCER_ID, HULL_SAUCER, saucer.position, points);
    return true;
}

static bool collide_bomb(Invaders *game, const Projectile *bomb) {
    if (collide_with_barriers(game, bomb)) return true;
    Ship *ship = &game->ship;
    if (ship->invulnerable_ticks > 0 ||
        bomb->position.y < fixed_from_int(SHIP_Y - HULL_MAX_EXTENT) ||
        !hits_hull(bomb, HULL_SHIP, 0, ship_get_position(ship), (Point){ship->velocity, 0}))
        return false;
    ship_apply_hit(ship, &game->status.lives, game->events);
    return true;
}

static bool collide_capsule(Invaders *game, const Projectile *capsule) {
    if (!overlaps_ship(&game->ship, HULL_CAPSULE, 0, capsule->position)) return false;
    ship_apply_power_up(&game->ship, capsule->power_up, &game->status.lives, game->events);
    return true;
}

static void move_projectiles(Invaders *game, ProjectileList *list, CollisionHandler *collide) {
    int32_t kept_count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        Projectile projectile = list->items[i];
        projectile.position = point_add(projectile.position, projectile.velocity);
        if (playfield_contains(projectile.position) && !collide(game, &projectile))
            list->items[kept_count++] = projectile;
    }
    list->count = kept_count;
}

static void collide_aliens(Invaders *game) {
    const Formation *formation = &game->formation;
    Alien alien;
    for (int32_t cursor = 0; formation_next_alien(formation, &game->rules, &cursor, &alien);) {
        if (alien.position.y < fixed_from_int(FIELD_HEIGHT * 2 / 3)) continue;
        int32_t pose = formation_get_pose(formation, alien.row);
        barriers_erode(&game->barriers, alien.hull, pose, alien.position, game->events);
        if (!alien.diving || game->ship.invulnerable_ticks > 0 ||
            !overlaps_ship(&game->ship, alien.hull, pose, alien.position))
            continue;
        kill_alien(game, &alien);
        ship_apply_hit(&game->ship, &game->status.lives, game->events);
    }
}

void collisions_update(Invaders *game) {
    move_projectiles(game, &game->capsules, collide_capsule);
    move_projectiles(game, &game->bolts, collide_bolt);
    move_projectiles(game, &game->bombs, collide_bomb);
    collide_aliens(game);
}
