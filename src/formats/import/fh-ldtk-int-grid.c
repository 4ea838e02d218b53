/* Imports an IntGrid layer as coloured tiles whose classes are the values' names. What collides
 * then follows from those names and the layer's, as it does in any map made elsewhere. */
#include "fh-ldtk.h"

#include <glib/gi18n-lib.h>

enum {
    SWATCH_COLUMNS = 8,
    MAX_SWATCH_AREA = 1 << 24,
    MAX_CELLS_ACROSS = 8 /* that one value of a coarser grid may fill */
};

static FhJson values_of(FhLdtk *import, FhJson layer)
{
    return fh_ldtk_list(import, fh_ldtk_definition(import, fh_json_get(layer, "layerDefUid")),
                        "intGridValues");
}

static GdkPixbuf *draw_swatches(FhJson values, int count, int side)
{
    int columns = MIN(count, SWATCH_COLUMNS), i = 0;
    GdkPixbuf *sheet = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, columns * side,
                                      ((count - 1) / columns + 1) * side);

    gdk_pixbuf_fill(sheet, 0);
    FH_FOR_JSON (value, values) {
        g_autoptr(GdkPixbuf) swatch =
            gdk_pixbuf_new_subpixbuf(sheet, i % columns * side, i / columns * side, side, side);
        g_autofree char *text = fh_json_string(fh_json_get(value.value, "color"));
        FhColor color = 0;

        if (text)
            fh_color_parse(text, &color);
        gdk_pixbuf_fill(swatch, color << 8 | 0xff);
        i++;
    }
    return sheet;
}

GHashTable *fh_ldtk_add_swatches(FhLdtk *import, FhJson layer)
{
    GHashTable *gids = g_hash_table_new(NULL, NULL);
    FhJson values = values_of(import, layer);
    FhLdtkAtlas atlas = {.side = import->grid, .definition = layer};
    int count = 0, id = 0;

    FH_FOR_JSON (value, values)
        count++;
    import->pixels_drawn += (gint64)count * import->grid * import->grid;
    if (import->pixels_drawn > MAX_SWATCH_AREA)
        fh_json_fail(layer, &import->error, FH_ERROR_TOO_LARGE,
                     _("this layer has too many values for its grid size; use a finer grid"));
    if (count == 0 || import->error)
        return gids;
    g_autoptr(GdkPixbuf) sheet = draw_swatches(values, count, import->grid);
    g_autofree char *source = fh_ldtk_attach(import, sheet, "values");
    g_autofree char *name = fh_json_string(fh_json_get(layer, "__identifier"));
    FhNode *tileset = fh_ldtk_add_sheet(import, name ? name : "", source, &atlas,
                                        gdk_pixbuf_get_width(sheet), gdk_pixbuf_get_height(sheet));

    FH_FOR_JSON (value, values) {
        g_autofree char *class = fh_json_string(fh_json_get(value.value, "identifier"));
        int number = fh_json_int(fh_json_get(value.value, "value"), id + 1);
        FhNode *tile =
            fh_node_add(tileset, FH_TAG_TILE, "id", fh_number_text(id).text, "type", class, NULL);

        fh_property_add(tile, "value", "int", fh_number_text(number).text);
        g_hash_table_insert(gids, GINT_TO_POINTER(number),
                            GUINT_TO_POINTER(atlas.first_gid + id++));
    }
    return gids;
}

/* Columns `first` up to `end` of one row, on the layer's own grid. */
static void fill_run(FhLdtk *import, FhLayer *layer, int side, int row, int first, int end,
                     guint32 gid)
{
    if (!fh_ldtk_has_room(import, FH_NODE_COST))
        return;
    if (layer->node.tag == FH_TAG_OBJECT_LAYER) {
        fh_imported_add_object(layer, 0, NULL, gid,
                               (FhBounds){first * side, row * side, end * side, (row + 1) * side});
        return;
    }
    int grid = import->grid, across = side / grid;

    for (int y = row * across; y < (row + 1) * across && y * grid < import->height; y++) {
        if (!fh_ldtk_has_room(import, sizeof gid * (gsize)(end - first) * (gsize)across))
            return;
        for (int x = first * across; x < end * across && x * grid < import->width; x++)
            fh_cells_set(layer->cells, x, y, gid);
    }
}

static guint32 swatch_gid(FhLdtk *import, GHashTable *swatches, FhJson value)
{
    if (value.end - value.start == 1 && *value.start == '0')
        return 0;
    int number = fh_json_int(value, -1);
    guint32 gid =
        number ? GPOINTER_TO_UINT(g_hash_table_lookup(swatches, GINT_TO_POINTER(number))) : 0;

    if (number && !gid)
        fh_json_fail(value, &import->error, FH_ERROR_BAD_INPUT,
                     _("this IntGrid value is not one that its layer defines; save the project "
                       "again in LDtk"));
    return gid;
}

static void fill(FhLdtk *import, FhLayer *layer, FhJson json, GHashTable *swatches, int side)
{
    int columns = fh_json_require_int(json, "__cWid", 1, FH_LDTK_MAX_PIXELS / side, &import->error);
    int rows = fh_json_require_int(json, "__cHei", 1, FH_LDTK_MAX_PIXELS / side, &import->error);
    FhJson values = fh_json_require(json, "intGridCsv", FH_JSON_ARRAY, &import->error);
    int x = 0, y = 0, run_start = 0;
    guint32 run = 0;

    FH_FOR_JSON (value, values) {
        guint32 gid = swatch_gid(import, swatches, value.value);

        if (y == rows || import->error) {
            y = -1;
            break;
        }
        if (gid != run) {
            if (run)
                fill_run(import, layer, side, y, run_start, x, run);
            run = gid;
            run_start = x;
        }
        if (++x < columns)
            continue;
        if (run)
            fill_run(import, layer, side, y, run_start, x, run);
        run = x = 0;
        y++;
    }
    if (values.start && y != rows)
        fh_json_fail(values, &import->error, FH_ERROR_BAD_INPUT,
                     _("“intGridCsv” should have %d × %d values; save the project again in LDtk"),
                     columns, rows);
}

/* A grid that is no multiple of the map's becomes objects, which collide wherever they are. */
void fh_ldtk_add_int_grid(FhLdtk *import, FhJson json, GHashTable *swatches)
{
    g_autofree char *name = fh_json_string(fh_json_get(json, "__identifier"));
    int side = fh_json_require_int(json, "__gridSize", 1, FH_MAX_TILE_SIDE, &import->error);
    gboolean in_cells = side % import->grid == 0 && side / import->grid <= MAX_CELLS_ACROSS;
    FhLayer *layer = fh_imported_add_layer(
        import->root, in_cells ? FH_TAG_TILE_LAYER : FH_TAG_OBJECT_LAYER, name);

    fill(import, layer, json, swatches, side);
    fh_ldtk_style_layer(import, &layer->node, json, fh_ldtk_layer_offset(json));
    if (fh_ldtk_atlas(import, fh_json_get(json, "__tilesetDefUid")))
        fh_node_set(&layer->node, "visible", "0");
}
