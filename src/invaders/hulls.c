#include "invaders/hulls.h"

#include "base/integer_math.h"

/* The right half of a hull, from the top of its axis to the bottom. Each point is x and y in pose
 * 0, then the displacement at POSE_MAX, in pixels. */
typedef struct {
    int8_t count;
    int8_t points[POLYGON_POINTS_MAX / 2 + 1][4];
} HalfOutline;

/* clang-format off */
static const HalfOutline HALF_OUTLINES[HULL_COUNT] = {
    [HULL_SQUID] = {13, {
        {0, -20, 0, 2}, {7, -13, 1, 1}, {16, -8, 1, -4}, {10, -5, 1, 0}, {11, 2, 1, 0},
        {17, 7, -3, 2}, {20, 16, -8, 2}, {13, 10, -3, 0}, {8, 7, -1, 0}, {9, 13, -3, 0},
        {7, 19, -4, 0}, {3, 11, -1, 0}, {0, 7, 0, 0}}},
    [HULL_CRAB] = {18, {
        {0, -8, 0, 1}, {7, -7, 0, 1}, {11, -3, 0, 1}, {14, -5, 1, 1}, {11, -11, 2, 2},
        {13, -18, 4, 2}, {17, -10, 1, 1}, {22, -17, -2, 1}, {23, -8, 0, 1}, {18, 0, 0, 1},
        {14, 3, 0, 0}, {21, 7, -2, 2}, {22, 15, -5, 1}, {17, 10, -2, 0}, {11, 8, 0, 0},
        {11, 16, -4, 0}, {6, 9, 0, 0}, {0, 10, 0, 0}}},
    [HULL_HUMANOID] = {17, {
        {0, -19, 0, 0}, {7, -17, 0, 0}, {11, -12, 0, 0}, {9, -5, 0, 0}, {3, -1, 0, 0},
        {13, 0, 1, 0}, {15, -8, 4, 11}, {20, -13, 2, 26}, {19, -3, -2, 11}, {15, 5, -2, 0},
        {6, 5, 0, 0}, {5, 9, 0, 0}, {11, 11, -3, 1}, {12, 16, -4, 0}, {16, 19, -4, 0},
        {7, 19, -4, 0}, {0, 12, 0, 0}}},
    [HULL_SAUCER] = {9, {
        {0, -13}, {6, -12}, {10, -8}, {12, -4}, {21, -2}, {28, 3}, {19, 8}, {9, 11}, {0, 11}}},
    [HULL_SHIP] = {11, {
        {0, -18}, {4, -9}, {6, 0}, {14, 5}, {16, -5}, {19, 6}, {18, 14}, {9, 10}, {6, 14}, {3, 12},
        {0, 12}}},
    [HULL_CAPSULE] = {4, {{0, -15}, {13, -8}, {13, 8}, {0, 15}}},
};
/* clang-format on */

void hull_get_outline(Hull hull, int32_t pose, Polygon *outline) {
    const HalfOutline *half = &HALF_OUTLINES[hull];
    outline->count = 2 * half->count - 2;
    for (int32_t i = 0; i < half->count; i++) {
        const int8_t *point = half->points[i];
        Fixed x = (point[0] * POSE_MAX + point[2] * pose) * (FIXED_ONE / POSE_MAX);
        Fixed y = (point[1] * POSE_MAX + point[3] * pose) * (FIXED_ONE / POSE_MAX);
        outline->points[i] = (Point){x, y};
        if (i > 0) outline->points[outline->count - i] = (Point){-x, y};
    }
}

Fixed hull_get_bottom_extent(Hull hull) {
    int32_t extent = 0;
    for (int32_t i = 0; i < HALF_OUTLINES[hull].count; i++) {
        const int8_t *point = HALF_OUTLINES[hull].points[i];
        extent = max32(extent, point[1] + max32(0, point[3]));
    }
    return fixed_from_int(extent);
}
