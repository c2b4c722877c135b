#include "scene/ability_views.h"

#include "art/palette.h"
#include "base/integer_math.h"
#include "scene/animation_math.h"

/* Only the newest zones are drawn. */
constexpr int32_t DRAWN_ZONES_MAX = 64;

/* The minimum time between the animations of the strikes of one zone. */
constexpr float STRIKE_INTERVAL_SECONDS = 0.35f;

constexpr float ZONE_FADE_SECONDS = 0.4f;

/* About what one animation takes at full density. With a smaller share it thins out. */
constexpr float FULL_DENSITY_SPRITE_COUNT = 130;

bool ability_views_add_strike(AbilityViews *views, const AbilityAnimation *animation) {
    if (views->strike_count == STRIKE_VIEWS_MAX) return false;
    for (int32_t i = 0; i < views->strike_count; i++) {
        const AbilityAnimation *strike = &views->strikes[i];
        if (strike->style == animation->style &&
            strike->seconds - animation->seconds < STRIKE_INTERVAL_SECONDS &&
            vec3_length(vec3_sub(strike->center, animation->center)) < 0.5f)
            return false;
    }
    views->strikes[views->strike_count++] = *animation;
    return true;
}

void ability_views_advance(AbilityViews *views, float seconds) {
    int32_t live_count = 0;
    for (int32_t i = 0; i < views->strike_count; i++) {
        views->strikes[i].seconds += seconds;
        if (views->strikes[i].seconds < STRIKE_SECONDS_MAX)
            views->strikes[live_count++] = views->strikes[i];
    }
    views->strike_count = live_count;
}

/* `progress` runs from 0 to 1 over the delay, in which a disc grows to fill the dashed outline. */
static void draw_zone_outline(const SceneContext *context, const AbilityAnimation *zone,
                              float progress) {
    if (ability_animation_covers_map(context->map, zone->radius)) return;
    Vec3 center = vec3_add_y(zone->center, 0.04f);
    Color color = zone->style->color;
    bool is_delayed = zone->phase == ABILITY_PHASE_DELAY;
    draw_list_add_decal(context->list, SPRITE_DISC, center,
                        zone->radius * float_max(progress, 0.05f), color,
                        is_delayed ? 0.45f : 0.3f * zone->alpha);
    draw_list_add_circle(context->list, SPRITE_LAYER_OVERLAY,
                         (CircleOutline){center, zone->radius, 0.1f, color_shade(color, 1.25f),
                                         0.4f + 0.55f * zone->alpha, is_delayed});
}

/* Draws the outline of `zone`, and returns its animation. */
static AbilityAnimation prepare_zone(const SceneContext *context, const Zone *zone) {
    const Ability *ability = &defense_get_pack(context->game)->abilities[zone->ability];
    float ticks = (float)zone->age_ticks + context->frame.tick_fraction;
    AbilityAnimation animation = {
        .style = ability_style_find(ability->effect),
        .phase =
            zone->age_ticks < ability->delay_ticks ? ABILITY_PHASE_DELAY : ABILITY_PHASE_ACTIVE,
        .center = scene_context_get_ground_position(context, zone->center),
        .radius = fixed_to_float(ability->radius),
        .seconds = ticks / DEFENSE_TICKS_PER_SECOND,
        .alpha = 1,
        .seed =
            (uint32_t)(zone->center.x / FIXED_ONE * BOARD_SIDE_MAX + zone->center.y / FIXED_ONE)};
    if (animation.phase == ABILITY_PHASE_DELAY) {
        draw_zone_outline(context, &animation, ticks / (float)ability->delay_ticks);
        return animation;
    }
    animation.seconds -= (float)ability->delay_ticks / DEFENSE_TICKS_PER_SECOND;
    float remaining = (float)ability->duration_ticks / DEFENSE_TICKS_PER_SECOND - animation.seconds;
    animation.alpha = float_clamp(remaining / ZONE_FADE_SECONDS, 0, 1);
    draw_zone_outline(context, &animation, 1);
    return animation;
}

void ability_views_draw(AbilityViews *views, const SceneContext *context, int32_t sprite_budget) {
    int32_t zone_count;
    const Zone *zones = defense_get_zones(context->game, &zone_count);
    int32_t drawn_zone_count = min32(zone_count, DRAWN_ZONES_MAX);
    /* The density does not depend on the strikes, or a zone would change whenever one starts. */
    float share = (float)sprite_budget / 2 / (float)max32(drawn_zone_count, 1);
    float density = float_clamp(share / FULL_DENSITY_SPRITE_COUNT, 0.1f, 1);
    views->sprite_count = 0;
    for (int32_t i = zone_count - drawn_zone_count; i < zone_count; i++) {
        AbilityAnimation animation = prepare_zone(context, &zones[i]);
        animation.density = density;
        views->sprite_count += ability_animation_draw(context, &animation,
                                                      sprite_budget * 2 / 3 - views->sprite_count);
    }
    for (int32_t i = views->strike_count - 1; i >= 0; i--) {
        AbilityAnimation *strike = &views->strikes[i];
        if (strike->density == 0) strike->density = density;
        views->sprite_count +=
            ability_animation_draw(context, strike, sprite_budget - views->sprite_count);
    }
}
