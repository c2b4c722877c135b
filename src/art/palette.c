#include "art/palette.h"

#include <math.h>

Color color_mix(Color a, Color b, float t) {
    Color mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        float from = (float)(a >> shift & 255), to = (float)(b >> shift & 255);
        float value = from + (to - from) * t;
        mixed |= (Color)(value < 0 ? 0 : value > 255 ? 255 : value) << shift;
    }
    return mixed;
}

/* Squaring each channel raises the saturation, which linear darkening would lose. */
static Color get_darkest_shade(Color color) {
    Color red = color >> 16, green = color >> 8 & 255, blue = color & 255;
    return (red * red / 1100) << 16 | (green * green / 1300) << 8 | (24 + blue * blue / 750);
}

Color color_shade(Color color, float brightness) {
    return color_mix(color, brightness < 1 ? get_darkest_shade(color) : 0xFFFCEC,
                     fabsf(brightness - 1));
}
