#include "scene/lightning.h"

#include "base/integer_math.h"
#include "scene/animation_math.h"

int32_t lightning_draw(DrawList *list, LightningBolt bolt) {
    float length = vec3_length(vec3_sub(bolt.end, bolt.start));
    int32_t segment_count = clamp32((int64_t)(length * 2), 3, LIGHTNING_SEGMENTS_MAX);
    Vec3 tail = bolt.start;
    for (int32_t i = 1; i <= segment_count; i++) {
        Vec3 head = vec3_lerp(bolt.start, bolt.end, (float)i / (float)segment_count);
        Vec3 jitter = {hash_to_unit_float(i, bolt.seed) - 0.5f,
                       hash_to_unit_float(i, bolt.seed + 1) - 0.4f,
                       hash_to_unit_float(i, bolt.seed + 2) - 0.5f};
        if (i < segment_count) head = vec3_add_scaled(head, jitter, 0.5f);
        draw_list_add_line(list, tail, head, bolt.radius, bolt.color, bolt.alpha)->additivity = 64;
        tail = head;
    }
    return segment_count;
}
