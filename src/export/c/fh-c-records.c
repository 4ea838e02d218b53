/* Everything but the cells, as flat tables that point into each other by first row and count. */
#include "fh-c.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
    FhCWriter *writer;
    FhCTable *properties, *tilesets, *tiles, *frames, *layers, *objects, *points;
} Records;

static gint64 whole(double number)
{
    return fh_floor_to_int(number + 0.5);
}

static void add_properties(Records *records, const FhNode *owner, const char *prefix);

/* The members of a class and the items of a list are named "outer.inner". */
static void add_property(Records *records, const FhNode *property, const char *name)
{
    const char *type = fh_property_type(property);
    g_autofree char *prefix = g_strconcat(name, ".", NULL);
    int index = 0;
    FH_FOR_CHILDREN_OF_KIND (item, property, FH_TAG_ITEM) {
        g_autofree char *item_name = g_strdup_printf("%s%d", prefix, index++);
        add_property(records, item, item_name);
    }
    if (g_str_equal(type, "class"))
        add_properties(records, property, prefix);
    if (g_str_equal(type, "class") || g_str_equal(type, "list"))
        return;
    g_autofree char *text = fh_export_property_value(records->writer->job, property);
    double number;
    gboolean flag;
    if (!fh_number_parse(text, &number))
        number = g_str_equal(type, "bool") && fh_bool_parse(text, &flag) && flag;
    fh_c_put_text(records->properties, name);
    fh_c_put_text(records->properties, text);
    FH_C_PUT(records->properties, llround(CLAMP(number, -G_MAXINT32, G_MAXINT32)));
}

static void add_properties(Records *records, const FhNode *owner, const char *prefix)
{
    g_autoptr(GPtrArray) properties = fh_export_properties(records->writer->job, owner);
    for (guint i = 0; i < properties->len; i++) {
        g_autofree char *name =
            g_strconcat(prefix, fh_node_string(properties->pdata[i], "name", ""), NULL);
        add_property(records, properties->pdata[i], name);
    }
}

/* The two fields that end most rows. */
static void put_properties(Records *records, FhCTable *table, const FhNode *owner)
{
    guint first = fh_c_table_rows(records->properties);
    add_properties(records, owner, "");
    FH_C_PUT(table, first, fh_c_table_rows(records->properties) - first);
}

/* A compiler needs no image, so a file is referred to wherever it is. */
static void put_image(Records *records, FhCTable *table, FhImage *image, const FhNode *place)
{
    FhExport *job = records->writer->job;
    g_autofree char *path = image && image->path && !image->has_color_key
                                ? fh_path_relative(job->folder, image->path)
                                : g_strdup(fh_export_image(job, image, place));
    fh_c_put_text(table, path);
}

static void add_tile(Records *records, const FhTilesetUse *use, const FhTile *tile)
{
    guint first_frame = fh_c_table_rows(records->frames);
    g_autoptr(GArray) frames = fh_tile_frames(tile);
    for (guint i = 0; tile->loop_ms && i < frames->len; i++) {
        FhFrame frame = g_array_index(frames, FhFrame, i);
        FH_C_PUT(records->frames, use->first_gid + frame.tile->id, frame.duration_ms);
    }
    FH_C_PUT(records->tiles, use->first_gid + tile->id);
    fh_c_put_text(records->tiles, fh_node_class(tile->node));
    put_image(records, records->tiles, use->tileset->sheet ? NULL : tile->image, tile->node);
    FH_C_PUT(records->tiles, tile->source.x, tile->source.y, tile->source.width,
             tile->source.height, first_frame, fh_c_table_rows(records->frames) - first_frame);
    put_properties(records, records->tiles, tile->node);
}

static void add_tileset(Records *records, const FhTilesetUse *use)
{
    const FhTileset *tileset = use->tileset;
    fh_c_put_text(records->tilesets, tileset->name);
    put_image(records, records->tilesets, tileset->sheet, &tileset->node);
    FH_C_PUT(records->tilesets, use->first_gid, fh_tileset_span(tileset), tileset->columns,
             tileset->tile_width, tileset->tile_height, tileset->margin, tileset->spacing,
             tileset->offset_x, tileset->offset_y, tileset->alignment, tileset->sized_to_grid);
    put_properties(records, records->tilesets, &tileset->node);
    for (guint i = 0; i < tileset->tile_count; i++)
        if (tileset->tiles[i].node)
            add_tile(records, use, &tileset->tiles[i]);
}

static void add_object(Records *records, const FhObject *object, guint layer)
{
    FhExport *job = records->writer->job;
    guint first_point = fh_c_table_rows(records->points);
    g_autoptr(GArray) points = fh_object_points(object);
    double error = fabs(remainder(object->x, 1)) + fabs(remainder(object->y, 1)) +
                   fabs(remainder(object->width, 1)) + fabs(remainder(object->height, 1)) +
                   fabs(remainder(object->rotation, 1));
    for (guint i = 0; i < points->len; i++) {
        FhPoint point = g_array_index(points, FhPoint, i);
        FH_C_PUT(records->points, whole(point.x), whole(point.y));
        error += fabs(remainder(point.x, 1)) + fabs(remainder(point.y, 1));
    }
    if (error > 0)
        fh_export_lose(job, &object->node, _("object %d is rounded to whole pixels and degrees"),
                       object->id);

    if (object->shape == FH_SHAPE_TEXT)
        fh_export_lose(job, &object->node,
                       _("the text of object %d is left without its font and colour"), object->id);

    FhCTable *table = records->objects;
    FH_C_PUT(table, object->id);
    fh_c_put_text(table, fh_object_name(object));
    fh_c_put_text(table, fh_object_class(object));
    fh_c_put_text(table, fh_node_get(fh_object_shape_node(object), FH_TEXT));
    guint32 gid = object->tile ? fh_map_gid(job->map, object->tile) : 0;
    if (object->shape == FH_SHAPE_TILE && !gid)
        fh_export_lose(job, &object->node,
                       _("the tile of object %d is in none of the map's tilesets, so it has no "
                         "number; add its tileset to the map"),
                       object->id);
    FH_C_PUT(table, layer, fh_export_object_part(job, object), object->shape, gid,
             object->gid >> 28, whole(object->x), whole(object->y), whole(object->width),
             whole(object->height), whole(object->rotation), object->visible,
             whole(object->opacity * 255), first_point, points->len);
    put_properties(records, table, &object->node);
}

