#include "cli/common/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The static functions here return 0 or an errno value. */

static constexpr int SYMLINK_DEPTH_MAX = 40;

static int write_all(int descriptor, const Buffer *contents) {
    for (size_t offset = 0; offset < contents->length;) {
        ssize_t written = write(descriptor, contents->data + offset, contents->length - offset);
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) offset += (size_t)written;
    }
    return 0;
}

static int write_directly(const char *path, const Buffer *contents) {
    int descriptor = open(path, O_WRONLY | O_TRUNC | O_CLOEXEC);
    if (descriptor < 0) return errno;
    int result = write_all(descriptor, contents);
    return close(descriptor) != 0 && !result ? errno : result;
}

/* The length includes the final slash. */
static size_t get_directory_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Unlike realpath(), accepts a link whose target does not exist yet. */
static int follow_symlinks(Buffer *path) {
    for (int depth = 0; depth < SYMLINK_DEPTH_MAX; depth++) {
        char target[PATH_MAX];
        ssize_t length = readlink(path->data, target, sizeof target);
        if (length <= 0) return 0;
        buffer_truncate(path, target[0] == '/' ? 0 : get_directory_length(path->data));
        buffer_append(path, target, (size_t)length);
    }
    return ELOOP;
}

/* Sets `*descriptor` to a new file in the directory of `path`, and `temporary_path` to its path.
 * Unlike mkstemp(), applies the umask to mode 0666. */
static int create_temporary_file(const char *path, Buffer *temporary_path, int *descriptor) {
    for (unsigned attempt = 0;; attempt++) {
        buffer_truncate(temporary_path, 0);
        buffer_printf(temporary_path, "%.*s.parapet-%d-%u.tmp", (int)get_directory_length(path),
                      path, getpid(), attempt);
        *descriptor = open(temporary_path->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (*descriptor >= 0) return 0;
        if (errno != EEXIST) return errno;
    }
}

/* `old_status` is nullptr if `path` does not exist. */
static int replace_file(const char *path, const struct stat *old_status, const Buffer *contents) {
    /* rename() would replace a read-only file. */
    if (old_status && access(path, W_OK) != 0) return errno;
    Buffer temporary_path = {};
    int descriptor;
    int result = create_temporary_file(path, &temporary_path, &descriptor);
    if (descriptor >= 0) {
        /* A failure is ignored, because some file systems have no permissions. */
        if (old_status) fchmod(descriptor, old_status->st_mode & ACCESSPERMS);
        result = write_all(descriptor, contents);
        if (!result && fsync(descriptor) != 0) result = errno;
        if (close(descriptor) != 0 && !result) result = errno;
        if (!result && rename(temporary_path.data, path) != 0) result = errno;
        if (result) unlink(temporary_path.data);
    }
    buffer_free(&temporary_path);
    return result;
}

static int write_file(const char *path, const Buffer *contents) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    /* /dev/fd/N can name a regular file that has no directory entry to replace. */
    if (exists && (!S_ISREG(status.st_mode) || status.st_nlink == 0))
        return write_directly(path, contents);
    Buffer target = {};
    buffer_append_string(&target, path);
    int result = follow_symlinks(&target);
    if (!result) result = replace_file(target.data, exists ? &status : nullptr, contents);
    buffer_free(&target);
    return result;
}

bool output_write_file(const char *path, const Buffer *contents, Error *error) {
    /* Past RLIMIT_FSIZE, write() then fails, and the temporary file can be removed. */
    signal(SIGXFSZ, SIG_IGN);
    int result = write_file(path, contents);
    return !result || error_set_format(error, CLI_ERROR_WRITE_FAILED, "cannot write %s: %s", path,
                                       strerror(result));
}
