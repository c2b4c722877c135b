// Precedes both stages of the Invaders programs. The uniforms are declared in frame_uniforms.h.
// Positions are in field pixels, with y down.

const vec2 FIELD_CENTER = vec2(FIELD_WIDTH, FIELD_HEIGHT) / 2.;

// Returns the signed distance to the rounded border of the field, which is negative inside.
float get_field_distance(vec2 position) {
    const float CORNER_RADIUS = 12.;
    vec2 corner = abs(position - FIELD_CENTER) - (FIELD_CENTER - CORNER_RADIUS);
    return length(max(corner, 0.)) + min(max(corner.x, corner.y), 0.) - CORNER_RADIUS;
}
