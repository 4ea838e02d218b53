#include "fh-palette-private.h"

#include "fh-role-bar.h"
#include "fh-stamp-slots.h"
#include "fh-terrain-chooser.h"
#include "fh-tileset-edits.h"

#include <glib/gi18n.h>

enum {
    SMALLEST_FIT = 14
};

G_DEFINE_FINAL_TYPE(FhPalette, fh_palette, ADW_TYPE_BIN)

static void mark_stamp(FhPalette *self)
{
    const FhStamp *stamp = fh_toolbox_stamp(fh_editor_toolbox(self->editor));
    const FhTileset *shown = fh_tile_grid_tileset(self->grid);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint32));
    guint32 recent[4096] = {0};
    for (guint layer = 0; stamp && layer < stamp->layers->len; layer++) {
        g_autoptr(GArray) chunks = fh_cells_chunks(fh_stamp_cells(stamp, layer));
        for (guint i = 0; i < chunks->len; i++) {
            const guint32 *gids = g_array_index(chunks, FhChunk, i).gids;
            for (int cell = 0; cell < FH_CHUNK_AREA; cell++) {
                guint32 gid = gids[cell] & FH_GID_MASK;
                if (recent[gid % G_N_ELEMENTS(recent)] == gid)
                    continue;
                recent[gid % G_N_ELEMENTS(recent)] = gid;
                const FhTile *tile = fh_map_tile(fh_editor_map(self->editor), gid);
                if (tile && tile->tileset == shown)
                    g_array_append_val(ids, tile->id);
            }
        }
    }
    fh_tile_grid_mark(self->grid, (guint32 *)ids->data, ids->len);
}

static void advise(FhPalette *self, const char *advice, const char *remedy, const char *action)
{
    gtk_label_set_text(self->advice, advice);
    gtk_button_set_label(GTK_BUTTON(self->remedy), remedy);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->remedy), action);
    gtk_stack_set_visible_child_name(self->pages, "advice");
}

static void show_tiles_or_advice(FhPalette *self, const FhTileset *tileset)
{
    if (!tileset)
        advise(self, _("This map has no tileset yet. Add one, or drop an image on the window."),
               _("Add Tileset…"), "map.add-tileset");
    else if (tileset->missing)
        advise(self,
               _("This tileset’s file was not found. Its cells are kept until you locate it."),
               _("Locate Tileset…"), "map.locate-tileset");
    else if (tileset->sheet && tileset->sheet->missing)
        advise(self,
               _("This tileset’s image was not found. Its cells are kept until you locate it."),
               _("Locate Image…"), "map.locate-tileset");
    else if (tileset->tile_count)
        gtk_stack_set_visible_child_name(self->pages, "tiles");
    else if (tileset->sheet)
        advise(self, _("No tile of this size fits in the image."), _("Change Tile Size…"),
               "map.change-sheet");
    else
        advise(self, _("This collection has no images yet."), _("Add Images…"),
               "map.add-tile-images");
}

static void show_tileset(FhPalette *self, guint index)
{
    const FhMap *map = fh_editor_map(self->editor);
    FhTileset *tileset = index < map->tileset_count ? map->tilesets[index].tileset : NULL;
    self->updating = TRUE;
    gtk_drop_down_set_selected(self->chooser, tileset ? index : GTK_INVALID_LIST_POSITION);
    self->updating = FALSE;
    show_tiles_or_advice(self, tileset);
    gtk_widget_set_visible(self->bar, tileset != NULL);
    if (tileset != fh_tile_grid_tileset(self->grid)) {
        fh_tile_grid_set_tileset(self->grid, tileset);
        mark_stamp(self);
    }
    fh_palette_enable_actions(self);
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
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < map->tileset_count; i++) {
        g_ptr_array_add(names, (gpointer)fh_tileset_title(map->tilesets[i].tileset));
        if (map->tilesets[i].tileset == fh_tile_grid_tileset(self->grid))
            chosen = i;
    }
    self->updating = TRUE;
    fh_string_list_update(self->names, names);
    gboolean added = listed > 0 && map->tileset_count > listed;
    show_tileset(self, added ? map->tileset_count - 1 : MIN(chosen, map->tileset_count - 1));
}

void fh_palette_show_tileset(FhPalette *self, const FhTileset *tileset)
{
    const FhMap *map = fh_editor_map(self->editor);
    const FhTilesetUse *use = fh_tileset_use(map, tileset);
    list_tilesets(self);
    if (use)
        show_tileset(self, (guint)(use - map->tilesets));
}

static void on_settled(FhPalette *self, guint kinds)
{
    if (kinds & FH_TILES_CHANGED)
        list_tilesets(self);
}

gboolean fh_palette_shows_terrains(FhPalette *self)
{
    const FhToolbox *toolbox = fh_editor_toolbox(self->editor);
    const FhTool *tool = fh_toolbox_tool(toolbox);
    gboolean terrain = g_str_equal(tool->id, "terrain") ||
                       (tool->options & fh_toolbox_options(toolbox) & FH_OPTION_TERRAIN_FILL);
    return terrain && fh_editor_map(self->editor)->tileset_count > 0 &&
           !fh_editor_is_on(self->editor, "paint-collision");
}

