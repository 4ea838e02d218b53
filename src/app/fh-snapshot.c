#include "fh-snapshot.h"

#include "fh-format.h"

#include <glib/gi18n.h>

/* A title; documents, each with its path, base, etag, syntax, modified mark and text; and
 * attachments. */
#define SNAPSHOT_TYPE "(sa(ayayaybbay)a(ayay))"

/* While a snapshot is unpacked on this thread: its tilesets and templates, by path. */
static _Thread_local GHashTable *unsaved_documents;
static _Thread_local gboolean passes_over_damage;

static GVariant *bytes_variant(GBytes *bytes)
{
    return g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

/* It is written as if into its own folder, so that no reference changes. */
static GVariant *pack_document(const FhMap *map, const FhDocument *document, GError **error)
{
    gboolean json = document->syntax == FH_SYNTAX_JSON;
    FhWriteJob job = {.map = map,
                      .document = document,
                      .folder = document->base,
                      .options = &(FhWriteOptions){.in_haste = TRUE},
                      .sink = fh_sink_new_memory()};
    gboolean written = fh_format_for_syntax(document->syntax)->write(&job, error);
    g_autoptr(GBytes) text = fh_sink_free_to_bytes(job.sink);
    if (!written)
        return NULL;
    return g_variant_new("(^ay^ay^aybb@ay)", document->path ? document->path : "", document->base,
                         document->etag ? document->etag : "", json,
                         fh_document_is_modified(document), bytes_variant(text));
}

GBytes *fh_snapshot_pack(const FhMap *map, const char *title, GError **error)
{
    g_autoptr(GVariantBuilder) packed = g_variant_builder_new(G_VARIANT_TYPE("a(ayayaybbay)"));
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++) {
        if (i > 0 && !fh_document_is_modified(documents->pdata[i]))
            continue;
        GVariant *document = pack_document(map, documents->pdata[i], error);
        if (!document)
            return NULL;
        g_variant_builder_add_value(packed, document);
    }

    g_autoptr(GVariantBuilder) attachments = g_variant_builder_new(G_VARIANT_TYPE("a(ayay)"));
    if (map->attachments) {
        GHashTableIter iter;
        gpointer name, bytes;
        g_hash_table_iter_init(&iter, map->attachments);
        while (g_hash_table_iter_next(&iter, &name, &bytes))
            g_variant_builder_add(attachments, "(^ay@ay)", name, bytes_variant(bytes));
    }
    g_autoptr(GVariant) snapshot =
        g_variant_ref_sink(g_variant_new(SNAPSHOT_TYPE, title, packed, attachments));
    return g_variant_get_data_as_bytes(snapshot);
}

static void set_or_clear(char **field, const char *value)
{
    g_free(*field);
    *field = *value ? g_strdup(value) : NULL;
}

/* A save that was cut short may have put the work in its file after all. */
static gboolean is_in_its_file(FhDocument *document, GBytes *text)
{
    if (!fh_document_changed_on_disk(document))
        return FALSE;
    g_autofree char *etag = NULL;
    g_autoptr(GBytes) saved = fh_file_read_with_etag(document->path, &etag, NULL, NULL);
    if (!saved || !g_bytes_equal(saved, text))
        return FALSE;
    set_or_clear(&document->etag, etag);
    return TRUE;
}

static FhDocument *unpack_document(GVariant *packed, gsize index, GHashTable *attachments,
                                   GError **error)
{
    const char *path, *base, *etag;
    gboolean json, modified;
    g_autoptr(GVariant) content = NULL;
    g_variant_get_child(packed, index, "(^&ay^&ay^&aybb@ay)", &path, &base, &etag, &json, &modified,
                        &content);
    g_autoptr(GBytes) text = g_variant_get_data_as_bytes(content);
    g_autofree char *in_base = g_build_filename(base, "unsaved", NULL);
    const FhFormat *format = fh_format_for_syntax(json ? FH_SYNTAX_JSON : FH_SYNTAX_XML);
    FhDocument *document = format->read(in_base, text, &(FhReadOptions){0}, attachments, error);
    if (!document)
        return NULL;
    set_or_clear(&document->path, path);
    set_or_clear(&document->etag, etag);
    if (!is_in_its_file(document, text) && modified)
        document->saved_stamp = G_MAXINT64; /* no undo leads back to the file */
    return document;
}

static FhDocument *read_unsaved_or_file(const char *path, GError **error)
{
    FhDocument *document = unsaved_documents ? g_hash_table_lookup(unsaved_documents, path) : NULL;
    if (document) {
        g_hash_table_steal(unsaved_documents, path);
        return document;
    }
    g_autoptr(FhDocument) read = fh_file_loader.read_document(path, error);
    if (!passes_over_damage || (read && fh_document_validate(read, error)))
        return g_steal_pointer(&read);
    if (error && *error)
        (*error)->code = FH_ERROR_NOT_FOUND;
    return NULL;
}

static gboolean measure_image(FhImage *image)
{
    return fh_file_loader.measure_image(image);
}

static GHashTable *unpack_attachments(GVariant *packed)
{
    GHashTable *attachments =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    for (gsize i = 0; i < g_variant_n_children(packed); i++) {
        char *name;
        g_autoptr(GVariant) content = NULL;
        g_variant_get_child(packed, i, "(^ay@ay)", &name, &content);
        g_hash_table_insert(attachments, name,
                            g_bytes_new(g_variant_get_data(content), g_variant_get_size(content)));
    }
    return attachments;
}

FhMap *fh_snapshot_unpack(GBytes *bytes, gboolean at_all_costs, char **title, GError **error)
{
    static const FhLoader loader = {read_unsaved_or_file, measure_image};
    g_autoptr(GVariant) snapshot =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(SNAPSHOT_TYPE), bytes, FALSE));
    g_autoptr(GVariant) documents = NULL;
    g_autoptr(GVariant) attached = NULL;
    g_variant_get(snapshot, "(s@*@*)", title, &documents, &attached);
    if (g_variant_n_children(documents) == 0) {
        fh_fail(error, FH_ERROR_BAD_INPUT, NULL, 0, _("this recovery file is damaged"));
        return NULL;
    }

    g_autoptr(GHashTable) attachments = unpack_attachments(attached);
    g_autoptr(GHashTable) others =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)fh_document_free);
    for (gsize i = 1; i < g_variant_n_children(documents); i++) {
        g_autoptr(FhDocument) other = unpack_document(documents, i, attachments, error);
        if (!other)
            return NULL;
        char *path = other->path;
        if (path)
            g_hash_table_replace(others, path, g_steal_pointer(&other));
    }
    FhDocument *own = unpack_document(documents, 0, attachments, error);
    if (!own)
        return NULL;

    unsaved_documents = others;
    passes_over_damage = at_all_costs;
    FhMap *map = fh_map_new(own, &loader, attachments, error);
    unsaved_documents = NULL;
    passes_over_damage = FALSE;
    return map;
}
