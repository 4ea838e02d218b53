/* Makes a node that is written afresh say what Tiled's export says. Games' loaders rely on values
 * that TMX may leave out, such as ids, sizes and counts. */
#include "fh-geometry.h"
#include "fh-tmj-field.h"

/* Loaders choose between the old and new forms of properties and tiles by the version. */
#define VERSION "1.10"

static int *counter_for(FhDescribing *how, const FhNode *node)
{
    if (!fh_tag_is_layer(node->tag) && node->tag != FH_TAG_OBJECT)
        return NULL;
    return node->tag == FH_TAG_OBJECT ? &how->next_object_id : &how->next_layer_id;
}

static const FhNode *next_in_layers(const FhNode *root, const FhNode *node)
{
    return fh_node_walk(root, node, node == root || fh_tag_is_layer(node->tag));
}

void fh_tmj_number_nodes(FhDescribing *how, const FhNode *root)
{
    g_autoptr(GPtrArray) nameless = g_ptr_array_new();

    how->next_layer_id = MAX(1, fh_node_int(root, "nextlayerid", 1));
    how->next_object_id = MAX(1, fh_node_int(root, "nextobjectid", 1));
    for (const FhNode *node = root; node; node = next_in_layers(root, node)) {
        int *counter = counter_for(how, node), id = counter ? fh_node_int(node, "id", 0) : 0;

        if (counter && id == 0)
            g_ptr_array_add(nameless, (gpointer)node);
        else if (counter && id >= *counter && id < G_MAXINT)
            *counter = id + 1;
    }
    for (guint i = 0; i < nameless->len; i++) {
        int *counter = counter_for(how, nameless->pdata[i]);

        if (counter && *counter < G_MAXINT)
            g_hash_table_insert(how->new_ids, nameless->pdata[i], GINT_TO_POINTER((*counter)++));
    }
}

static void fill(FhField *object, const char *key, double number)
{
    if (!fh_field_find(object, key))
        fh_field_add_number(object, key, number);
}

static void fill_string(FhField *object, const char *key, const char *text)
{
    if (!fh_field_find(object, key))
        fh_field_add_text(object, key, FH_FIELD_STRING, text);
}

static void fill_pair(FhField *object, const char *x, const char *y)
{
    if (fh_field_find(object, x) || fh_field_find(object, y)) {
        fill(object, x, 0);
        fill(object, y, 0);
    }
}

static void leave_out_defaults(FhField *object, const FhNode *node)
{
    const FhTmjDefault *kept = fh_tmj_defaults(node->tag, FALSE);

    FH_FOR_ATTRS (attr, node) {
        const FhAttrSpec *spec = fh_tag_attr(node->tag, attr.name);

        if (spec && g_strcmp0(attr.value, spec->fallback) == 0 && !fh_tmj_default(kept, attr.name))
            fh_field_remove(object, attr.name);
    }
}

static void complete_version(FhField *object, const FhNode *root)
{
    static const char *const outdated[] = {"", "1", "1.0", "1.1", NULL};

    if (g_strv_contains(outdated, fh_node_string(root, "version", "")))
        fh_field_add_text(object, "version", FH_FIELD_STRING, VERSION);
    /* An earlier one would turn the parallax origin round. */
    fill_string(object, "tiledversion", "1.12.0");
}

static void complete_map(const FhDescribing *how, FhField *object, const FhMap *map)
{
    if (g_hash_table_size(how->new_ids) > 0) {
        fh_field_remove(object, "nextlayerid");
        fh_field_remove(object, "nextobjectid");
    }
    fill(object, "nextlayerid", how->next_layer_id);
    fill(object, "nextobjectid", how->next_object_id);
    if (fh_map_is_staggered(map)) {
        fill_string(object, "staggeraxis", "y");
        fill_string(object, "staggerindex", "odd");
    }
    if (map->orientation == FH_HEXAGONAL)
        fill(object, "hexsidelength", 0);
    fill_pair(object, "parallaxoriginx", "parallaxoriginy");
}

static void fill_image_size(FhField *object, const FhImage *image)
{
    if (image && image->width > 0) {
        fill(object, "imagewidth", image->width);
        fill(object, "imageheight", image->height);
    }
}

static void complete_tileset(FhField *object, const FhTileset *tileset)
{
    fill(object, "tilecount", tileset->tile_count);
    fill(object, "columns", tileset->columns);
    fill_image_size(object, tileset->sheet);
}

static void complete_tile(FhField *object, const FhNode *node)
{
    const FhTile *tile =
        fh_tileset_tile((const FhTileset *)node->parent, fh_node_int(node, "id", 0));

    if (tile && fh_field_find(object, "image"))
        fill_image_size(object, tile->image);
    if (fh_node_number(node, "probability", 1) == 1)
        fh_field_remove(object, "probability");
}

static void complete_layer(FhField *object, const FhNode *node)
{
    const FhLayer *layer = (const FhLayer *)node;

    leave_out_defaults(object, node);
    /* Old image layers have their offset in x and y. */
    if (layer->own.offset.x != 0 || layer->own.offset.y != 0) {
        fill(object, "offsetx", layer->own.offset.x);
        fill(object, "offsety", layer->own.offset.y);
    }
    if (node->tag != FH_TAG_TILE_LAYER) {
        fh_field_remove(object, "width");
        fh_field_remove(object, "height");
    }
    fill_image_size(object, layer->image);
}

static void complete_object(FhField *object, const FhObject *model)
{
    const FhNode *node = &model->node;

    if (node->parent->tag != FH_TAG_TEMPLATE) {
        fill(object, "x", 0);
        fill(object, "y", 0);
    }
    if (!model->tile || fh_node_get(node, "template"))
        return;
    if (fh_node_number(node, "width", 0) == 0)
        fh_field_add_number(object, "width", model->width);
    if (fh_node_number(node, "height", 0) == 0)
        fh_field_add_number(object, "height", model->height);
}

void fh_tmj_complete(const FhDescribing *how, FhField *object, const FhNode *node)
{
    int new_id = GPOINTER_TO_INT(g_hash_table_lookup(how->new_ids, node));

    if ((node->tag == FH_TAG_OBJECT || node->tag == FH_TAG_TILE) && fh_node_get(node, "class")) {
        fh_field_remove(object, "class");
        fh_field_add_text(object, "type", FH_FIELD_STRING, fh_node_class(node));
    }
    if (node->parent->tag == FH_TAG_DOCUMENT && node->tag != FH_TAG_TEMPLATE)
        complete_version(object, node);
    if (node->tag == FH_TAG_MAP)
        complete_map(how, object, how->job->map);
    else if (node->tag == FH_TAG_TILESET && !fh_node_get(node, "source"))
        complete_tileset(object, (const FhTileset *)node);
    else if (node->tag == FH_TAG_TILE)
        complete_tile(object, node);
    else if (fh_tag_is_layer(node->tag))
        complete_layer(object, node);
    else if (node->tag == FH_TAG_OBJECT)
        complete_object(object, (const FhObject *)node);
    else if (node->tag == FH_TAG_TEXT)
        leave_out_defaults(object, node);
    if (new_id)
        fh_field_add_number(object, "id", new_id);
}
