#include "fh-format.h"
#include "fh-image-size.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define RESOURCES "/dev/foothold/Foothold/"

/* Tiled's own files say what they are, whatever they are called. */
static const FhFormat *format_by_content(GBytes *bytes)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    const char *first = NULL;
    for (gsize i = 0; i < size && !first; i++)
        if (g_ascii_isgraph(text[i]))
            first = &text[i];
    return fh_format_for_syntax(first && *first == '{' ? FH_SYNTAX_JSON : FH_SYNTAX_XML);
}

static const FhFormat *format_of(const char *path, GBytes *bytes)
{
    const FhFormat *format = fh_format_for_path(path);
    return format ? format : format_by_content(bytes);
}

static GHashTable *new_attachments(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

static FhDocument *read_file(const char *path, gboolean is_map, const FhReadOptions *options,
                             GHashTable *attachments, GError **error)
{
    g_autofree char *etag = NULL;
    g_autoptr(GBytes) bytes = fh_file_read_with_etag(path, &etag, options->cancellable, error);
    if (!bytes)
        return NULL;
    const FhFormat *format = is_map ? format_of(path, bytes) : format_by_content(bytes);
    if (options->level > 1 && !format->list_levels) {
        fh_fail(error, FH_ERROR_USAGE, path, 0, _("there is no level %d; this file holds one map"),
                options->level);
        return NULL;
    }
    FhReadOptions spending = *options;
    spending.spend_bytes = TRUE;
    FhDocument *document = format->read(path, bytes, &spending, attachments, error);
    if (document && document->path)
        document->etag = g_steal_pointer(&etag);
    return document;
}

static FhDocument *read_document(const char *path, GError **error)
{
    g_autoptr(GHashTable) attachments = new_attachments();
    return read_file(path, FALSE, &(FhReadOptions){0}, attachments, error);
}

const FhLoader fh_file_loader = {read_document, fh_image_measure};

FhMap *fh_map_open(const char *path, const FhReadOptions *options, GError **error)
{
    static const FhReadOptions defaults;
    options = options ? options : &defaults;
    g_autoptr(GHashTable) attachments = new_attachments();
    FhDocument *document = read_file(path, TRUE, options, attachments, error);
    if (document && !document->path)
        document->imported_from = g_canonicalize_filename(path, NULL);
    g_autoptr(FhMap) map =
        document ? fh_map_new(document, &fh_file_loader, attachments, error) : NULL;
    return map && !fh_cancelled(options->cancellable, error) ? g_steal_pointer(&map) : NULL;
}

GStrv fh_map_list_levels(const char *path, GError **error)
{
    const FhFormat *format = fh_format_for_path(path);
    if (!format || !format->list_levels)
        return g_new0(char *, 1);
    g_autoptr(GBytes) bytes = fh_file_read(path, error);
    return bytes ? format->list_levels(path, bytes, error) : NULL;
}

static GBytes *resource(const char *folder, const char *name, const char *suffix)
{
    g_autofree char *path = g_strconcat(RESOURCES, folder, name, suffix, NULL);
    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* The level's pictures are added to `attachments`. */
static FhDocument *read_built_in(const char *name, GHashTable *attachments, GError **error)
{
    g_autoptr(GBytes) bytes = resource("", name, ".tmx");
    if (!bytes) {
        fh_fail(error, FH_ERROR_NOT_FOUND, NULL, 0, _("there is no built-in level “%s”"), name);
        return NULL;
    }
    FhDocument *document =
        fh_format_named("tmx")->read(NULL, bytes, &(FhReadOptions){0}, attachments, error);
    const FhNode *top = document ? &document->node : NULL;
    for (const FhNode *node = top; node; node = fh_node_walk(top, node, TRUE)) {
        const char *source = node->tag == FH_TAG_IMAGE ? fh_node_get(node, "source") : NULL;
        GBytes *picture = source ? resource("starter/", source, "") : NULL;
        if (picture)
            g_hash_table_insert(attachments, g_strdup(source), picture);
    }
    return document;
}

FhMap *fh_map_open_built_in(const char *name, GError **error)
{
    g_autoptr(GHashTable) attachments = new_attachments();
    FhDocument *document = read_built_in(name, attachments, error);
    return document ? fh_map_new(document, &fh_file_loader, attachments, error) : NULL;
}