static void add_layer(Records *records, const FhFlatLayer *flat)
{
    const FhLayer *layer = flat->layer;
    FhLook look = flat->look;
    guint number = fh_c_table_rows(records->layers);
    fh_c_put_text(records->layers, flat->path);
    fh_c_put_text(records->layers, fh_node_class(&layer->node));
    put_image(records, records->layers, layer->image, &layer->node);
    FH_C_PUT(records->layers, look.visible, whole(look.opacity * (look.tint >> 24)),
             look.tint & 0xffffff, whole(look.offset.x), whole(look.offset.y),
             whole(look.parallax.x * 256), whole(look.parallax.y * 256), layer->repeat_x,
             layer->repeat_y);
    put_properties(records, records->layers, &layer->node);
    if (layer->blend != FH_BLEND_NORMAL)
        fh_export_lose(records->writer->job, &layer->node,
                       _("the blend mode of layer “%s” is left out"), layer->name);
    FH_FOR_OBJECTS (object, &layer->node)
        if (fh_export_advance(records->writer->job, FH_OBJECT_WORK))
            add_object(records, object, number);
}

static void define_choices(FhCWriter *writer)
{
    static const char *const shapes[] = {"RECTANGLE", "ELLIPSE",  "CAPSULE", "POINT",
                                         "POLYGON",   "POLYLINE", "TEXT",    "TILE"};
    fh_sink_text(writer->header, "\n/* An object's role, and its form. */\n");
    for (FhPart part = FH_PART_NONE; part < FH_PART_COUNT; part++) {
        g_autofree char *name = g_strconcat("ROLE_", fh_part_name(part), NULL);
        g_autofree char *upper = g_ascii_strup(name, -1);
        fh_c_define(writer, upper, part);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
        g_autofree char *name = g_strconcat("FORM_", shapes[i], NULL);
        fh_c_define(writer, name, (gint64)i);
    }
}

#define PROPERTIES " first_property property_count"

void fh_c_write_records(FhCWriter *writer, const GArray *flat_layers)
{
    const FhMap *map = writer->map;
    g_autoptr(FhCTable) properties = fh_c_table_new("property", "$name $text number");
    g_autoptr(FhCTable) tilesets = fh_c_table_new(
        "tileset", "$name $image first_tile tile_count columns tile_width tile_height margin "
                   "spacing offset_x offset_y object_alignment sized_to_grid" PROPERTIES);
    g_autoptr(FhCTable) tiles = fh_c_table_new(
        "tile", "tile $class_name $image x y width height first_frame frame_count" PROPERTIES);
    g_autoptr(FhCTable) frames = fh_c_table_new("frame", "tile milliseconds");
    g_autoptr(FhCTable) layers =
        fh_c_table_new("layer", "$name $class_name $image visible opacity tint offset_x offset_y "
                                "parallax_x parallax_y repeat_x repeat_y" PROPERTIES);
    g_autoptr(FhCTable) objects = fh_c_table_new(
        "object", "id $name $class_name $text layer role form tile flips x y width "
                  "height rotation visible opacity first_point point_count" PROPERTIES);
    g_autoptr(FhCTable) points = fh_c_table_new("point", "x y");
    Records records = {writer, properties, tilesets, tiles, frames, layers, objects, points};

    add_properties(&records, map->root, "");
    fh_sink_text(writer->header, "\n/* The map's own properties are the first this many. */\n");
    fh_c_define(writer, "MAP_PROPERTY_COUNT", fh_c_table_rows(properties));
    for (guint i = 0; i < map->tileset_count; i++)
        add_tileset(&records, &map->tilesets[i]);
    for (guint i = 0; i < flat_layers->len; i++)
        add_layer(&records, &g_array_index(flat_layers, FhFlatLayer, i));
    FH_FOR_LAYERS (layer, map->root)
        if (layer->node.tag == FH_TAG_GROUP && fh_node_child(&layer->node, FH_TAG_PROPERTIES))
            fh_export_lose(writer->job, &layer->node,
                           _("the properties of group “%s” are left out; set them on its layers"),
                           layer->name);

    define_choices(writer);
    fh_c_table_write(writer, properties, "properties",
                     "`number` is the value rounded, or 0 if it is no number or boolean.");
    fh_c_table_write(
        writer, tilesets, "tilesets",
        "Images' paths start from this file's folder. A tile object's position is its bottom left, "
        "or\n * for an alignment of 1 to 9, one of the points from its top left to its bottom "
        "right.");
    fh_c_table_write(writer, tiles, "tiles", "Only the tiles that have data of their own.");
    fh_c_table_write(writer, frames, "frames", "The frames of animated tiles.");
    fh_c_table_write(writer, layers, "layers",
                     "Bottom first. Opacity is up to 255, tint is 0xRRGGBB, and a parallax of 256 "
                     "is normal.");
    fh_c_table_write(writer, objects, "objects",
                     "In their layer's pixels. Rotation is clockwise, in degrees.");
    fh_c_table_write(writer, points, "points", "Of polygons and polylines, from their object.");
}
