#include "scene/arcade/vector_font.h"

#include <limits.h>
#include <string.h>

constexpr float CHARACTER_ADVANCE = 6;
constexpr float GLYPH_WIDTH = 4;
constexpr float GLYPH_HEIGHT = 6;

/* Polylines separated by spaces. A point is two digits: x from 0 to 4, then y from 0 down to 6. */
// clang-format off
static const char *const GLYPHS[UCHAR_MAX + 1] = {
    [' '] = "",
    ['+'] = "0343 2125",
    ['-'] = "1333",
    ['0'] = "103041453616050110",
    ['1'] = "112026 1636",
    ['2'] = "0110304142050646",
    ['3'] = "01103041423323 334445361605",
    ['4'] = "36300444",
    ['5'] = "4000033344453606",
    ['6'] = "30100105163645443303",
    ['7'] = "004016",
    ['8'] = "13020110304142331304051636454433",
    ['9'] = "43130201103041453616",
    ['A'] = "0602204246 0444",
    ['B'] = "06003041423303 3344453606",
    ['C'] = "4130100105163645",
    ['D'] = "00304145360600",
    ['E'] = "40000646 0333",
    ['F'] = "400006 0333",
    ['G'] = "41301001051636454323",
    ['H'] = "0006 4046 0343",
    ['I'] = "1030 2026 1636",
    ['J'] = "4045361605",
    ['K'] = "0006 400346",
    ['L'] = "000646",
    ['M'] = "0600234046",
    ['N'] = "06004640",
    ['O'] = "103041453616050110",
    ['P'] = "06003041423303",
    ['Q'] = "103041453616050110 2446",
    ['R'] = "06003041423303 2346",
    ['S'] = "413010010213334445361605",
    ['T'] = "0040 2026",
    ['U'] = "000516364540",
    ['V'] = "002640",
    ['W'] = "0016233640",
    ['X'] = "0046 4006",
    ['Y'] = "002340 2326",
    ['Z'] = "00400646",
};
// clang-format on

bool vector_font_can_draw(const char *text) {
    for (; *text; text++)
        if (!GLYPHS[(unsigned char)*text]) return false;
    return true;
}

static Vec2 parse_point(const char *digits, float left) {
    return (Vec2){left + (float)(digits[0] - '0'), (float)(digits[1] - '0') - GLYPH_HEIGHT / 2};
}

static void draw_glyph(const VectorPen *pen, const char *point, float left) {
    for (; point[0] && point[2]; point += 2) {
        if (point[2] == ' ') point += 3;
        vector_pen_draw_line(pen, parse_point(point, left), parse_point(point + 2, left));
    }
}

void vector_font_draw_text(const VectorPen *pen, const char *text) {
    size_t length = strlen(text);
    float width = (float)length * CHARACTER_ADVANCE - (CHARACTER_ADVANCE - GLYPH_WIDTH);
    for (size_t i = 0; i < length; i++) {
        const char *glyph = GLYPHS[(unsigned char)text[i]];
        if (glyph) draw_glyph(pen, glyph, (float)i * CHARACTER_ADVANCE - width / 2);
    }
}
