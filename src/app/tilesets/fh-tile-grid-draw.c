/* Draws the tile grid: the visible tiles, kept as one texture, and the highlights over them. */
#include "fh-grid.h"
#include "fh-renderer.h"
#include "fh-texture.h"
#include "fh-tile-grid-private.h"
#include "fh-tile-parts.h"

static FhBounds cell_box(FhTileGrid *self, int column, int row)
{
    return (FhBounds){column * self->cell_width, row * self->cell_height,
                      (column + 1) * self->cell_width, (row + 1) * self->cell_height};
}

static graphene_rect_t cells_rect(FhTileGrid *self, FhRect cells)
{
    return GRAPHENE_RECT_INIT(cells.x * self->cell_width, cells.y * self->cell_height,
                              cells.width * self->cell_width, cells.height * self->cell_height);
}

/* A collection's tiles keep their own proportions. */
static FhBounds picture_box(FhTileGrid *self, const FhTile *tile, int column, int row)
{
    FhBounds cell = cell_box(self, column, row);
    if (tile->tileset->sheet)
        return cell;
    return fh_fit_tile(tile,
                       (FhBounds){cell.left + 2, cell.top + 2, cell.right - 2, cell.bottom - 2});
}

static void for_each_tile(FhTileGrid *self, FhRect cells, cairo_t *cr, FhTileDecorator draw,
                          gpointer data)
{
    for (int row = cells.y; row < cells.y + cells.height; row++) {
        for (int column = cells.x; column < cells.x + cells.width; column++) {
            const FhTile *tile = fh_tile_grid_tile(self, column, row);
            if (tile)
                draw(cr, tile, picture_box(self, tile, column, row), data);
        }
    }
}

static void draw_tile(cairo_t *cr, const FhTile *tile, FhBounds box, gpointer unused)
{
    fh_render_tile(cr, tile, 0, box);
}

static void paint_picture(FhTileGrid *self, FhRect cells)
{
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    graphene_rect_t area = cells_rect(self, cells);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)area.size.width * density, (int)area.size.height * density);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, density, density);
    cairo_translate(cr, -area.origin.x, -area.origin.y);
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.12);
    for (int row = cells.y; row < cells.y + cells.height; row++) {
        for (int column = cells.x; column < cells.x + cells.width; column++) {
            if ((row + column) % 2 == 0 && fh_tile_grid_tile(self, column, row))
                cairo_rectangle(cr, column * self->cell_width, row * self->cell_height,
                                self->cell_width, self->cell_height);
        }
    }
    cairo_fill(cr);
    for_each_tile(self, cells, cr, draw_tile, NULL);
    if (self->decorator)
        for_each_tile(self, cells, cr, self->decorator, self->decorator_data);
    cairo_destroy(cr);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    self->picture = fh_node_for_surface(surface, fh_screen_of(GTK_WIDGET(self)));
    self->pictured = cells;
    cairo_surface_destroy(surface);
}

static gboolean is_marked(FhTileGrid *self, int column, int row)
{
    const FhTile *tile = fh_tile_grid_tile(self, column, row);
    if (tile && self->dragging &&
        fh_rect_contains(fh_rect_between(self->anchor, self->cursor), column, row))
        return TRUE;
    return (!self->dragging || self->adding) && fh_tile_grid_is_marked(self, column, row);
}

/* `sides` are the top, right, bottom and left. Two colours show on any art. */
static void outline(GtkSnapshot *snapshot, graphene_rect_t box, const gboolean sides[4],
                    FhColor color)
{
    GskRoundedRect shape;
    gsk_rounded_rect_init_from_rect(&shape, &box, 0);
    for (int pass = 0; pass < 2; pass++) {
        GdkRGBA ink = fh_color_to_rgba(pass ? color : FH_WHITE);
        float widths[4];
        for (int side = 0; side < 4; side++)
            widths[side] = sides[side] ? 3 - pass : 0;
        gtk_snapshot_append_border(snapshot, &shape, widths, (GdkRGBA[]){ink, ink, ink, ink});
    }
}

static void draw_marks(FhTileGrid *self, GtkSnapshot *snapshot, FhRect cells)
{
    const GdkRGBA wash = fh_color_to_rgba(0x383584e4);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (!is_marked(self, x, y))
                continue;
            graphene_rect_t box = cells_rect(self, (FhRect){x, y, 1, 1});
            gboolean sides[] = {!is_marked(self, x, y - 1), !is_marked(self, x + 1, y),
                                !is_marked(self, x, y + 1), !is_marked(self, x - 1, y)};
            if (!self->decorator)
                gtk_snapshot_append_color(snapshot, &wash, &box);
            /* No role or layout is drawn in orange. */
            outline(snapshot, box, sides, self->decorator ? 0xffff7800 : 0xff1c71d8);
        }
    }
}

static void draw_pointer_and_cursor(FhTileGrid *self, GtkSnapshot *snapshot)
{
    FhCell hovered = fh_tile_grid_cell_at(self, self->pointer);
    if (self->hovering && !self->dragging && fh_tile_grid_tile(self, hovered.x, hovered.y)) {
        graphene_rect_t box = cells_rect(self, fh_rect_between(hovered, hovered));
        GdkRGBA wash = fh_color_to_rgba(0x5099c1f1);
        gtk_snapshot_append_color(snapshot, &wash, &box);
    }
    if (gtk_widget_has_visible_focus(GTK_WIDGET(self)) &&
        !is_marked(self, self->cursor.x, self->cursor.y))
        outline(snapshot, cells_rect(self, fh_rect_between(self->cursor, self->cursor)),
                (gboolean[]){TRUE, TRUE, TRUE, TRUE}, 0xff77767b);
}

void fh_tile_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FhTileGrid *self = FH_TILE_GRID(widget);
    FhRect cells = fh_tile_grid_visible_cells(self);
    if (fh_rect_is_empty(cells) || !fh_tile_grid_tileset(self))
        return;
    if (!self->picture || memcmp(&cells, &self->pictured, sizeof cells) != 0)
        paint_picture(self, cells);

    FhPoint origin = fh_tile_grid_origin(self);
    graphene_rect_t area = cells_rect(self, cells);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)origin.x, (float)origin.y));
    fh_snapshot_node_at(snapshot, self->picture, (int)area.origin.x, (int)area.origin.y,
                        (FhScreen){.density = 1});
    draw_marks(self, snapshot, cells);
    draw_pointer_and_cursor(self, snapshot);
}
