/* The TileSet and TileMap of Godot 3. */
#include "fh-exporters.h"
#include "fh-godot.h"
#include "fh-sink-integer.h"

/* The tile's own pixels start at the top left of its cell. */
static FhPoint tile_origin(const FhGodot *scene)
{
    return (FhPoint){0, -scene->map->tile_height};
}

static FhPoint anchor(const FhGodot *scene)
{
    const FhMap *map = scene->map;
    return (FhPoint){map->orientation == FH_ISOMETRIC ? -map->tile_width / 2.0 : 0,
                     map->tile_height};
}

static void write_animated_texture(FhGodot *scene, FhGodotSheet *sheet)
{
    sheet->resource = fh_godot_begin_resource(scene, "AnimatedTexture");
    fh_sink_printf(scene->sink, "frames = %u\nfps = 0.0\n", sheet->frames->len);
    for (guint i = 0; i < sheet->frames->len; i++) {
        fh_sink_printf(scene->sink, "frame_%u/", i);
        fh_godot_set_reference(scene, "texture", "Ext", g_array_index(sheet->textures, int, i));
        fh_sink_printf(scene->sink, "frame_%u/", i);
        fh_godot_set_float(scene, "delay_sec",
                           g_array_index(sheet->frames, FhFrame, i).duration_ms / 1000.0);
    }
}

/* `known` has the id of each shape so far, by its points. Equal shapes are written once. */
static int shape_resource(FhGodot *scene, GHashTable *known, const GArray *points)
{
    g_autoptr(GBytes) key = g_bytes_new(points->data, points->len * sizeof(FhPoint));
    int id = GPOINTER_TO_INT(g_hash_table_lookup(known, key));
    if (id)
        return id;
    id = fh_godot_begin_resource(scene, "ConvexPolygonShape2D");
    fh_sink_text(scene->sink, "points = ");
    fh_godot_points(scene, points, tile_origin(scene));
    fh_sink_text(scene->sink, "\n");
    g_hash_table_insert(known, g_steal_pointer(&key), GINT_TO_POINTER(id));
    return id;
}

static void write_tile(FhGodot *scene, const FhGodotTile *tile, GHashTable *shapes)
{
    FhSink *sink = scene->sink;
    const FhGodotSheet *sheet = tile->picture.sheet;
    fh_sink_printf(sink, "%u/", tile->id);
    fh_godot_set_reference(scene, "texture", sheet->frames ? "Sub" : "Ext",
                           sheet->frames ? sheet->resource
                                         : g_array_index(sheet->textures, int, 0));
    fh_sink_printf(sink, "%u/", tile->id);
    fh_godot_set_rect(scene, "region", fh_godot_region(tile->picture));
    FhPoint offset = {tile->box.x, tile->box.y - tile_origin(scene).y};
    if (offset.x != 0 || offset.y != 0) {
        fh_sink_printf(sink, "%u/", tile->id);
        fh_godot_set_vector(scene, "tex_offset", offset);
    }
    if (!tile->blockers->len)
        return;
    fh_sink_printf(sink, "%u/shapes = [ ", tile->id);
    for (guint i = 0; i < tile->blockers->len; i++) {
        const FhOutline *outline = &g_array_index(tile->blockers, FhOutline, i);
        fh_sink_printf(sink,
                       "%s{ \"one_way\": %s, \"one_way_margin\": 1.0, \"shape\": ", i ? ", " : "",
                       outline->role == FH_ROLE_ONE_WAY ? "true" : "false");
        fh_godot_reference(scene, "Sub", shape_resource(scene, shapes, outline->points));
        fh_sink_text(sink, " }");
    }
    fh_sink_text(sink, " ]\n");
}

