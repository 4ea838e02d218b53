/* Makes a document of a JSON file: a map, a tileset or a template. */
#include "fh-progress.h"
#include "fh-tmj-reader.h"

#include <glib/gi18n-lib.h>

static void free_source(gpointer data)
{
    FhTmjSource *source = data;

    fh_json_text_free(source->text);
    fh_project_free(source->project);
    g_free(source);
}

/* Old files have no "type", and are known by a key that only their kind has. */
static FhTag root_tag(FhJson root, GError **error)
{
    static const struct {
        FhTag tag;
        const char *key;
    } kinds[] = {
        {FH_TAG_MAP, "orientation"}, {FH_TAG_TEMPLATE, "object"}, {FH_TAG_TILESET, "tilewidth"}};
    FhJson type = fh_json_get(root, "type");

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (type.start ? fh_json_is(type, fh_tmj_type_name(kinds[i].tag))
                       : fh_json_get(root, kinds[i].key).start != NULL)
            return kinds[i].tag;
    }
    fh_json_fail(root, error, FH_ERROR_BAD_INPUT, "%s",
                 fh_json_is(type, "world")
                     ? _("this is a Tiled world; open one of the maps that it lists")
                     : _("this JSON is not a Tiled map, tileset or template; choose another file"));
    return FH_TAG_DOCUMENT;
}

FhDocument *fh_tmj_read_text(FhJsonText *text, const FhReadOptions *options, GError **error)
{
    g_autoptr(FhDocument) document = fh_document_new(fh_json_text_path(text), FH_SYNTAX_JSON);
    FhTmjSource *source = g_memdup2(&(FhTmjSource){.text = text}, sizeof *source);
    g_auto(FhTmjReader) reader = fh_tmj_reader(source);
    FhJson root = fh_json_root(text);
    FhTag tag = root_tag(root, &reader.error);

    document->node.spelling =
        g_bytes_new_with_free_func(source, sizeof *source, free_source, source);
    reader.opening = TRUE;
    reader.project_folder = document->base;
    reader.cancellable = options ? options->cancellable : NULL;
    fh_progress_begin_step(reader.cancellable, FH_PROGRESS_PARSED, FH_PROGRESS_DECODED,
                           (double)(root.end - root.start));
    if (tag == FH_TAG_MAP)
        fh_json_require(root, "layers", FH_JSON_ARRAY, &reader.error);
    if (!reader.error)
        fh_node_insert(&document->node, fh_tmj_read_node(&reader, tag, root), NULL);
    return fh_tmj_reader_finish(&reader, error) ? g_steal_pointer(&document) : NULL;
}
