/* Serves the files of the site. No request reaches a hidden file, or one outside the root
 * directory, even through a symbolic link. */
#pragma once

#include "cli/server/gzip_cache.h"
#include "cli/server/http.h"

/* Returns the canonical path of `directory`, which the caller frees, or nullptr if it has no
 * index.html. */
[[nodiscard]] char *static_files_resolve_root(const char *directory);

/* As static_files_resolve_root(), for the site that was installed or built with this executable. */
[[nodiscard]] char *static_files_find_default_root(void);

/* `root` comes from the functions above; if it is nullptr, every file is missing. Thread-safe. */
[[nodiscard]] HttpResponse static_files_handle_request(const char *root, GzipCache *cache,
                                                       const HttpRequest *request);
