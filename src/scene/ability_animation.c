#include "scene/ability_animation.h"

#include "base/integer_math.h"
#include "scene/animation_math.h"
#include "scene/lightning.h"
#include "scene/particles.h"

/* The radius for which AnimationLayer.count is given, in cells. */
constexpr float REFERENCE_RADIUS = 2;

/* A larger zone has up to this many times the sprites. */
constexpr float COUNT_FACTOR_MAX = 5;

/* The sprites of a strike start within this fraction of their lifetime. */
constexpr float STAGGER_FRACTION = 0.35f;

/* How far behind its head the tail of a line is, as a fraction of the lifetime. */
constexpr float LINE_SPAN = 0.22f;

/* This many sprites of an explosion form one cloud. */
constexpr int32_t EXPLOSION_SPRITE_COUNT = 6;

/* One sprite of a layer. */
typedef struct {
    const SceneContext *context;
    const AbilityAnimation *animation;
    const AnimationLayer *layer;
    int32_t index, count;
    uint32_t seed; /* Changes each time that it repeats. */
    float t;       /* Its age, as a fraction of its lifetime. */
} Element;

static float get_random(const Element *element, uint32_t stream) {
    return hash_to_unit_float(element->index, element->seed * 8 + stream);
}

static bool is_scattered(LayerMotion motion) {
    return motion <= LAYER_MOTION_RAY;
}

/* Returns the radius of the zone, or of the map if that is smaller. */
static float get_visible_radius(const SceneContext *context, const AbilityAnimation *animation) {
    return float_min(animation->radius,
                     hypotf((float)context->map->width, (float)context->map->height));
}

/* Returns a point on the ground, uniformly distributed over the zone or the map that it covers. */
static Vec3 get_scattered_point(const Element *element) {
    const AbilityAnimation *animation = element->animation;
    const Map *map = element->context->map;
    float u = get_random(element, 0), v = get_random(element, 1);
    Vec3 point = ability_animation_covers_map(map, animation->radius)
                     ? (Vec3){u * (float)map->width - 0.5f, 0, v * (float)map->height - 0.5f}
                     : vec3_add_scaled(animation->center, vec3_from_yaw_turns(u),
                                       sqrtf(v) * animation->radius * 0.92f);
    point.y = diorama_sample_height(element->context->diorama, point.x, point.z);
    return point;
}

/* Over a whole map, sprites drift along an arc and not around one center. */
static Vec3 get_swirl_position(const Element *element, float t) {
    const AbilityAnimation *animation = element->animation;
    Vec3 point = get_scattered_point(element), center = animation->center;
    float height = 0.2f + element->layer->height * get_random(element, 2);
    if (ability_animation_covers_map(element->context->map, animation->radius)) {
        Vec3 direction = vec3_normalize((Vec3){point.x - center.x + 1e-3f, 0, point.z - center.z});
        return vec3_add_y(vec3_add_scaled(point, direction, (t - 0.5f) * 7), height);
    }
    Vec3 offset = quat_rotate_vector(quat_from_yaw(t * 1.8f), vec3_sub(point, center));
    return vec3_add_y(vec3_add(center, offset), height);
}

static bool is_explosion(const AnimationLayer *layer) {
    return layer->color == 0;
}

static Vec3 get_explosion_position(const Element *element, float t) {
    Element first = *element;
    first.index -= first.index % EXPLOSION_SPRITE_COUNT;
    Vec3 direction = vec3_add_y(vec3_from_yaw_turns((float)element->index / EXPLOSION_SPRITE_COUNT),
                                get_random(element, 2) * 1.5f);
    Vec3 position = vec3_add_scaled(get_scattered_point(&first), direction,
                                    element->layer->size * 0.85f * ease_out_cubic(t));
    return vec3_add_y(position, 0.15f + element->layer->height * t * t);
}

