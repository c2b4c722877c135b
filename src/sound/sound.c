#include "sound/sound.h"

#include "base/integer_math.h"
#include "base/memory.h"

/* The most plays of one effect that fit in the synthesizer's queueing delay. */
static constexpr int32_t TRIGGERS_PER_EFFECT_MAX = 4;

/* The rest of an update is reserved for priority effects. */
static constexpr int32_t ORDINARY_TRIGGERS_MAX = 32;

/* Bounds the work that a horde causes in one frame. */
static constexpr int32_t ORDINARY_REQUESTS_MAX = 512;

struct Sound {
    SoundUpdate pending;
    bool has_changed;
    int32_t ordinary_request_count;
};

/* clang-format off */
static const SoundEffect CUES[CUE_COUNT] = {
    [CUE_PRESS] = {30, {{TIMBRE_WOOD, 26, 620, 560, 70}, {TIMBRE_NOISE, 8, 3200, 2400, 18}}, true},
    [CUE_REJECT] = {200, {{TIMBRE_SQUARE, 26, 196, 180, 150, 3}}, true, 95, 1, {-3}},
    [CUE_SELECT] = {40, {{TIMBRE_KEYS, 20, 784, 784, 110}}, true, 40, 1, {5}},
    [CUE_MEDAL] = {900, {{TIMBRE_BELL, 24, 1047, 1047, 1300}}, true, 70, 5, {4, 7, 12, 16, 19}},
};
/* clang-format on */

Sound *sound_new(void) {
    Sound *sound = NEW(Sound, 1);
    for (SoundChannel channel = 0; channel < CHANNEL_COUNT; channel++)
        sound_set_volume(sound, channel, 100);
    return sound;
}

void sound_free(Sound *sound) {
    free(sound);
}

void sound_set_volume(Sound *sound, SoundChannel channel, int32_t percent) {
    percent = clamp32(percent, 0, 100);
    sound->has_changed |= sound->pending.volume_percents[channel] != percent;
    sound->pending.volume_percents[channel] = percent;
}

void sound_set_music(Sound *sound, const char *theme, bool is_intense) {
    const MusicTheme *found = theme ? music_theme_find(theme) : nullptr;
    sound->has_changed |= sound->pending.theme != found || sound->pending.is_intense != is_intense;
    sound->pending.theme = found;
    sound->pending.is_intense = is_intense;
}

void sound_play_cue(Sound *sound, SoundCue cue) {
    sound_play_effect(sound, &CUES[cue], (EffectVariation){});
}

bool sound_is_saturated(const Sound *sound) {
    return sound->pending.trigger_count >= ORDINARY_TRIGGERS_MAX ||
           sound->ordinary_request_count >= ORDINARY_REQUESTS_MAX;
}

static int32_t count_triggers(const SoundUpdate *update, const SoundEffect *effect) {
    int32_t count = 0;
    for (int32_t i = 0; i < update->trigger_count; i++)
        count += update->triggers[i].effect == effect;
    return count;
}

void sound_play_effect(Sound *sound, const SoundEffect *effect, EffectVariation variation) {
    SoundUpdate *pending = &sound->pending;
    if (pending->volume_percents[CHANNEL_EFFECTS] == 0) return;
    if (!effect->is_priority) {
        if (sound_is_saturated(sound)) return;
        sound->ordinary_request_count++;
    }
    if (pending->trigger_count == SOUND_TRIGGERS_MAX ||
        count_triggers(pending, effect) == TRIGGERS_PER_EFFECT_MAX)
        return;
    pending->triggers[pending->trigger_count++] = (SoundTrigger){effect, variation};
    sound->has_changed = true;
}

bool sound_take_update(Sound *sound, SoundUpdate *update) {
    if (!sound->has_changed) return false;
    *update = sound->pending;
    sound->pending.trigger_count = sound->ordinary_request_count = 0;
    sound->has_changed = false;
    return true;
}
