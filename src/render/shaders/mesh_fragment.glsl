// Lights the output of mesh_vertex.glsl, with the same variants. TRANSLUCENT outputs premultiplied
// alpha, for the preview of a tower that is being placed.
in vec4 position_surface, normal_motion, overlay;
in vec3 albedo, shadow_coordinates;
#ifndef TERRAIN
in vec3 model_position;
in vec2 frost_damage;
#endif
out vec4 fragment_color;

uniform highp sampler2DShadow shadow_map;
uniform sampler2D noise_map, cell_map, light_map, sight_map;

vec4 sample_noise(vec2 uv) {
    return textureLod(noise_map, uv, 0.);
}

// Returns 0 in shadow and 1 in sunlight. Each quality above the lowest adds 4 taps on a spiral.
float sample_shadow() {
    bool is_outside_map = any(greaterThan(abs(shadow_coordinates - .5), vec3(.5)));
    if (shadow_texel_cells == 0. || is_outside_map) return 1.;
    if (quality == float(QUALITY_LOW)) return textureLod(shadow_map, shadow_coordinates, 0.);
    const mat2 GOLDEN_ANGLE_ROTATION = mat2(-.737, .675, -.675, -.737);
    float sum = 0., tap_count = quality * 4.;
    vec2 offset = vec2(.9, .44) * shadow_texel_size * (.6 + .75 * quality);
    for (float tap = .5; tap < tap_count; tap++) {
        vec3 coordinates = shadow_coordinates + vec3(offset * sqrt(tap / tap_count), 0);
        sum += textureLod(shadow_map, coordinates, 0.);
        offset = GOLDEN_ANGLE_ROTATION * offset;
    }
    return sum / tap_count;
}

// Converts linear color to sRGB. Values above 0.75 are compressed without a change of hue.
vec3 tone_map(vec3 color) {
    float peak = max(color.r, max(color.g, color.b));
    if (peak > .75) {
        float mapped_peak = 1. - .0625 / (peak - .5);
        float desaturation = 1. - 1. / (1. + .2 * (peak - mapped_peak));
        color = mix(color * mapped_peak / peak, vec3(mapped_peak), desaturation);
    }
    return pow(color, vec3(1. / 2.2));
}

#ifdef TERRAIN
// Adds wave crests and foam. `shore` is 0 in open water and 1 at the shore.
vec3 shade_water(vec3 color, vec2 position, float shore) {
    float a = sample_noise(position * vec2(.07, .11) + seconds * vec2(.011, .006)).b;
    float b = sample_noise(position * vec2(.12, .09) - seconds * vec2(.007, .012)).b;
    float crest = smooth_ramp(.06, .015, abs(a - b)) * smooth_ramp(.35, .7, a);
    color = color * (.88 + .14 * (a + b)) + crest * (color * .4 + .07);
    float edge = shore + (a - .5) * .25;
    float surf = smooth_ramp(.78, .9, sin(edge * 14. - seconds * 1.5)) * smooth_ramp(.3, .65, edge);
    return mix(color, vec3(.88, .95, 1), max(smooth_ramp(.8, .86, edge) * .9, surf * .45));
}

// Adds streaks of foam. `drop` is 0 at the top of the waterfall and 1 at its bottom.
vec3 shade_waterfall(vec3 color, vec3 world, float drop) {
    vec4 flow = sample_noise(vec2((world.x + world.z * .8) * .62, world.y * .08 + seconds * .2));
    return mix(color, vec3(.9, .96, 1), smooth_ramp(.5, .85, flow.b + drop * .32) * .85);
}

