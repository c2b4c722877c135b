#include "scene/arcade/arcade_entities.h"

#include "art/palette.h"
#include "base/float_math.h"

constexpr float HULL_FILL_ALPHA = 0.2f;
constexpr float DETAIL_HALO_RADIUS = 4;

// clang-format off
/* The right half of the eyes and other details, which all lie inside the outline. */
static const int8_t HULL_DETAILS[HULL_CAPSULE][32] = {
    [HULL_SQUID] = {7, -3, 2, 0, 6, 2, 7, -3, VECTOR_PATH_MOVE, 0, -12, 4, -8, VECTOR_PATH_END},
    [HULL_CRAB] = {2, -1, 8, -2, 6, 2, 2, -1, VECTOR_PATH_MOVE, 0, 6, 3, 5, VECTOR_PATH_END},
    [HULL_HUMANOID] = {7, -11, 2, -8, 5, -6, 7, -11, VECTOR_PATH_MOVE, 0, 7, 2, 4, VECTOR_PATH_END},
    [HULL_SAUCER] = {0, -3, 12, -4, VECTOR_PATH_MOVE, 0, 6, 14, 6, 28, 3, VECTOR_PATH_END},
    [HULL_SHIP] = {0, -8, 2, 0, 0, 3, VECTOR_PATH_MOVE, 6, 0, 6, 9, VECTOR_PATH_END},
};

static const int8_t POWER_UP_ICONS[POWER_UP_COUNT][20] = {
    [POWER_UP_SPREAD] = {0, 7, 0, -8, VECTOR_PATH_MOVE, 3, 6, 7, -4, VECTOR_PATH_END},
    [POWER_UP_SHIELD] = {0, -7, 6, -5, 5, 3, 0, 8, VECTOR_PATH_END},
    [POWER_UP_LIFE] = {0, -3, 4, -6, 7, -2, 0, 7, VECTOR_PATH_END},
};
// clang-format on

/* Returns the default pen at `position`, extrapolated to the time of the frame. */
static VectorPen make_moving_pen(const ArcadeContext *context, int32_t color_index, Point position,
                                 Point velocity) {
    Vec2 origin = vec2_add_scaled(vec2_from_point(position), vec2_from_point(velocity),
                                  context->clock->tick_fraction);
    return arcade_context_make_pen(context, color_index, origin);
}

/* Returns 1 at `time`, falling linearly to 0 after `duration`. */
static float get_decay(const ArcadeContext *context, double time, float duration) {
    return float_max(0, 1 - arcade_clock_get_age(context->clock, time) / duration);
}

/* Returns a sine wave, or 0 under reduced motion. */
static float get_oscillation(const ArcadeContext *context, double period_seconds) {
    if (context->reduced_motion) return 0;
    return sinf(TAU * arcade_clock_get_phase(context->clock, period_seconds));
}

static void draw_hull(const VectorPen *pen, Hull hull, int32_t pose, float fill_alpha) {
    Polygon outline;
    hull_get_outline(hull, pose, &outline);
    vector_pen_draw_glow(pen, (Vec2){}, 58, 0.3f);
    vector_pen_fill_polygon(pen, &outline, fill_alpha);
    vector_pen_draw_polygon(pen, &outline);
    if (hull == HULL_CAPSULE) return;
    VectorPen detail_pen = *pen;
    detail_pen.color = color_mix(pen->color, 0xFFFFFF, 0.4f);
    detail_pen.core_radius *= 0.75f;
    detail_pen.halo_radius = DETAIL_HALO_RADIUS;
    vector_pen_draw_mirrored_path(&detail_pen, HULL_DETAILS[hull]);
}

/* Draws a fading line of `length` times `velocity` behind `head`. */
static void draw_trail(const VectorPen *pen, Vec2 head, Vec2 velocity, float length) {
    vector_pen_draw_tapered_line(pen, vec2_add_scaled(head, velocity, -length), head);
}

static void draw_alien(const ArcadeContext *context, const Alien *alien, float beat_pulse) {
    VectorPen pen =
        make_moving_pen(context, (int32_t)alien->hull, alien->position, alien->velocity);
    float delay = 0.35f + 0.035f * (float)(alien->column + alien->row);
    float entrance = arcade_clock_get_entrance_progress(context->clock, delay);
    pen.alpha = entrance;
    if (!context->reduced_motion) {
        pen.origin.y -= 130 * (1 - entrance);
        pen.scale = (Vec2){entrance, 4 - 3 * entrance};
    }
    pen.halo_radius += 2 * beat_pulse;
    draw_hull(&pen, alien->hull, invaders_get_pose(context->game, alien->row),
              HULL_FILL_ALPHA + 0.08f * beat_pulse);
    if (!alien->diving) return;
    pen.alpha = 0.6f;
    for (int side = -1; side <= 1; side++)
        draw_trail(&pen, (Vec2){(float)side * 14, -22}, vec2_from_point(alien->velocity),
                   side ? 12 : 20);
}

