#include "fh-palette.h"

#include "fh-tile-grid.h"

#include <glib/gi18n.h>

struct _FhPalette {
    AdwBin parent;
    FhEditor *editor;
    GtkWidget *bar;
    GtkDropDown *chooser;
    GtkStringList *names;
    GtkStack *pages;
    GtkScrolledWindow *scroller;
    GtkLabel *advice;
    FhTileGrid *grid;
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(FhPalette, fh_palette, ADW_TYPE_BIN)

static void mark_stamp(FhPalette *self)
{
    const FhStamp *stamp = fh_toolbox_stamp(fh_editor_toolbox(self->editor));
    const FhTileset *shown = fh_tile_grid_tileset(self->grid);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint layer = 0; stamp && layer < stamp->layers->len; layer++) {
        g_autoptr(GArray) chunks = fh_cells_chunks(fh_stamp_cells(stamp, layer));
        for (guint i = 0; i < chunks->len; i++) {
            const guint32 *gids = g_array_index(chunks, FhChunk, i).gids;
            for (int cell = 0; cell < FH_CHUNK_AREA; cell++) {
                if (cell > 0 && gids[cell] == gids[cell - 1])
                    continue;
                const FhTile *tile = fh_map_tile(fh_editor_map(self->editor), gids[cell]);
                if (tile && tile->tileset == shown)
                    g_array_append_val(ids, tile->id);
            }
        }
    }
    fh_tile_grid_mark(self->grid, (guint32 *)ids->data, ids->len);
}

static const char *advice_for(const FhTileset *tileset)
{
    if (!tileset)
        return _("This map has no tileset yet. Drop an image on the window to add one.");
    if (tileset->missing)
        return _("This tileset’s file was not found.");
    return tileset->tile_count ? NULL : _("This tileset has no tiles yet.");
}

static void show_tileset(FhPalette *self, guint index)
{
    const FhMap *map = fh_editor_map(self->editor);
    FhTileset *tileset = index < map->tileset_count ? map->tilesets[index].tileset : NULL;
    self->updating = TRUE;
    gtk_drop_down_set_selected(self->chooser, tileset ? index : GTK_INVALID_LIST_POSITION);
    self->updating = FALSE;
    const char *advice = advice_for(tileset);
    gtk_label_set_text(self->advice, advice ? advice : "");
    gtk_stack_set_visible_child_name(self->pages, advice ? "advice" : "tiles");
    gtk_widget_set_visible(self->bar, tileset != NULL);
    fh_tile_grid_set_tileset(self->grid, tileset);
    mark_stamp(self);
}

static void on_chosen(FhPalette *self)
{
    if (self->editor && !self->updating)
        show_tileset(self, gtk_drop_down_get_selected(self->chooser));
}

static void list_tilesets(FhPalette *self)
{
    const FhMap *map = fh_editor_map(self->editor);
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->names));
    guint chosen = listed ? gtk_drop_down_get_selected(self->chooser) : 0;
    gboolean same = listed == map->tileset_count;
    g_autofree const char **names = g_new0(const char *, map->tileset_count + 1);
    for (guint i = 0; i < map->tileset_count; i++) {
        const FhTileset *tileset = map->tilesets[i].tileset;
        names[i] = tileset->name && *tileset->name
                       ? tileset->name
                       : fh_node_string(map->tilesets[i].node, "source", _("Unnamed tileset"));
        same = same && g_str_equal(names[i], gtk_string_list_get_string(self->names, i));
        if (tileset == fh_tile_grid_tileset(self->grid))
            chosen = i;
    }
    self->updating = TRUE;
    if (!same)
        gtk_string_list_splice(self->names, 0, listed, names);
    gboolean one_added = map->tileset_count == listed + 1;
    show_tileset(self, one_added ? listed : MIN(chosen, map->tileset_count - 1));
}