// Adds the road highlight, the build grid and the heat map. `pixel_size` is in cells.
vec3 apply_cell_overlays(vec3 color, vec2 position, float pixel_size, bool is_buildable_surface) {
    vec2 uv = (position + .5) / board_size;
    if (grid_opacity + heat_opacity + high_contrast <= 0. || uv != clamp(uv, 0., 1.)) return color;
    vec4 cell = texelFetch(cell_map, ivec2(position + .5), 0);
    color = mix(color, vec3(1, .96, .85), high_contrast * cell.b * .6);
    // Free water and road cells are few, and lie on busier surfaces, so they are marked more strongly.
    float strength = grid_opacity * ((is_buildable_surface ? cell.r : 0.) + 3. * cell.a);
    if (strength > 0.) {
        // The signed distance to a rounded square in the cell.
        vec2 corner = abs(fract(position + .5) - .5) - .35;
        float outside = length(max(corner, 0.)) + min(max(corner.x, corner.y), 0.) - .1;
        float line = smooth_ramp(.008 + pixel_size, .008, abs(outside)) * (.17 + .3 * high_contrast);
        color *= 1. - strength * .1 * smooth_ramp(0., pixel_size, outside);
        color = mix(color, vec3(1), min(strength * (line + .06 * step(outside, 0.)), 1.));
    }
    float heat = textureLod(cell_map, uv, 0.).g;
    vec3 ramp = mix(vec3(.3, .1, .6), vec3(.95, .2, .25), smooth_ramp(0., .5, heat));
    ramp = mix(ramp, vec3(1, .95, .5), smooth_ramp(.45, 1., heat));
    color *= 1. - .3 * heat_opacity;
    return mix(color, ramp, heat_opacity * .9 * smooth_ramp(0., .2, heat));
}

// Returns 1 for each range circle that is not cut off at `position`. Beyond the board that is the
// nearest cell's value.
vec4 get_sight(vec2 position) {
    if (range_uses_sight == vec4(0)) return vec4(1);
    ivec2 cell = ivec2(clamp(position + .5, vec2(0), board_size - .5));
    return max(texelFetch(sight_map, cell, 0).rrrr, 1. - range_uses_sight);
}

vec3 apply_range_circles(vec3 color, vec2 position, float pixel_size) {
    vec4 sight = get_sight(position);
    float is_in_radius = 0., is_covered = 0.;
    for (int i = 0; i < RANGE_CIRCLE_COUNT; i++) {
        vec4 circle = range_circles[i];
        if (circle.z == 0.) continue;
        vec2 offset = position - circle.xy;
        float radius = length(offset), inside = circle.z - radius;
        if (i <= RANGE_SECOND_ATTACK) is_in_radius = max(is_in_radius, step(0., inside));
        if (circle.w > 0.) inside = min(inside, radius - circle.w);
        float coverage = step(0., inside) * sight[i], line_alpha = .3 + .65 * sight[i];
        if (i <= RANGE_SECOND_ATTACK) is_covered = max(is_covered, coverage);
        if (i == RANGE_SECOND_ATTACK || i == RANGE_AURA) {
            float dash_count = floor(circle.z * (i == RANGE_AURA ? 11. : 4.5));
            line_alpha *= step(-.3, sin(atan(offset.x, offset.y + 1e-6) * 2. * dash_count));
        }
        float line = smooth_ramp(.025 + pixel_size, .025, abs(inside)) * line_alpha;
        float fill = coverage * range_colors[i].a * (.6 + 1. * exp(-abs(inside) * 2.2));
        color *= 1. - .26 * line_alpha * smooth_ramp(.06 + pixel_size * 2., .03, abs(inside));
        color = mix(color, range_colors[i].rgb, max(line, fill));
    }
    float from_stripe = abs(fract((position.x + position.y) * 2.) - .5) * .35;
    float stripe = smooth_ramp(.035 + pixel_size, .035 - pixel_size * .5, from_stripe);
    return mix(color, vec3(.14, .11, .25), is_in_radius * (1. - is_covered) * (.3 + .3 * stripe));
}
#else
// Adds cracks in proportion to damage, and ice on upward faces in proportion to frost.
vec3 apply_frost_and_damage(vec3 color) {
    if (frost_damage == vec2(0)) return color;
    float frost = frost_damage.x, damage = frost_damage.y;
    vec4 grain = sample_noise((model_position.xy + model_position.z * vec2(.7, .4)) * .42);
    color *= 1. - .75 * smooth_ramp(.05, .02, abs(grain.b - .5)) * step(1. - damage, grain.g);
    float ice = step(1.42 - frost * 1.05, normal_motion.y * .55 + grain.b * .6 + .15);
    color = mix(color, color * vec3(.45, .8, 1.1) + vec3(0, .06, .16), min(frost * 1.2, 1.));
    return mix(color, vec3(.55, .85, 1), ice * .9);
}
#endif

