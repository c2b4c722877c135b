#include "cli/server/data_directory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void data_directory_prepare_path(const char *name, Buffer *path) {
    const char *data_home = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data_home && *data_home)
        buffer_printf(path, "%s/parapet/%s", data_home, name);
    else
        buffer_printf(path, "%s/.local/share/parapet/%s", home && *home ? home : ".", name);
    for (char *slash = path->data; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path->data, 0700);
    }
}
