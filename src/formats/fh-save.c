#include "fh-attachments.h"
#include "fh-format.h"
#include "fh-progress.h"

#include <glib/gi18n-lib.h>

/* One document of the map, and the file that it goes to. */
typedef struct {
    FhDocument *live; /* not to be used while the save runs */
    const FhDocument *snapshot;
    char *path;
} Target;

struct FhSave {
    const FhMap *map;
    FhMap *copy; /* NULL if `map` is the live one */
    FhWriteOptions options;
    GArray *targets; /* the map's own is last, so that it never names what is not there yet */
    GHashTable *attachment_names;
    FhOutput *output;
};

static char *folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_canonicalize_filename(folder, NULL);
}

static gboolean is_same_path(const char *a, const char *b)
{
    g_autofree char *first = g_canonicalize_filename(a, NULL);
    g_autofree char *second = g_canonicalize_filename(b, NULL);
    return g_str_equal(first, second);
}

/* `names`, if given, gets the attachments' files. */
static gboolean stage(const FhMap *map, const FhDocument *document, const FhFormat *format,
                      const char *path, const FhWriteOptions *options, FhOutput *output,
                      GHashTable **names, GError **error)
{
    if (!format->write)
        return fh_fail(error, FH_ERROR_USAGE, path, 0,
                       _("files of this kind can be read but not written; use .tmx or .tmj"));
    if (document == map->document && !fh_map_check_writable(map, error))
        return FALSE;
    if (options->cancellable)
        fh_output_set_cancellable(output, options->cancellable);
    if (options->cancellable && document == map->document)
        fh_progress_begin_step(options->cancellable, 0, FH_PROGRESS_WRITTEN, fh_map_work(map));

    g_autofree char *folder = folder_of(path);
    g_autoptr(GHashTable) attached =
        document == map->document ? fh_attachments_stage(map, folder, output) : NULL;
    if (names && attached)
        *names = g_hash_table_ref(attached);
    FhWriteJob job = {map, document, folder, options, attached, fh_output_file(output, path)};
    return format->write(&job, error) && !fh_cancelled(options->cancellable, error);
}

void fh_output_protect_map(FhOutput *output, const FhMap *map)
{
    g_auto(GStrv) paths = fh_map_source_files(map);
    for (GStrv path = paths; *path; path++)
        fh_output_protect(output, *path);
}

gboolean fh_map_write(const FhMap *map, const FhFormat *format, const char *path,
                      const FhWriteOptions *options, FhOutput *output, GError **error)
{
    const FhWriteOptions defaults = {0};
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 1; i < documents->len; i++)
        fh_output_protect(output, ((const FhDocument *)documents->pdata[i])->path);
    return stage(map, map->document, format, path, options ? options : &defaults, output, NULL,
                 error);
}

gboolean fh_document_changed_on_disk(const FhDocument *document)
{
    g_autofree char *etag = document->path ? fh_file_etag(document->path) : NULL;
    return etag && document->etag && !g_str_equal(etag, document->etag);
}

static void clear_target(gpointer data)
{
    g_free(((Target *)data)->path);
}

static FhSave *plan(FhMap *map, FhMap *copy, const char *path, const FhWriteOptions *options)
{
    FhSave *save = g_new0(FhSave, 1);
    save->map = copy ? copy : map;
    save->copy = copy;
    save->output = fh_output_new();
    fh_output_protect(save->output, map->document->imported_from);
    if (options)
        save->options = *options;
    if (save->options.cancellable)
        g_object_ref(save->options.cancellable);
    save->targets = g_array_new(FALSE, FALSE, sizeof(Target));
    g_array_set_clear_func(save->targets, clear_target);

    g_autoptr(GPtrArray) live = fh_map_documents(map);
    g_autoptr(GPtrArray) snapshots = fh_map_documents(save->map);
    g_assert(live->len == snapshots->len);
    for (guint i = live->len; i-- > 0;) {
        FhDocument *document = live->pdata[i];
        if (i == 0 || fh_document_is_modified(document)) {
            Target target = {document, snapshots->pdata[i], g_strdup(i ? document->path : path)};
            g_array_append_val(save->targets, target);
        } else {
            fh_output_protect(save->output, document->path);
        }
    }
    return save;
}

FhSave *fh_save_new(FhMap *map, const char *path, const FhWriteOptions *options)
{
    return plan(map, fh_map_copy(map), path, options);
}

static gboolean stage_target(FhSave *save, const Target *target, GError **error)
{
    const FhDocument *document = target->snapshot;
    gboolean in_place =
        document->etag && document->path && is_same_path(document->path, target->path);
    if (in_place && !save->options.overwrite)
        fh_output_expect(save->output, target->path, document->etag);

    /* A tileset is read by its content, so it keeps its syntax whatever it is called. */
    const FhFormat *format = fh_format_for_path(target->path);
    if (!format || (in_place && document != save->map->document))
        format = fh_format_for_syntax(document->syntax);
    return stage(save->map, document, format, target->path, &save->options, save->output,
                 &save->attachment_names, error);
}

gboolean fh_save_run(FhSave *save, GError **error)
{
    const Target *targets = (const Target *)save->targets->data;
    const Target *own = &targets[save->targets->len - 1];
    for (const Target *target = targets; target <= own; target++) {
        if (target != own && is_same_path(target->path, own->path))
            return fh_fail(error, FH_ERROR_USAGE, own->path, 0,
                           _("this would replace a file that the map is read from; choose "
                             "another name"));
        if (!stage_target(save, target, error))
            return FALSE;
    }
    return fh_output_commit(save->output, error);
}

void fh_save_finish(FhSave *save, FhMap *map)
{
    for (guint i = 0; i < save->targets->len; i++) {
        const Target *target = &g_array_index(save->targets, Target, i);
        const char *etag = fh_output_etag(save->output, target->path);
        if (!etag)
            continue;
        FhDocument *document = target->live;
        document->saved_stamp = target->snapshot->stamp;
        g_free(document->etag);
        document->etag = g_strdup(etag);
        if (document == map->document) {
            g_autofree char *folder = folder_of(target->path);
            g_free(document->path);
            document->path = g_strdup(target->path);
            fh_attachments_settle(map, folder, save->attachment_names);
        }
    }
}

void fh_save_free(FhSave *save)
{
    if (!save)
        return;
    fh_output_free(save->output);
    g_array_unref(save->targets);
    g_clear_pointer(&save->attachment_names, g_hash_table_unref);
    g_clear_pointer(&save->copy, fh_map_free);
    g_clear_object(&save->options.cancellable);
    g_free(save);
}

gboolean fh_map_save(FhMap *map, const char *path, const FhWriteOptions *options, GError **error)
{
    g_autoptr(FhSave) save = plan(map, NULL, path, options);
    gboolean saved = fh_save_run(save, error);
    fh_save_finish(save, map);
    return saved;
}
