#include "fh-tileset-editor.h"

#include "fh-animation-page.h"
#include "fh-collision-page.h"
#include "fh-terrain-page.h"
#include "fh-tile-parts.h"
#include "fh-workspace.h"

#include <glib/gi18n.h>

enum {
    SMALLEST_FIT = 32,
    SCREEN_MARGIN = 64, /* for the desktop's own bars */
};

struct _FhTilesetEditor {
    AdwWindow parent;
    GtkStack *pages;
    GtkScrolledWindow *scroller;
    GtkLabel *status;
    FhEditor *editor;
    FhTileGrid *grid;
};

G_DEFINE_FINAL_TYPE(FhTilesetEditor, fh_tileset_editor, ADW_TYPE_WINDOW)

static const struct {
    const char *name, *title;
    GType (*type)(void);
} pages[] = {
    {"collision", N_("_Collision"), fh_collision_page_get_type},
    {"animation", N_("_Animation"), fh_animation_page_get_type},
    {"terrain", N_("_Terrain"), fh_terrain_page_get_type},
};

static void describe(FhTilesetEditor *self)
{
    const FhTileset *tileset = fh_tile_grid_tileset(self->grid);
    if (!tileset) {
        gtk_window_close(GTK_WINDOW(self));
        return;
    }
    g_autoptr(GArray) ids = fh_tile_grid_marked(self->grid);
    const char *name = fh_tileset_title(tileset);
    g_autofree char *status =
        ids->len == 0 ? g_strdup_printf(_("%s: click or drag to select tiles"), name)
        : ids->len == 1
            ? g_strdup_printf(_("%s: tile %u"), name, g_array_index(ids, guint32, 0))
            : g_strdup_printf(ngettext("%s: %u tile selected", "%s: %u tiles selected", ids->len),
                              name, ids->len);
    gtk_label_set_text(self->status, status);
}

static void on_settled(FhTilesetEditor *self, guint kinds)
{
    if (kinds & FH_TILES_CHANGED)
        describe(self);
}

static void zoom(GtkWidget *widget, const char *action, GVariant *factor)
{
    fh_tile_grid_zoom_by(FH_TILESET_EDITOR(widget)->grid, g_variant_get_double(factor),
                         (FhPoint){0, 0});
}

static gboolean save(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
    GtkWindow *main_window = gtk_window_get_transient_for(GTK_WINDOW(widget));
    return main_window && gtk_widget_activate_action(GTK_WIDGET(main_window), "win.save", NULL);
}

static gboolean on_close_request(FhTilesetEditor *self)
{
    fh_editor_finish_typing(self->editor);
    return FALSE;
}

static void fit_screen(GtkWindow *window, GtkWidget *parent)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(parent));
    GdkMonitor *monitor =
        gdk_display_get_monitor_at_surface(gtk_widget_get_display(parent), surface);
    if (!monitor)
        return;
    GdkRectangle screen;
    int width, height;
    gdk_monitor_get_geometry(monitor, &screen);
    gtk_window_get_default_size(window, &width, &height);
    gtk_window_set_default_size(window, MIN(width, screen.width - SCREEN_MARGIN),
                                MIN(height, screen.height - SCREEN_MARGIN));
}

GtkWindow *fh_tileset_editor_new(GtkWidget *parent, FhEditor *editor)
{
    FhTilesetEditor *self =
        g_object_new(FH_TYPE_TILESET_EDITOR, "transient-for", gtk_widget_get_root(parent), NULL);
    fit_screen(GTK_WINDOW(self), parent);
    self->editor = g_object_ref(editor);
    self->grid = FH_TILE_GRID(fh_tile_grid_new(editor, SMALLEST_FIT));
    fh_set_accessible_name(self->grid, _("Sheet"));
    gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(self->grid));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "map",
                                   G_ACTION_GROUP(fh_editor_actions(editor)));
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        GtkStackPage *page =
            gtk_stack_add_titled(self->pages, fh_job_page_new(pages[i].type(), editor, self->grid),
                                 pages[i].name, _(pages[i].title));
        gtk_stack_page_set_use_underline(page, TRUE);
    }
    fh_panel_listen(self->grid, "picked", G_CALLBACK(describe), self);
    fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), self);
    /* It goes when another map comes to the front, so that Ctrl+S always saves its own. */
    fh_panel_listen(gtk_widget_get_ancestor(parent, FH_TYPE_WORKSPACE), "unmap",
                    G_CALLBACK(gtk_window_destroy), self);
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
    return GTK_WINDOW(self);
}

void fh_tileset_editor_present(FhTilesetEditor *self, FhTileGrid *source, const char *page)
{
    g_autoptr(GArray) ids = fh_tile_grid_marked(source);
    /* A page that comes back has no half-done job. */
    gtk_widget_set_visible(GTK_WIDGET(self->pages), FALSE);
    fh_tile_grid_set_tileset(self->grid, fh_tile_grid_tileset(source));
    fh_tile_grid_mark(self->grid, (guint32 *)ids->data, ids->len);
    gtk_stack_set_visible_child_name(self->pages, page);
    gtk_widget_set_visible(GTK_WIDGET(self->pages), TRUE);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->grid));
    g_signal_emit_by_name(self->grid, "picked");
}

static void finalize(GObject *object)
{
    g_clear_object(&FH_TILESET_EDITOR(object)->editor);
    G_OBJECT_CLASS(fh_tileset_editor_parent_class)->finalize(object);
}

static void fh_tileset_editor_class_init(FhTilesetEditorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, FH_TILESET_UI("fh-tileset-editor.ui"));
    gtk_widget_class_bind_template_child(widget, FhTilesetEditor, pages);
    gtk_widget_class_bind_template_child(widget, FhTilesetEditor, scroller);
    gtk_widget_class_bind_template_child(widget, FhTilesetEditor, status);
    gtk_widget_class_install_action(widget, "sheet.zoom", "d", zoom);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "map.undo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_y, GDK_CONTROL_MASK, "map.redo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "map.redo", NULL);
    gtk_widget_class_add_binding(widget, GDK_KEY_s, GDK_CONTROL_MASK, save, NULL);
}

static void fh_tileset_editor_init(FhTilesetEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
