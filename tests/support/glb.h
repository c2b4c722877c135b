/* Writes small .glb files for tests. Their JSON is written with ' in place of ", and all have the
 * same binary chunk. */
#pragma once

#include "base/buffer.h"

/* The accessors that every file has. */
#define SQUARE_ACCESSOR "0"      /* Four positions: (0,0,0) (1,0,0) (0,2,0) (1,2,0). */
#define INDEX_ACCESSOR "1"       /* Six 16-bit indices. */
#define TIME_ACCESSOR "2"        /* 0 and 1. */
#define TRANSLATION_ACCESSOR "3" /* (0,0,0) and (4,0,0). */
#define ROTATION_ACCESSOR "4"    /* The identity, and half a turn about Y. */
#define JOINT_ACCESSOR "5"       /* The top two corners follow joint 1. */
#define WEIGHT_ACCESSOR "6"      /* Bytes, normalized. */
#define UV_ACCESSOR "7"          /* The square's X and Y, interleaved. */
#define FIRST_EXTRA_ACCESSOR "8" /* The first of GlbFragments.accessors. */
#define PNG_BUFFER_VIEW "7"      /* The header of a PNG of 2 by 2 pixels. */

#define SQUARE_PRIMITIVE                                                                           \
    "{'attributes':{'POSITION':" SQUARE_ACCESSOR "},'indices':" INDEX_ACCESSOR "}"

/* Each is the contents of a JSON array or object, or nullptr. The defaults give one untextured
 * square. */
typedef struct {
    const char *nodes, *primitives, *mesh, *accessors, *buffers, *root_members;
} GlbFragments;

/* Replaces the contents of `file`. */
void glb_write(Buffer *file, const GlbFragments *fragments);

/* The same for a complete JSON chunk, which is not modified. */
void glb_write_json(Buffer *file, const char *json, size_t length);

constexpr size_t GLB_PNG_HEADER_BYTES = 36;

extern const char GLB_PNG_HEADER[GLB_PNG_HEADER_BYTES];
