// Transforms opaque geometry. The variants are:
//   TERRAIN       vertices come from a vertex buffer, in world space
//   (default)     vertices come from the mesh store; the attributes are a MeshInstance
//   HORDE         likewise, but the attributes are an EnemyInstance
//   CUSTOM_MODEL  vertices come from custom_model_vertex.glsl; the attributes are a MeshInstance
// With SHADOW, any of them writes only its position in the shadow map.
#ifdef TERRAIN
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec4 normal_surface;
layout(location = 2) in vec4 color_motion;
#else
layout(location = 0) in vec4 position_scale;
// The first vertex; then the vertex count in bits 0-15, frost in 16-23 and damage in 24-31.
layout(location = 3) in ivec2 mesh_range;
uniform highp isampler2D mesh_store;

#ifdef HORDE
layout(location = 1) in vec4 velocity_heading;
layout(location = 2) in vec4 phase_bob_burn;
#define horde_marker int(phase_bob_burn.w * 255. + .5)
#define instance_tint get_horde_tint()

vec4 get_horde_tint() {
    if (horde_marker == HORDE_MARKER_HIDDEN) return vec4(.23, .21, .36, .62);
    if (horde_marker == HORDE_MARKER_SHIELDED) return vec4(.77, .93, 1, .5);
    if (horde_marker == HORDE_MARKER_POISONED) return vec4(.5, .8, .1, .4);
    return vec4(1, .43, .12, phase_bob_burn.z);
}

vec3 rotate_to_world(vec3 v) {
    vec2 heading = velocity_heading.zw / float(HORDE_UNITS_PER_CELL);
    return vec3(v.x * heading.y + v.z * heading.x, v.y, v.z * heading.y - v.x * heading.x);
}

vec3 transform_to_world(vec3 v) {
    vec2 travel = velocity_heading.xy * (tick_fraction / float(HORDE_UNITS_PER_CELL));
    float bob = phase_bob_burn.y * (1. + sin(seconds * 5. + phase_bob_burn.x * 6.28));
    if (horde_marker == HORDE_MARKER_HIDDEN) v.xz *= .7;
    if (horde_marker == HORDE_MARKER_SHIELDED) v *= 1.2;
    return position_scale.xyz + vec3(travel.x, bob, travel.y) +
           rotate_to_world(v * position_scale.w);
}
#else
layout(location = 1) in vec4 rotation;
layout(location = 2) in float vertical_scale;
layout(location = 4) in vec4 instance_tint;

vec3 rotate_to_world(vec3 v) {
    return v + 2. * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

vec3 transform_to_world(vec3 v) {
    vec3 scale = vec3(position_scale.w, vertical_scale, position_scale.w);
    return position_scale.xyz + rotate_to_world(v * scale);
}
#endif
#endif

#ifndef SHADOW
out vec4 position_surface, normal_motion;
out vec4 overlay; // Haze and tint, as one premultiplied layer over the lit color.
out vec3 albedo, shadow_coordinates;
#ifndef TERRAIN
out vec3 model_position;
out vec2 frost_damage;
#endif
#endif

// The depth and color passes of a translucent model must agree exactly.
invariant gl_Position;

// Outside the clip volume, so a triangle with all its vertices here is discarded.
const vec4 CLIPPED_POSITION = vec4(2, 2, 2, 1);

void main() {
#ifdef TERRAIN
    vec3 world = vertex_position, normal = normal_surface.xyz / 127.;
    vec4 tint = vec4(0);
#elif defined(CUSTOM_MODEL)
    vec4 normal_surface, color_motion = vec4(0), tint = instance_tint;
    vec3 position = skin_vertex(mesh_range.x, normal_surface);
    vec3 world = transform_to_world(position), normal = rotate_to_world(normal_surface.xyz);
#else
    // A batch draws as many vertices as its largest mesh has. A smaller mesh discards the excess.
    if (gl_VertexID >= (mesh_range.y & 65535)) {
        gl_Position = CLIPPED_POSITION;
        return;
    }
    // A texel is a PackedVertex.
    uint index = uint(mesh_range.x + gl_VertexID), row_length = uint(MESH_STORE_ROW_LENGTH);
    ivec4 texel = texelFetch(mesh_store, ivec2(index % row_length, index / row_length), 0);
    const ivec4 BYTE_SHIFTS = ivec4(24, 16, 8, 0);
    vec4 normal_surface = vec4(ivec4(texel.z) << BYTE_SHIFTS >> 24);
    vec4 color_motion = vec4(ivec4(texel.w) >> BYTE_SHIFTS.wzyx & 255) / 255.;
    vec3 position = vec3(ivec3(texel.x << 16, texel.x, texel.y << 16) >> 16) /
                    float(MESH_STORE_UNITS_PER_CELL);
    vec3 world = transform_to_world(position), normal = rotate_to_world(normal_surface.xyz / 127.);
    vec4 tint = instance_tint;
#endif
    int surface = int(normal_surface.w);
    float motion = color_motion.a;
    if (surface == SURFACE_FOLIAGE) {
        float wind = seconds * 1.4 + world.x * .55 + world.z * .4;
        world.xz += motion * .035 * (sin(wind) + .4 * sin(wind * 2.7 + world.y * 3.)) * vec2(1, .6);
    } else if (surface == SURFACE_CLOTH) {
        float flutter = sin(seconds * 6. - motion * 5. + world.x + world.z);
        world += motion * flutter * vec3(.035, .015, .045);
    }
#ifdef SHADOW
    gl_Position = surface == SURFACE_CLOUD ? CLIPPED_POSITION : world_to_shadow * vec4(world, 1);
#else
    gl_Position = world_to_clip * vec4(world, 1);
    position_surface = vec4(world, surface);
    normal_motion = vec4(normal, motion);
    // The same approximation of sRGB decoding as decode_srgb() in frame_uniforms.c.
    albedo = color_motion.rgb * color_motion.rgb * (.76 + .24 * color_motion.rgb);
#ifdef CUSTOM_MODEL
    // The model may lack normals or be lit from behind, so its shadow bias points at the sun.
    normal = sun_direction * 2.;
#endif
    vec3 biased_position = world + normal * shadow_texel_cells * 1.6;
    shadow_coordinates = (world_to_shadow * vec4(biased_position, 1)).xyz * .5 + .5;

    float beyond_edge = max(distance(world.xz, island_center) / island_radius - .95, 0.);
    float below_ground = max(-world.y - 1.2, 0.) / (2. + island_radius * .2);
    float haze = has_sky * (1. - exp(-below_ground * .5 - beyond_edge * 1.3));
    vec3 sky_color = get_sky_color(gl_Position.y / gl_Position.w);
    vec3 haze_color = mix(sky_color, fog_color, .35 * (1. - haze));
    overlay = mix(vec4(tint.rgb, 1) * tint.a, vec4(haze_color, 1), haze);
    if (surface == SURFACE_CLOUD) overlay = vec4(haze_color, haze * .35);
#ifndef TERRAIN
    model_position = position;
    frost_damage = vec2(mesh_range.yy >> ivec2(16, 24) & 255) / 255.;
#endif
#endif
}
