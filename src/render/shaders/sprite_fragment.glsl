// Computes each SpriteShape from `point`, so that it is sharp at any size. The output is
// premultiplied.
in vec4 color, shape_length_parameter_additivity;
in vec2 point;
out vec4 fragment_color;

const vec3 OUTLINE_COLOR = vec3(.12, .1, .2);

// Returns the signed distance from `position` to a rounded box about the origin.
float get_box_distance(vec2 position, vec2 half_size, float corner_radius) {
    vec2 corner = abs(position) - half_size + corner_radius;
    return length(max(corner, 0.)) + min(max(corner.x, corner.y), 0.) - corner_radius;
}

// Returns the signed distance to a pointed oval along X, which is the overlap of two circles.
float get_lens_distance(vec2 position, float circle_offset, float circle_radius) {
    return length(vec2(position.x, abs(position.y) + circle_offset)) - circle_radius;
}

float get_half_bolt_distance(vec2 position) {
    vec2 from_tip = position - vec2(.3, .85);
    return max(-position.y - .16, max(dot(from_tip, vec2(-.77, .64)), dot(from_tip, vec2(.99, -.14))));
}

// Returns the signed distance to an icon, whose holes show its outline. It may shade `fill`.
float get_icon_distance(int shape, float parameter, inout vec3 fill) {
    vec2 folded = vec2(abs(point.x), point.y);
    float radius = length(point);
    if (shape == SPRITE_WINGS) {
        vec2 wing = vec2(folded.x - .62, point.y - (folded.x - .3) * (parameter * .9 + .1));
        float feathers = step(wing.y, 0.) * .05 * abs(sin(wing.x * 14.));
        return get_lens_distance(wing, .16, .35) - feathers;
    }
    if (shape == SPRITE_EYE) {
        fill = mix(OUTLINE_COLOR, fill, smooth_ramp(.26, .36, radius));
        return get_lens_distance(point, .4, .92);
    }
    if (shape == SPRITE_HEART)
        return (length(vec2(point.x, point.y * 1.15 + .25 - sqrt(folded.x) * .62)) - .74) * .8;
    if (shape == SPRITE_SPROUT) {
        vec2 leaf = mat2(.8, -.6, .6, .8) * (folded - vec2(.4, .28));
        return min(get_lens_distance(leaf, .3, .58),
                   get_box_distance(point + vec2(0, .35), vec2(.11, .42), .1));
    }
    if (shape == SPRITE_DIAMOND) {
        fill *= point.x * point.y > 0. ? .78 : 1.1;
        return (folded.x * 1.2 + abs(point.y) - .78) * .64;
    }
    if (shape == SPRITE_SKULL) {
        fill = mix(OUTLINE_COLOR, fill, smooth_ramp(.17, .27, distance(folded, vec2(.29, .05))));
        return min(distance(point, vec2(0, .14)) - .66,
                   get_box_distance(point + vec2(0, .48), vec2(.36, .3), .1));
    }
    if (shape == SPRITE_CROSSHAIR) {
        if (parameter > 0.) {
            fill = mix(OUTLINE_COLOR, fill, smooth_ramp(.08, .16, abs(radius - .4)));
            return radius - .76;
        }
        float ticks = max(min(folded.x, abs(point.y)), abs(radius - .64) - .22);
        return min(abs(radius - .66), ticks) - .045;
    }
    if (shape == SPRITE_BOLT)
        return min(get_half_bolt_distance(point), get_half_bolt_distance(-point));
    if (shape == SPRITE_PROHIBITED)
        return min(abs(radius - .66), max(abs(point.x + point.y) * .7, radius - .66)) - .13;
    if (shape == SPRITE_WARNING) {
        float mark = min(get_box_distance(point - vec2(0, .08), vec2(.09, .26), .08),
                         distance(point, vec2(0, -.42)) - .11);
        fill = mix(OUTLINE_COLOR, fill, smooth_ramp(-.03, .04, mark));
        return max(dot(folded, vec2(.87, .5)) - .38, -point.y - .65);
    }
    float teeth = smooth_ramp(-.3, .3, sin(atan(point.x, point.y) * 10.));
    return max(radius - .68 - .16 * teeth, .5 - radius); // SPRITE_GEAR
}

