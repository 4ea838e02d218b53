/* One file of local tile ids for each tile layer, as Tiled writes them. */
#include "fh-exporters.h"
#include "fh-flat-layers.h"
#include "fh-sink-integer.h"

#include <glib/gi18n-lib.h>

static void write_text(FhSink *sink, const char *text)
{
    g_autoptr(GString) field = g_string_new(text);
    if (strpbrk(text, ",\"\r\n")) {
        g_string_replace(field, "\"", "\"\"", 0);
        g_string_append_c(g_string_prepend_c(field, '"'), '"');
    }
    fh_sink_text(sink, field->str);
}

/* What a gid is written as. */
typedef struct {
    guint32 gid;
    gint32 number;
    const char *name; /* NULL to write the number */
} Spelling;

static Spelling spell(const FhExport *job, guint32 gid)
{
    const FhTile *tile = gid ? fh_map_tile(job->map, gid) : NULL;
    const FhNode *name = tile && tile->node ? fh_property_find(tile->node, "name") : NULL;
    guint32 flags = job->options->without_flips ? 0 : gid & FH_GID_FLAGS;
    return (Spelling){gid, tile ? (gint32)(tile->id | flags) : -1, fh_property_value(name)};
}

static void write_cell(const FhExport *job, FhSink *sink, Spelling *recent, guint32 gid)
{
    Spelling *spelling = &recent[fh_gid_slot(gid)];
    if (spelling->gid != gid)
        *spelling = spell(job, gid);
    if (spelling->name)
        write_text(sink, spelling->name);
    else
        fh_sink_integer(sink, spelling->number);
}

static void name_tile_losses(FhExport *job, const FhLayer *layer)
{
    g_autoptr(GArray) cells = fh_layer_distinct_cells(job->map, layer);
    const FhTileset *tileset = NULL;
    gboolean flips_named = FALSE;
    for (guint i = 0; i < cells->len; i++) {
        FhFilledCell cell = g_array_index(cells, FhFilledCell, i);
        const FhTile *tile = fh_map_tile(job->map, cell.gid);
        if (!tile) {
            fh_export_lose_tile(job, layer, cell.x, cell.y);
            continue;
        }
        if (tileset && tile->tileset != tileset)
            fh_export_lose(job, &layer->node,
                           _("layer “%s” has tiles of both “%s” and “%s” (at %d,%d), which CSV "
                             "cannot tell apart; give each tileset its own layer"),
                           layer->name, tileset->name, tile->tileset->name, cell.x, cell.y);
        tileset = tile->tileset;
        if (cell.gid & FH_GID_FLAGS && !flips_named && fh_property_find(tile->node, "name")) {
            fh_export_lose(job, &layer->node,
                           _("the tile at %d,%d of layer “%s” is written by its name, which has no "
                             "room for its flip"),
                           cell.x, cell.y, layer->name);
            flips_named = TRUE;
        }
    }
}

static gboolean write_layer(FhExport *job, const FhLayer *layer, FhSink *sink, GError **error)
{
    const FhMap *map = job->map;
    FhRect area = map->infinite ? fh_cells_bounds(layer->cells) : fh_layer_written_area(map, layer);
    g_autoptr(GError) fault = NULL;
    if (!fh_cells_check_area(area, &fault))
        return fh_node_fail(&layer->node, error, FH_ERROR_TOO_LARGE, "%s", fault->message);
    name_tile_losses(job, layer);
    if (area.x || area.y)
        fh_export_lose(job, &layer->node,
                       _("the file of layer “%s” starts at cell %d,%d, which CSV does not record"),
                       layer->name, area.x, area.y);

    Spelling recent[FH_GID_SLOTS] = {spell(job, 0)};
    g_autofree guint32 *row = g_new(guint32, MAX(area.width, 1));
    for (int y = 0; y < area.height && !fh_sink_has_failed(sink); y++) {
        fh_progress_add(sink->progress, area.width);
        fh_cells_read_row(layer->cells, area.x, area.y + y, area.width, row);
        for (int x = 0; x < area.width; x++) {
            write_cell(job, sink, recent, row[x]);
            fh_sink_write(sink, x + 1 < area.width ? "," : "\n", 1);
        }
    }
    return TRUE;
}

gboolean fh_export_csv(FhExport *job, GError **error)
{
    g_autoptr(GArray) layers = fh_flat_layers(job->map, "_");
    fh_export_lose(job, NULL,
                   _("CSV holds only the cells of tile layers: no images, collision, animation, "
                     "properties, settings, or layers' offsets and opacity"));
    for (guint i = 0; i < layers->len;) {
        const FhLayer *layer = g_array_index(layers, FhFlatLayer, i).layer;
        if (layer->image || fh_node_child(&layer->node, FH_TAG_OBJECT))
            fh_export_lose(job, &layer->node, _("layer “%s” is no tile layer, so it is left out"),
                           layer->name);
        if (layer->node.tag == FH_TAG_TILE_LAYER)
            i++;
        else
            g_array_remove_index(layers, i);
    }
    if (!layers->len)
        return fh_node_fail(job->map->root, error, FH_ERROR_USAGE,
                            _("the map has no tile layer to write as CSV; choose another format"));

    /* Of layers with one name, Tiled keeps only the topmost, so that one gets the plain name. */
    g_autoptr(FhNamer) names = fh_namer_new(FH_NAMES_FILES);
    for (guint i = layers->len; i-- > 0;) {
        const FhFlatLayer *flat = &g_array_index(layers, FhFlatLayer, i);
        g_autofree char *name = g_strconcat(job->stem, "_", flat->path, NULL);
        FhSink *sink = layers->len == 1
                           ? fh_export_main_file(job)
                           : fh_export_file(job, fh_namer_take_with_ending(names, name, ".csv"));
        if (!write_layer(job, flat->layer, sink, error))
            return FALSE;
    }
    return TRUE;
}
