#include "support/check.h"

#include "art/models/builtin_models.h"
#include "base/memory.h"
#include "defense/load/ability_schema.h"
#include "sound/defense_sounds.h"
#include "sound/sound_names.h"
#include "sound/synthesizer.h"

#include <math.h>

/* One animation frame. */
static constexpr int32_t BLOCK_FRAMES = SOUND_RATE_HZ / 60;

/* Connects a Sound to a Synthesizer, as the page does, and measures the output. */
typedef struct {
    Sound *sound;
    Synthesizer synthesizer;
    int32_t frame_count;
    float peak, first, last, largest_jump;
    double sum, energy[2];
} Meter;

static Meter *create_meter(void) {
    Meter *meter = NEW(Meter, 1);
    meter->sound = sound_new();
    synthesizer_init(&meter->synthesizer);
    return meter;
}

static void free_meter(Meter *meter) {
    sound_free(meter->sound);
    free(meter);
}

static void flush_update(Meter *meter) {
    SoundUpdate update;
    if (sound_take_update(meter->sound, &update))
        synthesizer_apply_update(&meter->synthesizer, &update);
}

static void render_blocks(Meter *meter, int32_t block_count) {
    flush_update(meter);
    for (int32_t block = 0; block < block_count; block++) {
        float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
        synthesizer_render(&meter->synthesizer, left, right, BLOCK_FRAMES);
        if (meter->frame_count == 0) meter->first = left[0];
        for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
            meter->peak = fmaxf(meter->peak, fmaxf(fabsf(left[i]), fabsf(right[i])));
            meter->largest_jump = fmaxf(meter->largest_jump, fabsf(left[i] - meter->last));
            meter->sum += left[i];
            meter->energy[0] += left[i] * left[i];
            meter->energy[1] += right[i] * right[i];
            if (left[i] != 0) meter->last = left[i];
        }
        meter->frame_count += BLOCK_FRAMES;
    }
}

static void render_until_silent(Meter *meter) {
    flush_update(meter);
    for (int i = 0; i < 600 && synthesizer_is_busy(&meter->synthesizer); i++)
        render_blocks(meter, 1);
    assert_false(synthesizer_is_busy(&meter->synthesizer));
}

static void play_event(Meter *meter, EventKind kind, const char *name, int32_t total_hp,
                       float pan) {
    TowerKind tower = {.appearance.sound = name};
    EnemyKind enemy = {.appearance.sound = name, .hp = 1, .total_hp = total_hp};
    Pack pack = {.towers = &tower, .enemies = &enemy, .abilities = &(Ability){.effect = name}};
    Event event = {.kind = kind, .hit.splash_radius = kind == EVENT_HIT_LANDED};
    sound_play_defense_event(meter->sound, &pack, &event, pan);
}

static void fire_every_tower(Meter *meter, float pan) {
    for (int32_t i = 0; sound_get_tower_sound_name(i); i++)
        play_event(meter, EVENT_TOWER_FIRED, sound_get_tower_sound_name(i), 1, pan);
}

static void assert_audible_without_clicks(EventKind kind, const char *name) {
    Meter *meter = create_meter();
    play_event(meter, kind, name, 1, 0);
    render_until_silent(meter);
    /* One effect alone stays below the limiter's ceiling of 0.68. */
    if (meter->peak <= 0.01f || meter->peak > 0.6f)
        fail_msg("event %d of %s peaks at %f", kind, name, (double)meter->peak);
    assert_true(fabsf(meter->first) < 1e-4f && fabsf(meter->last) < 1e-4f);
    assert_true(fabs(meter->sum / meter->frame_count) < 1e-5);
    free_meter(meter);
}

TEST(every_effect_is_audible_and_starts_and_ends_at_zero_without_dc_offset) {
    for (int32_t i = 0; sound_get_tower_sound_name(i); i++)
        assert_audible_without_clicks(EVENT_TOWER_FIRED, sound_get_tower_sound_name(i));
    for (int32_t i = 0; sound_get_enemy_sound_name(i); i++)
        assert_audible_without_clicks(EVENT_ENEMY_KILLED, sound_get_enemy_sound_name(i));
    for (int32_t i = 0; sound_get_ability_sound_name(i); i++) {
        assert_audible_without_clicks(EVENT_ABILITY_CAST, sound_get_ability_sound_name(i));
        assert_audible_without_clicks(EVENT_ABILITY_STRUCK, sound_get_ability_sound_name(i));
    }
    for (EventKind kind = 0; kind <= EVENT_GAME_LOST; kind++)
        if (kind != EVENT_ROUTE_CHANGED) assert_audible_without_clicks(kind, "grunt");
    assert_audible_without_clicks(EVENT_TOWER_FIRED, "no such sound");
}

