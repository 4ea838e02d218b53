/* Describes the parts of a tileset that JSON has differently: images, tiles and old Wang sets. */
#include "fh-tmj-field.h"

static char *data_uri(const FhNode *image, const FhNode *data)
{
    GString *uri = g_string_new(NULL);

    g_string_printf(uri, "data:image/%s;base64,", fh_node_string(image, "format", "png"));
    for (const char *at = fh_node_string(data, FH_TEXT, ""); *at; at++) {
        if (!g_ascii_isspace(*at))
            g_string_append_c(uri, *at);
    }
    return g_string_free(uri, FALSE);
}

void fh_tmj_describe_image(const FhDescribing *how, FhField *object, const FhNode *owner)
{
    static const char *const keys[][2] = {
        {"source", "image"},
        {"width", "imagewidth"},
        {"height", "imageheight"},
        {"trans", "transparentcolor"},
    };
    const FhNode *image = fh_node_child(owner, FH_TAG_IMAGE),
                 *data = fh_node_child(image, FH_TAG_DATA);

    if (owner->tag == FH_TAG_IMAGE_LAYER)
        fh_field_add_text(object, "image", FH_FIELD_STRING, "");
    if (data)
        fh_field_add(object, "image", FH_FIELD_STRING)->text = data_uri(image, data);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        const char *value = fh_node_string(image, keys[i][0], "");

        if (*value)
            fh_tmj_describe_value(how, object, keys[i][1],
                                  fh_tag_attr(FH_TAG_IMAGE, keys[i][0])->type, value);
    }
}

static gboolean keeps_keyed_tiles(const FhDescribing *how, const FhNode *tileset)
{
    if (fh_json_get(how->spelt, "tiles").start || fh_json_get(how->spelt, "tileproperties").start
            ? !fh_tmj_has_keyed_tiles(how->spelt)
            : !how->old_file)
        return FALSE;
    FH_FOR_CHILDREN_OF_KIND (tile, tileset, FH_TAG_TILE) {
        if (!fh_tmj_properties_fit_old_form(tile))
            return FALSE;
    }
    return TRUE;
}

static gboolean has_more_than_properties(const FhNode *tile)
{
    FH_FOR_ATTRS (attr, tile) {
        if (!g_str_equal(attr.name, "id"))
            return TRUE;
    }
    FH_FOR_CHILDREN (child, tile) {
        if (child->tag != FH_TAG_PROPERTIES)
            return TRUE;
    }
    return tile->spelling != NULL;
}

static FhField *object_at(FhField *parent, const char *key)
{
    FhField *found = fh_field_find(parent, key);

    return found ? found : fh_field_add(parent, key, FH_FIELD_OBJECT);
}

static void describe_keyed_tile(const FhDescribing *how, FhField *object, const FhNode *tile)
{
    const char *id = fh_node_string(tile, "id", "0");

    if (has_more_than_properties(tile))
        fh_field_add_node(object_at(object, "tiles"), id, tile)->keyed = TRUE;
    if (fh_node_child(tile, FH_TAG_PROPERTIES))
        fh_tmj_describe_old_properties(how, object_at(object_at(object, "tileproperties"), id),
                                       object_at(object_at(object, "tilepropertytypes"), id), tile);
}

static void append_node(FhField *object, const char *key, const FhNode *node)
{
    FhField *array = fh_field_find(object, key);

    fh_field_add_node(array ? array : fh_field_add(object, key, FH_FIELD_ARRAY), NULL, node);
}

void fh_tmj_describe_tiles(const FhDescribing *how, FhField *object, const FhNode *tileset)
{
    gboolean keyed = keeps_keyed_tiles(how, tileset);

    FH_FOR_CHILDREN_OF_KIND (tile, tileset, FH_TAG_TILE) {
        if (keyed)
            describe_keyed_tile(how, object, tile);
        else
            append_node(object, "tiles", tile);
    }
}

/* TMX's old lists stay two lists. JSON's were joined when they were read, and stay joined. */
void fh_tmj_describe_old_wang_colors(const FhDescribing *how, FhField *object, const FhNode *set)
{
    if (fh_tmj_is_old_wang_set(how->spelt)) {
        fh_field_add(object, "edgecolors", FH_FIELD_GONE);
        fh_field_add(object, "cornercolors", FH_FIELD_GONE);
        if (how->as_read)
            fh_field_remove(object, "type");
        return;
    }
    FH_FOR_CHILDREN_OF_KIND (child, set, FH_TAG_FOREIGN) {
        const char *key = fh_tmj_old_wang_list(child);

        if (key)
            append_node(object, key, child);
    }
}
