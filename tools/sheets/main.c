/* Draws the game's art to PNG files with the page's own renderer, without a window or a GPU. */
#include "board_sheet.h"
#include "defense/load/pack_loader.h"
#include "model_sheet.h"
#include "portrait_sheet.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

constexpr int EXIT_USAGE = 2;

[[nodiscard]] static bool create_gl_context(Error *error) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    eglInitialize(display, nullptr, nullptr);
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                          (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE});
    if (context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) return true;
    return error_set_format(error, SHEET_ERROR_NO_GL_CONTEXT,
                            "EGL gave no surfaceless OpenGL ES 3 context");
}

/* A `path` of "-" is standard input. */
[[nodiscard]] static bool read_file(const char *path, Buffer *contents, Error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file) return error_set_format(error, SHEET_ERROR_FILE, "Cannot read %s", path);
    for (int byte; (byte = getc(file)) != EOF;) *buffer_extend(contents, 1) = (char)byte;
    fclose(file);
    return true;
}

[[nodiscard]] static bool draw_script_file(Sheet *sheet, const char *path, Error *error) {
    Buffer script = {};
    bool succeeded =
        read_file(path, &script, error) && board_sheet_draw_script(sheet, &script, error);
    buffer_free(&script);
    return succeeded;
}

/* `game` is the key of a built-in pack, or else the path of a pack. Returns nullptr on an error. */
static Pack *load_pack(const char *game, Error *error) {
    if (pack_find_built_in_file(game)) return pack_load_built_in(game);
    Buffer text = {};
    Pack *pack = read_file(game, &text, error)
                     ? pack_load(buffer_get_string(&text), text.length, error)
                     : nullptr;
    buffer_free(&text);
    return pack;
}

[[nodiscard]] static bool draw_pack_sheet(Sheet *sheet, const char *kind, const Pack *pack,
                                          char **keys, Error *error) {
    if (strcmp(kind, "island") == 0) return board_sheet_draw_map(sheet, pack, keys[0], error);
    if (strcmp(kind, "towers") == 0)
        return portrait_sheet_draw(sheet, pack, PORTRAIT_TOWER, keys, error);
    if (strcmp(kind, "enemies") == 0)
        return portrait_sheet_draw(sheet, pack, PORTRAIT_ENEMY, keys, error);
    if (strcmp(kind, "maps") == 0)
        return portrait_sheet_draw(sheet, pack, PORTRAIT_ISLAND, keys, error);
    return error_set_format(error, SHEET_ERROR_UNKNOWN_NAME, "There is no sheet of \"%s\"", kind);
}

[[nodiscard]] static bool draw_sheet(Sheet *sheet, Error *error) {
    char **operands = sheet->options->operands;
    if (strcmp(operands[0], "run") == 0) return draw_script_file(sheet, operands[1], error);
    if (strcmp(operands[0], "models") == 0) return model_sheet_draw(sheet, operands + 1, error);
    Pack *pack = load_pack(operands[1], error);
    if (!pack) return false;
    bool succeeded = draw_pack_sheet(sheet, operands[0], pack, operands + 2, error);
    pack_destroy(pack);
    return succeeded;
}

[[nodiscard]] static bool write_png(const SheetImage *image, const char *path, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    if (png_image_write_to_file(&png, path, 0, image->pixels, 0, nullptr)) return true;
    return error_set_format(error, SHEET_ERROR_FILE, "Cannot write %s: %s", path, png.message);
}

[[nodiscard]] static bool write_sheet(const SheetOptions *options, Error *error) {
    if (!create_gl_context(error)) return false;
    Sheet sheet = {options, scene_new(nullptr), renderer_new()};
    bool succeeded = draw_sheet(&sheet, error) && renderer_check_shaders(sheet.renderer, error) &&
                     write_png(&sheet.image, options->output_path, error);
    free(sheet.image.pixels);
    renderer_free(sheet.renderer);
    scene_free(sheet.scene);
    return succeeded;
}

int main(int argument_count, char **arguments) {
    SheetOptions options;
    if (!sheet_options_parse(&options, argument_count, arguments)) {
        fputs(SHEET_USAGE, stderr);
        return EXIT_USAGE;
    }
    Error error = {};
    if (write_sheet(&options, &error)) return EXIT_SUCCESS;
    if (error.line) fprintf(stderr, "line %d: ", error.line);
    fprintf(stderr, "%s\n", error.message);
    return EXIT_FAILURE;
}
