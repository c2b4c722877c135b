#include "cli/check/check_model.h"

#include "model/glb_reader.h"

#include <string.h>

static void write_point(JsonWriter *json, const char *key, Vec3 point) {
    Buffer text = {};
    buffer_printf(&text, "[%.7g,%.7g,%.7g]", point.x, point.y, point.z);
    json_write_raw(json, key, text.data, text.length);
    buffer_free(&text);
}

static void describe_model(const GltfModel *asset, CheckReport *report) {
    json_write_int(report->json, "triangles", asset->triangle_count);
    write_point(report->json, "min", asset->bounds_min);
    write_point(report->json, "max", asset->bounds_max);
    json_begin_array(report->json, "clips");
    for (int32_t i = 0; i < asset->clip_count; i++)
        json_write_string(report->json, nullptr, gltf_model_get_clip_name(asset, i));
    json_end_array(report->json);
    buffer_printf(&report->summary, "a model; triangles: %d, textures: %d, clips: %d",
                  asset->triangle_count, asset->texture_count, asset->clip_count);
    Buffer lines = {};
    gltf_model_append_warnings(asset, &lines);
    for (const char *line = buffer_get_string(&lines); *line; line = strchr(line, '\n') + 1)
        check_report_add_warning(report, "%.*s", (int)strcspn(line, "\n"), line);
    buffer_free(&lines);
}

void check_model(const Buffer *file, CheckReport *report) {
    GltfModel asset = {};
    if (glb_read_model(&asset, buffer_get_string(file), file->length, &report->error))
        describe_model(&asset, report);
    gltf_model_free(&asset);
}
