#include "fh-tiled-data.h"

#include "fh-flat-layers.h"

GPtrArray *fh_tilesets_in_use(const FhMap *map)
{
    GPtrArray *tilesets = g_ptr_array_new();
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < map->tileset_count; i++)
        if (g_hash_table_add(known, map->tilesets[i].tileset))
            g_ptr_array_add(tilesets, map->tilesets[i].tileset);
    FH_FOR_LAYERS (layer, map->root)
        FH_FOR_OBJECTS (object, &layer->node)
            if (object->tile && g_hash_table_add(known, object->tile->tileset))
                g_ptr_array_add(tilesets, object->tile->tileset);
    return tilesets;
}

void fh_tiled_begin_property(FhData *data, const char *name, const char *type)
{
    fh_data_begin_line(data, NULL);
    fh_data_string(data, "name", name);
    fh_data_string(data, "type", type);
}

void fh_tiled_properties(FhData *data, const GPtrArray *properties)
{
    if (data->lua) {
        fh_data_properties(data, "properties", properties);
        return;
    }
    for (guint i = 0; i < properties->len; i++) {
        const FhNode *property = properties->pdata[i];
        fh_tiled_begin_property(data, fh_node_string(property, "name", ""),
                                fh_property_type(property));
        fh_data_attrs(data, property, FH_TAG_PROPERTY, "propertytype");
        fh_data_property(data, "value", property);
        fh_data_end(data);
    }
}

void fh_tiled_properties_of(FhData *data, const FhNode *owner)
{
    g_autoptr(GPtrArray) properties = fh_export_properties(data->job, owner);
    const FhTile *tile = owner->tag == FH_TAG_OBJECT ? ((const FhObject *)owner)->tile : NULL;
    /* Loaders of Lua look up what an object inherits from its tile. */
    for (guint i = properties->len; data->lua && tile && tile->node && i-- > 0;)
        if (fh_node_enclosing(properties->pdata[i], FH_TAG_TILE) == tile->node)
            g_ptr_array_remove_index(properties, i);
    if (!data->lua)
        fh_data_begin_list(data, "properties");
    fh_tiled_properties(data, properties);
    if (!data->lua)
        fh_data_end_list(data);
}

FhTiledObject fh_tiled_object(const FhObject *object, guint32 gid)
{
    return (FhTiledObject){object,        object->id,     gid, object->x, object->y,
                           object->width, object->height, NULL};
}

static void write_text(FhData *data, const FhNode *text)
{
    if (!data->lua)
        fh_data_begin(data, "text");
    fh_data_string(data, "text", fh_node_string(text, FH_TEXT, ""));
    for (const FhAttrSpec *spec = fh_tag_attrs(FH_TAG_TEXT); spec->name; spec++)
        if (!g_str_equal(fh_node_string(text, spec->name, spec->fallback), spec->fallback))
            fh_data_attrs(data, text, FH_TAG_TEXT, spec->name);
    if (!data->lua)
        fh_data_end(data);
}

static const char *class_without_tile(const FhObject *object)
{
    const char *own = fh_node_class(&object->node);
    return *own || !object->template_object ? own : fh_node_class(&object->template_object->node);
}

void fh_tiled_object_entries(FhData *data, FhTiledObject placed)
{
    static const char *const shapes[] = {"rectangle", "ellipse",  "capsule", "point",
                                         "polygon",   "polyline", "text",    "rectangle"};
    const FhObject *object = placed.object;
    FhShape shape =
        placed.outline && object->shape != FH_SHAPE_POLYLINE ? FH_SHAPE_POLYGON : object->shape;
    fh_data_number(data, "id", (double)placed.id);
    fh_data_string(data, "name", fh_object_name(object));
    fh_data_string(data, "type", data->lua ? class_without_tile(object) : fh_object_class(object));
    if (data->lua)
        fh_data_string(data, "shape", shapes[shape]);
    else if (shape >= FH_SHAPE_ELLIPSE && shape <= FH_SHAPE_POINT)
        fh_data_bool(data, shapes[shape], TRUE);
    fh_data_number(data, "x", placed.x);
    fh_data_number(data, "y", placed.y);
    fh_data_number(data, "width", placed.width);
    fh_data_number(data, "height", placed.height);
    fh_data_number(data, "rotation", placed.outline ? 0 : object->rotation);
    if (object->opacity < 1)
        fh_data_number(data, "opacity", (int)(object->opacity * 1e6 + 0.5) / 1e6);
    if (placed.gid)
        fh_data_number(data, "gid", placed.gid);
    fh_data_bool(data, "visible", object->visible);
    if (shape == FH_SHAPE_POLYGON || shape == FH_SHAPE_POLYLINE) {
        g_autoptr(GArray) points = fh_object_points(object);
        fh_data_points(data, shapes[shape], placed.outline ? placed.outline : points);
    } else if (shape == FH_SHAPE_TEXT) {
        write_text(data, fh_object_shape_node(object));
    }
}

