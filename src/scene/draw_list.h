/* One frame as plain data: everything that passes from a scene to the renderer. Positions are in
 * the world space of art/mesh.h, in cells. Instances of different meshes share a draw call if their
 * vertex counts are similar, so the number of calls does not depend on the pack.
 *
 * Memory: a DrawList owns the arrays of `batches` and `sprites`, which it reuses from frame to
 * frame, and borrows everything else from its scene. A pointer that a draw_list_add_*() function
 * returns is valid until the next such call.
 *
 * Versions: data that the renderer keeps on the GPU has a version, and is uploaded again only when
 * that changes. Versions come from draw_list_next_version(), and one renderer must see the 3D
 * frames of only one DrawList. */
#pragma once

#include "art/world/theme.h"
#include "scene/mesh_store.h"
#include "scene/quaternion.h"
#include "scene/vector_list.h"

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

/* ---- Meshes ---- */

/* The tint of a burning enemy. */
constexpr Color BURN_TINT_COLOR = 0xFF6A24;

/* A vertex attribute layout: see render/vertex_buffer.c. */
typedef struct {
    Vec3 position;
    float horizontal_scale;
    Quat rotation;
    float vertical_scale;
    int32_t first_vertex; /* In the mesh store. */
    uint16_t vertex_count;
    uint8_t frost, damage; /* The amount of ice and of cracks, from 0 to 255. */
    Rgba tint;             /* Mixed into the lit color by its alpha. */
} MeshInstance;

typedef struct {
    MeshInstance *items;
    int32_t count, capacity;
    int32_t max_vertex_count; /* Over all items. */
} InstanceBatch;

typedef enum : uint8_t {
    MESH_LAYER_SHADOW_CASTING,
    MESH_LAYER_OPAQUE,
    /* The last two layers put every instance in size class 0. */
    MESH_LAYER_BACKGROUND, /* May be animated only by draw_list_get_scenery_seconds(). */
    MESH_LAYER_TRANSLUCENT,
    MESH_LAYER_COUNT
} MeshLayer;

constexpr int32_t MESH_SIZE_CLASS_COUNT = 8;

/* ---- The horde: enemies beyond the limit for full detail ---- */

constexpr int32_t HORDE_UNITS_PER_CELL = 4096;

/* The one state, besides burning, that mesh_vertex.glsl shows on an enemy of the horde. */
typedef enum : uint8_t {
    HORDE_MARKER_NONE,
    HORDE_MARKER_HIDDEN,   /* Dark and narrow. */
    HORDE_MARKER_SHIELDED, /* Pale and large. */
    HORDE_MARKER_POISONED,
} HordeMarker;

/* A vertex attribute layout. The vertex shader extrapolates the position by `tick_fraction`, so a
 * horde is uploaded once per tick and not once per frame. */
typedef struct {
    Vec3 position;
    float scale;
    int16_t velocity[2], heading[2]; /* X and Z in horde units: per tick, and of length 1 cell. */
    int32_t first_vertex;
    uint16_t vertex_count;
    uint8_t frost, damage;
    uint8_t bob_phase, bob_height, burn; /* Each maps 0..255 to 0..1: turns, cells, tint. */
    HordeMarker marker;
} EnemyInstance;

typedef struct {
    EnemyInstance *items;
    int32_t count, capacity, max_vertex_count;
    uint32_t version;
    bool casts_shadows;
} HordeBatch;

/* ---- Sprites ---- */

