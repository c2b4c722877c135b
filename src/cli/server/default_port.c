#include "cli/server/default_port.h"

#include "cli/common/input_file.h"
#include "cli/common/output_file.h"
#include "cli/server/data_directory.h"
#include "cli/server/http.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static constexpr int32_t PREFERRED_PORT = 8080;
static constexpr int32_t FALLBACK_PORT_COUNT = 20;
static constexpr size_t RECORD_BYTES_MAX = 64;

static bool read_port(const char *path, int32_t *port, Error *error) {
    Buffer text = {};
    bool is_valid = input_read_file(path, RECORD_BYTES_MAX, &text, &(Error){});
    char *end;
    long number = strtol(buffer_get_string(&text), &end, 10);
    is_valid = is_valid && !end[strspn(end, " \t\r\n")] && number > 0 && number <= UINT16_MAX;
    buffer_free(&text);
    if (is_valid) *port = (int32_t)number;
    return is_valid ||
           error_set_format(
               error, SERVER_ERROR_INVALID_PORT_FILE,
               "cannot read a port from 1 to %d in %s; correct that file, or give --port",
               UINT16_MAX, path);
}

static bool record_port(const char *path, int32_t port, Error *error) {
    Buffer text = {};
    buffer_printf(&text, "%d\n", port);
    Error write_error = {};
    bool written = output_write_file(path, &text, &write_error);
    buffer_free(&text);
    /* The next server tries PREFERRED_PORT first even without a record. */
    return written || port == PREFERRED_PORT ||
           error_set_format(error, write_error.code,
                            "port %d is in use, and another cannot be recorded: %s; give --port",
                            PREFERRED_PORT, write_error.message);
}

static int listen_with_record(const char *host, const char *path, bool is_first_run, int32_t *port,
                              Error *error) {
    *port = PREFERRED_PORT;
    bool has_record = access(path, F_OK) == 0;
    if (has_record && !read_port(path, port, error)) return -1;
    int listen_socket =
        http_listen(host, port, !has_record && is_first_run ? FALLBACK_PORT_COUNT : 0, error);
    if (error->code == SERVER_ERROR_PORT_IN_USE && (has_record || !is_first_run)) {
        *error = (Error){};
        error_set_format(
            error, SERVER_ERROR_PORT_IN_USE,
            "port %d is already in use, perhaps by another parapet serve. Browsers keep "
            "saves for each port, so yours would not appear on a different one. Free the "
            "port, or give --port, or write another default port to %s",
            *port, path);
    }
    if (listen_socket < 0 || has_record || record_port(path, *port, error)) return listen_socket;
    close(listen_socket);
    return -1;
}

int default_port_listen(const char *host, bool is_first_run, int32_t *port, Error *error) {
    Buffer path = {};
    data_directory_prepare_path("port", &path);
    int listen_socket = listen_with_record(host, path.data, is_first_run, port, error);
    buffer_free(&path);
    return listen_socket;
}