static void on_settled(FhPalette *self, guint kinds)
{
    if (kinds & (1 << FH_CHANGE_TILESET | 1 << FH_CHANGE_MAP))
        list_tilesets(self);
}

static void on_toolbox(FhPalette *self, guint what)
{
    if (!(what & FH_TOOLBOX_STAMP))
        return;
    const FhMap *map = fh_editor_map(self->editor);
    const FhStamp *stamp = fh_toolbox_stamp(fh_editor_toolbox(self->editor));
    const FhTilesetUse *use = stamp ? fh_map_tileset_of(map, fh_stamp_first_gid(stamp)) : NULL;
    if (use)
        show_tileset(self, (guint)(use - map->tilesets));
    else
        mark_stamp(self);
}

static void on_picked(FhPalette *self, const FhRect *cells)
{
    g_autofree guint32 *gids = g_new0(guint32, cells->width * cells->height);
    for (int i = 0; i < cells->width * cells->height; i++) {
        const FhTile *tile =
            fh_tile_grid_tile(self->grid, cells->x + i % cells->width, cells->y + i / cells->width);
        gids[i] = tile ? fh_map_gid(fh_editor_map(self->editor), tile) : 0;
    }
    g_autoptr(FhStamp) stamp = fh_stamp_new(cells->width, cells->height, gids);
    fh_toolbox_set_stamp(fh_editor_toolbox(self->editor), stamp);
}

static void step(FhPalette *self, gboolean forwards)
{
    guint count = fh_editor_map(self->editor)->tileset_count;
    guint index = gtk_drop_down_get_selected(self->chooser);
    if (count)
        show_tileset(self, (index + (forwards ? 1 : count - 1)) % count);
}

static void previous_tileset(FhPalette *self)
{
    step(self, FALSE);
}

static void next_tileset(FhPalette *self)
{
    step(self, TRUE);
}

static void inspect_tileset(FhPalette *self)
{
    fh_editor_inspect(self->editor, (FhNode *)fh_tile_grid_tileset(self->grid));
}

static void add_action(FhPalette *self, const char *name, void (*run)(FhPalette *self))
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(run), self, G_CONNECT_SWAPPED);
    g_action_map_add_action(fh_editor_actions(self->editor), G_ACTION(action));
}

GtkWidget *fh_palette_new(FhEditor *editor)
{
    FhPalette *self = g_object_new(FH_TYPE_PALETTE, NULL);
    self->editor = g_object_ref(editor);
    self->grid = FH_TILE_GRID(fh_tile_grid_new(editor));
    gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(self->grid));
    g_signal_connect_swapped(self->grid, "picked", G_CALLBACK(on_picked), self);
    g_signal_connect_object(editor, "settled", G_CALLBACK(on_settled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "toolbox", G_CALLBACK(on_toolbox), self, G_CONNECT_SWAPPED);
    add_action(self, "previous-tileset", previous_tileset);
    add_action(self, "next-tileset", next_tileset);
    list_tilesets(self);
    on_toolbox(self, FH_TOOLBOX_STAMP);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    g_clear_object(&FH_PALETTE(object)->editor);
    G_OBJECT_CLASS(fh_palette_parent_class)->dispose(object);
}

static void fh_palette_class_init(FhPaletteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, "/dev/foothold/Foothold/ui/fh-palette.ui");
    gtk_widget_class_bind_template_child(widget, FhPalette, bar);
    gtk_widget_class_bind_template_child(widget, FhPalette, chooser);
    gtk_widget_class_bind_template_child(widget, FhPalette, names);
    gtk_widget_class_bind_template_child(widget, FhPalette, pages);
    gtk_widget_class_bind_template_child(widget, FhPalette, scroller);
    gtk_widget_class_bind_template_child(widget, FhPalette, advice);
    gtk_widget_class_bind_template_callback(widget, on_chosen);
    gtk_widget_class_bind_template_callback(widget, inspect_tileset);
}

static void fh_palette_init(FhPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