/* sprite_fragment.glsl has a branch for each. A comment gives the meaning of Sprite.parameter. */
#define SPRITE_SHAPES(X)                                                                           \
    X(SPRITE_GLOW)                                                                                 \
    X(SPRITE_PUFF)                                                                                 \
    X(SPRITE_RING)  /* The thickness. */                                                           \
    X(SPRITE_SHRED) /* The foreshortening: 0 is edge-on. */                                        \
    X(SPRITE_COIN)  /* Likewise. */                                                                \
    X(SPRITE_STAR)                                                                                 \
    X(SPRITE_SNOWFLAKE)                                                                            \
    X(SPRITE_FLAME)                                                                                \
    X(SPRITE_PLUS)                                                                                 \
    X(SPRITE_SHIELD) /* The width of a crack. */                                                   \
    X(SPRITE_CHEVRON)                                                                              \
    X(SPRITE_FRAME) /* The gap in each side. */                                                    \
    X(SPRITE_BAR)   /* The filled fraction. */                                                     \
    X(SPRITE_BLOB)                                                                                 \
    X(SPRITE_STRIP)                                                                                \
    X(SPRITE_STARBURST)     /* The size of the hole. */                                            \
    X(SPRITE_LINE)          /* The taper toward the tail. */                                       \
    X(SPRITE_CIRCLE)        /* Twice the line's width. See draw_list_add_circle(). */              \
    X(SPRITE_DASHED_CIRCLE) /* Likewise. */                                                        \
    X(SPRITE_DISC)          /* The number of stripes, divided by 255. */                           \
    X(SPRITE_BUBBLE)        /* The fraction of its rim that is lit. */                             \
    X(SPRITE_WINGS)         /* How far they are raised. The shapes from here on are icons. */      \
    X(SPRITE_EYE)                                                                                  \
    X(SPRITE_HEART)                                                                                \
    X(SPRITE_SPROUT)                                                                               \
    X(SPRITE_DIAMOND)                                                                              \
    X(SPRITE_SKULL)                                                                                \
    X(SPRITE_CROSSHAIR) /* Above 0 it is a solid target, which is legible when small. */           \
    X(SPRITE_BOLT)                                                                                 \
    X(SPRITE_PROHIBITED)                                                                           \
    X(SPRITE_WARNING)                                                                              \
    X(SPRITE_GEAR)

/* The line of a SPRITE_CIRCLE is centered on this percentage of the sprite's radius. */
constexpr int32_t SPRITE_CIRCLE_PERCENT = 88;

#define SPRITE_ENUMERATOR(name) name,
typedef enum : uint8_t { SPRITE_SHAPES(SPRITE_ENUMERATOR) } SpriteShape;
#undef SPRITE_ENUMERATOR

typedef enum : uint8_t {
    SPRITE_ALIGN_CAMERA,
    SPRITE_ALIGN_GROUND,         /* Horizontal. At an angle of 0 its top points to +Z. */
    SPRITE_ALIGN_SEGMENT,        /* From `tail` to `position`, facing the camera. */
    SPRITE_ALIGN_GROUND_SEGMENT, /* From `tail` to `position`, horizontal. */
} SpriteAlignment;

/* A vertex attribute layout. */
typedef struct {
    Vec3 position;
    float radius;
    Vec3 tail;
    float angle; /* Radians. Segments ignore it. */
    Rgba color;
    SpriteShape shape;
    SpriteAlignment alignment;
    uint8_t parameter;  /* Maps 0..255 to 0..1. */
    uint8_t additivity; /* 0 blends by alpha, and 255 only adds light. */
} Sprite;

typedef struct {
    Sprite *items;
    int32_t count, capacity;
} SpriteBatch;

/* In drawing order. */
typedef enum : uint8_t {
    SPRITE_LAYER_GROUND,
    SPRITE_LAYER_AIR,
    SPRITE_LAYER_OVERLAY, /* Has no depth test. */
    SPRITE_LAYER_COUNT
} SpriteLayer;

/* ---- The terrain ---- */

typedef struct {
    Rgba *pixels; /* Row by row, or nullptr for no image. */
    int32_t width, height;
    uint32_t version;
} TextureImage;

/* A ring on the terrain, from `min_radius` to `radius`. A radius of 0 draws nothing. */
typedef struct {
    float x, z, radius, min_radius;
    Rgba color;      /* The alpha is the opacity of the fill. */
    bool uses_sight; /* It covers only the cells that are visible in DrawList.sight. */
} RangeCircle;

/* Indices into DrawList.ranges. Ground that is within the radius of an attack, and that neither
 * attack covers, is hatched. */
enum {
    RANGE_MAIN_ATTACK,
    RANGE_SECOND_ATTACK, /* Dashed. */
    RANGE_PROPOSED,      /* After an upgrade, or of an ability that is being aimed. */
    RANGE_AURA,          /* Dotted. */
    RANGE_CIRCLE_COUNT
};

