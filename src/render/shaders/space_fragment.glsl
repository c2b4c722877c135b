// The background of Invaders: nebula, stars, a ringed planet, the horizon and the field's border.
uniform sampler2D noise_map;
in vec2 screen_position;
out vec4 fragment_color;

// Of the planet whose horizon lies along the bottom of the field.
const float HORIZON_RADIUS = 4400.;

// Returns three numbers from 0 to 1.
vec3 hash_cell(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(.1031, .103, .0973));
    mixed += dot(mixed, mixed.yxz + 33.33);
    return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

// One parallax layer, with a star in each cell of a grid. `warp` stretches the stars into streaks.
vec3 get_star_light(vec2 position, float cell_width, float pixel_size) {
    vec2 cell_size = vec2(cell_width, cell_width * 2.);
    position.y -= scroll * cell_width * .16;
    vec3 hash = hash_cell(mod(floor(position / cell_size), 256.) + cell_width);
    vec2 offset = (fract(position / cell_size) - .25 - hash.xy * .5) * cell_size;
    offset.y = max(abs(offset.y) - warp * cell_width * .42, 0.);
    float radius = max(cell_width * .011, pixel_size * .7);
    float twinkle = .75 + .25 * sin(scroll * 2. + hash.x * 60.);
    return mix(vec3(.6, .75, 1), vec3(1, .85, .75), hash.y) * hash.z * hash.z * twinkle * 1.5 *
           smooth_ramp(radius + pixel_size, 0., length(offset)) * (.6 + warp * .4);
}

vec3 get_nebula_light(vec2 position) {
    vec2 uv = (position - vec2(0, scroll * 1.5)) / 1900.;
    float coarse = texture(noise_map, uv + .13).r;
    float detail = texture(noise_map, uv * 2.3 + coarse * .3).r;
    detail += (texture(noise_map, uv * 7. + detail * .45).r - .5) * .42;
    float band = exp(-pow(abs(position.y * .8 + position.x * .45 - 400.) / 330., 2.));
    float near_density = smooth_ramp(.36, 1., coarse * .4 + detail * .6);
    float far_density = smooth_ramp(.35, 1., texture(noise_map, uv * 1.3 + detail * .1 + .6).r);
    return near_nebula_color * near_density * (.2 + band) +
           far_nebula_color * far_density * (.9 - band * .5);
}

// `position` is from the center of the planet.
vec3 apply_ringed_planet(vec3 color, vec2 position, float pixel_size) {
    const float PLANET_RADIUS = 62.;
    vec2 tilted = mat2(.94, -.34, .34, .94) * position;
    float radius = length(position), ring_radius = length(tilted * vec2(1, 4.2));
    float light = smooth_ramp(-.6, 1., dot(position / PLANET_RADIUS, vec2(.6, -.7)));
    float stripes = .62 + .14 * sin(tilted.y * .3 + sin(tilted.y * .13) * 2.);
    vec3 surface = space_color + (near_nebula_color + far_nebula_color * .5) * light * stripes;
    color += near_nebula_color * .3 * light * exp(-abs(radius - PLANET_RADIUS) / 7.);
    color = mix(color, surface, smooth_ramp(pixel_size, -pixel_size, radius - PLANET_RADIUS));
    float ring = smooth_ramp(16., 12., abs(ring_radius - 104.));
    ring *= .65 + .35 * sin(ring_radius * .55);
    float visibility = tilted.y > 0. ? 1. : smooth_ramp(61., 64., radius);
    return color + (far_nebula_color + near_nebula_color) * .3 * ring * visibility;
}

// Draws the atmosphere, and a grid in perspective. `depth` is the distance below the horizon.
vec3 apply_horizon(vec3 color, vec2 position, float depth, float pixel_size) {
    vec2 ground = vec2((position.x - FIELD_CENTER.x) / 26., 900.) / (max(depth, 0.) + 42.);
    ground = ground * vec2(14, .9) + vec2(0, scroll * .3);
    vec2 lines = smooth_ramp(fwidth(ground) * 1.3, vec2(0), abs(fract(ground) - .5));
    float grid = max(lines.x, lines.y) * smooth_ramp(0., 26., depth) * .36 +
                 .2 * exp(-depth / 40.) + .04;
    float atmosphere = .3 * exp(min(depth, 0.) / 14.) + .13 * exp(min(depth, 0.) / 90.);
    color += horizon_color * glow_intensity * atmosphere;
    if (depth > 0.) color = space_color + horizon_color * grid * glow_intensity;
    return color + horizon_color * smooth_ramp(pixel_size + 1.2, 0., abs(depth)) * .55;
}

void main() {
    vec2 position = (screen_position - clip_offset) / clip_scale;
    float pixel_size = fwidth(position.x), outside = get_field_distance(position);

    vec3 color = get_nebula_light(position) + get_star_light(position, 23., pixel_size) * .55 +
                 get_star_light(position, 47., pixel_size) +
                 get_star_light(position, 113., pixel_size) * 1.6;
    color = space_color + color * glow_intensity;
    vec3 planet = apply_ringed_planet(color, (position - vec2(668, 340)) * 1.35, pixel_size * 1.35);
    color = mix(color, planet, glow_intensity * glow_intensity);

    float depth = HORIZON_RADIUS - distance(position, vec2(FIELD_CENTER.x, 580. + HORIZON_RADIUS));
    color = apply_horizon(color, position, depth, pixel_size);

    color *= mix(.8, 1., smooth_ramp(0., 2., outside)) + flash * 2.;
    float border = smooth_ramp(pixel_size + .5, 0., abs(outside)) * .4;
    border += .07 * exp(-abs(outside) / 9.);
    color += horizon_color * border * smooth_ramp(6., -40., depth);
    float dither = (hash_cell(gl_FragCoord.xy).x - .5) / 255.;
    fragment_color = vec4(color + dither, 1);
}
