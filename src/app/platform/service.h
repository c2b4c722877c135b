/* The asynchronous browser services. web/services/ implements each one.
 *
 * A comment names the Request fields that the service reads, then the bytes of its Response. */
#pragma once

#include <stdint.h>

typedef enum : int32_t {
    /* `text`: the accepted extensions. Each picked file is passed to app_offer_file(). */
    SERVICE_PICK_FILE,
    /* `text`: the name of an offered file. Returns its content. */
    SERVICE_READ_FILE,
    /* The same for `limit` bytes, starting at the little-endian uint32_t offset in `bytes`. */
    SERVICE_READ_FILE_RANGE,
    /* Downloads `bytes` as a file named `text`. */
    SERVICE_SAVE_FILE,
    /* Retains `bytes` as chunk number `limit`, from 0, of a file too large to hold in memory. */
    SERVICE_STAGE_FILE_CHUNK,
    /* Downloads the staged chunks as a file named `text`. */
    SERVICE_SAVE_FILE_CHUNKS,
    /* Copies `text` to the clipboard. */
    SERVICE_COPY_TEXT,
    /* Returns `bytes` as a zlib stream. */
    SERVICE_DEFLATE,
    /* Returns the zlib stream in `bytes` decompressed. Fails if that exceeds `limit` bytes. */
    SERVICE_INFLATE,
    /* `text`: an IndexedDB key. Returns its value, which is empty if the key is missing. */
    SERVICE_GET_BLOB,
    /* Stores `bytes` under the IndexedDB key `text`. */
    SERVICE_PUT_BLOB,
    /* Removes the IndexedDB key `text`. */
    SERVICE_REMOVE_BLOB,
    /* Returns the IndexedDB keys that start with `text`, each terminated by a NUL. */
    SERVICE_LIST_BLOBS,
    /* Asks the browser not to evict the site's storage. The status is 1 if it agrees. */
    SERVICE_REQUEST_PERSISTENCE,
    /* Returns the page's URL without its query and fragment. */
    SERVICE_GET_PAGE_URL,
    /* Removes the fragment from the address bar, so that a reload does not open a link again. */
    SERVICE_CLEAR_URL_FRAGMENT,
    /* The status is 1 if the host has a score server, and 0 otherwise. */
    SERVICE_DETECT_SCORE_SERVER,
    /* Fetches api/scores followed by `text`, as a POST if there are `bytes`. Returns the HTTP
     * status and body. */
    SERVICE_FETCH_SCORES,
    /* Returns the image in `bytes` as `limit` by `limit` RGBA pixels. `text`: a ResizeQuality. */
    SERVICE_DECODE_IMAGE,
    /* Discards the cached portraits, so that the page draws them again. */
    SERVICE_INVALIDATE_PORTRAITS,
} Service;
