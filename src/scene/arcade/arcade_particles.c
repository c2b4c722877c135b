#include "scene/arcade/arcade_particles.h"

#include "base/i18n.h"
#include "scene/animation_math.h"
#include "scene/arcade/vector_font.h"

constexpr float SHIP_EXPLOSION_SCALE = 2.2f;

/* Where and when particles are emitted. */
typedef struct {
    ArcadeParticles *particles;
    double time;
    Vec2 position;
} ArcadeEmitter;

void arcade_particles_clear(ArcadeParticles *particles) {
    for (int32_t i = 0; i < ARCADE_PARTICLES_MAX; i++) particles->items[i].lifetime = 0;
}

static ArcadeParticle *emit(const ArcadeEmitter *emitter, ArcadeParticleKind kind,
                            int32_t color_index, float lifetime) {
    ArcadeParticles *particles = emitter->particles;
    ArcadeParticle *particle = &particles->items[particles->next_index];
    particles->next_index = (particles->next_index + 1) % ARCADE_PARTICLES_MAX;
    *particle = (ArcadeParticle){kind, color_index, emitter->time, lifetime, emitter->position};
    return particle;
}

static float randomize(const ArcadeEmitter *emitter, float value) {
    return value * random_next_float(&emitter->particles->random, 0.5f, 1.3f);
}

/* Emits each edge of `outline`, moving away from its center. */
static void emit_debris(const ArcadeEmitter *emitter, const Polygon *outline, int32_t color_index,
                        float scale) {
    for (int32_t i = 0; i < outline->count; i++) {
        Vec2 start = vec2_from_point(outline->points[i]);
        Vec2 end = vec2_from_point(outline->points[(i + 1) % outline->count]);
        Vec2 center = {(start.x + end.x) / 2, (start.y + end.y) / 2};
        ArcadeParticle *edge =
            emit(emitter, ARCADE_PARTICLE_DEBRIS, color_index, randomize(emitter, 0.7f * scale));
        float expansion = 3 + 22 / (1 + fabsf(center.x) + fabsf(center.y));
        edge->origin = vec2_add_scaled(emitter->position, center, 1);
        edge->displacement =
            vec2_add_scaled((Vec2){}, center, randomize(emitter, expansion * scale));
        edge->debris.half_edge = vec2_add_scaled(start, center, -1);
        edge->debris.spin = random_next_float(&emitter->particles->random, -7, 7);
    }
}

static void emit_burst(const ArcadeEmitter *emitter, int32_t color_index, float scale) {
    emit(emitter, ARCADE_PARTICLE_FLASH, color_index, 0.25f * scale)->radius = 100 * scale;
    emit(emitter, ARCADE_PARTICLE_FLASH, ARCADE_COLOR_WHITE, 0.16f * scale)->radius = 50 * scale;
    emit(emitter, ARCADE_PARTICLE_RING, color_index, 0.4f * scale)->radius = 46 * scale;
    for (int i = 0; i < (int)(12 * scale); i++) {
        float angle = random_next_float(&emitter->particles->random, 0, TAU);
        float distance = randomize(emitter, 85 * scale);
        ArcadeParticle *streak =
            emit(emitter, ARCADE_PARTICLE_STREAK, i % 3 ? color_index : ARCADE_COLOR_WHITE,
                 randomize(emitter, 0.5f * scale));
        streak->displacement = (Vec2){distance * cosf(angle), distance * sinf(angle)};
    }
}

static void emit_explosion(const ArcadeEmitter *emitter, Hull hull, float scale) {
    Polygon outline;
    hull_get_outline(hull, POSE_MAX / 2, &outline);
    emit_debris(emitter, &outline, (int32_t)hull, scale);
    emit_burst(emitter, (int32_t)hull, scale);
}

/* Emits a rising label `height` above the emitter, kept inside the field. */
static ArcadeParticle *emit_label(const ArcadeEmitter *emitter, ArcadeParticleKind kind,
                                  int32_t color_index, float height) {
    ArcadeParticle *label = emit(emitter, kind, color_index, 1);
    label->origin.x = float_clamp(label->origin.x, 50, FIELD_WIDTH - 50);
    label->origin.y = float_max(label->origin.y - height, 36);
    label->displacement.y = -22;
    return label;
}

static void emit_broken_facet(const ArcadeEmitter *emitter, bool points_up) {
    Polygon outline;
    facet_get_outline(points_up, &outline);
    outline.count = 2; /* Dozens of facets can break at once, so one edge of each is enough. */
    emit_debris(emitter, &outline, ARCADE_COLOR_BARRIER, 0.8f);
    emit(emitter, ARCADE_PARTICLE_FLASH, ARCADE_COLOR_BARRIER, 0.25f)->radius = 26;
}

static void emit_pickup(const ArcadeEmitter *emitter, PowerUp power_up) {
    int32_t color_index = ARCADE_COLOR_POWER_UP + (int32_t)power_up;
    emit_burst(emitter, color_index, 1);
    emit_label(emitter, ARCADE_PARTICLE_POWER_UP_LABEL, color_index, 30)->power_up = power_up;
}

