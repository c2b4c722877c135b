#include "ui/portrait_key.h"

#include "base/integer_math.h"
#include "ui/html.h"
#include "ui/int_list_attribute.h"

static constexpr int MODEL_SIZE_PIXELS = 192;
static constexpr int MAP_WIDTH_PIXELS = 512;
static constexpr int MAP_HEIGHT_PIXELS = 384;

void portrait_key_write_canvas(Buffer *out, const PortraitKey *key) {
    bool is_map = key->subject == PORTRAIT_ISLAND;
    int32_t fields[] = {(int32_t)key->subject, key->game, key->index, key->ranks[0], key->ranks[1]};
    html_append(out, "<canvas class=portrait aria-hidden=true width=%d height=%d",
                is_map ? MAP_WIDTH_PIXELS : MODEL_SIZE_PIXELS,
                is_map ? MAP_HEIGHT_PIXELS : MODEL_SIZE_PIXELS);
    int_list_write_attribute(out, "data-portrait", fields, COUNT_OF(fields));
    html_append(out, "></canvas>");
}

bool portrait_key_parse(const char *text, PortraitKey *key) {
    int32_t fields[3 + BRANCH_COUNT];
    if (!int_list_parse(text, fields, COUNT_OF(fields))) return false;
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (fields[i] < 0) return false;
    if (fields[0] > PORTRAIT_ISLAND) return false;
    *key = (PortraitKey){(PortraitSubject)fields[0], fields[1], fields[2], {fields[3], fields[4]}};
    return key->ranks[0] <= RANK_MAX && key->ranks[1] <= RANK_MAX;
}