static void draw_aliens(const ArcadeContext *context) {
    float beat_pulse =
        context->reduced_motion ? 0 : get_decay(context, context->clock->beat_time, 0.25f);
    Alien alien;
    for (int32_t cursor = 0; invaders_next_alien(context->game, &cursor, &alien);)
        draw_alien(context, &alien, beat_pulse);
}

static void draw_saucer(const ArcadeContext *context) {
    const Saucer *saucer = &context->game->saucer;
    if (!saucer->velocity.x) return;
    VectorPen pen = make_moving_pen(context, HULL_SAUCER, saucer->position, saucer->velocity);
    draw_hull(&pen, HULL_SAUCER, 0, HULL_FILL_ALPHA);
    pen.alpha = 0.5f;
    draw_trail(&pen, (Vec2){saucer->velocity.x > 0 ? -32 : 32, 3},
               vec2_from_point(saucer->velocity), 30);
    /* Four lights rotate around the rim. */
    pen = arcade_context_make_pen(context, ARCADE_COLOR_WHITE, pen.origin);
    float phase = context->reduced_motion ? 0.5f : arcade_clock_get_phase(context->clock, 0.3);
    for (int i = 0; i < 4; i++) {
        float angle = TAU / 8 * ((float)i + phase), x = 19 * cosf(angle);
        pen.alpha = sinf(angle);
        vector_pen_draw_line(&pen, (Vec2){x, 1.5f}, (Vec2){x + 1.5f, 1.5f});
    }
}

/* Only edges without a neighbor are stroked, so the outline of a barrier follows its damage. */
static void draw_facet(const ArcadeContext *context, Facet facet) {
    bool points_up = facet_points_up(facet);
    int32_t step = points_up ? 1 : -1;
    const Facet neighbors[3] = {{facet.barrier, facet.row, facet.column + step},
                                {facet.barrier, facet.row + step, facet.column},
                                {facet.barrier, facet.row, facet.column - step}};
    Polygon outline;
    facet_get_outline(points_up, &outline);
    VectorPen pen = arcade_context_make_pen(context, ARCADE_COLOR_BARRIER,
                                            vec2_from_point(facet_get_center(facet)));
    pen.alpha =
        arcade_clock_get_entrance_progress(context->clock, 0.1f * (float)(FACET_ROWS - facet.row));
    int32_t shade = (facet.column * 7 + facet.row * 3 + facet.barrier) % 5 + 4 - facet.row;
    vector_pen_fill_polygon(&pen, &outline, (points_up ? 0.17f : 0.08f) + 0.022f * (float)shade);
    for (int edge = 0; edge < 3; edge++)
        if (!barriers_has_facet(&context->game->barriers, neighbors[edge]))
            vector_pen_draw_line(&pen, vec2_from_point(outline.points[edge]),
                                 vec2_from_point(outline.points[(edge + 1) % 3]));
}

/* Draws the dashed line at which the aliens land, which fades in as the formation nears it. */
static void draw_landing_line(const ArcadeContext *context) {
    Alien front = {};
    for (int32_t cursor = 0; invaders_next_alien(context->game, &cursor, &front);)
        if (!front.diving) break;
    VectorPen pen = arcade_context_make_pen(context, HULL_SQUID, (Vec2){0, LANDING_Y});
    pen.alpha =
        (fixed_to_float(front.position.y) - 340) / 240 * (1 + get_oscillation(context, 0.7) / 4);
    if (front.diving || pen.alpha <= 0) return;
    for (int x = 5; x < FIELD_WIDTH; x += 20)
        vector_pen_draw_line(&pen, (Vec2){(float)x, 0}, (Vec2){(float)x + 10, 0});
}

/* Shows the remaining time of each power-up: a bar under the ship, and an arc around it. */
static void draw_power_up_timers(const ArcadeContext *context, Vec2 center) {
    const Ship *ship = &context->game->ship;
    if (ship->spread_ticks > 0) {
        VectorPen pen =
            arcade_context_make_pen(context, ARCADE_COLOR_POWER_UP + POWER_UP_SPREAD, center);
        float half_width = 22 * (float)ship->spread_ticks / POWER_UP_TICKS;
        vector_pen_draw_line(&pen, (Vec2){-half_width, 34}, (Vec2){half_width, 34});
    }
    if (ship->shield_ticks > 0) {
        VectorPen pen =
            arcade_context_make_pen(context, ARCADE_COLOR_POWER_UP + POWER_UP_SHIELD, center);
        pen.alpha = 0.3f;
        vector_pen_draw_glow(&pen, (Vec2){}, 70, 1.5f);
        vector_pen_draw_arc(&pen, 28, 1);
        pen.alpha = 1;
        vector_pen_draw_arc(&pen, 28, (float)ship->shield_ticks / POWER_UP_TICKS);
    }
}

