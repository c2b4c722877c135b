// Precedes the fragment shader of CUSTOM_MODEL programs. In `uvs` and `wrap_modes`, xy is for the
// base color texture and zw for the emission texture. The last three inputs are a GltfMaterial.
in vec4 uvs, base_color;
flat in vec4 flat_uvs, emission_cutoff, layers_surface_sides, wrap_modes;
uniform highp sampler2DArray material_textures;
uniform bool is_simplified; // Whether a coarser level of detail is being drawn.

// Returns white for a negative `layer`. The vertices of a simplified triangle can be anywhere in
// the texture, so the whole triangle is sampled at one of them, `flat_uv`.
vec4 sample_material_texture(float layer, vec2 uv, vec2 flat_uv, vec2 wrap_mode) {
    if (is_simplified) uv = flat_uv;
    vec2 uv_dx = dFdx(uv), uv_dy = dFdy(uv);
    if (layer < 0.) return vec4(1);
    uv = mix(uv, 1. - abs(mod(uv, 2.) - 1.), equal(wrap_mode, vec2(WRAP_MIRRORED_REPEAT)));
    uv = mix(uv, clamp(uv, .002, .998), equal(wrap_mode, vec2(WRAP_CLAMP_TO_EDGE)));
    return textureGrad(material_textures, vec3(uv, layer), uv_dx, uv_dy);
}

// Discards the fragment if its alpha is below the material's cutoff.
vec3 sample_base_color() {
    vec4 color = base_color * sample_material_texture(layers_surface_sides.x, uvs.xy, flat_uvs.xy,
                                                      wrap_modes.xy);
    if (color.a < emission_cutoff.a) discard;
    return color.rgb;
}

// Sets `normal` and `color`, and returns the emitted light. Discards back faces unless the material
// is double-sided.
vec3 evaluate_material(vec3 world, vec3 smooth_normal, out vec3 normal, out vec3 color) {
    normal = normalize(cross(dFdx(world), dFdy(world)));
    vec3 emission = emission_cutoff.rgb * sample_material_texture(layers_surface_sides.y, uvs.zw,
                                                                  flat_uvs.zw, wrap_modes.zw).rgb;
    // An unlit material is drawn as SURFACE_GLOWING, so compensate for that surface's gain.
    color = sample_base_color() * (layers_surface_sides.z == float(SURFACE_GLOWING) ? .75 : 1.);
    if (!gl_FrontFacing && layers_surface_sides.w == 0. && !is_simplified) discard;
    if (!is_simplified && dot(smooth_normal, smooth_normal) > .01)
        normal = normalize(gl_FrontFacing ? smooth_normal : -smooth_normal);
    return emission;
}