void fh_tiled_layer_entries(FhData *data, const FhLayer *layer, const char *name, FhLook look)
{
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    FhTag tag = layer->node.tag;
    fh_data_string(data, "type", types[tag - FH_TAG_TILE_LAYER]);
    if (layer->id)
        fh_data_number(data, "id", layer->id);
    fh_data_string(data, "name", name);
    fh_data_string(data, "class", fh_node_class(&layer->node));
    if (!data->lua || tag == FH_TAG_TILE_LAYER) {
        fh_data_number(data, "x", 0);
        fh_data_number(data, "y", 0);
    }
    fh_data_bool(data, "visible", look.visible);
    fh_data_number(data, "opacity", look.opacity);
    fh_data_number(data, "offsetx", look.offset.x);
    fh_data_number(data, "offsety", look.offset.y);
    fh_data_number(data, "parallaxx", look.parallax.x);
    fh_data_number(data, "parallaxy", look.parallax.y);
    if (look.tint != FH_WHITE || fh_node_get(&layer->node, "tintcolor"))
        fh_data_color(data, "tintcolor", look.tint);
    if (layer->blend != FH_BLEND_NORMAL)
        fh_data_attrs(data, &layer->node, tag, "mode");
    if (tag == FH_TAG_OBJECT_LAYER)
        fh_data_attrs(data, &layer->node, tag, "draworder");
    if (tag == FH_TAG_IMAGE_LAYER)
        fh_data_attrs(data, &layer->node, tag, "repeatx repeaty");
}

static void write_shapes(FhData *data, const FhNode *shapes)
{
    FhLayer plain = {.node = *shapes};
    FhLook look = {.visible = TRUE, .opacity = 1, .tint = FH_WHITE, .parallax = {1, 1}};
    plain.id = fh_node_int(shapes, "id", 0);
    look.offset =
        (FhPoint){fh_node_number(shapes, "offsetx", 0), fh_node_number(shapes, "offsety", 0)};
    fh_data_begin(data, data->lua ? "objectGroup" : "objectgroup");
    fh_tiled_layer_entries(data, &plain, fh_node_string(shapes, "name", ""), look);
    fh_tiled_properties_of(data, shapes);
    fh_data_begin_list(data, "objects");
    FH_FOR_OBJECTS (shape, shapes) {
        fh_data_begin(data, NULL);
        fh_tiled_object_entries(data, fh_tiled_object(shape, 0));
        fh_tiled_properties_of(data, &shape->node);
        fh_data_end(data);
    }
    fh_data_end_list(data);
    fh_data_end(data);
}

void fh_tiled_tile_entries(FhData *data, const FhTile *tile, gboolean with_shapes)
{
    if (!tile->node)
        return;
    g_autoptr(GPtrArray) properties = fh_export_properties(data->job, tile->node);
    if (*fh_node_class(tile->node))
        fh_data_string(data, "type", fh_node_class(tile->node));
    if (properties->len)
        fh_tiled_properties_of(data, tile->node);
    if (fh_node_number(tile->node, "probability", 1) != 1)
        fh_data_attrs(data, tile->node, FH_TAG_TILE, "probability");
    if (with_shapes && fh_tile_shapes(tile))
        write_shapes(data, fh_tile_shapes(tile));
}

void fh_tiled_animation(FhData *data, const FhTile *tile, int first_id)
{
    if (!tile->loop_ms)
        return;
    g_autoptr(GArray) frames = fh_tile_frames(tile);
    fh_data_begin_list(data, "animation");
    for (guint i = 0; i < frames->len; i++) {
        FhFrame frame = g_array_index(frames, FhFrame, i);
        fh_data_begin_line(data, NULL);
        fh_data_number(data, "tileid", first_id < 0 ? frame.tile->id : first_id + i);
        fh_data_number(data, "duration", frame.duration_ms);
        fh_data_end(data);
    }
    fh_data_end_list(data);
}
