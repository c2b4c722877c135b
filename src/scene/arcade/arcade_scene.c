#include "scene/arcade/arcade_scene.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "scene/animation_math.h"
#include "scene/arcade/arcade_entities.h"
#include "scene/arcade/arcade_particles.h"
#include "scene/arcade/vector_font.h"

/* The background's scroll wraps, because shaders receive it as a float. */
constexpr double SCROLL_PERIOD_SECONDS = 16000;

/* How many extra seconds the stars scroll for each second of full warp. */
constexpr float WARP_SCROLL_RATE = 45;

struct ArcadeScene {
    const Invaders *game;
    DrawList list;
    VectorList vectors;
    ArcadeClock clock;
    ArcadeParticles particles;
    double warp_scroll_seconds;
    float ship_x; /* Where the ship is drawn. */
};

ArcadeScene *arcade_scene_new(void) {
    ArcadeScene *scene = NEW(ArcadeScene, 1);
    scene->list.vectors = &scene->vectors;
    return scene;
}

void arcade_scene_free(ArcadeScene *scene) {
    if (!scene) return;
    free(scene->vectors.items);
    free(scene);
}

void arcade_scene_show_game(ArcadeScene *scene, const Invaders *game) {
    scene->game = game;
    scene->ship_x = fixed_to_float(game->ship.x);
    arcade_particles_clear(&scene->particles);
    arcade_clock_reset(&scene->clock, &game->status);
}

void arcade_scene_handle_event(ArcadeScene *scene, const Event *event) {
    arcade_particles_handle_event(&scene->particles, &scene->clock, event);
    arcade_clock_handle_event(&scene->clock, event);
}

bool arcade_scene_is_in_transition(const ArcadeScene *scene) {
    return arcade_clock_is_in_transition(&scene->clock, &scene->game->status);
}

ScreenRect arcade_scene_fit_field(ScreenRect area) {
    float scale = float_max(float_min(area.width / FIELD_WIDTH, area.height / FIELD_HEIGHT), 0.01f);
    float width = scale * FIELD_WIDTH, height = scale * FIELD_HEIGHT;
    return (ScreenRect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                        width, height};
}

/* The ship is not extrapolated like the other entities, or it would jump back whenever a key is
 * released. It follows its simulated position at its own speed, which is smooth at any frame rate.
 */
static void move_ship(ArcadeScene *scene, float seconds) {
    float offset = fixed_to_float(scene->game->ship.x) - scene->ship_x;
    float max_step = 1.05f * SHIP_SPEED * seconds;
    if (scene->clock.transition == ARCADE_TRANSITION_ROUND_START)
        max_step = fabsf(offset) * float_min(1, 7 * seconds);
    else if (fabsf(offset) > max_step + 2.0f * SHIP_SPEED / INVADERS_TICKS_PER_SECOND)
        max_step = fabsf(offset);
    scene->ship_x += float_clamp(offset, -max_step, max_step);
}

/* Maps the field to `field` on the canvas, with a shake and a flash after the loss of the ship. */
static void update_view(ArcadeScene *scene, const ArcadeFrame *frame, ScreenRect field) {
    const ArcadeClock *clock = &scene->clock;
    float scale = field.width / FIELD_WIDTH;
    float age = arcade_clock_get_age(clock, clock->ship_lost_time);
    float shake = frame->reduced_motion ? 0 : fade_out(age, 0.5f);
    field.x += shake * 9 * scale * sinf(TAU * arcade_clock_get_phase(clock, 0.09));
    field.y += shake * 7 * scale * sinf(TAU * arcade_clock_get_phase(clock, 0.07));
    VectorList *list = &scene->vectors;
    list->clip_scale = (Vec2){2 * scale / frame->width, -2 * scale / frame->height};
    list->clip_offset = (Vec2){2 * field.x / frame->width - 1, 1 - 2 * field.y / frame->height};
    list->flash = shake * shake / 2;
}

/* The stars accelerate and slow down again during the start of a round. */
static void update_background(ArcadeScene *scene, const ArcadeFrame *frame) {
    const ArcadeClock *clock = &scene->clock;
    float t = arcade_clock_get_age(clock, clock->round_start_time) / ARCADE_ROUND_START_SECONDS;
    float sine = frame->reduced_motion ? 0 : sinf(TAU / 2 * float_clamp(t, 0, 1));
    scene->warp_scroll_seconds += WARP_SCROLL_RATE * sine * sine * frame->elapsed_seconds;
    double scroll = fmod(clock->now + scene->warp_scroll_seconds, SCROLL_PERIOD_SECONDS);
    VectorList *list = &scene->vectors;
    list->scroll = frame->reduced_motion ? 0 : (float)scroll;
    list->warp = sine * sine;
    list->glow_intensity = frame->high_contrast ? 0.15f : 1;
    list->colors = arcade_palette_get_colors(frame->palette)->space;
}

static Text format_round_title(int32_t round) {
    /* TRANSLATORS: Shown as a round of Invaders starts. Only A to Z, digits, + and - can be drawn.
     */
    Text title = TR("ROUND {round}", ARG_INT("round", round));
    return vector_font_can_draw(title.text) ? title : text_format("ROUND %d", round);
}

static void draw_round_title(const ArcadeContext *context) {
    float age = arcade_clock_get_age(context->clock, context->clock->round_start_time);
    VectorPen pen = arcade_context_make_pen(context, HULL_SHIP, (Vec2){FIELD_WIDTH / 2.0f, 375});
    pen.alpha = float_clamp(float_min(age * 5, (1.9f - age) * 2.5f), 0, 1);
    if (pen.alpha == 0) return;
    pen.scale = (Vec2){7 + (context->reduced_motion ? 0 : age / 2), 7};
    pen.core_radius *= 1.7f;
    pen.halo_radius = 18;
    vector_font_draw_text(&pen, format_round_title(context->game->status.round).text);
}

const DrawList *arcade_scene_draw_frame(ArcadeScene *scene, const ArcadeFrame *frame) {
    ScreenRect field = arcade_scene_fit_field(frame->area);
    arcade_clock_advance(&scene->clock, &scene->game->status, frame->elapsed_seconds,
                         frame->tick_fraction);
    move_ship(scene, frame->elapsed_seconds);
    update_view(scene, frame, field);
    update_background(scene, frame);

    float small_screen_scale = float_max(1, 0.6f / (field.width / FIELD_WIDTH));
    ArcadeContext context = {.game = scene->game,
                             .clock = &scene->clock,
                             .colors = arcade_palette_get_colors(frame->palette),
                             .list = &scene->vectors,
                             .line_scale = small_screen_scale * (frame->high_contrast ? 1.4f : 1),
                             .reduced_motion = frame->reduced_motion};
    scene->vectors.count = 0;
    arcade_entities_draw(&context, scene->ship_x);
    arcade_particles_draw(&scene->particles, &context);
    draw_round_title(&context);
    return &scene->list;
}
