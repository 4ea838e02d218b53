#include "fh-file-watch.h"

#include "fh-format.h"

#include <stdlib.h>

/* Programs write in several steps: wait until they have been quiet for this long. */
enum {
    QUIET_MS = 200
};

enum {
    DOCUMENT = 1 << 0,
    IMAGE_OR_MISSING = 1 << 1,
};

/* In a document's saved stamp, which then equals no stamp that an edit or an undo can give it. */
#define GONE_MARK (G_GUINT64_CONSTANT(1) << 63)

struct FhFileWatch {
    FhEditor *editor;
    FhDocumentsTouched touched;
    gpointer data;
    GHashTable *kinds; /* of the watched files, by path */
    /* By path. Folders are watched, because a collection may have thousands of images. */
    GHashTable *monitors;
    guint pending_kinds;
    guint timer;
};

static gboolean on_quiet(gpointer data)
{
    FhFileWatch *self = data;
    if (fh_history_in_transaction(fh_editor_history(self->editor)))
        return G_SOURCE_CONTINUE;
    guint kinds = self->pending_kinds;
    self->timer = self->pending_kinds = 0;
    if (kinds & IMAGE_OR_MISSING)
        fh_map_reload_images(fh_editor_map(self->editor));
    if (kinds & DOCUMENT)
        self->touched(self->data);
    return G_SOURCE_REMOVE;
}

static void on_folder_changed(FhFileWatch *self, GFile *file)
{
    guint kind = GPOINTER_TO_UINT(g_hash_table_lookup(self->kinds, g_file_peek_path(file)));
    /* A folder that is moved takes its files along, with no word about each. */
    if (g_hash_table_contains(self->monitors, g_file_peek_path(file)))
        kind = DOCUMENT | IMAGE_OR_MISSING;
    if (!kind)
        return;
    self->pending_kinds |= kind;
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(QUIET_MS, on_quiet, self);
}

static void monitor_free(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void watch_name(FhFileWatch *self, const char *path, guint kind)
{
    g_hash_table_insert(self->kinds, g_strdup(path), GUINT_TO_POINTER(kind));
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_hash_table_contains(self->monitors, folder))
        return;
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_folder_changed), self);
    g_hash_table_insert(self->monitors, g_steal_pointer(&folder), monitor);
}

static void watch(FhFileWatch *self, const char *path, guint kind)
{
    if (!path || GPOINTER_TO_UINT(g_hash_table_lookup(self->kinds, path)) == kind)
        return;
    watch_name(self, path, kind);
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        g_autofree char *target = realpath(path, NULL);
        if (target)
            watch_name(self, target, kind);
    }
}

static void watch_image(FhFileWatch *self, const FhImage *image)
{
    if (image)
        watch(self, image->path, IMAGE_OR_MISSING);
}

void fh_file_watch_update(FhFileWatch *self, const GArray *problems)
{
    const FhMap *map = fh_editor_map(self->editor);
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++)
        watch(self, ((FhDocument *)documents->pdata[i])->path, DOCUMENT);
    for (guint i = 0; i < problems->len; i++) {
        const FhProblem *problem = &g_array_index(problems, FhProblem, i);
        if (problem->kind != FH_PROBLEM_SHEET_CHANGED)
            watch(self, problem->path, IMAGE_OR_MISSING);
    }
    for (guint i = 0; i < map->tileset_count; i++) {
        const FhTileset *tileset = map->tilesets[i].tileset;
        watch_image(self, tileset->sheet);
        for (guint k = 0; !tileset->sheet && k < tileset->tile_count; k++)
            watch_image(self, tileset->tiles[k].image);
    }
    FH_FOR_LAYERS (layer, map->root)
        watch_image(self, layer->image);
}

FhFileWatch *fh_file_watch_new(FhEditor *editor, FhDocumentsTouched touched, gpointer data)
{
    FhFileWatch *self = g_new(FhFileWatch, 1);
    *self = (FhFileWatch){
        .editor = g_object_ref(editor),
        .touched = touched,
        .data = data,
        .kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, monitor_free),
    };
    return self;
}

void fh_file_watch_free(FhFileWatch *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_unref(self->monitors);
    g_hash_table_unref(self->kinds);
    g_object_unref(self->editor);
    g_free(self);
}

gboolean fh_document_is_gone(const FhDocument *document)
{
    return (document->saved_stamp & GONE_MARK) != 0;
}

gboolean fh_map_mark_gone(FhMap *map)
{
    gboolean news = FALSE;
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++) {
        FhDocument *document = documents->pdata[i];
        gboolean gone =
            document->path && document->etag && !g_file_test(document->path, G_FILE_TEST_EXISTS);
        if (gone != fh_document_is_gone(document)) {
            document->saved_stamp ^= GONE_MARK;
            news = TRUE;
        }
    }
    return news;
}

static const FhDocument *first_document(const FhMap *map, gboolean (*fits)(const FhDocument *))
{
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++) {
        if (fits(documents->pdata[i]))
            return documents->pdata[i];
    }
    return NULL;
}

static gboolean is_edited(const FhDocument *document)
{
    return document->stamp != (document->saved_stamp & ~GONE_MARK);
}

const FhDocument *fh_map_first_gone(const FhMap *map)
{
    return first_document(map, fh_document_is_gone);
}

gboolean fh_map_is_edited(const FhMap *map)
{
    return first_document(map, is_edited) != NULL;
}

const FhDocument *fh_map_changed_outside(const FhMap *map)
{
    return first_document(map, fh_document_changed_on_disk);
}
