#include "scene/arcade/arcade_palette.h"

// clang-format off
static const ArcadeColors PALETTES[ARCADE_PALETTE_COUNT] = {
    /*    squid     crab      humanoid  saucer    ship      barrier   bomb      spread    shield    life      white */
    [ARCADE_PALETTE_NEON] = {
        {0xFF3D5E, 0x3D9BFF, 0xFFD23D, 0xF05CFF, 0x4DFFE1, 0x45F58A, 0xFF8438, 0xB8FF4D, 0x5CC8FF, 0xFF6FB5, 0xFFFFFF},
        {0x07061A, 0x4A1A78, 0x0C3F66, 0x6A5CFF}},
    [ARCADE_PALETTE_PHOSPHOR] = {
        {0xD4FF6B, 0x2EE6A0, 0x5CFF5C, 0xEAFFD0, 0xC8FFE0, 0x22C46A, 0xF4FF9E, 0xD4FF6B, 0x7DFFD9, 0xFFFFFF, 0xEAFFEA},
        {0x020D08, 0x0A4026, 0x06302E, 0x1FAE5E}},
    [ARCADE_PALETTE_EMBER] = {
        {0xFF4D3D, 0xFF9433, 0xFFDF6B, 0xFF7AD1, 0xFFF0D1, 0xE0873A, 0xFF4D7A, 0xFFDF6B, 0xFFB48A, 0xFF7A9C, 0xFFF6E8},
        {0x12060A, 0x66182A, 0x4A2408, 0xF0602E}},
    [ARCADE_PALETTE_GLACIER] = {
        {0xD08AFF, 0x5C9DFF, 0x7DF3FF, 0xFF9EE0, 0xF2FBFF, 0x6FB8E8, 0xFF8AB8, 0xFFE9A8, 0x8AFFE0, 0xFFB0D8, 0xFFFFFF},
        {0x040B1A, 0x143C78, 0x0C4A58, 0x4AA8F0}},
};
// clang-format on

const ArcadeColors *arcade_palette_get_colors(ArcadePalette palette) {
    return &PALETTES[palette];
}

Color arcade_palette_get_hull_color(ArcadePalette palette, Hull hull) {
    return PALETTES[palette].entities[hull];
}
