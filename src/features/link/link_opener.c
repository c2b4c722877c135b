#include "features/link/link_opener.h"

#include "base/i18n.h"
#include "features/link/link_codec.h"

static void show_link_error(View *view, LinkResult result) {
    static const char *const MESSAGES[] = {
        [LINK_TRUNCATED] =
            N_("This link is damaged: its end is missing. Copy all of it, or ask for a file."),
        [LINK_CORRUPT] = N_("This link is damaged: part of it has changed. Ask for it again."),
        [LINK_UNSUPPORTED_VERSION] = N_("This link was made by a newer version of Parapet."),
        [LINK_TOO_LONG] = N_("This link is damaged: it claims to be over {limit} characters long."),
    };
    view_show_error(view, MSG_FROM(MESSAGES[result], ARG_NUMBER("limit", LINK_LENGTH_MAX)));
}

static void on_inflated(void *context, int32_t tag, const Response *response) {
    LinkOpener *opener = context;
    if (tag != opener->latest_tag) return;
    if (response->status)
        opener->on_payload(opener->context, response->bytes, response->length);
    else
        show_link_error(opener->view, LINK_CORRUPT);
}

bool link_opener_open(LinkOpener *opener, const char *fragment) {
    Buffer compressed = {};
    LinkResult result = link_decode(fragment, opener->name, &compressed);
    if (result == LINK_NAME_MISMATCH) return false;
    request_send(opener->requests, &(Request){.service = SERVICE_CLEAR_URL_FRAGMENT});
    if (result == LINK_OK)
        request_send(opener->requests, &(Request){.service = SERVICE_INFLATE,
                                                  .bytes = compressed.data,
                                                  .length = compressed.length,
                                                  .limit = LINK_PAYLOAD_BYTES_MAX,
                                                  .on_response = on_inflated,
                                                  .context = opener,
                                                  .tag = ++opener->latest_tag});
    else
        show_link_error(opener->view, result);
    buffer_free(&compressed);
    return true;
}
