/* The palette's commands, and when each of them applies. */
#include "fh-dialogs.h"
#include "fh-palette-private.h"
#include "fh-sheet-dialog.h"
#include "fh-subject.h"
#include "fh-tileset-editor.h"
#include "fh-tileset-edits.h"

#include <glib/gi18n.h>

/* What is true of the tileset on show. */
enum {
    SHOWN = 1 << 0,
    FOUND = 1 << 1,
    LOST = 1 << 2,
    EMBEDDED = 1 << 3,
    EXTERNAL = 1 << 4,
    SHEET_FILE = 1 << 5,
    COLLECTION = 1 << 6,
    TILES_MARKED = 1 << 7,
};

static FhTileset *shown(FhPalette *self)
{
    return fh_tile_grid_tileset(self->grid);
}

static void step(FhPalette *self, gboolean forwards)
{
    guint count = fh_editor_map(self->editor)->tileset_count;
    guint index = gtk_drop_down_get_selected(self->chooser);
    gtk_drop_down_set_selected(self->chooser, (index + (forwards ? 1 : count - 1)) % count);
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
    fh_editor_inspect(self->editor, &shown(self)->node);
}

static void inspect_tiles(FhPalette *self)
{
    g_autoptr(GArray) ids = fh_tile_grid_marked(self->grid);
    fh_inspect_tiles(self->editor, shown(self), (guint32 *)ids->data, ids->len);
}

static void open_editor(FhPalette *self, const char *page)
{
    const FhNode *terrain = fh_toolbox_terrain(fh_editor_toolbox(self->editor), NULL);
    if (terrain && fh_palette_shows_terrains(self))
        fh_palette_show_tileset(self, (FhTileset *)fh_node_enclosing(terrain, FH_TAG_TILESET));
    if (!self->tileset_editor || !gtk_widget_get_visible(GTK_WIDGET(self->tileset_editor)))
        g_set_weak_pointer(&self->tileset_editor,
                           fh_tileset_editor_new(GTK_WIDGET(self), self->editor));
    fh_tileset_editor_present(FH_TILESET_EDITOR(self->tileset_editor), self->grid, page);
}

static void edit_collision(FhPalette *self)
{
    open_editor(self, "collision");
}

static void edit_animation(FhPalette *self)
{
    open_editor(self, "animation");
}

static void edit_terrain(FhPalette *self)
{
    open_editor(self, "terrain");
}

static void change_sheet(FhPalette *self)
{
    fh_sheet_dialog_show(GTK_WIDGET(self), self->editor, shown(self), shown(self)->sheet->path);
}

static void remove_tiles(FhPalette *self)
{
    g_autoptr(GArray) ids = fh_tile_grid_marked(self->grid);
    fh_edit_remove_tiles(fh_editor_history_at_rest(self->editor), shown(self), (guint32 *)ids->data,
                         ids->len);
}

static void embed_tileset(FhPalette *self)
{
    fh_edit_embed_tileset(fh_editor_history_at_rest(self->editor), shown(self));
}

static void on_removal_answered(GtkWidget *palette, int answer, gpointer tileset)
{
    FhPalette *self = FH_PALETTE(palette);
    if (answer == 1 && self->editor && shown(self) == tileset)
        fh_edit_remove_tileset(fh_editor_history_at_rest(self->editor), tileset);
}

static void remove_tileset(FhPalette *self)
{
    long uses = fh_tileset_count_uses(fh_editor_map(self->editor), shown(self));
    if (uses == 0) {
        fh_edit_remove_tileset(fh_editor_history_at_rest(self->editor), shown(self));
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("Remove “%s”?"), fh_tileset_title(shown(self)));
    g_autofree char *body =
        g_strdup_printf(ngettext("%ld tile that is placed on the map goes with it.",
                                 "%ld tiles that are placed on the map go with it.", uses),
                        uses);
    FhQuestion question = {
        heading, body, NULL,
        .answers = {{_("_Cancel"), FH_ANSWER_PLAIN}, {_("_Remove"), FH_ANSWER_DESTRUCTIVE}}};
    fh_ask(GTK_WIDGET(self), &question, on_removal_answered, shown(self));
}

static const struct {
    const char *name;
    void (*run)(FhPalette *self);
    guint needs;
} actions[] = {
    {"add-tileset", fh_palette_ask_for_tileset, 0},
    {"previous-tileset", previous_tileset, SHOWN},
    {"next-tileset", next_tileset, SHOWN},
    {"inspect-tileset", inspect_tileset, FOUND},
    {"inspect-tiles", inspect_tiles, TILES_MARKED},
    {"edit-collision", edit_collision, FOUND},
    {"edit-animation", edit_animation, FOUND},
    {"edit-terrain", edit_terrain, FOUND},
    {"change-sheet", change_sheet, SHEET_FILE},
    {"add-tile-images", fh_palette_ask_for_tile_images, COLLECTION},
    {"remove-tiles", remove_tiles, COLLECTION | TILES_MARKED},
    {"embed-tileset", embed_tileset, EXTERNAL},
    {"extract-tileset", fh_palette_ask_to_extract, EMBEDDED},
    {"locate-tileset", fh_palette_ask_to_locate, LOST},
    {"remove-tileset", remove_tileset, SHOWN},
};

static guint facts_of(FhPalette *self)
{
    const FhTileset *tileset = shown(self);
    if (!tileset || tileset->missing)
        return tileset ? SHOWN | LOST : 0;
    const FhImage *sheet = tileset->sheet;
    guint kind = !sheet ? COLLECTION : sheet->missing ? LOST : sheet->path ? SHEET_FILE : 0;
    return SHOWN | FOUND | kind | (fh_tileset_is_embedded(tileset) ? EMBEDDED : EXTERNAL) |
           (fh_tile_grid_first_marked(self->grid) ? TILES_MARKED : 0);
}

void fh_palette_enable_actions(FhPalette *self)
{
    guint facts = facts_of(self);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        GAction *action =
            g_action_map_lookup_action(fh_editor_actions(self->editor), actions[i].name);
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action), (actions[i].needs & ~facts) == 0);
    }
}

static void on_paths(FhPalette *self, GVariant *value)
{
    g_autofree const char **paths = g_variant_get_strv(value, NULL);
    fh_palette_add_paths(self, paths);
}

static void on_path(FhPalette *self, GVariant *value)
{
    fh_palette_add_paths(self, (const char *[]){g_variant_get_string(value, NULL), NULL});
}

static void add(FhPalette *self, GSimpleAction *action, GCallback run)
{
    if (run)
        fh_panel_listen(action, "activate", run, self);
    g_action_map_add_action(fh_editor_actions(self->editor), G_ACTION(action));
    g_object_unref(action);
}

void fh_palette_add_actions(FhPalette *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        fh_panel_add_action(self->editor, actions[i].name, G_CALLBACK(actions[i].run), self);
    add(self, g_simple_action_new("add-tileset-paths", G_VARIANT_TYPE_STRING_ARRAY),
        G_CALLBACK(on_paths));
    add(self, g_simple_action_new("new-tileset-path", G_VARIANT_TYPE_STRING), G_CALLBACK(on_path));
    add(self, g_simple_action_new_stateful("paint-collision", NULL, g_variant_new_boolean(FALSE)),
        NULL);
}