/* Returns what `event` requests, when its tower, enemy and ability have the sound `name`. */
static SoundUpdate get_update(Event event, const char *name, EnemyKind enemy) {
    enemy.appearance.sound = name;
    Pack pack = {.towers = &(TowerKind){.appearance.sound = name},
                 .enemies = &enemy,
                 .abilities = &(Ability){.effect = name}};
    Sound *sound = sound_new();
    sound_play_defense_event(sound, &pack, &event, 0);
    SoundUpdate update;
    assert_true(sound_take_update(sound, &update));
    sound_free(sound);
    return update;
}

static bool are_triggers_equal(const SoundTrigger *a, const SoundTrigger *b) {
    return a->effect == b->effect && a->variation.semitones == b->variation.semitones &&
           a->variation.custom_timbre == b->variation.custom_timbre;
}

/* Returns the first request of `event` for an enemy that is not a boss. */
static SoundTrigger get_trigger(Event event, const char *name) {
    SoundUpdate update = get_update(event, name, (EnemyKind){.total_hp = 1});
    assert_true(update.trigger_count > 0);
    return update.triggers[0];
}

static void assert_names_sound_distinct(EventKind kind, const char *(*get_name)(int32_t)) {
    for (int32_t i = 0; get_name(i); i++)
        for (int32_t j = 0; j < i; j++) {
            SoundTrigger first = get_trigger((Event){.kind = kind}, get_name(i));
            SoundTrigger second = get_trigger((Event){.kind = kind}, get_name(j));
            if (are_triggers_equal(&first, &second))
                fail_msg("%s sounds the same as %s", get_name(i), get_name(j));
        }
}

static const char *get_tower_model_name(int32_t index) {
    return builtin_models_get_name(MODEL_CATEGORY_TOWER, index);
}

TEST(every_name_has_its_own_sound) {
    assert_names_sound_distinct(EVENT_TOWER_FIRED, sound_get_tower_sound_name);
    assert_names_sound_distinct(EVENT_ENEMY_KILLED, sound_get_enemy_sound_name);
    assert_names_sound_distinct(EVENT_ABILITY_CAST, sound_get_ability_sound_name);
    assert_names_sound_distinct(EVENT_ABILITY_STRUCK, sound_get_ability_sound_name);
}

/* A pack's `sound` defaults to its `model`, and an unknown name silently takes the first voice. */
TEST(every_tower_model_that_attacks_has_a_voice_of_its_name) {
    for (int32_t i = 0; get_tower_model_name(i); i++) {
        const char *name = get_tower_model_name(i);
        if (strcmp(name, "rock") == 0 || strcmp(name, "gate") == 0) continue;
        int32_t index = sound_names_find_index(sound_get_tower_sound_name, name);
        assert_string_equal(sound_get_tower_sound_name(index), name);
    }
}

TEST(every_effect_that_an_ability_may_name_has_a_sound) {
    int32_t field_index = 0;
    while (strcmp(schema_get_field(&ABILITY_SCHEMA, field_index).key, "effect") != 0) field_index++;
    SchemaField field = schema_get_field(&ABILITY_SCHEMA, field_index);
    assert_true(field.maximum > 0);
    for (int32_t i = 0; i < field.maximum; i++) {
        int32_t index = sound_names_find_index(sound_get_ability_sound_name, field.choices[i]);
        assert_string_equal(sound_get_ability_sound_name(index), field.choices[i]);
    }
}

TEST(a_second_attack_sounds_different_from_the_first) {
    for (int32_t i = 0; sound_get_tower_sound_name(i); i++) {
        Event event = {.kind = EVENT_TOWER_FIRED};
        SoundTrigger first = get_trigger(event, sound_get_tower_sound_name(i));
        event.shot.attack = ATTACK_SECOND;
        SoundTrigger second = get_trigger(event, sound_get_tower_sound_name(i));
        assert_false(are_triggers_equal(&first, &second));
    }
}

TEST(a_hero_replies_to_an_order_in_its_own_voice) {
    Event event = {.kind = EVENT_HERO_MOVED};
    assert_int_equal(get_update(event, "mortar", (EnemyKind){}).trigger_count, 1);
    assert_int_equal(get_update(event, "drake", (EnemyKind){}).trigger_count, 2);
    assert_ptr_not_equal(get_trigger(event, "drake").effect, get_trigger(event, "ranger").effect);
}