static void show_mode(FhPalette *self)
{
    gtk_stack_set_visible_child_name(self->modes,
                                     fh_palette_shows_terrains(self) ? "terrains" : "tiles");
    gboolean paints_roles = fh_editor_is_on(self->editor, "paint-collision");
    if (paints_roles && !adw_bin_get_child(self->role_slot))
        adw_bin_set_child(self->role_slot, fh_role_bar_new(self->editor, self->grid, FALSE));
    gtk_widget_set_visible(GTK_WIDGET(self->role_slot), paints_roles);
}

static void on_toolbox(FhPalette *self, guint what)
{
    if (what & FH_TOOLBOX_TOOL)
        fh_editor_turn(self->editor, "paint-collision", FALSE);
    if (what & (FH_TOOLBOX_TOOL | FH_TOOLBOX_OPTIONS))
        show_mode(self);
    if (!(what & FH_TOOLBOX_STAMP))
        return;
    const FhMap *map = fh_editor_map(self->editor);
    const FhStamp *stamp = fh_toolbox_stamp(fh_editor_toolbox(self->editor));
    const FhTilesetUse *use = stamp ? fh_map_tileset_of(map, fh_stamp_first_gid(stamp)) : NULL;
    if (use)
        show_tileset(self, (guint)(use - map->tilesets));
    mark_stamp(self);
    fh_palette_enable_actions(self);
}

static void on_picked(FhPalette *self)
{
    FhRect cells = fh_tile_grid_marked_cells(self->grid);
    g_autofree guint32 *gids = g_new0(guint32, (gsize)cells.width * cells.height);
    for (int i = 0; i < cells.width * cells.height; i++) {
        int column = cells.x + i % cells.width, row = cells.y + i / cells.width;
        if (fh_tile_grid_is_marked(self->grid, column, row))
            gids[i] =
                fh_map_gid(fh_editor_map(self->editor), fh_tile_grid_tile(self->grid, column, row));
    }
    g_autoptr(FhStamp) stamp = fh_stamp_new(cells.width, cells.height, gids);
    fh_toolbox_set_stamp(fh_editor_toolbox(self->editor), stamp);
}

static void on_activated(GtkWidget *self)
{
    gtk_widget_activate_action(self, "map.edit-collision", NULL);
}

GtkWidget *fh_palette_new(FhEditor *editor)
{
    FhPalette *self = g_object_new(FH_TYPE_PALETTE, NULL);
    self->editor = g_object_ref(editor);
    self->grid = FH_TILE_GRID(fh_tile_grid_new(editor, SMALLEST_FIT));
    gtk_widget_set_focus_on_click(GTK_WIDGET(self->grid), FALSE);
    gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(self->grid));
    adw_bin_set_child(self->stamp_slot, fh_stamp_slots_new(editor));
    fh_panel_make_when_shown(self->terrain_slot, fh_terrain_chooser_new, editor);
    fh_set_menu(self->menu_button, self->menu);
    fh_palette_add_actions(self);
    fh_panel_listen(self->grid, "picked", G_CALLBACK(on_picked), self);
    fh_panel_listen(self->grid, "activated", G_CALLBACK(on_activated), self);
    fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), self);
    fh_panel_listen(editor, "toolbox", G_CALLBACK(on_toolbox), self);
    fh_panel_listen(editor, "history", G_CALLBACK(show_mode), self);
    fh_panel_listen(fh_editor_actions(editor), "action-state-changed::paint-collision",
                    G_CALLBACK(show_mode), self);
    list_tilesets(self);
    on_toolbox(self, FH_TOOLBOX_STAMP | FH_TOOLBOX_TOOL);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    g_clear_weak_pointer(&FH_PALETTE(object)->tileset_editor);
    g_autoptr(FhEditor) editor = g_steal_pointer(&FH_PALETTE(object)->editor);
    G_OBJECT_CLASS(fh_palette_parent_class)->dispose(object);
}

static void fh_palette_class_init(FhPaletteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, FH_TILESET_UI("fh-palette.ui"));
    gtk_widget_class_bind_template_child(widget, FhPalette, bar);
    gtk_widget_class_bind_template_child(widget, FhPalette, remedy);
    gtk_widget_class_bind_template_child(widget, FhPalette, chooser);
    gtk_widget_class_bind_template_child(widget, FhPalette, names);
    gtk_widget_class_bind_template_child(widget, FhPalette, menu_button);
    gtk_widget_class_bind_template_child(widget, FhPalette, menu);
    gtk_widget_class_bind_template_child(widget, FhPalette, modes);
    gtk_widget_class_bind_template_child(widget, FhPalette, pages);
    gtk_widget_class_bind_template_child(widget, FhPalette, scroller);
    gtk_widget_class_bind_template_child(widget, FhPalette, advice);
    gtk_widget_class_bind_template_child(widget, FhPalette, role_slot);
    gtk_widget_class_bind_template_child(widget, FhPalette, stamp_slot);
    gtk_widget_class_bind_template_child(widget, FhPalette, terrain_slot);
    gtk_widget_class_bind_template_callback(widget, on_chosen);
}

static void fh_palette_init(FhPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
