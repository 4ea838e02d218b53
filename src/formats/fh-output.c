#include "fh-output.h"

#include "fh-error.h"
#include "fh-file.h"
#include "fh-journal.h"

#include <glib/gi18n-lib.h>

enum {
    FILES_AT_ONCE = 64, /* each of which is open meanwhile */
    FLUSHERS = 16,
};

struct FhOutput {
    GPtrArray *files;      /* FhStagedFile */
    GHashTable *protected; /* identities */
    GHashTable *expected;  /* a path to its etag or NULL */
    GCancellable *cancellable;
};

FhOutput *fh_output_new(void)
{
    FhOutput *output = g_new0(FhOutput, 1);
    output->files = g_ptr_array_new_with_free_func((GDestroyNotify)fh_staged_file_free);
    output->protected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    output->expected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return output;
}

void fh_output_free(FhOutput *output)
{
    if (!output)
        return;
    g_ptr_array_unref(output->files);
    g_hash_table_unref(output->protected);
    g_hash_table_unref(output->expected);
    g_clear_object(&output->cancellable);
    g_free(output);
}

void fh_output_set_cancellable(FhOutput *output, GCancellable *cancellable)
{
    g_set_object(&output->cancellable, cancellable);
}

/* The same text for every name of one file, or NULL if there is none. */
static char *identity_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return NULL;
    return g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

void fh_output_protect(FhOutput *output, const char *path)
{
    char *identity = path ? identity_of(path) : NULL;
    if (identity)
        g_hash_table_add(output->protected, identity);
}

void fh_output_expect(FhOutput *output, const char *path, const char *etag)
{
    g_hash_table_insert(output->expected, g_strdup(path), g_strdup(etag));
}

FhSink *fh_output_file(FhOutput *output, const char *path)
{
    FhStagedFile *file = fh_staged_file_new(path, &output->cancellable);
    g_ptr_array_add(output->files, file);
    file->sink->progress = output->cancellable;
    return file->sink;
}

static gboolean check_unprotected(const FhOutput *output, const FhStagedFile *file, GError **error)
{
    g_autofree char *identity = identity_of(file->target);
    if (identity && g_hash_table_contains(output->protected, identity))
        return fh_fail(
            error, FH_ERROR_USAGE, file->path, 0,
            _("this would replace a file that the map is read from; choose another name"));
    return TRUE;
}

/* It names every such file, because insisting replaces them all. */
static gboolean check_unchanged(const FhOutput *output, GError **error)
{
    g_autoptr(GString) changes = g_string_new(NULL);
    for (guint i = 0; i < output->files->len; i++) {
        const FhStagedFile *file = output->files->pdata[i];
        gpointer expected = NULL;
        g_autofree char *etag = fh_file_etag(file->target);
        if (!etag || !g_hash_table_lookup_extended(output->expected, file->path, NULL, &expected) ||
            g_strcmp0(etag, expected) == 0)
            continue;
        g_string_append(changes, changes->len ? "\n\n" : "");
        g_string_append_printf(
            changes,
            _("%s: another program has changed this file; reload it, replace it, or save "
              "under another name"),
            file->path);
    }
    if (changes->len)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, changes->str);
    return changes->len == 0;
}

static gboolean report(FhStagedFile *file, GError **error)
{
    g_propagate_error(error, g_error_copy(file->error));
    return FALSE;
}

static void flush_folders(const GPtrArray *files)
{
    g_autoptr(GHashTable) flushed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++) {
        const FhStagedFile *file = files->pdata[i];
        if (g_hash_table_add(flushed, g_path_get_dirname(file->target)))
            fh_file_flush_folder(file->target);
    }
}

static gboolean replace_all(const GPtrArray *files, GError **error)
{
    /* An unwritable state folder is no reason to refuse a save: each file is whole without it. */
    FhJournal *journal = NULL;
    if (files->len > 1) {
        flush_folders(files);
        journal = fh_journal_begin(files);
    }

    guint done = 0;
    while (done < files->len && fh_staged_file_replace(files->pdata[done]))
        done++;
    flush_folders(files);

    if (journal) {
        gboolean settled = done == 0 || done == files->len;
        for (guint i = done; !settled && i < files->len; i++)
            g_clear_pointer(&((FhStagedFile *)files->pdata[i])->temporary, g_free);
        fh_journal_end(journal, settled);
    }
    return done == files->len || report(files->pdata[done], error);
}

static void flush_file(gpointer file, gpointer data)
{
    fh_staged_file_flush(file);
}

/* The disk answers flushes that wait side by side with one of its own. Each file keeps its error.
 */
static void flush_together(FhStagedFile *const *files, guint count)
{
    GThreadPool *pool =
        count >= FLUSHERS ? g_thread_pool_new(flush_file, NULL, FLUSHERS, TRUE, NULL) : NULL;
    gboolean threaded = pool && g_thread_pool_get_num_threads(pool) > 0;
    for (guint i = 0; i < count; i++) {
        if (threaded)
            g_thread_pool_push(pool, files[i], NULL);
        else
            flush_file(files[i], NULL);
    }
    if (pool)
        g_thread_pool_free(pool, FALSE, TRUE);
}

static gboolean complete_some(FhStagedFile *const *files, guint count, GError **error)
{
    for (guint i = 0; i < count; i++)
        if (!fh_staged_file_send(files[i]))
            return report(files[i], error);
    flush_together(files, count);
    for (guint i = 0; i < count; i++)
        if (files[i]->error || !fh_staged_file_complete(files[i]))
            return report(files[i], error);
    return TRUE;
}

gboolean fh_output_commit(FhOutput *output, GError **error)
{
    const GPtrArray *files = output->files;
    for (guint i = 0; i < files->len; i += FILES_AT_ONCE)
        if (!complete_some((FhStagedFile **)files->pdata + i, MIN(files->len - i, FILES_AT_ONCE),
                           error))
            return FALSE;
    for (guint i = 0; i < files->len; i++)
        if (!check_unprotected(output, files->pdata[i], error))
            return FALSE;
    return check_unchanged(output, error) && !fh_cancelled(output->cancellable, error) &&
           replace_all(files, error);
}

const char *fh_output_etag(const FhOutput *output, const char *path)
{
    for (guint i = output->files->len; i-- > 0;) {
        const FhStagedFile *file = output->files->pdata[i];
        if (file->replaced && g_str_equal(file->path, path))
            return file->etag;
    }
    return NULL;
}
