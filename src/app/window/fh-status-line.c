#include "fh-status-line.h"

#include "fh-canvas.h"
#include "fh-direction.h"

#include <glib/gi18n.h>

/* Inscriptions keep their size, so that a new text never lays the window out again. */
struct _FhStatusLine {
    GtkBox parent;
    GtkInscription *cell, *hint, *zoom;
    FhEditor *editor;
    GtkWidget *canvas;
    guint tick;
};

G_DEFINE_FINAL_TYPE(FhStatusLine, fh_status_line, GTK_TYPE_BOX)

static char *describe_pointer(FhStatusLine *self)
{
    FhPoint pointer;
    if (!fh_editor_pointer(self->editor, &pointer))
        return g_strdup("");
    const FhToolbox *toolbox = fh_editor_toolbox(self->editor);
    const FhLayer *layer = fh_toolbox_layer(toolbox);
    FhCell cell = fh_toolbox_cell_at(toolbox, pointer);
    guint32 gid = layer && layer->cells ? fh_cells_get(layer->cells, cell.x, cell.y) : 0;
    const FhTile *tile = fh_map_tile(fh_editor_map(self->editor), gid);
    if (!tile)
        return g_strdup_printf("%d, %d", cell.x, cell.y);
    /* Translators: a cell's column and row, and the id of the tile in it. */
    return g_strdup_printf(_("%d, %d · tile %u"), cell.x, cell.y, tile->id);
}

static gboolean refresh(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    FhStatusLine *self = FH_STATUS_LINE(widget);
    self->tick = 0;
    g_autofree char *cell = describe_pointer(self);
    double percent = fh_canvas_viewport(FH_CANVAS(self->canvas)).zoom * 100;
    /* Translators: the zoom, as a percentage. */
    g_autofree char *zoom = g_strdup_printf(_("%.*f%%"), percent < 10 ? 1 : 0, percent);
    gtk_inscription_set_text(self->cell, cell);
    gtk_inscription_set_text(self->zoom, zoom);
    gtk_inscription_set_text(self->hint, fh_canvas_hint(FH_CANVAS(self->canvas)));
    return G_SOURCE_REMOVE;
}

static void queue_refresh(FhStatusLine *self)
{
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), refresh, NULL, NULL);
}

GtkWidget *fh_status_line_new(FhEditor *editor, GtkWidget *canvas)
{
    FhStatusLine *self = g_object_new(FH_TYPE_STATUS_LINE, NULL);
    self->editor = editor;
    self->canvas = canvas;
    g_signal_connect_object(editor, "toolbox", G_CALLBACK(queue_refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas, "pointer-moved", G_CALLBACK(queue_refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas, "notify::zoom", G_CALLBACK(queue_refresh), self,
                            G_CONNECT_SWAPPED);
    queue_refresh(self);
    return GTK_WIDGET(self);
}

static void fh_status_line_class_init(FhStatusLineClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-status-line.ui");
    gtk_widget_class_bind_template_child(widget, FhStatusLine, cell);
    gtk_widget_class_bind_template_child(widget, FhStatusLine, hint);
    gtk_widget_class_bind_template_child(widget, FhStatusLine, zoom);
}

static void fh_status_line_init(FhStatusLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fh_keep_left_to_right(GTK_WIDGET(self->cell));
}
