#include "sheet_options.h"

#include <getopt.h>

constexpr int32_t IMAGE_SIZE_MAX = 4096;

const char SHEET_USAGE[] =
    "usage: sheets towers|enemies|maps GAME [KEY...]   their portraits\n"
    "       sheets models NAME...                      built-in models, as the board shows them\n"
    "       sheets island GAME [MAP]                   an empty island; GAME may be a pack file\n"
    "       sheets run SCRIPT                          where a script ends; - is standard input\n"
    "  -o FILE             where to write (sheet.png)\n"
    "  --size WxH          of the picture, or of each figure\n"
    "  --turn DEGREES      --zoom TIMES    --at X,Y    --above\n"
    "  --theme KEY         in place of an empty island's own\n"
    "  --quality 0|1|2     --contrast\n"
    "  --frames N          sixtieths of a second to play on after a script (60)\n"
    "  --every N           a strip of every Nth of those frames, top to bottom\n"
    "  --then COMMAND      as they begin, such as \"build mortar 6 9\"\n"
    "  --heat              shade the cells where enemies popped in those frames\n"
    "  --select X,Y        --cursor X,Y    --ghost KIND,X,Y   where KIND counts from 0\n";

static const struct option LONG_OPTIONS[] = {
    {"size", required_argument, nullptr, 's'},    {"turn", required_argument, nullptr, 't'},
    {"zoom", required_argument, nullptr, 'z'},    {"at", required_argument, nullptr, 'a'},
    {"above", no_argument, nullptr, 'A'},         {"theme", required_argument, nullptr, 'T'},
    {"quality", required_argument, nullptr, 'q'}, {"contrast", no_argument, nullptr, 'C'},
    {"frames", required_argument, nullptr, 'f'},  {"select", required_argument, nullptr, 'S'},
    {"cursor", required_argument, nullptr, 'c'},  {"ghost", required_argument, nullptr, 'g'},
    {"heat", no_argument, nullptr, 'H'},          {"every", required_argument, nullptr, 'e'},
    {"then", required_argument, nullptr, 'n'},    {},
};

/* Parses exactly `count` integers from 0 to `max`, separated by any one character. */
[[nodiscard]] static bool parse_integers(const char *text, int32_t *const *outputs, int count,
                                         int32_t max) {
    for (int i = 0; i < count; i++) {
        char *end;
        long value = strtol(text, &end, 10);
        bool is_at_end = *end == '\0', is_last = i == count - 1;
        if (end == text || value < 0 || value > max || is_at_end != is_last) return false;
        *outputs[i] = (int32_t)value;
        text = end + 1;
    }
    return true;
}

[[nodiscard]] static bool parse_integer(const char *text, int32_t *output, int32_t max) {
    return parse_integers(text, &output, 1, max);
}

[[nodiscard]] static bool parse_cell(const char *text, OptionalCell *output) {
    output->present = true;
    return parse_integers(text, (int32_t *[]){&output->cell.x, &output->cell.y}, 2, BOARD_SIDE_MAX);
}

[[nodiscard]] static bool parse_float(const char *text, float *output, float scale) {
    char *end;
    *output = strtof(text, &end) * scale;
    return end != text && *end == '\0' && isfinite(*output);
}

[[nodiscard]] static bool parse_quality(const char *text, Quality *output) {
    int32_t quality;
    if (!parse_integer(text, &quality, QUALITY_HIGH)) return false;
    *output = (Quality)quality;
    return true;
}

[[nodiscard]] static bool parse_option(SheetOptions *options, int letter, const char *text) {
    SceneOverlays *overlays = &options->frame.overlays;
    Cell *ghost = &options->ghost_cell;
    switch (letter) {
    case 'o': options->output_path = text; return true;
    case 'T': options->theme_key = text; return true;
    case 'n': options->final_command = text; return true;
    case 'H': options->show_heat = true; return true;
    case 'A': options->view = CAMERA_VIEW_TOP_DOWN; return true;
    case 'C': options->frame.high_contrast = true; return true;
    case 'e': return parse_integer(text, &options->capture_interval, INT32_MAX);
    case 'f': return parse_integer(text, &options->frame_count, INT32_MAX);
    case 't': return parse_float(text, &options->yaw, TAU / 360);
    case 'z': return parse_float(text, &options->zoom, 1);
    case 'a': return parse_cell(text, &options->focus);
    case 'S': return parse_cell(text, &overlays->selected);
    case 'c': return parse_cell(text, &overlays->cursor);
    case 'q': return parse_quality(text, &options->frame.quality);
    case 's':
        return parse_integers(text, (int32_t *[]){&options->width, &options->height}, 2,
                              IMAGE_SIZE_MAX);
    case 'g':
        overlays->show_grid = true;
        return parse_integers(text, (int32_t *[]){&overlays->ghost_kind, &ghost->x, &ghost->y}, 3,
                              BOARD_SIDE_MAX);
    default: return false;
    }
}

bool sheet_options_parse(SheetOptions *options, int argument_count, char **arguments) {
    *options = (SheetOptions){
        .output_path = "sheet.png", .zoom = 1, .frame_count = 60, .frame.quality = QUALITY_HIGH};
    for (int letter;
         (letter = getopt_long(argument_count, arguments, "o:", LONG_OPTIONS, nullptr)) != -1;)
        if (!parse_option(options, letter, optarg)) return false;
    options->operands = arguments + optind;
    return argument_count - optind >= 2;
}
