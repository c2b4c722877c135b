// The sky behind an island, in sRGB. Positions are in half the shorter side of the screen.
in vec2 screen_position;
out vec4 fragment_color;

uniform sampler2D noise_map;

// Returns a number from 0 to 1.
float hash_cell(vec2 cell) {
    return texelFetch(noise_map, ivec2(cell) & (NOISE_MAP_SIZE - 1), 0).a;
}

// Each cell of a grid holds at most one star.
vec3 get_star_light(vec2 position) {
    float hash = hash_cell(floor(position * 17.));
    vec2 offset = fract(position * 17.) - .2 - .6 * fract(hash * vec2(37, 91));
    float twinkle = .75 + .25 * sin(seconds * 1.7 + hash * 300.);
    float radius = .03 + .06 * fract(hash * 13.);
    return vec3(.85, .9, 1) * twinkle * smooth_ramp(.55, 1., hash) *
           smooth_ramp(radius, 0., length(offset));
}

// `offset` is from the center of the moon.
vec3 apply_moon(vec3 color, vec2 offset) {
    float radius = length(offset);
    float maria = smooth_ramp(.45, .65, textureLod(noise_map, offset * 2.2 + .3, 0.).g);
    color += vec3(.2, .24, .33) * exp(-radius * 4.5);
    return mix(color, vec3(1, .98, .9) - maria * vec3(.11, .1, .04), smooth_ramp(.1, .096, radius));
}

// Returns how far `position` is below the top edge of the cloud bank at `height`.
float get_cloud_bank_depth(vec2 position, float height, float scale) {
    float x = position.x / scale + seconds * .012 + height * 9.;
    vec3 bumps = abs(sin(x * vec3(1, 2.3, 4.9) + vec3(0, 1, 4)));
    float edge = dot(sqrt(bumps * .9 + .1), vec3(.42, .26, .1)) + .3 * sin(x * .43);
    return height + scale * edge - position.y;
}

void main() {
    vec2 half_size = vec2(max(aspect_ratio, 1.), max(1. / aspect_ratio, 1.));
    vec2 position = screen_position * half_size;
    vec3 gradient = get_sky_color(screen_position.y), color = gradient;
    vec2 from_light = position - half_size * vec2(-.74, .62);
    if (is_night > 0.) {
        color += get_star_light(position) * smooth_ramp(-.5, .4, screen_position.y);
        color = apply_moon(color, from_light);
    } else {
        color += sun_color * .09 * exp(-dot(from_light, from_light) * .8) * (1. - high_contrast);
    }

    vec3 cloud = mix(gradient, cloud_color, (.8 - .35 * is_night) * (1. - high_contrast));
    vec2 cirrus_uv = position * vec2(.13, .42) + vec2(seconds * .0015, position.x * .03);
    color = mix(color, cloud, smooth_ramp(.48, .85, textureLod(noise_map, cirrus_uv, 0.).r) * .45);
    // Lower cloud banks are nearer, and so larger and brighter.
    if (screen_position.y < .2) {
        for (float bank = 0.; bank < 3.; bank++) {
            float height = (-.3 - bank * .34) * half_size.y;
            float depth = get_cloud_bank_depth(position, height, .15 + bank * .07);
            float coverage = smooth_ramp(0., .012 + bank * .008, depth);
            vec3 bank_color = mix(gradient, cloud, (.3 + bank * .2) * exp(-max(depth, 0.) * 3.2));
            color = mix(color, bank_color, coverage * .85);
        }
    }
    float dither = (fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) - .5) / 255.;
    fragment_color = vec4(color + dither, 1);
}
