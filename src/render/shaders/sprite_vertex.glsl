// Expands a Sprite into a quad, drawn as a strip of 4 vertices.
layout(location = 0) in vec4 position_radius;
layout(location = 1) in vec4 tail_angle;
layout(location = 2) in vec4 sprite_color;
layout(location = 3) in vec4 shape_alignment_parameter_additivity;

out vec4 color;
out vec4 shape_length_parameter_additivity; // The length is half a segment's, in radii.
out vec2 point;                             // From the center, in radii.

void main() {
    vec3 center = position_radius.xyz, to_eye = normalize(eye - center);
    float radius = position_radius.w, half_length = 0.;
    vec4 style = shape_alignment_parameter_additivity;
    int alignment = int(style.y * 255. + .5);
    bool is_on_ground =
        alignment == SPRITE_ALIGN_GROUND || alignment == SPRITE_ALIGN_GROUND_SEGMENT;
    vec3 x_axis = is_on_ground ? vec3(-1, 0, 0) : camera_right;
    vec3 y_axis = is_on_ground ? vec3(0, 0, 1) : camera_up;
    point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;
    vec2 direction = vec2(cos(tail_angle.w), sin(tail_angle.w));
    if (alignment == SPRITE_ALIGN_SEGMENT || alignment == SPRITE_ALIGN_GROUND_SEGMENT) {
        vec3 segment = center - tail_angle.xyz;
        vec2 projected = vec2(dot(segment, x_axis), dot(segment, y_axis)) + 1e-5;
        direction = normalize(projected);
        half_length = length(projected) * .5 / radius;
        if (point.x < 0.) center = tail_angle.xyz;
    }
    vec2 corner = mat2(direction, -direction.y, direction.x) * point * radius;
    // The offset toward the eye keeps a sprite in front of the geometry at its position.
    center += x_axis * corner.x + y_axis * corner.y + to_eye * (is_on_ground ? .08 : radius * .8);
    gl_Position = world_to_clip * vec4(center, 1);
    point.x *= 1. + half_length;
    color = sprite_color;
    shape_length_parameter_additivity = vec4(style.x * 255., half_length, style.zw);
}
