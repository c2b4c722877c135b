#include "model/gltf_animations.h"

#include "base/integer_math.h"
#include "model/gltf_accessors.h"

#include <string.h>

constexpr int32_t CHANNELS_MAX = 200'000;

/* Returns a channel that has no target yet. */
static GltfChannel read_sampler(GltfParser *parser, const LazyJsonValue *sampler) {
    const char *mode = lazy_json_get_string(lazy_json_get_member(sampler, "interpolation"));
    GltfChannel channel = {};
    if (strcmp(mode, "STEP") == 0) channel.interpolation = GLTF_INTERPOLATION_STEP;
    if (strcmp(mode, "CUBICSPLINE") == 0) channel.interpolation = GLTF_INTERPOLATION_CUBIC;
    channel.time_accessor = gltf_parser_read_index_member(parser, sampler, "input", GLTF_ACCESSORS);
    channel.value_accessor =
        gltf_parser_read_index_member(parser, sampler, "output", GLTF_ACCESSORS);
    gltf_parser_require(parser, channel.time_accessor >= 0 && channel.value_accessor >= 0,
                        GLTF_ERROR_MISSING_KEYFRAMES);
    return channel;
}

/* Returns whether the channel animates the transform of a node. */
static bool read_target(GltfParser *parser, const LazyJsonValue *target, GltfChannel *channel) {
    static const char *const PATHS[GLTF_PATH_COUNT] = {"translation", "rotation", "scale"};
    const char *path = lazy_json_get_string(lazy_json_get_member(target, "path"));
    channel->node = gltf_parser_read_index_member(parser, target, "node", GLTF_NODES);
    channel->path = 0;
    while (channel->path < GLTF_PATH_COUNT && strcmp(path, PATHS[channel->path]) != 0)
        channel->path++;
    if (channel->node < 0 || channel->path == GLTF_PATH_COUNT) {
        parser->model->has_ignored_morph_animation |= strcmp(path, "weights") == 0;
        return false;
    }
    const GltfAccessor *times = &parser->model->accessors[channel->time_accessor];
    const GltfAccessor *values = &parser->model->accessors[channel->value_accessor];
    int64_t values_per_key = channel->interpolation == GLTF_INTERPOLATION_CUBIC ? 3 : 1;
    bool is_consistent = values->component_count == (channel->path == GLTF_PATH_ROTATION ? 4 : 3) &&
                         values->element_count == times->element_count * values_per_key;
    return gltf_parser_require(parser, is_consistent, GLTF_ERROR_KEYFRAME_MISMATCH);
}

static float get_last_key_time(const GltfModel *model, const GltfAccessor *times) {
    GltfAccessor tail = *times;
    if (tail.data_offset != GLTF_NO_DATA && !tail.sparse_count) {
        tail.data_offset += (tail.element_count - 1) * tail.byte_stride;
        tail.element_count = 1;
    }
    float seconds = 0;
    gltf_accessors_decode(model, &tail, &seconds, 1, 0); /* With stride 0, the last write wins. */
    return seconds;
}

static void read_clip(GltfParser *parser, const LazyJsonValue *animation, int64_t *keyframe_total) {
    GltfModel *model = parser->model;
    const LazyJsonValue *sampler_items = lazy_json_get_member(animation, "samplers");
    GltfChannel *samplers =
        ARENA_NEW(&parser->scratch, GltfChannel, lazy_json_get_length(sampler_items));
    int32_t sampler_count = 0;
    FOR_EACH_LAZY_JSON(item, sampler_items) samplers[sampler_count++] = read_sampler(parser, item);

    GltfClip clip = {.channels.first = model->channel_count};
    FOR_EACH_LAZY_JSON(item, lazy_json_get_member(animation, "channels")) {
        int32_t sampler = gltf_parser_read_integer(parser, lazy_json_get_member(item, "sampler"),
                                                   sampler_count - 1, -1);
        gltf_parser_require(parser, sampler >= 0, GLTF_ERROR_MISSING_SAMPLER);
        if (sampler < 0 || gltf_parser_has_failed(parser)) return;
        GltfChannel channel = samplers[sampler];
        if (!read_target(parser, lazy_json_get_member(item, "target"), &channel)) continue;
        model->channels[model->channel_count++] = channel;
        clip.channels.count++;
        const GltfAccessor *times = &model->accessors[channel.time_accessor];
        *keyframe_total += times->element_count;
        float seconds = *keyframe_total <= GLTF_KEYFRAMES_MAX ? get_last_key_time(model, times) : 0;
        if (seconds > clip.duration_seconds) clip.duration_seconds = seconds;
    }
    if (!clip.channels.count) return;
    const char *name = lazy_json_get_string(lazy_json_get_member(animation, "name"));
    clip.name_offset = gltf_model_add_data(model, name, strlen(name) + 1);
    model->clips[model->clip_count++] = clip;
}

void gltf_animations_read(GltfParser *parser) {
    int64_t channel_total = 0, keyframe_total = 0;
    const LazyJsonValue *item;
    for (int32_t i = 0; (item = gltf_parser_select_item(parser, GLTF_ANIMATIONS, i)); i++)
        channel_total += max32(lazy_json_get_length(lazy_json_get_member(item, "channels")),
                               lazy_json_get_length(lazy_json_get_member(item, "samplers")));
    if (!gltf_parser_check_limit(parser, channel_total, CHANNELS_MAX, GLTF_ERROR_TOO_MANY_CHANNELS))
        return;
    parser->model->clips = NEW(GltfClip, parser->item_counts[GLTF_ANIMATIONS]);
    parser->model->channels = NEW(GltfChannel, channel_total);
    for (int32_t i = 0; (item = gltf_parser_select_item(parser, GLTF_ANIMATIONS, i)); i++)
        read_clip(parser, item, &keyframe_total);
    gltf_parser_check_limit(parser, keyframe_total, GLTF_KEYFRAMES_MAX,
                            GLTF_ERROR_TOO_MANY_KEYFRAMES);
}
