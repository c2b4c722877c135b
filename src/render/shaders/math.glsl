// Precedes every shader.

// Eases from 0 at `from` to 1 at `to`. Unlike smoothstep, it is defined when `from` exceeds `to`.
float smooth_ramp(float from, float to, float x) {
    float t = clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

vec2 smooth_ramp(vec2 from, vec2 to, vec2 x) {
    return vec2(smooth_ramp(from.x, to.x, x.x), smooth_ramp(from.y, to.y, x.y));
}