void arcade_particles_handle_event(ArcadeParticles *particles, const ArcadeClock *clock,
                                   const Event *event) {
    ArcadeEmitter emitter = {particles, arcade_clock_get_tick_time(clock, event->tick),
                             vec2_from_point(event->position)};
    switch (event->kind) {
    case EVENT_ALIEN_KILLED:
        emit_explosion(&emitter, (Hull)event->enemy_kind,
                       event->enemy_kind == HULL_SAUCER ? 1.7f : 1);
        emit_label(&emitter, ARCADE_PARTICLE_POINTS_LABEL, ARCADE_COLOR_WHITE, 0)->points =
            event->award.points;
        break;
    case EVENT_FACET_BROKEN: emit_broken_facet(&emitter, event->facet.points_up); break;
    case EVENT_POWER_UP_COLLECTED: emit_pickup(&emitter, (PowerUp)event->pickup.power_up); break;
    case EVENT_SHIELD_BROKEN:
        emit_burst(&emitter, ARCADE_COLOR_POWER_UP + POWER_UP_SHIELD, 1.5f);
        break;
    case EVENT_SHIP_LOST: emit_explosion(&emitter, HULL_SHIP, SHIP_EXPLOSION_SCALE); break;
    case EVENT_GAME_LOST:
        /* Unless the last ship exploded in this tick, the aliens have landed. */
        if (clock->ship_lost_time != emitter.time)
            emit_explosion(&emitter, HULL_SHIP, SHIP_EXPLOSION_SCALE);
        break;
    default: break;
    }
}

static Text format_label(const ArcadeParticle *label) {
    static const char *const POWER_UP_LABELS[POWER_UP_COUNT] = {
        /* TRANSLATORS: A power-up in Invaders. Only A to Z, digits, + and - can be drawn. */
        [POWER_UP_SPREAD] = N_("SPREAD"),
        /* TRANSLATORS: A power-up in Invaders. Only A to Z, digits, + and - can be drawn. */
        [POWER_UP_SHIELD] = N_("SHIELD"),
        /* TRANSLATORS: An extra life in Invaders. Only A to Z, digits, + and - can be drawn. */
        [POWER_UP_LIFE] = N_("1UP"),
    };
    if (label->kind == ARCADE_PARTICLE_POINTS_LABEL) return text_format("%d", label->points);
    const char *english = POWER_UP_LABELS[label->power_up], *translated = i18n_translate(english);
    return text_from_string(vector_font_can_draw(translated) ? translated : english);
}

/* `t` is the particle's age as a fraction of its lifetime. */
static void draw_particle(const ArcadeContext *context, const ArcadeParticle *particle, float t) {
    float remaining = 1 - t, travel = ease_out_cubic(t) / (context->reduced_motion ? 5.0f : 1.0f);
    VectorPen pen =
        arcade_context_make_pen(context, particle->color_index,
                                vec2_add_scaled(particle->origin, particle->displacement, travel));
    pen.alpha = float_min(1, 1.6f * remaining);
    Vec2 center = {};
    switch (particle->kind) {
    case ARCADE_PARTICLE_DEBRIS: {
        float angle = particle->debris.spin * travel, cosine = cosf(angle), sine = sinf(angle);
        Vec2 edge = particle->debris.half_edge;
        Vec2 end = {edge.x * cosine - edge.y * sine, edge.x * sine + edge.y * cosine};
        pen.origin.y += 16 * t * travel;
        vector_pen_draw_line(&pen, vec2_add_scaled(center, end, -1), end);
        break;
    }
    case ARCADE_PARTICLE_STREAK:
        pen.core_radius *= 0.8f;
        vector_pen_draw_tapered_line(
            &pen, vec2_add_scaled(center, particle->displacement, -0.4f * remaining * travel),
            center);
        break;
    case ARCADE_PARTICLE_RING:
        pen.alpha = 0.7f * remaining * remaining;
        pen.core_radius *= 0.7f;
        vector_pen_draw_arc(&pen, particle->radius * travel, 1);
        break;
    case ARCADE_PARTICLE_FLASH:
        vector_pen_draw_glow(&pen, center, particle->radius,
                             context->reduced_motion ? remaining / 4 : remaining);
        break;
    case ARCADE_PARTICLE_POINTS_LABEL:
    case ARCADE_PARTICLE_POWER_UP_LABEL:
        pen.scale.x = pen.scale.y = 2 * context->line_scale;
        pen.core_radius *= 0.8f;
        pen.halo_radius = 4;
        pen.alpha *= float_min(1, t * 6);
        vector_font_draw_text(&pen, format_label(particle).text);
        break;
    }
}

void arcade_particles_draw(const ArcadeParticles *particles, const ArcadeContext *context) {
    for (int32_t i = 0; i < ARCADE_PARTICLES_MAX; i++) {
        const ArcadeParticle *particle = &particles->items[i];
        float age = float_max(0, arcade_clock_get_age(context->clock, particle->start_time));
        if (age < particle->lifetime) draw_particle(context, particle, age / particle->lifetime);
    }
}
