/* The port of a server that is given none. A browser keeps saved data separately for each port, so
 * the first such server records its port in the data directory, and later ones use only that. */
#pragma once

#include "cli/server/server_error.h"

/* Returns a listening socket and sets `*port`, or returns -1 with `error` set. Without a record the
 * port is 8080. If that is in use, a following port is tried only if `is_first_run`, that is, if no
 * earlier server can have left saved data at 8080. */
[[nodiscard]] int default_port_listen(const char *host, bool is_first_run, int32_t *port,
                                      Error *error);
