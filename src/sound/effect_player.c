#include "sound/effect_player.h"

#include "base/integer_math.h"

#include <math.h>

/* The events of a tick arrive together. Queueing them this long spreads them over the tick. */
static constexpr int32_t QUEUE_DELAY_MAX_MS = 45;

static constexpr float STEREO_WIDTH = 0.7f;
static constexpr float GAIN_PER_PERCENT = 0.005f;
static constexpr float RANDOM_DETUNE_SEMITONES = 0.7f;

/* Returns the delay in milliseconds that the rate limit imposes on `effect`, or -1 to drop it. */
static int32_t reserve_slot(EffectPlayer *player, const SoundEffect *effect) {
    int32_t slot = -1;
    for (int32_t i = 0; i < RATE_LIMIT_SLOTS; i++) {
        if (player->limits[i].wait_frames == 0) slot = i;
        if (player->limits[i].effect != effect) continue;
        slot = i;
        break;
    }
    if (slot < 0) return effect->is_priority ? 0 : -1;
    int32_t wait_ms = player->limits[slot].wait_frames / FRAMES_PER_MS;
    if (wait_ms > QUEUE_DELAY_MAX_MS) return -1;
    player->limits[slot].effect = effect;
    player->limits[slot].wait_frames += effect->gap_ms * FRAMES_PER_MS;
    return wait_ms;
}

void effect_player_advance(EffectPlayer *player, int32_t frame_count) {
    for (int32_t i = 0; i < RATE_LIMIT_SLOTS; i++)
        player->limits[i].wait_frames = max32(0, player->limits[i].wait_frames - frame_count);
}

static void play_layers(Mixer *mixer, const SoundEffect *effect, const EffectVariation *variation,
                        float semitones, int32_t delay_ms, float gain) {
    float ratio = voice_get_pitch_ratio(semitones);
    float pan = variation->pan > 1 ? 1 : variation->pan > -1 ? variation->pan : -1;
    for (int i = 0; i < EFFECT_LAYERS_MAX && effect->layers[i].level; i++) {
        const EffectLayer *layer = &effect->layers[i];
        mixer_play(mixer, &(Note){
                              .timbre = layer->timbre == TIMBRE_CUSTOM ? variation->custom_timbre
                                                                       : layer->timbre,
                              .hz = (float)layer->hz * ratio,
                              .end_hz = (float)layer->end_hz * ratio,
                              .delay_ms = (float)(delay_ms + layer->delay_ms),
                              .attack_ms = (float)(layer->attack_ms + 1),
                              .length_ms = (float)layer->length_ms * (1 + variation->size),
                              .gain = (float)layer->level * gain,
                              .pan = pan * STEREO_WIDTH,
                          });
    }
}

void effect_player_play(EffectPlayer *player, const SoundEffect *effect,
                        const EffectVariation *variation) {
    Mixer *mixer = &player->mixer;
    if (mixer->target_volume == 0) return;
    if (!effect->is_priority && mixer->voice_count >= ORDINARY_VOICES_MAX) return;
    int32_t wait_ms = reserve_slot(player, effect);
    if (wait_ms < 0) return;

    float semitones = variation->semitones, gain = GAIN_PER_PERCENT * (1 + variation->size / 8);
    if (!effect->is_priority) {
        /* Vary each play, and attenuate it so that many at once are only slightly louder. */
        semitones += random_next_float(&mixer->random, -variation->detune, variation->detune);
        semitones +=
            random_next_float(&mixer->random, -RANDOM_DETUNE_SEMITONES, RANDOM_DETUNE_SEMITONES);
        gain *=
            random_next_float(&mixer->random, 0.8f, 1) / sqrtf(1 + (float)mixer->voice_count / 8);
    }
    for (int i = 0; i <= effect->repeat_count; i++)
        play_layers(mixer, effect, variation, semitones + (float)(i ? effect->sequence[i - 1] : 0),
                    wait_ms + i * effect->step_ms, gain);
}