static Vec3 get_position(const Element *element, float t) {
    const AbilityAnimation *animation = element->animation;
    if (is_explosion(element->layer)) return get_explosion_position(element, t);
    float height = element->layer->height;
    Vec3 above_center = vec3_add_y(animation->center, height);
    Vec3 outward = vec3_from_yaw_turns(((float)element->index + get_random(element, 0) * 0.5f) /
                                       (float)element->count);
    switch (element->layer->motion) {
    case LAYER_MOTION_FALL: {
        Vec3 slant = vec3_add_scaled((Vec3){0, 1, 0}, element->context->camera->right, -0.35f);
        return vec3_add_scaled(get_scattered_point(element), slant, height * (1 - t));
    }
    case LAYER_MOTION_RISE:
    case LAYER_MOTION_BLAST: return vec3_add_y(get_scattered_point(element), 0.15f + height * t);
    case LAYER_MOTION_SWIRL: return get_swirl_position(element, t);
    case LAYER_MOTION_STAIN:
    case LAYER_MOTION_BOLT:
    case LAYER_MOTION_RAY: return vec3_add_y(get_scattered_point(element), 0.04f);
    case LAYER_MOTION_OUTWARD:
        return vec3_add_scaled(above_center, outward,
                               get_visible_radius(element->context, animation) * t * (2 - t));
    case LAYER_MOTION_INWARD: return vec3_add_scaled(above_center, outward, 1.5f * (1 - t));
    case LAYER_MOTION_LAUNCH: return vec3_add_y(animation->center, height * t * (2 - t));
    case LAYER_MOTION_TRACER:
    case LAYER_MOTION_TARGET: return animation->target;
    default: return vec3_add_y(above_center, 0.05f);
    }
}

static Vec3 get_line_tail(const Element *element) {
    LayerMotion motion = element->layer->motion;
    if (motion == LAYER_MOTION_RAY || motion == LAYER_MOTION_TRACER)
        return vec3_add_y(element->animation->center, element->layer->height);
    return get_position(element, float_max(element->t - LINE_SPAN, 0));
}

static float get_radius(const Element *element) {
    float t = element->t, size = element->layer->size;
    float zone_radius = get_visible_radius(element->context, element->animation);
    if (is_scattered(element->layer->motion)) size *= 0.75f + 0.5f * get_random(element, 3);
    if (is_explosion(element->layer)) size *= 1 - t * t * t;
    switch (element->layer->motion) {
    case LAYER_MOTION_RISE: return size * sqrtf(float_max(sin_turns(t / 2), 0)) * (1 - t * 0.3f);
    case LAYER_MOTION_BLAST:
    case LAYER_MOTION_TARGET: return size * float_lerp(0.35f, 1, ease_out_cubic(t));
    case LAYER_MOTION_WAVE: return zone_radius * 1.04f * t * (2 - t);
    case LAYER_MOTION_FLOOR: return zone_radius * size;
    case LAYER_MOTION_HOVER: return size * (1 + 0.1f * sin_turns(t));
    case LAYER_MOTION_TRACER: return size * (1 - t * 0.8f);
    default: return size;
    }
}

static float get_alpha(const Element *element) {
    float t = element->t, alpha = element->layer->alpha * element->animation->alpha;
    switch (element->layer->motion) {
    case LAYER_MOTION_FALL:
    case LAYER_MOTION_INWARD: return alpha * float_min(t * 4, 1);
    case LAYER_MOTION_LAUNCH: return alpha;
    case LAYER_MOTION_SWIRL:
    case LAYER_MOTION_RAY: return alpha * float_min(sin_turns(t / 2) * 1.5f, 1);
    case LAYER_MOTION_FLOOR:
    case LAYER_MOTION_HOVER:
        if (element->animation->phase != ABILITY_PHASE_STRIKE) return alpha;
        return alpha * (1 - t);
    default: return alpha * (1 - t * t * t);
    }
}

static void style_sprite(Sprite *sprite, const Element *element) {
    float t = element->t;
    switch (sprite->shape) {
    case SPRITE_LINE:
        sprite->alignment = SPRITE_ALIGN_SEGMENT;
        sprite->tail = get_line_tail(element);
        sprite->parameter = element->layer->motion == LAYER_MOTION_TRACER ? 0 : 200;
        sprite->additivity = element->layer->motion == LAYER_MOTION_FALL ? 10 : 60;
        break;
    case SPRITE_GLOW: sprite->additivity = 170; break;
    case SPRITE_FLAME: sprite->additivity = 40; break;
    case SPRITE_RING:
        sprite->parameter = unorm8_from_float(float_min(0.7f / sprite->radius, 0.4f));
        break;
    case SPRITE_BUBBLE: sprite->parameter = 255; break;
    case SPRITE_STARBURST:
        sprite->parameter = unorm8_from_float(t * 1.3f - 0.1f);
        sprite->angle = get_random(element, 4) * TAU;
        break;
    case SPRITE_SHRED:
        sprite->parameter = unorm8_from_float(0.3f + 0.7f * fabsf(sin_turns(t * 2)));
        [[fallthrough]];
    case SPRITE_STAR:
    case SPRITE_SNOWFLAKE:
    case SPRITE_GEAR: sprite->angle = (t + (float)element->index / 8) * TAU; break;
    default: break;
    }
}

