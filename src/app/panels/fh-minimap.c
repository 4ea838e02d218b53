#include "fh-minimap.h"

#include "fh-canvas.h"
#include "fh-map-picture.h"
#include "fh-overview.h"
#include "fh-panel-parts.h"
#include "fh-texture.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    SMALLEST_SIDE = 32,
    SMALLEST_FRAME = 6
};

struct _FhMinimap {
    GtkWidget parent;
    FhEditor *editor;
    FhOverview *overview; /* only while it is on screen */
};

G_DEFINE_FINAL_TYPE(FhMinimap, fh_minimap, GTK_TYPE_WIDGET)

/* From map pixels to the widget's. */
static FhAffine placing(FhMinimap *self)
{
    FhOverviewPicture picture = fh_overview_picture(self->overview);
    GtkWidget *widget = GTK_WIDGET(self);
    int left = (gtk_widget_get_width(widget) - picture.width) / 2;
    int top = (gtk_widget_get_height(widget) - picture.height) / 2;
    return (FhAffine){.xx = picture.scale,
                      .yy = picture.scale,
                      .x0 = left - picture.bounds.left * picture.scale,
                      .y0 = top - picture.bounds.top * picture.scale};
}

static graphene_rect_t rect_of(FhBounds box)
{
    return GRAPHENE_RECT_INIT((float)round(box.left), (float)round(box.top),
                              (float)round(box.right - box.left),
                              (float)round(box.bottom - box.top));
}

static void draw_frame(GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t frame)
{
    graphene_rect_t all =
        GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    graphene_rect_inset(&frame, MIN(frame.size.width - SMALLEST_FRAME, 0) / 2,
                        MIN(frame.size.height - SMALLEST_FRAME, 0) / 2);
    if (!graphene_rect_intersection(&frame, &all, &frame))
        return;
    GskRoundedRect shape;
    gsk_rounded_rect_init_from_rect(&shape, &frame, 0);
    for (int width = 3; width >= 2; width--) {
        GdkRGBA ink = fh_color_to_rgba(width == 3 ? FH_WHITE : 0xff1c71d8);
        gtk_snapshot_append_border(snapshot, &shape, (float[]){width, width, width, width},
                                   (GdkRGBA[]){ink, ink, ink, ink});
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FhMinimap *self = FH_MINIMAP(widget);
    FhOverviewPicture picture = fh_overview_picture(self->overview);
    graphene_rect_t area = rect_of(fh_affine_bounds(placing(self), picture.bounds));
    GdkRGBA background = fh_color_to_rgba(fh_editor_map(self->editor)->background);
    gtk_snapshot_append_color(snapshot, &background, &area);
    if (picture.node)
        fh_snapshot_node_at(snapshot, picture.node, (int)area.origin.x, (int)area.origin.y,
                            (FhScreen){.density = 1});
    FhViewport view = fh_editor_viewport(self->editor);
    if (view.width > 0)
        draw_frame(widget, snapshot,
                   rect_of(fh_affine_bounds(placing(self), fh_viewport_bounds(&view))));
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    FhMinimap *self = FH_MINIMAP(widget);
    FhOverviewPicture picture =
        self->overview ? fh_overview_picture(self->overview) : (FhOverviewPicture){0};
    int side = orientation == GTK_ORIENTATION_HORIZONTAL ? picture.width : picture.height;
    *minimum = *natural = MAX(side, SMALLEST_SIDE);
}

static FhPoint map_pixel(FhMinimap *self, double x, double y)
{
    return fh_affine_apply(fh_affine_invert(placing(self)), (FhPoint){x, y});
}

static void go_to(FhMinimap *self, FhPoint center)
{
    FhBounds map = fh_overview_picture(self->overview).bounds;
    fh_editor_center_view(self->editor, (FhPoint){CLAMP(center.x, map.left, map.right),
                                                  CLAMP(center.y, map.top, map.bottom)});
}

static void on_drag(FhMinimap *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x, y;
    if (self->overview && gtk_gesture_drag_get_start_point(gesture, &x, &y))
        go_to(self, map_pixel(self, x + dx, y + dy));
}

static void on_press(FhMinimap *self, double x, double y, GtkGestureDrag *gesture)
{
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    on_drag(self, 0, 0, gesture);
}

static void map(GtkWidget *widget)
{
    FhMinimap *self = FH_MINIMAP(widget);
    self->overview = fh_overview_new(self->editor, widget);
    GTK_WIDGET_CLASS(fh_minimap_parent_class)->map(widget);
}

static void unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(fh_minimap_parent_class)->unmap(widget);
    g_clear_pointer(&FH_MINIMAP(widget)->overview, fh_overview_free);
}

GtkWidget *fh_minimap_new(FhEditor *editor)
{
    FhMinimap *self = g_object_new(FH_TYPE_MINIMAP, NULL);
    self->editor = g_object_ref(editor);
    fh_panel_listen(fh_editor_actions(editor), "action-state-changed::viewport",
                    G_CALLBACK(gtk_widget_queue_draw), self);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_clear_object(&FH_MINIMAP(object)->editor);
    G_OBJECT_CLASS(fh_minimap_parent_class)->finalize(object);
}

static void fh_minimap_class_init(FhMinimapClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->snapshot = snapshot;
    widget->measure = measure;
    widget->map = map;
    widget->unmap = unmap;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void fh_minimap_init(FhMinimap *self)
{
    fh_set_accessible_name(self, _("Minimap"));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
    gpointer drag =
        fh_panel_control(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_press), self);
    fh_panel_listen(drag, "drag-update", G_CALLBACK(on_drag), self);
}