TEST(an_event_without_a_tower_does_not_read_the_towers) {
    Pack pack = {.enemies = &(EnemyKind){}, .abilities = &(Ability){}};
    for (EventKind kind = 0; kind <= EVENT_GAME_LOST; kind++) {
        Sound *sound = sound_new();
        sound_play_defense_event(sound, &pack, &(Event){.kind = kind, .tower_kind = -1}, 0);
        SoundUpdate update;
        assert_true(sound_take_update(sound, &update));
        if (kind == EVENT_TOWER_FIRED) assert_int_equal(update.trigger_count, 0);
        if (kind == EVENT_ABILITY_STRUCK) assert_int_equal(update.trigger_count, 1);
        sound_free(sound);
    }
}

static const SoundEffect *get_boss_action_effect(EnemyActionKind first, EnemyActionKind last) {
    const EnemyTrigger triggers[] = {{}, {.actions = {{first}, {last}}, .action_count = 2}};
    Event event = {.kind = EVENT_TRIGGER_FIRED, .trigger.index = 1};
    return get_update(event, "", (EnemyKind){.boss = true, .triggers = triggers})
        .triggers[0]
        .effect;
}

TEST(each_action_of_a_boss_has_its_own_priority_effect) {
    for (EnemyActionKind kind = 0; kind < ENEMY_ACTION_KIND_COUNT; kind++) {
        const SoundEffect *effect = get_boss_action_effect(kind, kind);
        assert_true(effect->is_priority && effect->layers[0].level > 0);
        for (EnemyActionKind other = 0; other < kind; other++)
            assert_ptr_not_equal(effect, get_boss_action_effect(other, other));
    }
    assert_ptr_equal(get_boss_action_effect(ENEMY_ACTION_SUMMON, ENEMY_ACTION_FORM),
                     get_boss_action_effect(ENEMY_ACTION_FORM, ENEMY_ACTION_FORM));
    assert_false(get_trigger((Event){.kind = EVENT_TRIGGER_FIRED}, "").effect->is_priority);
}

TEST(two_hundred_pops_a_second_under_fire_neither_clip_nor_exceed_the_voice_budget) {
    Meter *meter = create_meter();
    for (int32_t tick = 0; tick < 60; tick++) {
        for (int32_t i = 0; i < 10; i++)
            play_event(meter, EVENT_ENEMY_KILLED, "balloon", 1 + i * i, 1);
        fire_every_tower(meter, 1);
        flush_update(meter);
        assert_in_range(meter->synthesizer.effects.mixer.voice_count, 1,
                        ORDINARY_VOICES_MAX + EFFECT_LAYERS_MAX);
        render_blocks(meter, 3);
    }
    assert_true(meter->peak > 0.2f && meter->peak < 0.69f);
    free_meter(meter);
}

TEST(the_limiter_holds_with_every_voice_at_full_gain) {
    Meter *meter = create_meter();
    Mixer *mixer = &meter->synthesizer.effects.mixer;
    for (int i = 0; i < 2 * VOICES_MAX; i++)
        mixer_play(mixer, &(Note){TIMBRE_SINE, 200, 200, 0, 1, 300, 1, 0});
    assert_int_equal(mixer->voice_count, VOICES_MAX);
    render_until_silent(meter);
    assert_true(meter->peak > 0.6f && meter->peak < 0.681f);
    free_meter(meter);
}

TEST(thousands_of_one_effect_play_a_few_and_leave_voices_for_priority_effects) {
    Meter *meter = create_meter();
    const Mixer *mixer = &meter->synthesizer.effects.mixer;
    for (int i = 0; i < 5000; i++) play_event(meter, EVENT_ENEMY_KILLED, "balloon", 1, 0);
    flush_update(meter);
    assert_int_equal(mixer->voice_count, 4 * 2);
    fire_every_tower(meter, 0);
    flush_update(meter);
    int32_t ordinary_count = mixer->voice_count;
    for (int i = 0; i < 5000; i++) play_event(meter, EVENT_ENEMY_KILLED, "balloon", 1, 0);
    play_event(meter, EVENT_GAME_WON, "", 1, 0);
    flush_update(meter);
    assert_int_equal(mixer->voice_count, ordinary_count + 7 * 2);
    free_meter(meter);
}