/* Returns the number of sprites that it added, which is at most LIGHTNING_SEGMENTS_MAX. */
static int32_t draw_element(const Element *element) {
    const AnimationLayer *layer = element->layer;
    DrawList *list = element->context->list;
    Vec3 position = get_position(element, element->t);
    float radius = get_radius(element), alpha = get_alpha(element);
    if (radius < 0.01f) return 0;
    if (layer->motion == LAYER_MOTION_BOLT) {
        Vec3 start =
            vec3_add_y(vec3_lerp(position, element->animation->center, 0.5f), layer->height);
        uint32_t seed =
            element->seed + (uint32_t)element->index * 9 + (uint32_t)(element->t * 2) * 3;
        return lightning_draw(list,
                              (LightningBolt){start, position, radius, layer->color, alpha, seed});
    }
    Color color = is_explosion(layer)
                      ? particles_get_fireball_color(element->t + get_random(element, 5) * 0.25f)
                      : layer->color;
    bool is_decal = layer->motion == LAYER_MOTION_STAIN || layer->motion == LAYER_MOTION_WAVE ||
                    layer->motion == LAYER_MOTION_FLOOR;
    style_sprite(is_decal ? draw_list_add_decal(list, layer->shape, position, radius, color, alpha)
                          : draw_list_add_sprite(list, SPRITE_LAYER_AIR, layer->shape, position,
                                                 radius, color, alpha),
                 element);
    return 1;
}

static int32_t get_element_count(const SceneContext *context, const AbilityAnimation *animation,
                                 const AnimationLayer *layer) {
    if (layer->motion >= LAYER_MOTION_TRACER && !animation->has_target) return 0;
    /* A pattern on the ground would hang in the sky around the island. */
    if (layer->motion == LAYER_MOTION_FLOOR &&
        ability_animation_covers_map(context->map, animation->radius))
        return 0;
    if (layer->motion >= LAYER_MOTION_WAVE) return layer->count;
    float factor = layer->motion == LAYER_MOTION_INWARD
                       ? 1
                       : float_clamp(animation->radius / REFERENCE_RADIUS, 0.5f, COUNT_FACTOR_MAX);
    return (int32_t)ceilf((float)layer->count * factor * animation->density);
}

/* Sets the age and the seed of `element`, and returns whether it is visible. */
static bool update_element_time(Element *element, uint32_t layer_seed) {
    const AbilityAnimation *animation = element->animation;
    const AnimationLayer *layer = element->layer;
    float offset = (float)element->index / (float)element->count;
    float cycles = animation->seconds / layer->seconds;
    if (animation->phase == ABILITY_PHASE_STRIKE) {
        bool is_staggered = is_scattered(layer->motion) || layer->motion >= LAYER_MOTION_WAVE;
        element->t = cycles - (is_staggered ? offset * STAGGER_FRACTION : 0);
        element->seed = layer_seed;
        return element->t >= 0 && element->t < 1;
    }
    cycles = element->context->frame.reduced_motion ? offset + 0.5f : cycles + offset;
    element->t = float_fract(cycles);
    element->seed = layer_seed + (uint32_t)cycles * 31;
    return true;
}

int32_t ability_animation_draw(const SceneContext *context, const AbilityAnimation *animation,
                               int32_t sprite_limit) {
    const AnimationLayer *layers = animation->style->phases[animation->phase];
    int32_t sprite_count = 0;
    for (int32_t i = 0; i < ANIMATION_LAYERS_MAX && layers[i].motion; i++) {
        Element element = {context, animation, &layers[i],
                           .count = get_element_count(context, animation, &layers[i])};
        int32_t max_cost = layers[i].motion == LAYER_MOTION_BOLT ? LIGHTNING_SEGMENTS_MAX : 1;
        for (; element.index < element.count && sprite_count + max_cost <= sprite_limit;
             element.index++)
            if (update_element_time(&element, animation->seed * 7 + (uint32_t)i))
                sprite_count += draw_element(&element);
    }
    return sprite_count;
}
