/* The TileSet and TileMapLayer of Godot 4.3 and later. */
#include "fh-exporters.h"
#include "fh-godot.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* From Godot's TileSet. */
enum {
    SHAPE_SQUARE,
    SHAPE_ISOMETRIC,
    SHAPE_HALF_OFFSET,
    SHAPE_HEXAGON,
    LAYOUT_DIAMOND_DOWN = 5,
    TYPE_STRING = 4,
};

typedef struct {
    int shape, layout;
    gboolean vertical;
    int width, height;
} Lattice;

/* Godot's diamonds overlap by a half and its hexagons by a quarter. Other staggered grids are laid
 * as bricks, which puts their cells in the same places. */
static Lattice lattice_of(const FhGodot *scene)
{
    const FhMap *map = scene->map;
    Lattice lattice = {SHAPE_SQUARE, 0, FALSE, scene->grid.width, scene->grid.height};
    if (map->orientation == FH_ISOMETRIC) {
        lattice.shape = SHAPE_ISOMETRIC;
        lattice.layout = LAYOUT_DIAMOND_DOWN;
    } else if (scene->grid.staggered) {
        int *pitch = map->stagger_x ? &lattice.width : &lattice.height;
        int side = map->stagger_x ? map->tile_width : map->tile_height;
        lattice.layout = map->stagger_even != FALSE;
        lattice.vertical = map->stagger_x;
        lattice.shape = 2 * *pitch == side       ? SHAPE_ISOMETRIC
                        : 4 * *pitch == 3 * side ? SHAPE_HEXAGON
                                                 : SHAPE_HALF_OFFSET;
        if (lattice.shape != SHAPE_HALF_OFFSET)
            *pitch = side;
    }
    return lattice;
}

static FhPoint anchor(const FhGodot *scene)
{
    Lattice lattice = lattice_of(scene);
    gboolean shifted = scene->grid.staggered && scene->map->stagger_even;
    return (FhPoint){
        lattice.width * (shifted && !lattice.vertical ? 1 : 0.5) - scene->grid.centre.x,
        lattice.height * (shifted && lattice.vertical ? 1 : 0.5) - scene->grid.centre.y};
}

/* A custom data layer. */
typedef struct {
    char *name;
    int type;
} Field;

typedef struct {
    FhGodot *scene;
    GArray *fields;
    GHashTable *field_numbers; /* "type name" to the field's index plus one */
    GHashTable *field_names;
} TileSet;

static void clear_field(gpointer field)
{
    g_free(((Field *)field)->name);
}

/* A layer has one type, so a name that is used with several gets a layer for each. */
static guint field_for(TileSet *set, const char *name, int type, const FhNode *place)
{
    g_autofree char *key = g_strdup_printf("%d %s", type, name);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(set->field_numbers, key));
    if (number)
        return number - 1;
    GString *own = g_string_new(*name ? name : "_");
    while (g_hash_table_contains(set->field_names, own->str))
        g_string_append_printf(own, "_%s", place ? fh_property_type(place) : "string");
    Field field = {g_string_free(own, FALSE), type};
    if (!g_str_equal(field.name, name))
        fh_export_lose(set->scene->job, place,
                       _("the tile property “%s” becomes “%s” here, as Godot allows one type for "
                         "each name; give it the same type on every tile"),
                       name, field.name);
    g_array_append_val(set->fields, field);
    g_hash_table_add(set->field_names, field.name);
    g_hash_table_insert(set->field_numbers, g_steal_pointer(&key),
                        GUINT_TO_POINTER(set->fields->len));
    return set->fields->len - 1;
}

static void write_custom_text(TileSet *set, const char *prefix, const char *name, const char *text)
{
    if (!*text)
        return;
    fh_sink_printf(set->scene->sink, "%s/custom_data_%u = ", prefix,
                   field_for(set, name, TYPE_STRING, NULL));
    fh_godot_string(set->scene, text);
    fh_sink_text(set->scene->sink, "\n");
}

