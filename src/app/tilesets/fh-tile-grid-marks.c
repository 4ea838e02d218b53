/* Which of the tile grid's tiles are marked. */
#include "fh-tile-grid-private.h"

static FhCell cell_of(FhTileGrid *self, const FhTile *tile)
{
    int index = (int)(tile - tile->tileset->tiles);
    return (FhCell){index % self->columns, index / self->columns};
}

GArray *fh_tile_grid_marked(FhTileGrid *self)
{
    const FhTileset *tileset = fh_tile_grid_tileset(self);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; tileset && i < self->marked_order->len; i++) {
        guint32 id = g_array_index(self->marked_order, guint32, i);
        if (fh_tileset_tile(tileset, id))
            g_array_append_val(ids, id);
    }
    return ids;
}

const FhTile *fh_tile_grid_first_marked(FhTileGrid *self)
{
    const FhTileset *tileset = fh_tile_grid_tileset(self);
    const FhTile *tile = NULL;
    for (guint i = 0; tileset && !tile && i < self->marked_order->len; i++)
        tile = fh_tileset_tile(tileset, g_array_index(self->marked_order, guint32, i));
    return tile;
}

FhRect fh_tile_grid_marked_cells(FhTileGrid *self)
{
    g_autoptr(GArray) ids = fh_tile_grid_marked(self);
    FhRect cells = {0};
    for (guint i = 0; i < ids->len; i++) {
        FhCell cell = cell_of(self, fh_tileset_tile(self->tileset, g_array_index(ids, guint32, i)));
        cells = fh_rect_union(cells, (FhRect){cell.x, cell.y, 1, 1});
    }
    return cells;
}

gboolean fh_tile_grid_is_marked(FhTileGrid *self, int column, int row)
{
    const FhTile *tile = fh_tile_grid_tile(self, column, row);
    return tile && g_hash_table_contains(self->marked, GUINT_TO_POINTER(tile->id));
}

void fh_tile_grid_reveal_marked(FhTileGrid *self)
{
    const FhTile *first = fh_tile_grid_first_marked(self);
    if (!first || gtk_widget_get_height(GTK_WIDGET(self)) == 0)
        return;
    self->wants_reveal = FALSE;
    if (!fh_tile_grid_is_marked(self, self->cursor.x, self->cursor.y))
        self->anchor = self->cursor = cell_of(self, first);
    FhRect seen =
        fh_rect_intersect(fh_tile_grid_visible_cells(self), fh_tile_grid_marked_cells(self));
    if (fh_rect_is_empty(seen))
        fh_tile_grid_scroll_to(self, self->cursor);
}

static void add_mark(FhTileGrid *self, guint32 id)
{
    if (g_hash_table_add(self->marked, GUINT_TO_POINTER(id)))
        g_array_append_val(self->marked_order, id);
}

static void remove_mark(FhTileGrid *self, guint32 id)
{
    g_hash_table_remove(self->marked, GUINT_TO_POINTER(id));
    for (guint i = self->marked_order->len; i-- > 0;)
        if (g_array_index(self->marked_order, guint32, i) == id)
            g_array_remove_index(self->marked_order, i);
}

void fh_tile_grid_mark(FhTileGrid *self, const guint32 *ids, guint count)
{
    g_hash_table_remove_all(self->marked);
    g_array_set_size(self->marked_order, 0);
    for (guint i = 0; i < count; i++)
        add_mark(self, ids[i]);
    self->wants_reveal = count > 0;
    fh_tile_grid_reveal_marked(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fh_tile_grid_pick(FhTileGrid *self, FhRect cells, gboolean adding)
{
    if (!fh_tile_grid_tile(self, cells.x, cells.y))
        return;
    if (!adding)
        fh_tile_grid_mark(self, NULL, 0);
    int count = cells.width * cells.height;
    gboolean removing =
        count == 1 && self->marked_order->len > 1 && fh_tile_grid_is_marked(self, cells.x, cells.y);
    for (int i = 0; i < count; i++) {
        const FhTile *tile =
            fh_tile_grid_tile(self, cells.x + i % cells.width, cells.y + i / cells.width);
        if (tile)
            (removing ? remove_mark : add_mark)(self, tile->id);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "picked");
}
