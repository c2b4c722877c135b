/* The message from the game (sound.h) to the audio thread (synthesizer.h). Its pointers are to
 * constant data, which has the same address in every instance of the module. */
#pragma once

#include "sound/music_theme.h"
#include "sound/sound_effect.h"

typedef enum : uint8_t { CHANNEL_EFFECTS, CHANNEL_MUSIC, CHANNEL_COUNT } SoundChannel;

constexpr int32_t SOUND_TRIGGERS_MAX = 64;

typedef struct {
    const SoundEffect *effect;
    EffectVariation variation;
} SoundTrigger;

/* The settings are absolute, so a lost update loses only its triggers. */
typedef struct {
    int32_t volume_percents[CHANNEL_COUNT];
    const MusicTheme *theme; /* Null for no music. */
    bool is_intense;
    int32_t trigger_count;
    SoundTrigger triggers[SOUND_TRIGGERS_MAX];
} SoundUpdate;
