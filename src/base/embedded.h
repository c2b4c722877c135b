/* Files that the build compiles in; see cmake/embed.cmake. A list of them ends with a null name. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* Without directory or extension. */
    const char *text; /* Followed by a NUL. */
    size_t length;
} EmbeddedFile;
