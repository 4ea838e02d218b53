#include "fh-frame-row.h"

#include "fh-tile-edits.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

struct _FhFrameRow {
    GtkBox parent;
    GtkDrawingArea *picture;
    GtkSpinButton *duration;
    GtkWidget *earlier, *later;
    FhAnimationPage *page;
    guint index;
    gboolean filling;
};

G_DEFINE_FINAL_TYPE(FhFrameRow, fh_frame_row, GTK_TYPE_BOX)

static const FhFrame *frame_of(FhFrameRow *self)
{
    const GArray *frames = fh_animation_page_frames(self->page);
    return self->index < frames->len ? &g_array_index(frames, FhFrame, self->index) : NULL;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    FhFrameRow *self = data;
    const FhTileset *tileset = fh_tile_grid_tileset(fh_job_grid(self->page));
    if (tileset && frame_of(self))
        fh_draw_fitted_tile(cr, fh_tileset_tile(tileset, frame_of(self)->tile_id), width, height);
}

static void fill(FhFrameRow *self)
{
    const FhFrame *frame = frame_of(self);
    if (!frame)
        return;
    g_autofree char *name = g_strdup_printf(_("Duration of Frame %u"), self->index + 1);
    fh_set_accessible_name(self->duration, name);
    g_autofree char *row_name = g_strdup_printf(_("Frame %u"), self->index + 1);
    if (gtk_widget_get_parent(GTK_WIDGET(self)))
        fh_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)), row_name);
    self->filling = TRUE;
    if (gtk_spin_button_get_value_as_int(self->duration) != frame->duration_ms)
        gtk_spin_button_set_value(self->duration, frame->duration_ms);
    self->filling = FALSE;
    gtk_widget_set_sensitive(self->earlier, self->index > 0);
    gtk_widget_set_sensitive(self->later,
                             self->index + 1 < fh_animation_page_frames(self->page)->len);
    gtk_widget_queue_draw(GTK_WIDGET(self->picture));
}

static void on_placed(FhFrameRow *self, GParamSpec *spec, GtkListItem *item)
{
    self->index = gtk_list_item_get_position(item);
    fill(self);
}

static void on_timed(FhFrameRow *self)
{
    if (!self->filling && frame_of(self))
        fh_animation_page_time_frame(self->page, self->index,
                                     gtk_spin_button_get_value_as_int(self->duration),
                                     fh_field_key(self->duration));
}

static void draft_duration(gpointer row, FhDraft *draft)
{
    FhFrameRow *self = row;
    fh_animation_page_draft(self->page, draft, self->duration, self->index, 1);
}

static void on_moved(FhFrameRow *self, GtkWidget *button)
{
    fh_animation_page_move_frame(self->page, self->index,
                                 button == self->later ? self->index + 1 : self->index - 1);
}

static void on_removed(FhFrameRow *self)
{
    fh_animation_page_remove_frame(self->page, self->index);
}

static GdkContentProvider *on_drag(FhFrameRow *self, double x, double y, GtkDragSource *source)
{
    g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(GTK_WIDGET(self->picture));
    gtk_drag_source_set_icon(source, icon, (int)x, (int)y);
    return gdk_content_provider_new_typed(G_TYPE_UINT, self->index);
}

static gboolean on_drop(FhFrameRow *self, const GValue *from)
{
    fh_animation_page_move_frame(self->page, g_value_get_uint(from), self->index);
    return TRUE;
}

GtkWidget *fh_frame_row_new(FhAnimationPage *page, GtkListItem *item)
{
    FhFrameRow *self = g_object_new(FH_TYPE_FRAME_ROW, NULL);
    self->page = page;
    fh_panel_listen(item, "notify::position", G_CALLBACK(on_placed), self);
    fh_panel_listen(page, "frames-changed", G_CALLBACK(fill), self);
    fh_panel_listen(fh_job_editor(page), "finish-typing", G_CALLBACK(gtk_spin_button_update),
                    self->duration);
    fh_draft_follow(fh_job_editor(page), self->duration, draft_duration, self);
    on_placed(self, NULL, item);
    return GTK_WIDGET(self);
}

static void fh_frame_row_class_init(FhFrameRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, FH_TILESET_UI("fh-frame-row.ui"));
    gtk_widget_class_bind_template_child(widget, FhFrameRow, picture);
    gtk_widget_class_bind_template_child(widget, FhFrameRow, duration);
    gtk_widget_class_bind_template_child(widget, FhFrameRow, earlier);
    gtk_widget_class_bind_template_child(widget, FhFrameRow, later);
    gtk_widget_class_bind_template_callback(widget, on_timed);
    gtk_widget_class_bind_template_callback(widget, on_moved);
    gtk_widget_class_bind_template_callback(widget, on_removed);
}

static void fh_frame_row_init(FhFrameRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->picture, draw, self, NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture), "grab");
    fh_panel_control(self->picture, gtk_drag_source_new(), "prepare", G_CALLBACK(on_drag), self);
    fh_panel_control(self, gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_COPY), "drop",
                     G_CALLBACK(on_drop), self);
}