static void write_custom_data(TileSet *set, const char *prefix, const FhGodotTile *tile)
{
    FhGodot *scene = set->scene;
    const FhNode *node = tile->tile ? tile->tile->node : NULL;
    write_custom_text(set, prefix, "foothold_role", tile->part ? fh_part_name(tile->part) : "");
    write_custom_text(set, prefix, "foothold_class", node ? fh_node_class(node) : "");
    g_autoptr(GPtrArray) properties = fh_export_properties(scene->job, node);
    for (guint i = 0; i < properties->len; i++) {
        const FhNode *property = properties->pdata[i];
        fh_sink_printf(scene->sink, "%s/custom_data_%u = ", prefix,
                       field_for(set, fh_node_string(property, "name", ""),
                                 fh_godot_property_type(property), property));
        fh_godot_property(scene, property);
        fh_sink_text(scene->sink, "\n");
    }
}

static void write_tile(TileSet *set, const FhGodotTile *tile)
{
    FhGodot *scene = set->scene;
    FhSink *sink = scene->sink;
    const FhGodotSheet *sheet = tile->picture.sheet;
    int column = tile->picture.slot % sheet->columns, row = tile->picture.slot / sheet->columns;
    for (guint i = 0; sheet->frames && i < sheet->frames->len; i++) {
        fh_sink_printf(sink, "%d:%d/animation_frame_%u/", column, row, i);
        fh_godot_set_float(scene, "duration",
                           g_array_index(sheet->frames, FhFrame, i).duration_ms / 1000.0);
    }
    if (tile->alternative)
        fh_sink_printf(sink, "%d:%d/next_alternative_id = %d\n", column, row,
                       tile->alternative + 1);

    g_autofree char *prefix = g_strdup_printf("%d:%d/%d", column, row, tile->alternative);
    fh_sink_printf(sink, "%s = %d\n", prefix, tile->alternative);
    FhPoint centre = scene->grid.centre;
    long origin_x = lround(centre.x - tile->box.x - tile->box.width / 2.0);
    long origin_y = lround(centre.y - tile->box.y - tile->box.height / 2.0);
    if (origin_x || origin_y)
        fh_sink_printf(sink, "%s/texture_origin = Vector2i(%ld, %ld)\n", prefix, origin_x,
                       origin_y);
    for (guint i = 0; i < tile->blockers->len; i++) {
        const FhOutline *outline = &g_array_index(tile->blockers, FhOutline, i);
        fh_sink_printf(sink, "%s/physics_layer_0/polygon_%u/points = ", prefix, i);
        fh_godot_points(scene, outline->points, centre);
        fh_sink_text(sink, "\n");
        if (outline->role == FH_ROLE_ONE_WAY)
            fh_sink_printf(sink, "%s/physics_layer_0/polygon_%u/one_way = true\n", prefix, i);
    }
    write_custom_data(set, prefix, tile);
}

static void write_source(TileSet *set, FhGodotSheet *sheet)
{
    FhGodot *scene = set->scene;
    sheet->resource = fh_godot_begin_resource(scene, "TileSetAtlasSource");
    fh_godot_set_reference(scene, "texture", "Ext", g_array_index(sheet->textures, int, 0));
    if (sheet->margin)
        fh_sink_printf(scene->sink, "margins = Vector2i(%d, %d)\n", sheet->margin, sheet->margin);
    if (sheet->spacing)
        fh_sink_printf(scene->sink, "separation = Vector2i(%d, %d)\n", sheet->spacing,
                       sheet->spacing);
    fh_sink_printf(scene->sink, "texture_region_size = Vector2i(%d, %d)\n", sheet->width,
                   sheet->height);
    for (guint i = 0; i < sheet->tiles->len; i++)
        write_tile(set, sheet->tiles->pdata[i]);
}

