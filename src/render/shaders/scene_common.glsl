// Precedes both stages of every 3D program. The uniforms are declared in frame_uniforms.h.

// At the lowest quality the terrain and the sky are not animated.
#if defined(TERRAIN) || defined(SKY)
#define seconds scenery_seconds
#endif

// Returns the sky gradient in sRGB. `screen_y` is -1 at the bottom of the screen and 1 at the top.
vec3 get_sky_color(float screen_y) {
    vec3 color = mix(sky_bottom, sky_middle, smooth_ramp(-1.15, .1, screen_y));
    float top_weight = smooth_ramp(-.1, 1.2, screen_y);
    // A linear blend of a warm and a cool color would pass through gray.
    color = mix(mix(color, sky_top, top_weight), max(color, sky_top),
                1.7 * top_weight * (1. - top_weight));
    return color * (1. - .7 * high_contrast);
}
