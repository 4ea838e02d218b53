#include "fh-layer-drag.h"

#include "fh-layer-edits.h"
#include "fh-layer-row.h"

#include <glib/gi18n.h>

enum {
    SCROLLING_EDGE = 10
};

typedef enum {
    ABOVE,
    INTO,
    BELOW
} Place;

static const char *const place_classes[] = {"fh-drop-above", "fh-drop-into", "fh-drop-below"};

typedef struct {
    GtkWidget *view;
    FhEditor *editor;
    GtkGesture *gesture;
    FhPoint pointer;
    guint ticker; /* not 0 during a drag */
    FhLayerRow *target;
    Place place;
} Drag;

static void aim(Drag *drag, FhLayerRow *target, Place place)
{
    if (drag->target == target && drag->place == place)
        return;
    if (drag->target)
        fh_set_css_class(drag->target, place_classes[drag->place], FALSE);
    g_set_weak_pointer(&drag->target, target);
    drag->place = place;
    if (target)
        fh_set_css_class(target, place_classes[place], TRUE);
}

static void follow_pointer(Drag *drag)
{
    double y = CLAMP(drag->pointer.y, 0, gtk_widget_get_height(drag->view) - 1);
    FhLayerRow *row = fh_layer_row_at(drag->view, drag->pointer.x, y);
    const FhLayer *layer = fh_layer_row_layer(row);
    graphene_rect_t box;
    if (layer && gtk_widget_compute_bounds(GTK_WIDGET(row), drag->view, &box)) {
        double part = (y - box.origin.y) / box.size.height;
        Place place = part < 0.5 ? ABOVE : BELOW;
        if (layer->node.tag == FH_TAG_GROUP && part > 0.3 &&
            (part < 0.7 || (fh_layer_row_is_expanded(row) && fh_layer_next(&layer->node, NULL))))
            place = INTO;
        aim(drag, row, place);
    } else if (gtk_widget_contains(drag->view, drag->pointer.x, y)) {
        /* Under the last row is the bottom of the map, outside any group. */
        const FhLayer *lowest = fh_layer_next(fh_editor_map(drag->editor)->root, NULL);
        aim(drag, fh_layer_row_find(drag->view, lowest), BELOW);
    } else {
        aim(drag, NULL, ABOVE);
    }
}

static gboolean scroll_at_edges(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    Drag *drag = data;
    double y = drag->pointer.y, height = gtk_widget_get_height(view);
    double beyond = MIN(y - SCROLLING_EDGE, 0) + MAX(y - height + SCROLLING_EDGE, 0);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + beyond / 3);
    follow_pointer(drag);
    return G_SOURCE_CONTINUE;
}

static gboolean start(Drag *drag, FhPoint at)
{
    FhToolbox *toolbox = fh_editor_toolbox(drag->editor);
    FhLayer *layer = fh_layer_row_layer(fh_layer_row_at(drag->view, at.x, at.y));
    GtkWidget *pressed = gtk_widget_pick(drag->view, at.x, at.y, GTK_PICK_DEFAULT);
    if (!layer || gtk_widget_get_ancestor(pressed, GTK_TYPE_ENTRY))
        return FALSE;
    if (!g_ptr_array_find((GPtrArray *)fh_toolbox_layers(toolbox), layer, NULL))
        fh_toolbox_set_layer(toolbox, layer);
    gtk_gesture_set_state(drag->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_set_cursor_from_name(drag->view, "grabbing");
    drag->ticker = gtk_widget_add_tick_callback(drag->view, scroll_at_edges, drag, NULL);
    return TRUE;
}

static void on_update(Drag *drag, double dx, double dy)
{
    FhPoint at;
    gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(drag->gesture), &at.x, &at.y);
    drag->pointer = (FhPoint){at.x + dx, at.y + dy};
    if (drag->ticker ||
        (gtk_drag_check_threshold(drag->view, 0, 0, (int)dx, (int)dy) && start(drag, at)))
        follow_pointer(drag);
}

static void stop(Drag *drag)
{
    if (drag->ticker)
        gtk_widget_remove_tick_callback(drag->view, drag->ticker);
    drag->ticker = 0;
    gtk_widget_set_cursor(drag->view, NULL);
    aim(drag, NULL, ABOVE);
}

static FhLayer *staying_layer_from(FhNode *node, GPtrArray *moving)
{
    while (node && (!fh_tag_is_layer(node->tag) || g_ptr_array_find(moving, node, NULL)))
        node = node->next;
    return (FhLayer *)node;
}

static void on_end(Drag *drag)
{
    FhNode *target = (FhNode *)fh_layer_row_layer(drag->target);
    Place place = drag->place;
    stop(drag);
    FhToolbox *toolbox = fh_editor_toolbox(drag->editor);
    FhLayer *current = fh_toolbox_layer(toolbox);
    g_autoptr(GPtrArray) moving =
        g_ptr_array_copy((GPtrArray *)fh_toolbox_layers(toolbox), NULL, NULL);
    if (!target || g_ptr_array_find(moving, target, NULL))
        return;
    FhNode *above = place == INTO ? NULL : place == ABOVE ? target->next : target;
    FhHistory *history = fh_panel_begin(drag->editor, _("Move layers"));
    gboolean moved = fh_edit_move_layers(history, moving, place == INTO ? target : target->parent,
                                         staying_layer_from(above, moving));
    fh_history_commit(history);
    fh_toolbox_set_layers(toolbox, current, moving);
    if (!moved)
        fh_editor_message(drag->editor, _("The layers cannot go into that group."));
}

static gboolean on_key(Drag *drag, guint key)
{
    if (key != GDK_KEY_Escape || !drag->ticker)
        return FALSE;
    stop(drag);
    gtk_event_controller_reset(GTK_EVENT_CONTROLLER(drag->gesture));
    return TRUE;
}

static void drag_free(gpointer data)
{
    Drag *drag = data;
    g_clear_weak_pointer(&drag->target);
    g_free(drag);
}

void fh_layer_drag_attach(GtkWidget *view, FhEditor *editor)
{
    Drag *drag = g_new0(Drag, 1);
    *drag = (Drag){.view = view, .editor = editor, .gesture = gtk_gesture_drag_new()};
    g_object_set_data_full(G_OBJECT(view), "layer-drag", drag, drag_free);
    g_signal_connect_swapped(drag->gesture, "drag-update", G_CALLBACK(on_update), drag);
    g_signal_connect_swapped(drag->gesture, "drag-end", G_CALLBACK(on_end), drag);
    g_signal_connect_swapped(drag->gesture, "cancel", G_CALLBACK(stop), drag);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drag->gesture),
                                               GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(view, GTK_EVENT_CONTROLLER(drag->gesture));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), drag);
    gtk_widget_add_controller(view, keys);
}
