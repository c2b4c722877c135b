#include "portrait_sheet.h"

#include "base/integer_math.h"
#include "defense/load/pack_loader.h"

constexpr int32_t COLUMN_COUNT = 8;
constexpr int32_t DEFAULT_PORTRAIT_SIZE = 200;

/* The first COLUMN_COUNT are shown for every tower, and the rest only for a named one. */
static const int32_t RANK_PAIRS[][BRANCH_COUNT] = {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 1},
                                                   {0, 2}, {0, 3}, {2, 2}, {1, 1}, {2, 1},
                                                   {1, 2}, {3, 1}, {3, 2}, {1, 3}, {2, 3}};

typedef struct {
    PortraitRequest *items;
    int32_t count, capacity;
} PortraitList;

static void add_portrait(PortraitList *list, const PortraitRequest *request) {
    RESERVE(list->items, list->capacity, list->count + 1);
    list->items[list->count++] = *request;
}

/* Adds `request`; for a tower, at each of the first `pair_count` RANK_PAIRS that it has. */
static void add_subject(PortraitList *list, PortraitRequest request, int pair_count) {
    if (request.subject != PORTRAIT_TOWER) {
        add_portrait(list, &request);
        return;
    }
    const TowerKind *kind = &request.pack->towers[request.index];
    for (int i = 0; i < pair_count; i++) {
        bool is_valid = true;
        for (int branch = 0; branch < BRANCH_COUNT; branch++) {
            request.ranks[branch] = RANK_PAIRS[i][branch];
            is_valid &= request.ranks[branch] <= kind->branches[branch].rank_count;
        }
        if (is_valid) add_portrait(list, &request);
    }
}

/* Composites `portrait` over a green checkerboard, into grid cell `index` of `image`. */
static void composite_portrait(SheetImage *image, const SheetImage *portrait, int32_t index) {
    static const uint8_t BACKGROUNDS[2][3] = {{150, 196, 110}, {141, 188, 104}};
    int32_t column = index % COLUMN_COUNT, row = index / COLUMN_COUNT;
    const uint8_t *background = BACKGROUNDS[(column + row) % 2], *source = portrait->pixels;
    for (int32_t y = 0; y < portrait->height; y++) {
        size_t row_start = (size_t)(row * portrait->height + y) * (size_t)image->width;
        uint8_t *output = &image->pixels[4 * (row_start + (size_t)(column * portrait->width))];
        for (int32_t x = 0; x < portrait->width; x++, source += 4, output += 4) {
            int alpha = source[3];
            for (int channel = 0; channel < 3; channel++)
                output[channel] =
                    (uint8_t)((source[channel] * alpha + background[channel] * (255 - alpha)) /
                              255);
            output[3] = 255;
        }
    }
}

static void draw_grid(Sheet *sheet, const PortraitList *list, int32_t width, int32_t height) {
    SheetImage *image = &sheet->image;
    image->width = min32(list->count, COLUMN_COUNT) * width;
    image->height = (list->count + COLUMN_COUNT - 1) / COLUMN_COUNT * height;
    image->pixels = memory_allocate((size_t)image->height, 4 * (size_t)image->width);
    SheetImage portrait = {NEW(uint8_t, 4 * width * height), width, height};
    for (int32_t i = 0; i < list->count; i++) {
        const DrawList *draw_list = scene_draw_portrait(sheet->scene, &list->items[i]);
        renderer_draw_to_pixels(sheet->renderer, draw_list, width, height, portrait.pixels);
        composite_portrait(image, &portrait, i);
    }
    free(portrait.pixels);
}

static int32_t count_subjects(const Pack *pack, PortraitSubject subject) {
    if (subject == PORTRAIT_TOWER) return pack->tower_count;
    return subject == PORTRAIT_ENEMY ? pack->enemy_count : pack->map_count;
}

static int32_t find_subject(const Pack *pack, PortraitSubject subject, const char *key) {
    if (subject == PORTRAIT_TOWER) return pack_find_tower(pack, key);
    return subject == PORTRAIT_ENEMY ? pack_find_enemy(pack, key) : pack_find_map(pack, key);
}

[[nodiscard]] static bool list_portraits(PortraitList *list, PortraitRequest request, char **keys,
                                         Error *error) {
    if (!*keys)
        for (; request.index < count_subjects(request.pack, request.subject); request.index++)
            add_subject(list, request, COLUMN_COUNT);
    for (; *keys; keys++) {
        request.index = find_subject(request.pack, request.subject, *keys);
        if (request.index < 0)
            return error_set_format(error, SHEET_ERROR_UNKNOWN_NAME, "%s has no \"%s\"",
                                    request.pack->key, *keys);
        add_subject(list, request, COUNT_OF(RANK_PAIRS));
    }
    return true;
}

bool portrait_sheet_draw(Sheet *sheet, const Pack *pack, PortraitSubject subject, char **keys,
                         Error *error) {
    const SheetOptions *options = sheet->options;
    PortraitRequest request = {.pack = pack,
                               .subject = subject,
                               .width = options->width ? options->width : DEFAULT_PORTRAIT_SIZE,
                               .height = options->height ? options->height : DEFAULT_PORTRAIT_SIZE,
                               .yaw_offset = options->yaw};
    PortraitList list = {};
    bool succeeded = list_portraits(&list, request, keys, error);
    if (succeeded) draw_grid(sheet, &list, request.width, request.height);
    free(list.items);
    return succeeded;
}
