#include "fh-stamp-slots.h"

#include "fh-kept-stamps.h"
#include "fh-renderer.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

enum {
    SLOTS = 9,
    SIDE = 22,
    MOST_CELLS = 8, /* shown along each side */
};

static int slot_of(GtkWidget *widget)
{
    GtkWidget *button = gtk_widget_get_ancestor(widget, GTK_TYPE_BUTTON);
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "slot"));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer editor)
{
    const FhStamp *stamp =
        fh_toolbox_saved_stamp(fh_editor_toolbox(editor), slot_of(GTK_WIDGET(area)));
    if (!stamp)
        return;
    int columns = MIN(stamp->width, MOST_CELLS), rows = MIN(stamp->height, MOST_CELLS);
    double side = (double)width / MAX(columns, rows);
    cairo_translate(cr, (width - columns * side) / 2, (height - rows * side) / 2);
    for (guint layer = 0; layer < stamp->layers->len; layer++) {
        for (int i = 0; i < columns * rows; i++) {
            int x = i % columns, y = i / columns;
            guint32 gid = fh_cells_get(fh_stamp_cells(stamp, layer), x, y);
            if (gid)
                fh_render_tile(cr, fh_map_tile(fh_editor_map(editor), gid), gid,
                               (FhBounds){x * side, y * side, (x + 1) * side, (y + 1) * side});
        }
    }
}

static void update(GtkWidget *button, guint what, FhEditor *editor)
{
    if (!(what & FH_TOOLBOX_STAMP))
        return;
    int slot = slot_of(button);
    gboolean saved = fh_toolbox_saved_stamp(fh_editor_toolbox(editor), slot) != NULL;
    g_autofree char *title = saved ? g_strdup_printf(_("Use Stamp %d (%d)"), slot, slot)
                                   : g_strdup_printf(_("Save as Stamp %d (Ctrl+%d)"), slot, slot);
    fh_set_tooltip(button, title);
    fh_set_accessible_name(button, title);
    fh_set_css_class(button, "fh-saved", saved);
    gtk_widget_queue_draw(
        gtk_overlay_get_child(GTK_OVERLAY(gtk_button_get_child(GTK_BUTTON(button)))));
}

static void on_settled(GtkWidget *button, guint kinds, FhEditor *editor)
{
    if (kinds & FH_TILES_CHANGED)
        update(button, FH_TOOLBOX_STAMP, editor);
}

static void on_clicked(FhEditor *editor, GtkWidget *button)
{
    FhToolbox *toolbox = fh_editor_toolbox(editor);
    int slot = slot_of(button);
    g_autofree char *command = g_strdup_printf(
        "%s-stamp-%d", fh_toolbox_saved_stamp(toolbox, slot) ? "recall" : "store", slot);
    fh_toolbox_run(toolbox, command);
}

GtkWidget *fh_stamp_slots_new(FhEditor *editor)
{
    fh_keep_stamps(editor);
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(row, "fh-stamps");
    for (int slot = 1; slot <= SLOTS; slot++) {
        GtkWidget *face =
            g_object_new(GTK_TYPE_OVERLAY, "child", fh_swatch_new(SIDE, SIDE, draw, editor), NULL);
        gtk_overlay_add_overlay(GTK_OVERLAY(face),
                                g_object_new(GTK_TYPE_LABEL, "label", fh_number_text(slot).text,
                                             "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                                             NULL));
        GtkWidget *button = fh_dress_button(gtk_button_new(), face, "");
        g_object_set_data(G_OBJECT(button), "slot", GINT_TO_POINTER(slot));
        fh_panel_listen(button, "clicked", G_CALLBACK(on_clicked), editor);
        fh_panel_listen(editor, "toolbox", G_CALLBACK(update), button);
        fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), button);
        update(button, FH_TOOLBOX_STAMP, editor);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}
