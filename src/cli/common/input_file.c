#include "cli/common/input_file.h"

#include "defense/load/pack_loader.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *input_get_display_name(const char *path) {
    return is_standard_input(path) ? "<stdin>" : path;
}

static bool read_all(FILE *file, size_t max_bytes, Buffer *contents, Error *error) {
    struct stat file_status;
    bool too_large = fstat(fileno(file), &file_status) == 0 && S_ISREG(file_status.st_mode) &&
                     (uintmax_t)file_status.st_size > max_bytes;
    char chunk[64 * 1024];
    while (!too_large && !feof(file)) {
        size_t length = fread(chunk, 1, sizeof chunk, file);
        if (ferror(file))
            return error_set_format(error, CLI_ERROR_READ_FAILED, "%s", strerror(errno));
        if (length) buffer_append(contents, chunk, length);
        too_large = contents->length > max_bytes;
    }
    if (too_large)
        return error_set_format(error, CLI_ERROR_FILE_TOO_LARGE,
                                "the file is over the limit of %zu MB", max_bytes >> 20);
    return true;
}

bool input_read_file(const char *path, size_t max_bytes, Buffer *contents, Error *error) {
    if (is_standard_input(path)) return read_all(stdin, max_bytes, contents, error);
    FILE *file = fopen(path, "rb");
    if (!file) return error_set_format(error, CLI_ERROR_READ_FAILED, "%s", strerror(errno));
    bool succeeded = read_all(file, max_bytes, contents, error);
    fclose(file);
    return succeeded;
}

static const Game *load_pack_file(GameRegistry *registry, const char *path, Error *error) {
    Buffer text = {};
    const Game *game =
        input_read_file(path, PACK_BYTES_MAX, &text, error)
            ? game_registry_load_pack(registry, buffer_get_string(&text), text.length, error)
            : nullptr;
    buffer_free(&text);
    return game;
}

ExitStatus input_resolve_game(GameRegistry *registry, const char *name, const Game **game) {
    *game = game_registry_find_built_in(registry, name);
    if (*game) return EXIT_STATUS_OK;
    if (strpbrk(name, "./") || is_standard_input(name) || access(name, F_OK) == 0) {
        Error error = {};
        *game = load_pack_file(registry, name, &error);
        return *game ? EXIT_STATUS_OK
                     : cli_report_error(EXIT_STATUS_FAILURE, input_get_display_name(name), &error);
    }
    Buffer keys = {};
    for (int32_t i = 0; game_get_built_in_key(i); i++)
        buffer_printf(&keys, "%s, ", game_get_built_in_key(i));
    cli_fail(EXIT_STATUS_USAGE, "\"%s\" is not a game; choose from %sor a pack's file", name,
             keys.data);
    buffer_free(&keys);
    return EXIT_STATUS_USAGE;
}

typedef struct {
    GameRegistry *registry;
    const char *script_path;
    /* The latest pack is cached, because a script is parsed twice and its pack may be a pipe. */
    Buffer loaded_path;
    const Game *loaded;
} PackLoader;

static const Game *load_pack(void *context, const char *path, Error *error) {
    PackLoader *loader = context;
    if (loader->loaded && strcmp(buffer_get_string(&loader->loaded_path), path) == 0)
        return loader->loaded;
    buffer_truncate(&loader->loaded_path, 0);
    buffer_append_string(&loader->loaded_path, path);

    const char *slash = strrchr(loader->script_path, '/');
    Buffer sibling_path = {}, cause = {};
    if (slash && path[0] != '/') {
        buffer_printf(&sibling_path, "%.*s/%s", (int)(slash - loader->script_path),
                      loader->script_path, path);
        if (access(sibling_path.data, F_OK) == 0) path = sibling_path.data;
    }
    Error pack_error = {};
    loader->loaded = load_pack_file(loader->registry, path, &pack_error);
    if (!loader->loaded) {
        cli_format_error(&cause, path, &pack_error);
        error_set_format(error, pack_error.code, "%s", cause.data);
    }
    buffer_free(&sibling_path);
    buffer_free(&cause);
    return loader->loaded;
}

ScriptResult input_play_script(ScriptPlayer *player, const char *path, const Buffer *script,
                               Error *error) {
    PackLoader loader = {.registry = player->registry, .script_path = path};
    player->load_pack = load_pack;
    player->context = &loader;
    ScriptResult result = script_play(player, script->data, script->length, error);
    player->load_pack = nullptr;
    player->context = nullptr;
    buffer_free(&loader.loaded_path);
    return result;
}

ExitStatus input_get_script_exit_status(ScriptResult result) {
    return result == SCRIPT_OK          ? EXIT_STATUS_OK
           : result == SCRIPT_MALFORMED ? EXIT_STATUS_USAGE
                                        : EXIT_STATUS_FAILURE;
}
