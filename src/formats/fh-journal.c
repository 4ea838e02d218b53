#include "fh-journal.h"

#include "fh-file.h"
#include "fh-output.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

/* For each file: its temporary name, its target, and the etag of what it is to replace. */
#define RECORD_TYPE "a(ayays)"
#define SUFFIX ".journal"

struct FhJournal {
    char *path;
    int fd;
};

static char *journal_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "foothold", "saves", NULL);
}

static char *etag_or_empty(const char *path)
{
    char *etag = fh_file_etag(path);
    return etag ? etag : g_strdup("");
}

static GVariant *record_of(const GPtrArray *files)
{
    GVariantBuilder builder;
    g_variant_builder_init(&builder, G_VARIANT_TYPE(RECORD_TYPE));
    for (guint i = 0; i < files->len; i++) {
        const FhStagedFile *file = files->pdata[i];
        g_autofree char *etag = etag_or_empty(file->target);
        g_variant_builder_add(&builder, "(^ay^ays)", file->temporary, file->target, etag);
    }
    return g_variant_ref_sink(g_variant_builder_end(&builder));
}

FhJournal *fh_journal_begin(const GPtrArray *files)
{
    g_autofree char *folder = journal_folder();
    g_autofree char *draft = g_build_filename(folder, "XXXXXX", NULL);
    g_mkdir_with_parents(folder, 0700);
    int fd = g_mkstemp_full(draft, O_RDWR | O_CLOEXEC, 0600);
    if (fd < 0)
        return NULL;

    /* It gets its suffix only when it is whole and locked. */
    g_autofree char *path = g_strconcat(draft, SUFFIX, NULL);
    g_autoptr(GVariant) record = record_of(files);
    gsize size = g_variant_get_size(record);
    if (flock(fd, LOCK_EX) != 0 || write(fd, g_variant_get_data(record), size) != (ssize_t)size ||
        fsync(fd) != 0 || rename(draft, path) != 0) {
        unlink(draft);
        close(fd);
        return NULL;
    }
    fh_file_flush_folder(path);

    FhJournal *journal = g_new(FhJournal, 1);
    *journal = (FhJournal){g_steal_pointer(&path), fd};
    return journal;
}

void fh_journal_end(FhJournal *journal, gboolean settled)
{
    if (settled)
        unlink(journal->path);
    close(journal->fd);
    g_free(journal->path);
    g_free(journal);
}

/* FALSE if it has to be tried again. */
static gboolean finish_rename(const char *temporary, const char *target, const char *old_etag,
                              GStrvBuilder *replaced)
{
    if (access(temporary, F_OK) != 0)
        return TRUE;
    /* Somebody has changed the file since, so both versions are kept. */
    g_autofree char *etag = etag_or_empty(target);
    g_autofree char *path =
        g_strconcat(target, g_str_equal(etag, old_etag) ? "" : ".interrupted", NULL);
    if (rename(temporary, path) != 0)
        return FALSE;
    fh_file_flush_folder(path);
    g_strv_builder_add(replaced, path);
    return TRUE;
}

static gboolean finish_renames(const char *path, GStrvBuilder *replaced)
{
    g_autoptr(GBytes) bytes = fh_file_read(path, NULL);
    if (!bytes)
        return FALSE;
    g_autoptr(GVariant) record =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(RECORD_TYPE), bytes, FALSE));
    GVariantIter entries;
    const char *temporary, *target, *etag;
    gboolean settled = TRUE;
    g_variant_iter_init(&entries, record);
    while (settled && g_variant_iter_next(&entries, "(^&ay^&ay&s)", &temporary, &target, &etag))
        settled = finish_rename(temporary, target, etag, replaced);
    return settled;
}

GStrv fh_output_finish_interrupted(void)
{
    g_autoptr(GStrvBuilder) replaced = g_strv_builder_new();
    g_autofree char *folder = journal_folder();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        int fd = g_str_has_suffix(name, SUFFIX) ? open(path, O_RDWR | O_CLOEXEC) : -1;
        if (fd < 0)
            continue;
        if (flock(fd, LOCK_EX | LOCK_NB) == 0 && finish_renames(path, replaced))
            unlink(path);
        close(fd);
    }
    return g_strv_builder_end(replaced);
}
