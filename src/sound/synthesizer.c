#include "sound/synthesizer.h"

#include <assert.h>
#include <string.h>

/* The ceilings sum to less than 1. */
static const MixerConfig MIXER_CONFIGS[CHANNEL_COUNT] = {
    [CHANNEL_EFFECTS] = {.ceiling = 0.68f,
                         .reverb_gain = 0.035f,
                         .feedback = 0.62f,
                         .tail_ms = 1000},
    [CHANNEL_MUSIC] = {.ceiling = 0.3f, .reverb_gain = 0.11f, .feedback = 0.86f, .tail_ms = 3500},
};

static Mixer *get_mixer(Synthesizer *synthesizer, SoundChannel channel) {
    return channel == CHANNEL_MUSIC ? &synthesizer->music.mixer : &synthesizer->effects.mixer;
}

void synthesizer_init(Synthesizer *synthesizer) {
    for (SoundChannel channel = 0; channel < CHANNEL_COUNT; channel++)
        mixer_init(get_mixer(synthesizer, channel), &MIXER_CONFIGS[channel]);
}

void synthesizer_apply_update(Synthesizer *synthesizer, const SoundUpdate *update) {
    for (SoundChannel channel = 0; channel < CHANNEL_COUNT; channel++) {
        /* Squared, so that equal steps sound about equal. */
        float fraction = (float)update->volume_percents[channel] / 100;
        mixer_set_volume(get_mixer(synthesizer, channel), fraction * fraction);
    }
    music_set_theme(&synthesizer->music, update->theme);
    synthesizer->music.is_intense = update->is_intense;
    for (int32_t i = 0; i < update->trigger_count; i++)
        effect_player_play(&synthesizer->effects, update->triggers[i].effect,
                           &update->triggers[i].variation);
}

static bool is_music_audible(const Music *music) {
    return mixer_is_busy(&music->mixer) || (music->theme && music->mixer.target_volume > 0);
}

bool synthesizer_is_busy(const Synthesizer *synthesizer) {
    return mixer_is_busy(&synthesizer->effects.mixer) || is_music_audible(&synthesizer->music);
}

void synthesizer_render(Synthesizer *synthesizer, float *left, float *right, int32_t frame_count) {
    assert(frame_count % CHUNK_FRAMES == 0);
    memset(left, 0, (size_t)frame_count * sizeof *left);
    memset(right, 0, (size_t)frame_count * sizeof *right);
    for (int32_t frame = 0; frame < frame_count; frame += CHUNK_FRAMES) {
        if (is_music_audible(&synthesizer->music)) music_compose(&synthesizer->music);
        for (SoundChannel channel = 0; channel < CHANNEL_COUNT; channel++) {
            Mixer *mixer = get_mixer(synthesizer, channel);
            if (mixer_is_busy(mixer)) mixer_render(mixer, left + frame, right + frame);
        }
    }
    effect_player_advance(&synthesizer->effects, frame_count);
}
