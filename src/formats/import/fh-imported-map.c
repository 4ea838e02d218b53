#include "fh-imported-map.h"

#include <glib/gi18n-lib.h>

FhDocument *fh_imported_new(const char *path, int width, int height, int tile_side)
{
    FhDocument *document = fh_map_document_new(FH_ORTHOGONAL, width, height, tile_side, tile_side);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);

    g_free(document->base);
    document->base = g_path_get_dirname(absolute);
    return document;
}

static int take(FhNode *root, const char *counter, int count)
{
    int first = fh_node_int(root, counter, 1);

    fh_node_set_number(root, counter, first + count);
    return first;
}

FhLayer *fh_imported_add_layer(FhNode *parent, FhTag tag, const char *name)
{
    FhNode *root = fh_node_enclosing(parent, FH_TAG_MAP);
    FhNode *layer = fh_node_add(parent, tag, "name", name, NULL);

    fh_node_set_number(layer, "id", take(root, "nextlayerid", 1));
    if (tag == FH_TAG_OBJECT_LAYER)
        fh_node_set(layer, "draworder", "index");
    if (tag == FH_TAG_TILE_LAYER) {
        fh_node_set(layer, "width", fh_node_get(root, "width"));
        fh_node_set(layer, "height", fh_node_get(root, "height"));
        fh_node_add(layer, FH_TAG_DATA, "encoding", "csv", NULL);
    }
    return (FhLayer *)layer;
}

int fh_imported_take_ids(FhNode *root, int count)
{
    return take(root, "nextobjectid", count);
}

FhNode *fh_imported_add_object(FhLayer *layer, int id, const char *class, guint32 gid, FhBounds box)
{
    FhNumberText gid_text = fh_number_text(gid);

    if (!id)
        id = fh_imported_take_ids(fh_node_enclosing(&layer->node, FH_TAG_MAP), 1);
    return fh_node_add(&layer->node, FH_TAG_OBJECT, "id", fh_number_text(id).text, "type", class,
                       "gid", gid ? gid_text.text : NULL, "x", fh_number_text(box.left).text, "y",
                       fh_number_text(gid ? box.bottom : box.top).text, "width",
                       fh_number_text(box.right - box.left).text, "height",
                       fh_number_text(box.bottom - box.top).text, NULL);
}

gboolean fh_imported_choose_level(const char *path, const FhReadOptions *options, guint count,
                                  guint *index, GError **error)
{
    int level = options && options->level ? options->level : 1;

    *index = level - 1;
    return (level >= 1 && (guint)level <= count) ||
           fh_fail(error, FH_ERROR_USAGE, path, 0,
                   _("there is no level %d; choose one from 1 to %u"), level, count);
}