// Returns sRGB. The unlit side and the silhouette of a cloud blend into the sky behind it.
vec3 shade_cloud(vec3 color, vec3 world, vec3 normal) {
    float light = smooth_ramp(-.5, 1.05, dot(normal, sun_direction) * .55 + normal.y * .55);
    light *= .8 + .2 * smooth_ramp(0., .5, dot(normal, normalize(eye - world)));
    vec3 shaded = mix(overlay.rgb, mix(sky_middle, cloud_color, .55), .6);
    vec3 bright = mix(sqrt(color), cloud_color, .7) * (1.03 - .25 * is_night);
    return mix(mix(shaded, bright, light * light * (1.6 - .6 * light)), overlay.rgb, overlay.a);
}

// Returns the linear color of a surface whose albedo is `color`.
vec3 light_surface(int surface, vec3 color, vec3 world, vec3 normal) {
    float sun_cosine = dot(normal, sun_direction), diffuse = max(sun_cosine, 0.);
    if (surface == SURFACE_GLOWING) return color * (1.25 + .2 * sun_cosine);
    float sunlight = sun_cosine > 0. ? sample_shadow() : 0.;
#ifdef TERRAIN
    if (quality > float(QUALITY_LOW)) {
        float cloud_cover = sample_noise(world.xz * .017 + seconds * .0025).r;
        sunlight *= 1.06 - has_sky * .24 * smooth_ramp(.5, .72, cloud_cover);
    }
#endif
    vec3 ambient = mix(ground_light_color, sky_light_color, normal.y * .5 + .5);
    vec3 light = sun_color * sunlight * diffuse + ambient;
    // Foliage, cloth and water transmit light.
    if (surface >= SURFACE_FOLIAGE && surface <= SURFACE_WATERFALL)
        light += sun_color * .16 * (1. - diffuse);
    if (has_light_map > 0.) {
        const float MARGIN = float(LIGHT_MAP_MARGIN_CELLS);
        vec2 uv = (world.xz + (MARGIN + .5)) / (board_size + 2. * MARGIN);
        vec3 root_of_light = textureLod(light_map, uv, 0.).rgb;
        light += root_of_light * root_of_light * 1.5 * smooth_ramp(-1.5, -.2, world.y);
    }
    vec3 lit = color * light, to_eye = normalize(eye - world);
    float rim = 1. - max(dot(normal, to_eye), 0.);
    rim *= rim * rim;
#ifndef TERRAIN
    // A fill light at the eye keeps models readable on their unlit side and at night.
    lit += color * (.1 + .15 * is_night) * (1. - rim);
#endif
    if (surface == SURFACE_GLOSSY) {
        float specular = max(dot(normal, normalize(sun_direction + to_eye)), 0.);
        specular = smooth_ramp(.975, .992, specular) * .5 + pow(specular, 18.) * .1;
        lit += (sun_color * .7 + .3) * specular * (.3 + .7 * sunlight) +
               (sky_light_color + color * .4) * rim * .5;
    }
    return lit;
}

void main() {
    vec3 world = position_surface.xyz, normal = normalize(normal_motion.xyz), color = albedo;
    int surface = int(position_surface.w + .5);
#ifdef CUSTOM_MODEL
    vec3 emission = evaluate_material(world, normal_motion.xyz, normal, color);
#endif
#ifdef TERRAIN
    float pixel_size = length(fwidth(world.xz)) * .7;
    if (surface == SURFACE_WATER) color = shade_water(color, world.xz, normal_motion.w);
    if (surface == SURFACE_WATERFALL) color = shade_waterfall(color, world, normal_motion.w);
    vec3 gray = vec3(dot(color, vec3(.2, .4, .1)));
    color = mix(color, gray, .55 * high_contrast) * (1. - .3 * high_contrast);
#else
    color = apply_frost_and_damage(color);
#endif
    if (surface == SURFACE_CLOUD) {
        fragment_color = vec4(shade_cloud(color, world, normal), 1);
        return;
    }
    vec3 lit = light_surface(surface, color, world, normal);
#ifdef CUSTOM_MODEL
    lit += emission;
#endif
    vec3 srgb = tone_map(lit) * (1. - overlay.a) + overlay.rgb;
#ifdef TERRAIN
    if (normal.y > .6 && world.y > -.7) {
        srgb = apply_cell_overlays(srgb, world.xz, pixel_size, surface == SURFACE_TURF);
        srgb = apply_range_circles(srgb, world.xz, pixel_size);
    }
#endif
#ifdef TRANSLUCENT
    fragment_color = vec4(srgb * 1.1, 1) * .86;
#else
    fragment_color = vec4(srgb, 1);
#endif
}