static void draw_ship(const ArcadeContext *context, float x) {
    const Invaders *game = context->game;
    const ArcadeClock *clock = context->clock;
    if (clock->transition == ARCADE_TRANSITION_SHIP_LOST || game->status.lives == 0) return;
    VectorPen pen = arcade_context_make_pen(context, HULL_SHIP, (Vec2){x, SHIP_Y});
    /* For photosensitive players, the blink only dims the ship, and is slower than 3 Hz. */
    int32_t blink_ticks = game->ship.invulnerable_ticks;
    if (clock->transition == ARCADE_TRANSITION_NONE && blink_ticks > 0 &&
        (blink_ticks - 1) % 22 < 11)
        pen.alpha = 0.3f;
    draw_hull(&pen, HULL_SHIP, 0, HULL_FILL_ALPHA + 0.06f);
    vector_pen_draw_glow(&pen, (Vec2){0, -20}, 34,
                         get_decay(context, clock->ship_fired_time, 0.1f));

    pen.color = context->colors->entities[ARCADE_COLOR_BOMB];
    pen.core_radius *= 2;
    Vec2 thrust = {fixed_to_float(invaders_get_ship_velocity(game)) / 14, -1};
    for (int side = -1; side <= 1; side += 2) {
        float flicker = 3 * (float)side * get_oscillation(context, 0.11);
        draw_trail(&pen, (Vec2){(float)side * 5, 17}, thrust,
                   13 + 30 * context->list->warp + flicker);
    }
    draw_power_up_timers(context, pen.origin);
}

/* Draws the part that bolts and bombs share, and returns the pen for the trail. */
static VectorPen draw_projectile(const ArcadeContext *context, const Projectile *projectile,
                                 int32_t color_index) {
    VectorPen pen =
        make_moving_pen(context, color_index, projectile->position, projectile->velocity);
    Vec2 tip = {}, body = vec2_from_point(invaders_get_projectile_vector(projectile));
    vector_pen_draw_glow(&pen, vec2_add_scaled(tip, body, -0.4f), 30, 0.55f);
    pen.core_radius *= 1.6f;
    vector_pen_draw_line(&pen, vec2_add_scaled(tip, body, -1), tip);
    pen.alpha = 0.55f;
    return pen;
}

static void draw_bolt(const ArcadeContext *context, const Projectile *bolt) {
    VectorPen pen = draw_projectile(context, bolt, HULL_SHIP);
    draw_trail(&pen, (Vec2){}, vec2_from_point(invaders_get_projectile_vector(bolt)), 3.2f);
}

/* The trail of a bomb zigzags, so that it differs from a bolt in shape as well as color. */
static void draw_bomb(const ArcadeContext *context, const Projectile *bomb) {
    VectorPen pen = draw_projectile(context, bomb, ARCADE_COLOR_BOMB);
    pen.core_radius /= 2;
    Vec2 start =
        vec2_add_scaled((Vec2){}, vec2_from_point(invaders_get_projectile_vector(bomb)), -1);
    for (int i = 1; i <= 4; i++) {
        Vec2 end = {(i + fixed_floor(bomb->position.y) / 16) % 2 ? 3.5f : -3.5f, start.y - 5};
        vector_pen_draw_line(&pen, start, end);
        start = end;
        pen.alpha -= 0.11f;
    }
}

static void draw_capsule(const ArcadeContext *context, const Projectile *capsule) {
    VectorPen pen = make_moving_pen(context, ARCADE_COLOR_POWER_UP + (int32_t)capsule->power_up,
                                    capsule->position, capsule->velocity);
    draw_hull(&pen, HULL_CAPSULE, 0, 0.3f + 0.1f * get_oscillation(context, 0.6));
    pen.color = context->colors->entities[ARCADE_COLOR_WHITE];
    pen.halo_radius = DETAIL_HALO_RADIUS;
    vector_pen_draw_mirrored_path(&pen, POWER_UP_ICONS[capsule->power_up]);
}

void arcade_entities_draw(const ArcadeContext *context, float ship_x) {
    const Invaders *game = context->game;
    draw_landing_line(context);
    for (Facet facet = {}; barriers_next_facet(&game->barriers, &facet); facet.column++)
        draw_facet(context, facet);
    draw_aliens(context);
    draw_saucer(context);
    for (int32_t i = 0; i < game->capsules.count; i++)
        draw_capsule(context, &game->capsules.items[i]);
    for (int32_t i = 0; i < game->bombs.count; i++) draw_bomb(context, &game->bombs.items[i]);
    for (int32_t i = 0; i < game->bolts.count; i++) draw_bolt(context, &game->bolts.items[i]);
    draw_ship(context, ship_x);
}
