/* Names what would be left behind in going from TMX to JSON, or from JSON to TMX. */
#include "fh-tmj-reader.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const FhDocument *document;
    GHashTable *said;
    GStrvBuilder *messages;
} Notes;

static Notes notes_new(const FhDocument *document)
{
    return (Notes){document, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   g_strv_builder_new()};
}

static GStrv notes_end(Notes *notes)
{
    g_autoptr(GStrvBuilder) messages = notes->messages;

    g_hash_table_unref(notes->said);
    return g_strv_builder_end(messages);
}

G_GNUC_PRINTF(3, 4) static void note(Notes *notes, guint line, const char *format, ...)
{
    g_autoptr(GError) placed = NULL;
    va_list arguments;

    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_hash_table_add(notes->said, text))
        return;
    fh_fail(&placed, FH_ERROR_WRITE, notes->document->path, line, "%s", text);
    g_strv_builder_add(notes->messages, placed->message);
}

static gboolean is_untyped_member(const FhNode *node)
{
    static const char *const not_spelt[] = {"color", "file", "object", NULL};

    if (node->tag != FH_TAG_PROPERTY)
        return FALSE;
    FhTag owner = node->parent->parent->tag;

    return (owner == FH_TAG_PROPERTY || owner == FH_TAG_ITEM) &&
           (fh_node_get(node, "propertytype") ||
            g_strv_contains(not_spelt, fh_property_type(node)));
}

static void note_attrs(Notes *notes, const FhNode *node)
{
    FH_FOR_ATTRS (attr, node) {
        if (*attr.name != '#' && !fh_tag_attr(node->tag, attr.name))
            note(notes, node->line,
                 _("JSON has no place for the attribute “%s” of <%s>; save as TMX to keep it"),
                 attr.name, fh_node_name(node));
    }
}

static void note_node(Notes *notes, const FhNode *node, gboolean has_project)
{
    if (node->tag == FH_TAG_VERBATIM) {
        note(notes, node->line, "%s",
             _("JSON has no place for comments or other XML markup; save as TMX to keep them"));
    } else if (node->tag != FH_TAG_FOREIGN) {
        note_attrs(notes, node);
    } else if (!fh_tmj_old_wang_list(node)) {
        note(notes, node->line, _("JSON has no place for the element <%s>; save as TMX to keep it"),
             fh_node_name(node));
    }
    if (node->tag == FH_TAG_IMAGE && fh_node_child(node, FH_TAG_DATA))
        note(notes, node->line, "%s",
             _("an embedded image is written as a data address, which Tiled does not show; "
               "use an image file, or save as TMX"));
    if (!has_project && is_untyped_member(node))
        note(notes, node->line,
             _("JSON does not say the type of the class member “%s”; keep the map beside its "
               "Tiled project, or save as TMX"),
             fh_node_string(node, "name", ""));
}

GStrv fh_tmj_losses(const FhDocument *document)
{
    const FhNode *top = &document->node;
    g_autofree char *project = fh_project_find(document->base);
    Notes notes = notes_new(document);

    for (const FhNode *node = top->first_child; node;
         node = fh_node_walk(top, node, node->tag != FH_TAG_FOREIGN))
        note_node(&notes, node, project != NULL);
    return notes_end(&notes);
}

static void note_key(FhJson key, gpointer notes)
{
    g_autofree char *name = fh_json_string(key);

    note(notes, fh_json_line(key),
         _("only JSON has a place for the unknown key “%s”; save as JSON to keep it"), name);
}

GStrv fh_tmj_extras(const FhDocument *document)
{
    FhTmjSource *source = fh_tmj_source(document);
    Notes notes = notes_new(document);

    if (source) {
        g_auto(FhTmjReader) reader = fh_tmj_reader(source);

        reader.unspelt = reader.skips_cells = TRUE;
        reader.on_unknown_key = note_key;
        reader.data = &notes;
        fh_node_free(
            fh_tmj_read_node(&reader, fh_document_root(document)->tag, fh_json_root(source->text)));
    }
    return notes_end(&notes);
}
