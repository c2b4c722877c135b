#include "cli/server/static_files.h"

#include "base/integer_math.h"
#include "cli/server/http_headers.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Relative to the executable's directory: when installed, in build/, and in build/PRESET/. */
static const char *const DEFAULT_ROOTS[] = {"../share/parapet/site", "../dist", "../../dist"};

/* How tools/site/site_writer.ts ends the name of a file that it names by its content: a dash, and
 * then `length` characters of `alphabet`. */
typedef struct {
    const char *alphabet;
    size_t length;
} HashFormat;

static const HashFormat SITE_HASH = {"0123456789abcdef", 10};
static const HashFormat ESBUILD_HASH = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 8};

typedef struct {
    const char *extension, *content_type;
    bool is_compressible;
    const HashFormat *hash_format; /* nullptr if the site has no hashed file of this type. */
} FileType;

static const FileType FILE_TYPES[] = {
    {".html", "text/html; charset=utf-8", true},
    {".css", "text/css; charset=utf-8", true, &SITE_HASH},
    {".js", "text/javascript; charset=utf-8", true, &SITE_HASH},
    {".mjs", "text/javascript; charset=utf-8", true},
    {".txt", "text/plain; charset=utf-8", true},
    {".wasm", "application/wasm", true, &SITE_HASH},
    {".mo", "application/octet-stream", true, &SITE_HASH},
    {".json", "application/json", true},
    {".map", "application/json", true},
    {".webmanifest", "application/manifest+json", true},
    {".woff2", "font/woff2", false, &ESBUILD_HASH},
    {".svg", "image/svg+xml", true},
    {".png", "image/png"},
    {".jpg", "image/jpeg"},
    {".webp", "image/webp"},
    {".ico", "image/x-icon", true},
    {".glb", "model/gltf-binary", true},
};

static const FileType UNKNOWN_FILE_TYPE = {"", "application/octet-stream"};

static char *resolve_path(const char *directory, const char *path, const char *name) {
    Buffer joined = {};
    buffer_printf(&joined, "%s/%s%s", directory, path, name);
    char *real = realpath(joined.data, nullptr);
    buffer_free(&joined);
    return real;
}

char *static_files_resolve_root(const char *directory) {
    char *index = resolve_path(directory, "index.html", "");
    char *root = index ? realpath(directory, nullptr) : nullptr;
    free(index);
    return root;
}

char *static_files_find_default_root(void) {
    char *executable = realpath("/proc/self/exe", nullptr), *root = nullptr;
    const char *directory = executable ? dirname(executable) : ".";
    for (int i = 0; i < COUNT_OF(DEFAULT_ROOTS) && !root; i++) {
        char *candidate = resolve_path(directory, DEFAULT_ROOTS[i], "");
        root = candidate ? static_files_resolve_root(candidate) : nullptr;
        free(candidate);
    }
    free(executable);
    return root;
}

static const FileType *get_file_type(const char *path) {
    const char *extension = strrchr(path, '.');
    for (int i = 0; extension && i < COUNT_OF(FILE_TYPES); i++)
        if (strcmp(extension, FILE_TYPES[i].extension) == 0) return &FILE_TYPES[i];
    return &UNKNOWN_FILE_TYPE;
}

static bool has_hashed_name(const char *path) {
    const FileType *type = get_file_type(path);
    const HashFormat *format = type->hash_format;
    const char *dash = strrchr(path, '-');
    return format && dash && strspn(dash + 1, format->alphabet) == format->length &&
           strcmp(dash + 1 + format->length, type->extension) == 0;
}

/* Returns the canonical path for the URL path `path`, which the caller frees, or nullptr if it is
 * hidden, missing or outside `root`. */
static char *resolve_inside_root(const char *root, const char *path) {
    if (path[0] != '/' || strstr(path, "/.")) return nullptr;
    char *file = resolve_path(root, path, path[strlen(path) - 1] == '/' ? "index.html" : "");
    size_t length = strlen(root);
    if (file && strncmp(file, root, length) == 0 && file[length] == '/') return file;
    free(file);
    return nullptr;
}

/* Takes ownership of `descriptor`. */
static HttpResponse respond_with_file(GzipCache *cache, const HttpRequest *request, int descriptor,
                                      const struct stat *file_status, const FileType *type) {
    struct MHD_Response *compressed =
        type->is_compressible && http_headers_accept_gzip(request)
            ? gzip_cache_create_response(cache, descriptor, file_status)
            : nullptr;
    if (compressed) close(descriptor);
    char tag[80];
    snprintf(tag, sizeof tag, "\"%jx-%jx-%jx%s\"", (uintmax_t)file_status->st_size,
             (uintmax_t)file_status->st_mtim.tv_sec, (uintmax_t)file_status->st_mtim.tv_nsec,
             compressed ? "-gzip" : "");
    HttpResponse response = {
        http_headers_match_entity_tag(request, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
        compressed ? compressed
                   : MHD_create_response_from_fd64((uint64_t)file_status->st_size, descriptor)};
    http_response_add_header(response, "ETag", tag);
    if (compressed) http_response_add_header(response, "Content-Encoding", "gzip");
    if (type->is_compressible) http_response_add_header(response, "Vary", "Accept-Encoding");
    /* The URL's name counts, not that of a symbolic link's target, which can change. */
    if (has_hashed_name(request->path))
        http_response_add_header(response, "Cache-Control", "public, max-age=31536000, immutable");
    /* Tells the page that there is a score server, so that it needs no probe request. */
    http_response_add_header(response, "Parapet-Scores", "1");
    return http_response_add_header(response, "Content-Type", type->content_type);
}

HttpResponse static_files_handle_request(const char *root, GzipCache *cache,
                                         const HttpRequest *request) {
    if (!http_request_is_read_only(request)) return http_response_method_not_allowed("GET, HEAD");
    char *file = root ? resolve_inside_root(root, request->path) : nullptr;
    int descriptor = file ? open(file, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    const FileType *type = file ? get_file_type(file) : &UNKNOWN_FILE_TYPE;
    free(file);
    struct stat file_status;
    if (descriptor >= 0 && fstat(descriptor, &file_status) == 0 && S_ISREG(file_status.st_mode))
        return respond_with_file(cache, request, descriptor, &file_status, type);
    if (descriptor >= 0) close(descriptor);
    return http_response_from_error(MHD_HTTP_NOT_FOUND, "There is no such page");
}
