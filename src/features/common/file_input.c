#include "features/common/file_input.h"

#include <string.h>
#include <strings.h>

bool file_has_extension(const char *name, const char *extensions) {
    const char *extension = strrchr(name, '.');
    if (!extension) return false;
    for (const char *candidate = extensions; (candidate = strchr(candidate, '.')); candidate++) {
        size_t length = strcspn(candidate, ",");
        if (strncasecmp(extension, candidate, length) == 0 && !extension[length]) return true;
    }
    return false;
}

void file_open_picker(RequestQueue *requests, const char *extensions) {
    request_send(requests, &(Request){.service = SERVICE_PICK_FILE, .text = extensions});
}

void file_request_read(RequestQueue *requests, const char *name, ResponseCallback *on_response,
                       void *context, int32_t tag) {
    request_send(requests, &(Request){.service = SERVICE_READ_FILE,
                                      .text = name,
                                      .on_response = on_response,
                                      .context = context,
                                      .tag = tag});
}