constexpr int32_t LIGHT_MAP_MARGIN_CELLS = 4;
constexpr int32_t LIGHT_MAP_TEXELS_PER_CELL = 4;

/* ---- The frame ---- */

/* A zeroed DrawList is empty. */
typedef struct DrawList {
    const VectorList *vectors; /* If set, the frame is 2D and only `quality` is also read. */

    Quality quality;
    float seconds;           /* The clock for water, flags and clouds. */
    float tick_fraction;     /* From 0 to 1, for the horde. */
    float world_to_clip[16]; /* Column-major. */
    Vec3 eye, right, up;

    const Environment *environment;
    bool has_sky; /* Without a sky, the background is transparent and there is no haze. */
    bool high_contrast;
    Vec3 bounds_min, bounds_max; /* The box that the shadow map covers. Haze begins outside it. */
    uint32_t shadow_version;     /* 0 for no shadows. */

    const Mesh *terrain; /* Or nullptr. */
    uint32_t terrain_version;
    /* A pixel for each cell: red if it is free ground to build on, alpha if it is free water or
     * road to build on, green for its heat, blue for a road. Its size is the board's, even without
     * pixels. */
    TextureImage cells;
    TextureImage light_map; /* The square root of the light, over the board and its margin. */
    float grid_opacity, heat_opacity;
    RangeCircle ranges[RANGE_CIRCLE_COUNT];
    TextureImage sight; /* A pixel for each cell: red if the center of `ranges` can see it. */

    const MeshStore *meshes;
    const struct CustomModel *custom_models; /* A linked list: see custom_model.h. */
    HordeBatch horde;

    /* draw_list_clear() zeroes everything above this line. */
    InstanceBatch batches[MESH_LAYER_COUNT][MESH_SIZE_CLASS_COUNT];
    SpriteBatch sprites[SPRITE_LAYER_COUNT];
    uint32_t last_version;
} DrawList;

/* At the lowest quality the scenery is not animated, so that the renderer can cache its image. */
static inline float draw_list_get_scenery_seconds(const DrawList *list) {
    return list->quality == QUALITY_LOW ? 0 : list->seconds;
}

/* Returns a version that is not 0 and that `list` has not returned before. */
static inline uint32_t draw_list_next_version(DrawList *list) {
    return ++list->last_version;
}

/* Empties `list`, and keeps its allocations. */
void draw_list_clear(DrawList *list);

void draw_list_free(DrawList *list);

/* Adds a copy of `instance` that draws `mesh`, and returns it for adjustment. */
MeshInstance *draw_list_add_instance(DrawList *list, MeshLayer layer, MeshRange mesh,
                                     const MeshInstance *instance);

/* Adds a sprite that faces the camera, and returns it for adjustment. `alpha` is clamped to 0..1.
 */
Sprite *draw_list_add_sprite(DrawList *list, SpriteLayer layer, SpriteShape shape, Vec3 position,
                             float radius, Color color, float alpha);

/* Adds a mostly additive SPRITE_GLOW to SPRITE_LAYER_AIR. */
void draw_list_add_glow(DrawList *list, Vec3 position, float radius, Color color, float alpha);

/* Adds a horizontal sprite to SPRITE_LAYER_GROUND, and returns it for adjustment. */
Sprite *draw_list_add_decal(DrawList *list, SpriteShape shape, Vec3 position, float radius,
                            Color color, float alpha);

/* A line around a horizontal circle. Lengths are in cells. */
typedef struct {
    Vec3 center;
    float radius, line_width;
    Color color;
    float alpha;
    bool is_dashed;
} CircleOutline;

/* Adds a SPRITE_CIRCLE or a SPRITE_DASHED_CIRCLE, and returns it for adjustment. */
Sprite *draw_list_add_circle(DrawList *list, SpriteLayer layer, CircleOutline circle);

/* Adds a SPRITE_LINE to SPRITE_LAYER_AIR, and returns it for adjustment. */
Sprite *draw_list_add_line(DrawList *list, Vec3 tail, Vec3 head, float radius, Color color,
                           float alpha);