/* Its tiles have no properties, so the TileSet keeps them by tile id. */
static void write_tile_properties(FhGodot *scene)
{
    FhGodotMeta meta = {.scene = scene};
    const char *separator = "\n";
    fh_godot_meta_key(&meta, "foothold_tiles");
    fh_sink_text(scene->sink, "{");
    for (guint i = 0; i < scene->tiles->len; i++) {
        const FhGodotTile *tile = scene->tiles->pdata[i];
        const FhNode *node = tile->tile ? tile->tile->node : NULL;
        if (!node && !tile->part)
            continue;
        fh_sink_printf(scene->sink, "%s%u: {\"role\": \"%s\", \"class\": ", separator, tile->id,
                       fh_part_name(tile->part));
        fh_godot_string(scene, node ? fh_node_class(node) : "");
        fh_sink_text(scene->sink, ", \"properties\": ");
        fh_godot_properties(scene, node);
        fh_sink_text(scene->sink, "}");
        separator = ",\n";
    }
    fh_sink_text(scene->sink, "}");
    fh_godot_meta_end(&meta, NULL);
}

static void write_tile_set(FhGodot *scene)
{
    for (guint i = 0; i < scene->sheets->len; i++)
        if (((FhGodotSheet *)scene->sheets->pdata[i])->frames)
            write_animated_texture(scene, scene->sheets->pdata[i]);
    g_autoptr(GHashTable) shapes =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint t = 0; t < scene->tiles->len; t++) {
        const GArray *blockers = ((FhGodotTile *)scene->tiles->pdata[t])->blockers;
        for (guint i = 0; i < blockers->len; i++)
            shape_resource(scene, shapes, g_array_index(blockers, FhOutline, i).points);
    }
    scene->tile_set = fh_godot_begin_resource(scene, "TileSet");
    for (guint t = 0; t < scene->tiles->len; t++)
        write_tile(scene, scene->tiles->pdata[t], shapes);
    write_tile_properties(scene);
}

static void write_tile_map(FhGodot *scene, const FhLayer *layer, const FhGodotLayer *plan)
{
    /* Godot's HalfOffset, by whether it is along y and whether even lines are the shifted ones. */
    static const int half_offsets[2][2] = {{0, 3}, {1, 4}};
    const FhMap *map = scene->map;
    FhSink *sink = scene->sink;
    if (map->orientation == FH_ISOMETRIC)
        fh_sink_text(sink, "mode = 1\n");
    fh_godot_set_reference(scene, "tile_set", "Sub", scene->tile_set);
    fh_godot_set_vector(scene, "cell_size", (FhPoint){scene->grid.width, scene->grid.height});
    if (scene->grid.staggered)
        fh_sink_printf(sink, "cell_half_offset = %d\n",
                       half_offsets[map->stagger_x != FALSE][map->stagger_even != FALSE]);
    if (plan->overlaps)
        fh_sink_text(sink, "cell_y_sort = true\n");

    fh_sink_text(sink, "cell_clip_uv = true\nformat = 1\ntile_data = PoolIntArray(");
    g_auto(FhCellWalk) walk = fh_export_walk(scene->job, layer);
    const char *separator = " ";
    for (const FhGodotCell *cell; (cell = fh_godot_next_cell(plan, &walk)); separator = ", ") {
        /* The horizontal and diagonal flips trade places with those of a gid. */
        guint32 flips = (cell->flips & FH_FLIP_H) >> 2 | (cell->flips & FH_FLIP_V) |
                        (cell->flips & FH_FLIP_D) << 2;
        fh_sink_text(sink, separator);
        fh_sink_integer(sink, (gint32)((guint32)walk.cell.y << 16 | (guint16)walk.cell.x));
        fh_sink_text(sink, ", ");
        fh_sink_integer(sink, (gint32)(cell->tile->id | flips));
        fh_sink_text(sink, ", 0");
    }
    fh_sink_text(sink, " )\n");
}

gboolean fh_export_godot3(FhExport *job, GError **error)
{
    static const FhGodotDialect dialect = {.version = 3,
                                           .texture = "Texture",
                                           .sprite = "Sprite",
                                           .marker = "Position2D",
                                           .points = "PoolVector2Array",
                                           .edge_prefix = "margin_",
                                           .write_tile_set = write_tile_set,
                                           .tile_map = "TileMap",
                                           .anchor = anchor,
                                           .write_tile_map = write_tile_map};
    return fh_godot_write(job, &dialect, error);
}
