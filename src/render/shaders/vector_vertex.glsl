// Expands a VectorPrimitive into a strip of 4 vertices: a quad around a line and its halo, or a
// triangle with its last vertex repeated.
layout(location = 0) in vec4 points_a_b;
layout(location = 1) in vec2 point_c; // For a line, the radii of its core and of its halo.
layout(location = 2) in vec4 primitive_color;
layout(location = 3) in float taper;

out vec4 color, length_core_halo_taper;
out vec2 line_position; // From point a: x along the line, y across it.
out vec2 field_position;

void main() {
    vec2 a = points_a_b.xy, b = points_a_b.zw, direction = normalize(b - a + 1e-4);
    length_core_halo_taper = vec4(length(b - a), point_c, taper);
    color = primitive_color;
    line_position = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.) * point_c.y;
    if (line_position.x > 0.) line_position.x += length_core_halo_taper.x;
    field_position = a + mat2(direction, -direction.y, direction.x) * line_position;
    if (taper < 0.) field_position = gl_VertexID == 0 ? a : gl_VertexID == 1 ? b : point_c;
    gl_Position = vec4(field_position * clip_scale + clip_offset, 0, 1);
}
