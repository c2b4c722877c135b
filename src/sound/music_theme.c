#include "sound/music_theme.h"

#include "base/integer_math.h"

#include <string.h>

const uint8_t SCALES[SCALE_COUNT][SCALE_NOTES] = {
    [SCALE_MAJOR] = {0, 2, 4, 5, 7, 9, 11},
    [SCALE_MIXOLYDIAN] = {0, 2, 4, 5, 7, 9, 10},
    [SCALE_DORIAN] = {0, 2, 3, 5, 7, 9, 10},
    [SCALE_MINOR] = {0, 2, 3, 5, 7, 8, 10},
};

/* clang-format off */
static const MusicTheme THEMES[] = {
    /* name     chords              key  step scale             bar swing melody        arpeggio      calm  drum  brush */
    {"meadow",  "1564145145364251", 262, 290, SCALE_MAJOR,      8, 35, TIMBRE_FLUTE, TIMBRE_WOOD,  0x55, 0x11, 0x44},
    {"mesa",    "1174147144157471", 220, 310, SCALE_MIXOLYDIAN, 8, 70, TIMBRE_PLUCK, TIMBRE_PLUCK, 0x49, 0x09, 0x44},
    {"moonlit", "1637467163746451", 247, 380, SCALE_MINOR,      6, 0,  TIMBRE_BELL,  TIMBRE_KEYS,  0x15, 0x01, 0x08},
    {"autumn",  "1347137134753471", 220, 300, SCALE_DORIAN,     6, 0,  TIMBRE_REED,  TIMBRE_PLUCK, 0x0d, 0x01, 0x14},
    {"snow",    "1346245164136451", 294, 360, SCALE_MAJOR,      6, 0,  TIMBRE_BELL,  TIMBRE_SINE,  0x17, 0x01, 0x08},
    {"coast",   "1425164141256451", 233, 270, SCALE_MAJOR,      8, 0,  TIMBRE_WOOD,  TIMBRE_KEYS,  0x49, 0x11, 0x48},
    {"ruins",   "1716375146374651", 196, 370, SCALE_MINOR,      8, 0,  TIMBRE_HORN,  TIMBRE_PLUCK, 0x15, 0x21, 0x10},
    {"marsh",   "1414372134145471", 208, 330, SCALE_DORIAN,     8, 90, TIMBRE_REED,  TIMBRE_WOOD,  0x29, 0x21, 0x44},
    {"ember",   "1167146164156471", 185, 250, SCALE_MINOR,      8, 0,  TIMBRE_HORN,  TIMBRE_KEYS,  0x49, 0x49, 0x10},
    {"space",   "1111116111141111", 220, 520, SCALE_MINOR,      8, 0,  TIMBRE_SINE,  TIMBRE_BELL,  0x08, 0x01, 0x10},
};
/* clang-format on */

const MusicTheme *music_theme_get(int32_t index) {
    return index < COUNT_OF(THEMES) ? &THEMES[index] : nullptr;
}

const MusicTheme *music_theme_find(const char *name) {
    for (int i = 0; i < COUNT_OF(THEMES); i++)
        if (strcmp(THEMES[i].name, name) == 0) return &THEMES[i];
    return &THEMES[0];
}
