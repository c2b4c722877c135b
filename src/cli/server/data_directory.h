/* The server's files in the user's data directory, which is `parapet` in $XDG_DATA_HOME or
 * ~/.local/share. */
#pragma once

#include "base/buffer.h"

/* Appends the path of the file `name` to the empty `path`, and tries to create its parent
 * directories. */
void data_directory_prepare_path(const char *name, Buffer *path);