TEST(an_update_is_produced_only_after_a_change_and_repeats_every_setting) {
    Sound *sound = sound_new();
    SoundUpdate update;
    sound_set_volume(sound, CHANNEL_MUSIC, 40);
    sound_set_music(sound, "mesa", true);
    assert_true(sound_take_update(sound, &update));
    sound_set_volume(sound, CHANNEL_MUSIC, 40);
    sound_set_music(sound, "mesa", true);
    assert_false(sound_take_update(sound, &update));
    sound_play_cue(sound, CUE_PRESS);
    assert_true(sound_take_update(sound, &update));
    assert_int_equal(update.trigger_count, 1);
    assert_int_equal(update.volume_percents[CHANNEL_MUSIC], 40);
    assert_string_equal(update.theme->name, "mesa");
    assert_true(update.is_intense);
    sound_free(sound);
}

TEST(muting_in_the_middle_of_a_note_fades_without_a_click) {
    Meter *meter = create_meter();
    mixer_play(&meter->synthesizer.effects.mixer,
               &(Note){TIMBRE_SINE, 100, 100, 0, 5, 5000, 0.5f, 0});
    render_blocks(meter, 10);
    sound_set_volume(meter->sound, CHANNEL_EFFECTS, 0);
    render_blocks(meter, 6);
    assert_false(synthesizer_is_busy(&meter->synthesizer));
    assert_true(meter->peak > 0.3f && meter->largest_jump < 0.01f && fabsf(meter->last) < 0.001f);
    free_meter(meter);
}

TEST(a_channel_at_volume_zero_renders_nothing_and_does_not_affect_the_other) {
    for (SoundChannel muted = 0; muted < CHANNEL_COUNT; muted++) {
        Meter *meter = create_meter();
        sound_set_volume(meter->sound, muted, 0);
        sound_set_music(meter->sound, "meadow", true);
        sound_play_cue(meter->sound, CUE_MEDAL);
        render_blocks(meter, 40);
        assert_int_equal(meter->synthesizer.effects.mixer.frame > 0, muted != CHANNEL_EFFECTS);
        assert_int_equal(meter->synthesizer.music.mixer.frame > 0, muted != CHANNEL_MUSIC);
        assert_true(meter->peak > 0.02f);
        free_meter(meter);
    }
}

TEST(an_effect_is_panned_to_its_side_of_the_screen) {
    Meter *meter = create_meter();
    play_event(meter, EVENT_TOWER_FIRED, "mortar", 1, -1);
    render_until_silent(meter);
    assert_true(meter->energy[0] > 4 * meter->energy[1]);
    free_meter(meter);
}

TEST(every_theme_is_quiet_is_louder_when_intense_and_stops_on_request) {
    for (int32_t i = 0; music_theme_get(i); i++) {
        Meter *meters[2];
        for (int is_intense = 0; is_intense < 2; is_intense++) {
            Meter *meter = meters[is_intense] = create_meter();
            sound_set_music(meter->sound, music_theme_get(i)->name, is_intense);
            render_blocks(meter, 200);
            assert_true(meter->peak > 0.05f && meter->peak < 0.301f);
        }
        assert_true(meters[1]->energy[0] > meters[0]->energy[0]);
        sound_set_music(meters[0]->sound, nullptr, false);
        if (i == 0) render_until_silent(meters[0]);
        free_meter(meters[0]);
        free_meter(meters[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_is_audible_and_starts_and_ends_at_zero_without_dc_offset),
        cmocka_unit_test(every_name_has_its_own_sound),
        cmocka_unit_test(every_tower_model_that_attacks_has_a_voice_of_its_name),
        cmocka_unit_test(every_effect_that_an_ability_may_name_has_a_sound),
        cmocka_unit_test(a_second_attack_sounds_different_from_the_first),
        cmocka_unit_test(a_hero_replies_to_an_order_in_its_own_voice),
        cmocka_unit_test(an_event_without_a_tower_does_not_read_the_towers),
        cmocka_unit_test(each_action_of_a_boss_has_its_own_priority_effect),
        cmocka_unit_test(
            two_hundred_pops_a_second_under_fire_neither_clip_nor_exceed_the_voice_budget),
        cmocka_unit_test(the_limiter_holds_with_every_voice_at_full_gain),
        cmocka_unit_test(thousands_of_one_effect_play_a_few_and_leave_voices_for_priority_effects),
        cmocka_unit_test(an_update_is_produced_only_after_a_change_and_repeats_every_setting),
        cmocka_unit_test(muting_in_the_middle_of_a_note_fades_without_a_click),
        cmocka_unit_test(a_channel_at_volume_zero_renders_nothing_and_does_not_affect_the_other),
        cmocka_unit_test(an_effect_is_panned_to_its_side_of_the_screen),
        cmocka_unit_test(every_theme_is_quiet_is_louder_when_intense_and_stops_on_request),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
