#include "model/gltf_error.h"

constexpr int64_t BYTES_PER_MEGABYTE = 1 << 20;

/* Rounds up, so that a file just over the limit is not reported as equal to it. */
static Text format_file_too_large(const GltfErrorDetails *details) {
    int64_t tenths = (details->actual * 10 + BYTES_PER_MEGABYTE - 1) / BYTES_PER_MEGABYTE;
    /* TRANSLATORS: {whole}.{tenths} is one number; use your decimal separator. */
    return TR("The file is {whole}.{tenths} MB, and the limit is {limit} MB. Use smaller textures, "
              "or fewer triangles or clips.",
              ARG_INT("whole", tenths / 10), ARG_INT("tenths", tenths % 10),
              ARG_INT("limit", details->limit / BYTES_PER_MEGABYTE));
}

/* Returns nullptr for a code whose message depends on a count. */
static const char *get_message_id(const GltfErrorDetails *details) {
    switch (details->code) {
    case GLTF_ERROR_NOT_GLB: return N_("This is not a .glb file. Export it as glTF Binary (.glb).");
    case GLTF_ERROR_UNSUPPORTED_VERSION:
        return N_("This is glTF {actual}, and only glTF 2 is read. Export it as glTF Binary "
                  "(.glb).");
    case GLTF_ERROR_INVALID_JSON:
        return N_("The file is damaged: its JSON breaks off at byte {actual}. Export it again.");
    case GLTF_ERROR_NO_TRIANGLES:
        return N_("The model has nothing to draw: its scene has no triangles. Export it again with "
                  "a mesh selected and visible.");
    case GLTF_ERROR_DEGENERATE_BOUNDS:
        return N_("The model has nothing to draw: its size is zero, or endless. Check its scale, "
                  "and export again.");
    case GLTF_ERROR_IMAGE_TOO_LARGE:
        return N_("A texture is {width} by {height} pixels, and the limit is {limit} a side. Scale "
                  "it down.");

    case GLTF_ERROR_DRACO_REQUIRED:
        return N_("The model needs {name}, which Parapet does not read. Export it again with Draco "
                  "compression off.");
    case GLTF_ERROR_MESHOPT_REQUIRED:
        return N_("The model needs {name}, which Parapet does not read. Export it again with "
                  "Meshopt compression off.");
    case GLTF_ERROR_TEXTURE_FORMAT_REQUIRED:
        return N_("The model needs {name}, which Parapet does not read. Export it again with PNG, "
                  "JPEG or WebP textures.");
    case GLTF_ERROR_EXTENSION_REQUIRED:
        return N_("The model needs {name}, which Parapet does not read. Export it again without "
                  "that extension.");
    case GLTF_ERROR_REMOTE_URI:
        return N_("The model names a URL, and nothing is ever fetched. Export it as one .glb with "
                  "everything inside. It names {name}");
    case GLTF_ERROR_EXTERNAL_BUFFER:
        return N_("The model keeps data in an outside buffer. Export it as one .glb with "
                  "everything inside. It names {name}");

    case GLTF_ERROR_INVALID_INTEGER:
        if (!details->subject[0])
            /* TRANSLATORS: {item} is a message with the context "glTF item", such as "node 3". */
            return N_("The file is damaged: {item} has a value that is not a whole number below "
                      "{limit}. Export it again.");
        return N_("The file is damaged: {item} has a value for {name} that is not a whole number "
                  "below {limit}. Export it again.");
    case GLTF_ERROR_INVALID_NUMBERS:
        return N_("The file is damaged: {item} has a value for {name} that is not made of numbers, "
                  "in all {limit}. Export it again.");
    case GLTF_ERROR_INVALID_BASE64:
        return N_("The file is damaged: {item} has a data: URI that is not base64. Export it "
                  "again.");
    case GLTF_ERROR_BUFFER_TOO_SHORT:
        return N_("The file is damaged: buffer {index} is longer than its data. Export it again.");
    case GLTF_ERROR_VIEW_OUT_OF_BOUNDS:
        return N_("The file is damaged: buffer view {index} lies outside its buffer. Export it "
                  "again.");
    case GLTF_ERROR_UNKNOWN_COMPONENT_TYPE:
        return N_("The file is damaged: accessor {index} has an unknown componentType. Export it "
                  "again.");
    case GLTF_ERROR_UNKNOWN_ACCESSOR_TYPE:
        return N_("The file is damaged: accessor {index} has an unknown type. Export it again.");
    case GLTF_ERROR_EMPTY_ACCESSOR:
        return N_("The file is damaged: accessor {index} is empty. Export it again.");
    case GLTF_ERROR_ACCESSOR_OUT_OF_BOUNDS:
        return N_("The file is damaged: accessor {index} reaches past its buffer view. Export it "
                  "again.");
    case GLTF_ERROR_SPARSE_OUT_OF_BOUNDS:
        return N_("The file is damaged: accessor {index} has sparse values outside it. Export it "
                  "again.");
    case GLTF_ERROR_MULTIPLE_PARENTS:
        return N_("The file is damaged: node {index} has a child with two parents, or in a cycle. "
                  "Export it again.");
    case GLTF_ERROR_NODE_CYCLE:
        return N_("The file is damaged: node {index} hangs from a cycle of nodes. Export it "
                  "again.");
    case GLTF_ERROR_MISSING_BIND_MATRICES:
        return N_("The file is damaged: skin {index} lacks a matrix for each joint. Export it "
                  "again.");
    case GLTF_ERROR_MISSING_KEYFRAMES:
        return N_("The file is damaged: animation {index} has a sampler without keyframes. Export "
                  "it again.");
    case GLTF_ERROR_MISSING_SAMPLER:
        return N_("The file is damaged: animation {index} has a channel without a sampler. Export "
                  "it again.");
    case GLTF_ERROR_KEYFRAME_MISMATCH:
        return N_("The file is damaged: animation {index} has times and values that do not match. "
                  "Export it again.");
    case GLTF_ERROR_ATTRIBUTE_LENGTH_MISMATCH:
        return N_("The file is damaged: mesh {index} has attributes of unequal length. Export it "
                  "again.");
    case GLTF_ERROR_POSITIONS_NOT_VEC3:
        return N_("The file is damaged: mesh {index} has positions that are not VEC3. Export it "
                  "again.");
    case GLTF_ERROR_NON_FINITE_POSITION:
        return N_("The file is damaged: mesh {index} has a position that is not a number. Export "
                  "it again.");
    case GLTF_ERROR_INDEX_OUT_OF_RANGE:
        return N_("The file is damaged: mesh {index} has an index past its last vertex. Export it "
                  "again.");
    case GLTF_ERROR_JOINT_OUT_OF_RANGE:
        return N_("The file is damaged: mesh {index} names a joint that its skin lacks. Export it "
                  "again.");
    default: return nullptr;
    }
}

