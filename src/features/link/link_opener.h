/* Decodes and decompresses the links of one name. link_codec.h has the format.
 *
 * Memory: a LinkOpener is the context of its requests, so it must not move, and must stay valid
 * until the request queue is freed. It owns nothing. */
#pragma once

#include "app/platform/request.h"
#include "ui/view.h"

/* The limit of a link's data before compression. */
constexpr size_t LINK_PAYLOAD_BYTES_MAX = 4 * 1024 * 1024;

/* Set the first group of fields and zero the rest. */
typedef struct {
    View *view;
    RequestQueue *requests;
    const char *name; /* As for link_decode(). */
    /* `bytes` are NUL-terminated, and valid until it returns. */
    void (*on_payload)(void *context, const char *bytes, size_t length);
    void *context;

    int32_t latest_tag;
} LinkOpener;

/* For FeatureHandlers.open_link. Returns whether `fragment` has the opener's name. If so, it is
 * removed from the address bar, and either `on_payload` is called later or the player is shown the
 * error. A later link supersedes one that is still being decompressed. */
[[nodiscard]] bool link_opener_open(LinkOpener *opener, const char *fragment);