void main() {
    vec4 style = shape_length_parameter_additivity;
    int shape = int(style.x + .5);
    float half_length = style.y, parameter = style.z, additivity = style.w;
    float pixel_size = max(fwidth(point.y), .01), radius = length(point);
    // Outside the branches, where derivatives are undefined.
    float radial_pixel_size = length(vec2(dFdx(radius), dFdy(radius))) + 1e-4;
    vec2 mirrored = abs(point), foreshortened = point / vec2(max(parameter, .15), 1);

    // A shape sets its signed distance `outside`, its soft `coverage`, or both.
    float outside = -1., coverage = 1., outline_width = 0., outline_alpha = .55;
    vec3 fill = color.rgb;
    if (shape == SPRITE_GLOW) {
        coverage = max(1. - radius, 0.);
        coverage *= coverage;
    } else if (shape == SPRITE_PUFF) {
        coverage = smooth_ramp(1., .72, radius);
        fill *= 1.04 - .2 * smooth_ramp(.3, 1.4, distance(point, vec2(-.25, .4)));
    } else if (shape == SPRITE_RING) {
        outside = radius - .96;
        coverage = smooth_ramp(.95 - parameter - pixel_size, .96, radius);
    } else if (shape == SPRITE_SHRED) {
        outside = max(length(foreshortened) - .9, .75 - distance(foreshortened, vec2(.85, .25)));
        fill *= .72 + .4 * parameter;
    } else if (shape == SPRITE_COIN) {
        float face_radius = length(foreshortened);
        bool is_slot = get_box_distance(foreshortened, vec2(.1, .38), .1) < 0.;
        outside = face_radius - .9;
        fill *= face_radius > .68 ? .8 : is_slot ? .78 : 1.05 + .15 * point.y;
    } else if (shape == SPRITE_STAR) {
        outside = (sqrt(mirrored.x) + sqrt(mirrored.y) - 1.) * .6;
        fill = mix(vec3(1), fill, smooth_ramp(0., .45, radius));
    } else if (shape == SPRITE_SNOWFLAKE) {
        float angle = mod(atan(point.x, point.y), 1.0472) - .5236;
        vec2 arm = radius * vec2(abs(sin(angle)), cos(angle));
        float branch = abs(arm.y - .45 - arm.x) * .7 + max(arm.x - .2, 0.);
        outside = max(min(arm.x, branch) - .09, radius - .9);
    } else if (shape == SPRITE_FLAME) {
        outside = length(vec2(point.x * (1.3 + max(point.y + .3, 0.) * 1.7), point.y)) - .92;
        fill = mix(vec3(1, .95, .55), fill, smooth_ramp(.1, .7, distance(point, vec2(0, -.4))));
    } else if (shape == SPRITE_PLUS) {
        outside = min(get_box_distance(point, vec2(.8, .2), .15),
                      get_box_distance(point, vec2(.2, .8), .15));
        outline_width = .12;
    } else if (shape == SPRITE_SHIELD) {
        outside = max(distance(vec2(mirrored.x, min(point.y, .2)), vec2(-.5, .2)) - 1.15,
                      point.y - .75 + mirrored.x * .3);
        float crack = abs(point.x + .3 * abs(fract(point.y * 1.2) - .5) - .08);
        if (parameter > 0.) outside = max(outside, parameter - crack);
        fill *= point.x > 0. ? .8 : 1.;
        outline_width = .18;
        outline_alpha = .9;
    } else if (shape == SPRITE_CHEVRON) {
        outside = max(abs(point.y + mirrored.x * .8 - .35) * .78 - .2, mirrored.x - .75);
        outline_width = .12;
    } else if (shape == SPRITE_FRAME) {
        float gap = parameter - min(mirrored.x, mirrored.y) - .01 - step(parameter, 0.);
        outside = max(abs(get_box_distance(point, vec2(.84), .2)) - .07, gap);
        outline_width = .04;
    } else if (shape == SPRITE_BAR) {
        outside = get_box_distance(point, vec2(.88, .085), .07);
        fill = point.x < (parameter * 2. - 1.) * .88 ? fill * (1. + point.y) : OUTLINE_COLOR * 2.;
        outline_width = .055;
    } else if (shape == SPRITE_BLOB) {
        coverage = smooth_ramp(1., .35, radius);
    } else if (shape == SPRITE_STRIP) {
        outside = length(vec2(max(mirrored.x - half_length, 0.), point.y)) - .8;
    } else if (shape == SPRITE_STARBURST) {
        float spike = atan(point.x, point.y) * 1.432 + 9., from_tip = abs(fract(spike) - .5) * 2.;
        float tip_radius = .8 + .18 * sin(floor(spike) * 2.4);
        outside = max((radius - mix(tip_radius, .42, sqrt(from_tip))) * .5,
                      parameter * .85 - radius);
    } else if (shape == SPRITE_LINE) {
        float along = clamp(point.x / (half_length + 1.) * .5 + .5, 0., 1.);
        float width = mix(1., along, parameter);
        float offset = length(vec2(max(mirrored.x - half_length, 0.), point.y)) / max(width, .01);
        float core = smooth_ramp(.34 + pixel_size, .26, offset), halo = max(1. - offset, 0.);
        coverage = max(core, halo * halo * 1.7) * width;
        fill = mix(fill, vec3(1), smooth_ramp(.28, .08, offset) * min(additivity * 4., 1.));
    } else if (shape == SPRITE_CIRCLE || shape == SPRITE_DASHED_CIRCLE) {
        pixel_size = radial_pixel_size;
        float half_width = max(parameter * .25, pixel_size * .6);
        outside = abs(radius - float(SPRITE_CIRCLE_PERCENT) / 100.) - half_width;
        if (shape == SPRITE_DASHED_CIRCLE) {
            float dash_count = clamp(floor(1.8 / max(parameter, .01)), 8., 48.);
            float along = abs(fract(atan(point.x, point.y) / 6.2832 * dash_count) - .5);
            outside = max(outside, (along - .3) * 5.5 / dash_count);
        }
        outline_width = pixel_size * .8;
        outline_alpha = .35;
    } else if (shape == SPRITE_DISC) {
        outside = radius - 1.;
        coverage = .45 + .55 * radius * radius * radius;
        float stripe = sin((point.x + point.y) * parameter * 255. * 1.57);
        if (parameter > 0.) coverage *= .25 + .75 * smooth_ramp(-.2, .2, stripe);
    } else if (shape == SPRITE_BUBBLE) {
        // The lit part of the rim is a gauge, which drains from the top.
        float is_lit = step(abs(atan(point.x, -point.y)) / 3.1416, parameter + .004);
        float rim_radius = .86 - clamp(pixel_size * 2.6, .04, .16);
        float rim = smooth_ramp(-.5, .5, (radius - rim_radius) / pixel_size) * is_lit;
        float highlight = smooth_ramp(.13, .06, distance(point, vec2(-.4, .48)));
        outside = radius - .86;
        coverage = max(max(rim, highlight), .04 + .75 * pow(radius, 6.) * (.4 + .6 * is_lit));
        fill = mix(fill, vec3(1), max(highlight, rim * .6));
        outline_width = min(pixel_size, .1);
    } else {
        outside = get_icon_distance(shape, parameter, fill);
        outline_width = clamp(pixel_size * 1.1, .03, .19);
        outline_alpha = .9;
    }
    float inside = smooth_ramp(pixel_size * .6, -pixel_size * .6, outside);
    if (outline_width > 0.) {
        fill = mix(OUTLINE_COLOR, fill, inside);
        float outline = smooth_ramp(pixel_size * .6, -pixel_size * .6, outside - outline_width);
        inside = max(inside, outline * mix(outline_alpha, 1., high_contrast));
    }
    float alpha = min(coverage * inside, 1.) * color.a;
    fragment_color = vec4(fill, 1. - additivity) * alpha;
}