static void write_tile_set(FhGodot *scene)
{
    FhSink *sink = scene->sink;
    FhGodotSheet **sheets = (FhGodotSheet **)scene->sheets->pdata;
    g_autoptr(GArray) fields = g_array_new(FALSE, FALSE, sizeof(Field));
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_array_set_clear_func(fields, clear_field);
    TileSet set = {scene, fields, numbers, names};
    for (guint i = 0; i < scene->sheets->len; i++)
        if (sheets[i]->tiles->len)
            write_source(&set, sheets[i]);

    scene->tile_set = fh_godot_begin_resource(scene, "TileSet");
    Lattice lattice = lattice_of(scene);
    if (lattice.shape != SHAPE_SQUARE)
        fh_sink_printf(sink, "tile_shape = %d\ntile_layout = %d\ntile_offset_axis = %d\n",
                       lattice.shape, lattice.layout, lattice.vertical != FALSE);
    fh_sink_printf(sink, "tile_size = Vector2i(%d, %d)\nphysics_layer_0/collision_layer = 1\n",
                   lattice.width, lattice.height);
    for (guint i = 0; i < fields->len; i++) {
        fh_sink_printf(sink, "custom_data_layer_%u/name = ", i);
        fh_godot_string(scene, g_array_index(fields, Field, i).name);
        fh_sink_printf(sink, "\ncustom_data_layer_%u/type = %d\n", i,
                       g_array_index(fields, Field, i).type);
    }
    for (guint i = 0; i < scene->sheets->len; i++) {
        g_autofree char *key = g_strdup_printf("sources/%d", sheets[i]->id);
        if (sheets[i]->tiles->len)
            fh_godot_set_reference(scene, key, "Sub", sheets[i]->resource);
    }
}

/* A PackedByteArray on its way out, as numbers or as base64. */
typedef struct {
    FhSink *sink;
    gboolean base64, started;
    int state, save;
} ByteArray;

/* At most six, each as two little-endian bytes. */
static void put_words(ByteArray *array, const guint16 *words, gsize count)
{
    guint8 bytes[12];
    guint32 numbers[12];
    for (gsize i = 0; i < 2 * count; i++)
        numbers[i] = bytes[i] = (guint8)(words[i / 2] >> i % 2 * 8);
    if (array->base64) {
        char text[24];
        fh_sink_write(
            array->sink, text,
            g_base64_encode_step(bytes, 2 * count, FALSE, text, &array->state, &array->save));
        return;
    }
    fh_sink_text(array->sink, array->started ? ", " : "");
    fh_sink_gids(array->sink, numbers, 2 * count, ", ");
    array->started = TRUE;
}

static void write_tile_map(FhGodot *scene, const FhLayer *layer, const FhGodotLayer *plan)
{
    if (plan->overlaps)
        fh_sink_text(scene->sink, "y_sort_enabled = true\n");
    g_auto(FhCellWalk) walk = fh_export_walk(scene->job, layer);
    const FhGodotCell *cell = fh_godot_next_cell(plan, &walk);
    if (cell) {
        ByteArray array = {.sink = scene->sink, .base64 = scene->cell_count > FH_GODOT_MANY_CELLS};
        fh_sink_printf(scene->sink, "tile_map_data = PackedByteArray(%s", array.base64 ? "\"" : "");
        put_words(&array, (guint16[]){0}, 1); /* the version */
        for (; cell; cell = fh_godot_next_cell(plan, &walk)) {
            FhGodotPicture picture = cell->tile->picture;
            int flips = (cell->flips & FH_FLIP_H ? 0x1000 : 0) |
                        (cell->flips & FH_FLIP_V ? 0x2000 : 0) |
                        (cell->flips & FH_FLIP_D ? 0x4000 : 0);
            put_words(&array,
                      (guint16[]){walk.cell.x, walk.cell.y, picture.sheet->id,
                                  picture.slot % picture.sheet->columns,
                                  picture.slot / picture.sheet->columns,
                                  cell->tile->alternative | flips},
                      6);
        }
        char rest[8];
        fh_sink_write(scene->sink, rest,
                      g_base64_encode_close(FALSE, rest, &array.state, &array.save));
        fh_sink_text(scene->sink, array.base64 ? "\")\n" : ")\n");
    }
    fh_godot_set_reference(scene, "tile_set", "Sub", scene->tile_set);
}

gboolean fh_export_godot4(FhExport *job, GError **error)
{
    static const FhGodotDialect dialect = {.version = 4,
                                           .texture = "Texture2D",
                                           .sprite = "Sprite2D",
                                           .marker = "Marker2D",
                                           .points = "PackedVector2Array",
                                           .edge_prefix = "offset_",
                                           .write_tile_set = write_tile_set,
                                           .tile_map = "TileMapLayer",
                                           .anchor = anchor,
                                           .write_tile_map = write_tile_map};
    return fh_godot_write(job, &dialect, error);
}
