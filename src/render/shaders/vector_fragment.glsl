// Outputs the light that a VectorPrimitive adds, fading out beyond the border of the field.
in vec4 color, length_core_halo_taper;
in vec2 line_position, field_position;
out vec4 fragment_color;

vec3 shade_line(float pixel_size) {
    float line_length = length_core_halo_taper.x, taper = length_core_halo_taper.w;
    float core_radius = length_core_halo_taper.y, halo_radius = length_core_halo_taper.z;
    float along = clamp(line_position.x, 0., line_length);
    float offset = distance(line_position, vec2(along, 0));
    float intensity = mix(1., along / max(line_length, .01), taper);
    float core = 0., halo = max(1. - offset / halo_radius, 0.);
    halo *= halo * halo * glow_intensity;
    if (core_radius > 0.) {
        core = smooth_ramp(pixel_size, -pixel_size, offset - core_radius * (.3 + .7 * intensity));
        // The halo fades at both ends, so that the halos of a polygon's edges join evenly.
        halo *= .72 * (smooth_ramp(-.5, .5, line_position.x / halo_radius) -
                       smooth_ramp(-.5, .5, (line_position.x - line_length) / halo_radius));
    }
    float whiteness = .3 * color.a * smooth_ramp(core_radius + pixel_size, 0., offset);
    return mix(color.rgb * halo, mix(color.rgb, vec3(1), whiteness), core) * intensity;
}

void main() {
    float pixel_size = fwidth(field_position.x) * .75;
    vec3 light = length_core_halo_taper.w < 0. ? color.rgb : shade_line(pixel_size);
    float border_fade = smooth_ramp(20., -2., get_field_distance(field_position));
    fragment_color = vec4(light * color.a * border_fade, 0);
}
