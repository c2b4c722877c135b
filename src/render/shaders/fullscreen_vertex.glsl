// One triangle that covers the screen just in front of the far plane. It has no attributes.
out vec2 screen_position; // From -1 to 1.

void main() {
    screen_position = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1.;
    gl_Position = vec4(screen_position, .99999, 1);
}
