/* Keeps the gzip encodings of files in memory, so that each version of a file is compressed once.
 *
 * Memory: past 32 MB the oldest entries are evicted. A response keeps its entry allocated. */
#pragma once

#include <microhttpd.h>
#include <sys/stat.h>

typedef struct GzipCache GzipCache;

[[nodiscard]] GzipCache *gzip_cache_new(void);
void gzip_cache_free(GzipCache *cache);

/* Returns a response without headers, whose body is the gzip encoding of the regular file at
 * `descriptor`, which is borrowed and has `file_status`. Returns nullptr if the file is too small,
 * over 16 MB, incompressible or unreadable. Thread-safe. */
[[nodiscard]] struct MHD_Response *gzip_cache_create_response(GzipCache *cache, int descriptor,
                                                              const struct stat *file_status);
