#include "fh-staged-file.h"

#include "fh-error.h"
#include "fh-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <sys/xattr.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40,
    WRITE_BACK_SIZE = 1 << 16,
};

static gboolean fail(FhStagedFile *file, int code)
{
    const char *advice = _("try again, or save somewhere else");
    if (code == ENOSPC || code == EDQUOT)
        advice = _("free some space, or save somewhere else");
    else if (code == EACCES || code == EPERM || code == EROFS)
        advice = _("allow writing to its folder, or save somewhere else");
    else if (code == ENOENT || code == ENOTDIR)
        advice = _("make its folder first");
    return fh_fail(&file->error, FH_ERROR_WRITE, file->path, 0, _("cannot be written (%s); %s"),
                   g_strerror(code), advice);
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    g_autofree char *here = g_get_current_dir();
    char *target = g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(here, path, NULL);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

static char *temporary_name(const FhStagedFile *file)
{
    g_autofree char *folder = g_path_get_dirname(file->target);
    return g_strdup_printf("%s/.foothold-%d-%08x.tmp", folder, getpid(), g_random_int());
}

static gboolean check_replaceable(FhStagedFile *file, const struct stat *old)
{
    if (!S_ISREG(old->st_mode))
        return fh_fail(&file->error, FH_ERROR_WRITE, file->path, 0,
                       _("this is a folder, device or pipe; name an ordinary file"));
    /* Renaming would get round the file's own permissions, and so would being root. */
    if (!(old->st_mode & 0222) || (access(file->target, W_OK) != 0 && errno == EACCES))
        return fh_fail(&file->error, FH_ERROR_WRITE, file->path, 0,
                       _("the file is read-only; allow writing to it, or save somewhere else"));
    return TRUE;
}

/* As far as the user and the file system allow. Until then, only the user can read it. */
static void copy_permissions(const FhStagedFile *file, const struct stat *old)
{
    static const char acl_name[] = "system.posix_acl_access";
    gboolean same_group = fchown(file->fd, old->st_uid, old->st_gid) == 0 ||
                          fchown(file->fd, (uid_t)-1, old->st_gid) == 0;
    fchmod(file->fd, old->st_mode & (same_group ? 07777 : 0777));

    char acl[4096];
    ssize_t size = getxattr(file->target, acl_name, acl, sizeof acl);
    if (size > 0)
        fsetxattr(file->fd, acl_name, acl, (size_t)size, 0);
}

static gboolean create(FhStagedFile *file)
{
    struct stat old;
    gboolean exists = stat(file->target, &old) == 0;
    if (!exists && errno != ENOENT)
        return fail(file, errno);
    if (exists && !check_replaceable(file, &old))
        return FALSE;

    /* A file with no name leaves nothing behind when the program is killed. */
    mode_t mode = exists ? 0600 : 0666;
    g_autofree char *folder = g_path_get_dirname(file->target);
    if (access("/proc/self/fd", X_OK) == 0)
        file->fd = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
    if (file->fd < 0) {
        g_autofree char *name = temporary_name(file);
        file->fd = open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
        if (file->fd < 0)
            return fail(file, errno);
        file->temporary = g_steal_pointer(&name);
    }
    if (exists)
        copy_permissions(file, &old);
    return TRUE;
}

static gboolean drain(const char *data, gsize size, gpointer target)
{
    FhStagedFile *file = target;
    if (fh_cancelled(*file->cancellable, &file->error) || (file->fd < 0 && !create(file)))
        return FALSE;
    for (gsize done = 0; done < size;) {
        ssize_t count = TEMP_FAILURE_RETRY(write(file->fd, data + done, size - done));
        if (count <= 0)
            return fail(file, count < 0 ? errno : ENOSPC);
        done += (gsize)count;
    }
    /* The disk works while we do, which leaves less to wait for in the flush. */
    if (size >= WRITE_BACK_SIZE)
        sync_file_range(file->fd, 0, 0, SYNC_FILE_RANGE_WRITE);
    return TRUE;
}

FhStagedFile *fh_staged_file_new(const char *path, GCancellable *const *cancellable)
{
    FhStagedFile *file = g_new(FhStagedFile, 1);
    *file = (FhStagedFile){.path = g_strdup(path),
                           .target = follow_links(path),
                           .fd = -1,
                           .sink = fh_sink_new(drain, file),
                           .cancellable = cancellable};
    return file;
}

void fh_staged_file_free(FhStagedFile *file)
{
    if (file->fd >= 0)
        close(file->fd);
    if (file->temporary)
        unlink(file->temporary);
    fh_sink_free(file->sink);
    g_clear_error(&file->error);
    g_free(file->path);
    g_free(file->target);
    g_free(file->temporary);
    g_free(file->etag);
    g_free(file);
}

gboolean fh_staged_file_send(FhStagedFile *file)
{
    if (!fh_sink_flush(file->sink) || (file->fd < 0 && !create(file)))
        return FALSE;
    sync_file_range(file->fd, 0, 0, SYNC_FILE_RANGE_WRITE);
    return TRUE;
}

gboolean fh_staged_file_flush(FhStagedFile *file)
{
    /* EINVAL is a file system's way of saying that it has nothing to flush to. */
    return fsync(file->fd) == 0 || errno == EINVAL || fail(file, errno);
}

gboolean fh_staged_file_complete(FhStagedFile *file)
{
    if (!file->temporary) {
        g_autofree char *nameless = g_strdup_printf("/proc/self/fd/%d", file->fd);
        g_autofree char *name = temporary_name(file);
        if (linkat(AT_FDCWD, nameless, AT_FDCWD, name, AT_SYMLINK_FOLLOW) != 0)
            return fail(file, errno);
        file->temporary = g_steal_pointer(&name);
    }
    if (close(g_steal_fd(&file->fd)) != 0 && errno != EINTR)
        return fail(file, errno);
    file->etag = fh_file_etag(file->temporary);
    return TRUE;
}

gboolean fh_staged_file_replace(FhStagedFile *file)
{
    if (rename(file->temporary, file->target) != 0)
        return fail(file, errno);
    g_clear_pointer(&file->temporary, g_free);
    file->replaced = TRUE;
    return TRUE;
}
