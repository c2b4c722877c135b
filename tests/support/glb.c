#include "support/glb.h"

#include <stdint.h>

const char GLB_PNG_HEADER[GLB_PNG_HEADER_BYTES] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\2\0\0\0\2";

static const struct {
    float square[12];
    uint16_t indices[6];
    float times[2], translations[6], rotations[8];
    uint8_t joints[16], weights[16];
} BINARY_DATA = {{0, 0, 0, 1, 0, 0, 0, 2, 0, 1, 2, 0},
                 {0, 1, 2, 2, 1, 3},
                 {0, 1},
                 {0, 0, 0, 4, 0, 0},
                 {0, 0, 0, 1, 0, 1, 0, 0},
                 {[8] = 1, [12] = 1},
                 {255, [4] = 255, [8] = 255, [12] = 255}};

static const char TEMPLATE[] =
    "{'asset':{'version':'2.0'},'buffers':[{'byteLength':192}%s%s],'bufferViews':["
    "{'buffer':0,'byteLength':48,'byteStride':12},{'buffer':0,'byteOffset':48,'byteLength':12},"
    "{'buffer':0,'byteOffset':60,'byteLength':8},{'buffer':0,'byteOffset':68,'byteLength':24},"
    "{'buffer':0,'byteOffset':92,'byteLength':32},{'buffer':0,'byteOffset':124,'byteLength':16},"
    "{'buffer':0,'byteOffset':140,'byteLength':16},{'buffer':0,'byteOffset':156,'byteLength':36}],"
    "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"
    "{'bufferView':1,'componentType':5123,'count':6,'type':'SCALAR'},"
    "{'bufferView':2,'componentType':5126,'count':2,'type':'SCALAR'},"
    "{'bufferView':3,'componentType':5126,'count':2,'type':'VEC3'},"
    "{'bufferView':4,'componentType':5126,'count':2,'type':'VEC4'},"
    "{'bufferView':5,'componentType':5121,'count':4,'type':'VEC4'},"
    "{'bufferView':6,'componentType':5121,'count':4,'type':'VEC4','normalized':true},"
    "{'bufferView':0,'componentType':5126,'count':4,'type':'VEC2'}%s%s],"
    "'meshes':[{'primitives':[%s]%s%s}],'nodes':[%s]%s%s}";

static void append_u32(Buffer *file, size_t number) {
    buffer_append(file, &(uint32_t){(uint32_t)number}, 4);
}

void glb_write_json(Buffer *file, const char *json, size_t length) {
    size_t padding = -length % 4, binary_size = sizeof BINARY_DATA + GLB_PNG_HEADER_BYTES;
    buffer_truncate(file, 0);
    buffer_append_string(file, "glTF");
    append_u32(file, 2);
    append_u32(file, 28 + length + padding + binary_size);
    append_u32(file, length + padding);
    buffer_append_string(file, "JSON");
    buffer_append(file, json, length);
    buffer_append(file, "   ", padding);
    append_u32(file, binary_size);
    buffer_append(file, "BIN", 4);
    buffer_append(file, &BINARY_DATA, sizeof BINARY_DATA);
    buffer_append(file, GLB_PNG_HEADER, GLB_PNG_HEADER_BYTES);
}

#define AFTER_COMMA(text) (text) ? "," : "", (text) ? (text) : ""

void glb_write(Buffer *file, const GlbFragments *fragments) {
    Buffer json = {};
    buffer_printf(&json, TEMPLATE, AFTER_COMMA(fragments->buffers),
                  AFTER_COMMA(fragments->accessors),
                  fragments->primitives ? fragments->primitives : SQUARE_PRIMITIVE,
                  AFTER_COMMA(fragments->mesh), fragments->nodes ? fragments->nodes : "{'mesh':0}",
                  AFTER_COMMA(fragments->root_members));
    for (char *c = json.data; *c; c++)
        if (*c == '\'') *c = '"';
    glb_write_json(file, json.data, json.length);
    buffer_free(&json);
}
