#include "fh-document.h"

#include <string.h>

FhDocument *fh_document_new(const char *path, FhSyntax syntax)
{
    FhDocument *document = (FhDocument *)fh_node_new(FH_TAG_DOCUMENT);
    document->syntax = syntax;
    document->path = g_strdup(path);
    g_autofree char *folder = path ? g_path_get_dirname(path) : g_strdup(g_get_home_dir());
    document->base = g_canonicalize_filename(folder, NULL);
    return document;
}

FhDocument *fh_document_copy(const FhDocument *document)
{
    FhDocument *copy = (FhDocument *)fh_node_copy_with_spelling(&document->node);
    copy->syntax = document->syntax;
    copy->path = g_strdup(document->path);
    copy->imported_from = g_strdup(document->imported_from);
    copy->base = g_strdup(document->base);
    copy->stamp = document->stamp;
    copy->saved_stamp = document->saved_stamp;
    copy->etag = g_strdup(document->etag);
    return copy;
}

void fh_document_free(FhDocument *document)
{
    if (!document)
        return;
    g_free(document->path);
    g_free(document->imported_from);
    g_free(document->base);
    g_free(document->etag);
    fh_node_free(&document->node);
}

FhNode *fh_document_root(const FhDocument *document)
{
    FH_FOR_CHILDREN (child, &document->node) {
        if (child->tag != FH_TAG_VERBATIM)
            return child;
    }
    return NULL;
}

gboolean fh_document_is_modified(const FhDocument *document)
{
    return document->stamp != document->saved_stamp;
}

guint64 fh_document_new_stamp(void)
{
    static gsize last_stamp;
    return (gsize)g_atomic_pointer_add(&last_stamp, 1) + 1;
}

char *fh_document_resolve(const FhDocument *document, const char *reference)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(reference), "\\", '/');
    return g_canonicalize_filename(slashed, document->base);
}

char *fh_document_reference(const FhDocument *document, const char *reference, const char *folder)
{
    /* A Windows drive letter reads as a scheme, and Tiled's built-in files start with a colon. */
    if (!*reference || strchr("/\\:", *reference) || strcmp(folder, document->base) == 0 ||
        g_uri_peek_scheme(reference))
        return g_strdup(reference);
    g_autofree char *path = fh_document_resolve(document, reference);
    return fh_path_relative(folder, path);
}

char *fh_path_relative(const char *folder, const char *path)
{
    g_autofree char *start = g_canonicalize_filename(folder, NULL);
    g_autofree char *end = g_canonicalize_filename(path, NULL);
    g_auto(GStrv) from = g_strsplit(start + 1, "/", -1);
    g_auto(GStrv) to = g_strsplit(end + 1, "/", -1);
    guint shared = 0;
    while (from[shared] && to[shared] && strcmp(from[shared], to[shared]) == 0)
        shared++;

    GString *way = g_string_new(NULL);
    for (guint i = shared; from[i]; i++)
        g_string_append(way, "../");
    for (guint i = shared; to[i]; i++)
        g_string_append_printf(way, "%s/", to[i]);
    if (way->len == 0)
        g_string_append(way, "./");
    return g_string_free(g_string_truncate(way, way->len - 1), FALSE);
}

char *fh_path_stem(const char *path)
{
    char *name = g_path_get_basename(path), *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return name;
}

gboolean fh_node_fail(const FhNode *node, GError **error, FhErrorCode code, const char *format, ...)
{
    const FhDocument *document = fh_node_document(node);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *path = !document ? NULL : document->path ? document->path : document->imported_from;
    return fh_fail(error, code, path, node->line, "%s", message);
}

char *fh_path_nth_name(const char *path, guint n)
{
    g_autofree char *name = g_path_get_basename(path);
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot ? (gsize)(dot - name) : strlen(name));
    return n == 1 ? g_steal_pointer(&name)
                  : g_strdup_printf("%.*s-%u%s", stem, name, n, name + stem);
}
