#include "fh-export-private.h"

#include <glib/gi18n-lib.h>

enum {
    LISTED_OF_A_KIND = 5
};

typedef struct {
    const char *format;
    const char *messages[LISTED_OF_A_KIND];
    guint count;
} Kind;

GPtrArray *fh_losses_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* Takes the message. With a NULL format it is alike to no other. */
static void add(FhExport *job, const char *format, char *message)
{
    GPtrArray *kinds = job->internal->losses;
    if (g_hash_table_contains(job->internal->loss_texts, message)) {
        g_free(message);
        return;
    }
    g_hash_table_add(job->internal->loss_texts, message);
    guint index = format ? 0 : kinds->len;
    while (index < kinds->len && ((Kind *)kinds->pdata[index])->format != format)
        index++;
    if (index == kinds->len)
        g_ptr_array_add(kinds, g_new0(Kind, 1));
    Kind *kind = kinds->pdata[index];
    kind->format = format;
    if (kind->count < LISTED_OF_A_KIND)
        kind->messages[kind->count] = message;
    kind->count++;
}

void fh_export_lose(FhExport *job, const FhNode *place, const char *format, ...)
{
    const FhDocument *document = fh_node_document(place);
    if (!document) {
        document = job->map->document;
        place = job->map->root;
    }
    va_list arguments;
    va_start(arguments, format);
    const char *path = document->path ? document->path : document->imported_from;
    add(job, format, fh_message_at(path, document->path ? place->line : 0, format, arguments));
    va_end(arguments);
}

void fh_export_lose_tile(FhExport *job, const FhLayer *layer, int x, int y)
{
    fh_export_lose(job, &layer->node,
                   _("the tile at %d,%d of layer “%s” is in no tileset, so it is left blank; "
                     "restore its tileset or paint over it"),
                   x, y, layer->name);
}

void fh_export_lose_text(FhExport *job, const char *message)
{
    add(job, NULL, g_strdup(message));
}

GStrv fh_export_losses(const FhExport *job)
{
    GPtrArray *lines = g_ptr_array_new();
    for (guint k = 0; k < job->internal->losses->len; k++) {
        const Kind *kind = job->internal->losses->pdata[k];
        guint listed = MIN(kind->count, LISTED_OF_A_KIND), more = kind->count - listed;
        for (guint i = 0; i < listed; i++)
            g_ptr_array_add(
                lines,
                i + 1 < listed || !more
                    ? g_strdup(kind->messages[i])
                    : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s (and %u more like it)",
                                                  "%s (and %u more like it)", more),
                                      kind->messages[i], more));
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}
