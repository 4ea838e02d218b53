#include "fh-file.h"

#include "fh-memory.h"
#include "fh-progress.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    READ_SIZE = 8 << 20
};

gboolean fh_cancelled(GCancellable *cancellable, GError **error)
{
    if (!g_cancellable_is_cancelled(cancellable))
        return FALSE;
    g_set_error_literal(error, FH_ERROR, FH_ERROR_CANCELLED, _("cancelled"));
    return TRUE;
}

static gboolean fail_to_read(const char *path, int code, GError **error)
{
    if (code == ENOENT || code == ENOTDIR || code == ENAMETOOLONG)
        return fh_fail(error, FH_ERROR_NOT_FOUND, path, 0,
                       _("there is no such file; check its name and folder"));
    return fh_fail(error, FH_ERROR_BAD_INPUT, path, 0, _("cannot be read: %s"), g_strerror(code));
}

static gboolean check_regular(const char *path, const struct stat *status, GError **error)
{
    if (S_ISDIR(status->st_mode))
        return fh_fail(error, FH_ERROR_BAD_INPUT, path, 0, _("this is a folder; name a file"));
    if (!S_ISREG(status->st_mode))
        return fh_fail(error, FH_ERROR_BAD_INPUT, path, 0,
                       _("this is a device, pipe or socket; name an ordinary file"));
    if (status->st_size > FH_MAX_FILE_SIZE)
        return fh_fail(error, FH_ERROR_TOO_LARGE, path, 0,
                       _("the file is larger than the limit of %d GiB"),
                       (int)(FH_MAX_FILE_SIZE >> 30));
    return TRUE;
}

int fh_file_open(const char *path, struct stat *status, GError **error)
{
    /* Merely opening some devices has an effect, so look first, and again at what was opened. */
    if (stat(path, status) == 0 && !check_regular(path, status, error))
        return -1;
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (fd < 0) {
        fail_to_read(path, errno, error);
        return -1;
    }
    if (fstat(fd, status) == 0 ? check_regular(path, status, error)
                               : fail_to_read(path, errno, error))
        return fd;
    close(fd);
    return -1;
}

static GBytes *read_all(const char *path, int fd, gsize size, GCancellable *cancellable,
                        GError **error)
{
    g_autofree char *data = fh_memory_has_room(size) ? g_try_malloc(size + 1) : NULL;
    if (!data) {
        fh_memory_fail(error, path, 0);
        return NULL;
    }
    gsize done = 0;
    fh_progress_begin_step(cancellable, 0, FH_PROGRESS_READ, (double)size);
    while (done < size) {
        if (fh_cancelled(cancellable, error))
            return NULL;
        ssize_t count = TEMP_FAILURE_RETRY(read(fd, data + done, MIN(size - done, READ_SIZE)));
        if (count < 0) {
            fail_to_read(path, errno, error);
            return NULL;
        }
        if (count == 0)
            break;
        done += (gsize)count;
        fh_progress_add(cancellable, (double)count);
    }
    data[done] = '\0';
    return g_bytes_new_take(g_steal_pointer(&data), done);
}

static char *etag_of(const struct stat *status)
{
    return g_strdup_printf("%jd.%09ld:%jd:%ju", (intmax_t)status->st_mtim.tv_sec,
                           status->st_mtim.tv_nsec, (intmax_t)status->st_size,
                           (uintmax_t)status->st_ino);
}

GBytes *fh_file_read_with_etag(const char *path, char **etag, GCancellable *cancellable,
                               GError **error)
{
    struct stat status;
    int fd = fh_file_open(path, &status, error);
    if (fd < 0)
        return NULL;
    GBytes *bytes = read_all(path, fd, (gsize)status.st_size, cancellable, error);
    close(fd);
    if (bytes && etag)
        *etag = etag_of(&status);
    return bytes;
}

GBytes *fh_file_read(const char *path, GError **error)
{
    return fh_file_read_with_etag(path, NULL, NULL, error);
}

const char *fh_file_spend(const char *start, const char *end)
{
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    if ((uintptr_t)(end - start) < 2 * page)
        return start;
    start += (page - (uintptr_t)start % page) % page;
    end -= (uintptr_t)end % page;
    madvise((void *)start, (gsize)(end - start), MADV_DONTNEED);
    return end;
}

char *fh_file_etag(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? etag_of(&status) : NULL;
}

void fh_file_flush_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        /* Some file systems cannot flush a folder, and the file is whole either way. */
        fsync(fd);
        close(fd);
    }
}