static Text format_limit_error(const GltfErrorDetails *details) {
    int64_t count = details->actual, limit = details->limit;
    switch (details->code) {
    case GLTF_ERROR_TOO_MANY_SPARSE_VALUES:
        return TRN("The model has {count} sparse value, and the limit is {limit}. Join or delete "
                   "some, and export again.",
                   "The model has {count} sparse values, and the limit is {limit}. Join or delete "
                   "some, and export again.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_NODES_TOO_DEEP:
        return TR("The model has {count} or more levels of nodes, and the limit is {limit}. Clear "
                  "some parents, and export again.",
                  ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_JOINTS:
        return TRN("The model has {count} skin joint, and the limit is {limit}. Export it again "
                   "with deformation bones only.",
                   "The model has {count} skin joints, and the limit is {limit}. Export it again "
                   "with deformation bones only.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_CHANNELS:
        return TRN("The model has {count} animation channel, and the limit is {limit}. Export "
                   "fewer clips, or sample them less often.",
                   "The model has {count} animation channels, and the limit is {limit}. Export "
                   "fewer clips, or sample them less often.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_KEYFRAMES:
        return TRN("The model has {count} keyframe, and the limit is {limit}. Export fewer clips, "
                   "or sample them less often.",
                   "The model has {count} keyframes, and the limit is {limit}. Export fewer clips, "
                   "or sample them less often.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_TEXTURES:
        return TRN("The model has {count} colour texture, and the limit is {limit}. Scale the "
                   "textures down, or bake them into one.",
                   "The model has {count} colour textures, and the limit is {limit}. Scale the "
                   "textures down, or bake them into one.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_MEGAPIXELS:
        return TRN("The model has {count} megapixel of colour textures, and the limit is {limit}. "
                   "Scale the textures down, or bake them into one.",
                   "The model has {count} megapixels of colour textures, and the limit is {limit}. "
                   "Scale the textures down, or bake them into one.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_PRIMITIVES:
        return TRN("The model has {count} mesh part, and the limit is {limit}. Join or delete "
                   "some, and export again.",
                   "The model has {count} mesh parts, and the limit is {limit}. Join or delete "
                   "some, and export again.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_MORPH_TARGETS:
        return TRN("The model has {count} shape key, and the limit is {limit}. Join or delete "
                   "some, and export again.",
                   "The model has {count} shape keys, and the limit is {limit}. Join or delete "
                   "some, and export again.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_TRIANGLES:
        return TRN("The model has {count} triangle, and the limit is {limit}. Simplify it, for "
                   "instance with Blender's Decimate modifier.",
                   "The model has {count} triangles, and the limit is {limit}. Simplify it, for "
                   "instance with Blender's Decimate modifier.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_VERTICES:
        return TRN("The model has {count} vertex, and the limit is {limit}. Simplify it, for "
                   "instance with Blender's Decimate modifier.",
                   "The model has {count} vertices, and the limit is {limit}. Simplify it, for "
                   "instance with Blender's Decimate modifier.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    case GLTF_ERROR_TOO_MANY_MORPHED_VERTICES:
        return TRN("The model has {count} vertex moved by shape keys, and the limit is {limit}. "
                   "Apply the shape keys, and export again.",
                   "The model has {count} vertices moved by shape keys, and the limit is {limit}. "
                   "Apply the shape keys, and export again.",
                   count, ARG_INT("count", count), ARG_INT("limit", limit));
    default:
        /* TRANSLATORS: {array} is the untranslated key of a glTF array, such as "bufferViews". */
        return TR("The model has {count} {array}, and the limit is {limit}. Join or delete some, "
                  "and export again.",
                  ARG_INT("count", count), ARG_INT("limit", limit),
                  ARG_TEXT("array", GLTF_ARRAY_INFO[details->array].key));
    }
}

static Text format_message(const GltfErrorDetails *details) {
    if (details->code == GLTF_ERROR_FILE_TOO_LARGE) return format_file_too_large(details);
    if (details->code == GLTF_ERROR_TRUNCATED)
        return TRN("The file is cut short: it has {actual} of its {count} byte. Copy it again.",
                   "The file is cut short: it has {actual} of its {count} bytes. Copy it again.",
                   details->limit, ARG_INT("actual", details->actual),
                   ARG_INT("count", details->limit));
    const char *message_id = get_message_id(details);
    if (!message_id) return format_limit_error(details);
    MessageArg index = ARG_INT("index", details->index);
    Text item = i18n_format_message(MSG_FROM(GLTF_ARRAY_INFO[details->array].item_name, index));
    return i18n_format_message(
        MSG_FROM(message_id, index, ARG_TEXT("item", item.text),
                 ARG_TEXT("name", details->subject ? details->subject : ""),
                 ARG_INT("actual", details->actual), ARG_INT("limit", details->limit),
                 ARG_INT("width", details->width), ARG_INT("height", details->height)));
}

bool gltf_error_set(Error *error, GltfErrorDetails details) {
    /* An invalid file can fail millions of checks, and only the first is reported. */
    if (error_is_set(error)) return false;
    return error_set(error, details.code, MSG_VERBATIM(format_message(&details).text));
}
