#include "fh-catalog.h"
#include "fh-panel-parts.h"
#include "fh-window-private.h"

static gboolean leave_menu_bar(GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
    FhWindow *self = FH_WINDOW(window);
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
    gboolean idle = !focus || !gtk_widget_get_mapped(focus) ||
                    gtk_widget_get_parent(focus) == GTK_WIDGET(self->menu_bar);
    if (idle && fh_window_page(self))
        gtk_widget_grab_focus(GTK_WIDGET(fh_window_page(self)));
    return G_SOURCE_REMOVE;
}

/* GTK leaves the focus in the bar, where the arrow keys would open menus and not paint. */
static void on_menu_closed(GtkWidget *window)
{
    gtk_widget_add_tick_callback(window, leave_menu_bar, NULL, NULL);
}

static void fill_menu(GtkPopoverMenu *popover, gpointer group)
{
    GMenuModel *menu = gtk_popover_menu_get_menu_model(popover);
    if (g_menu_model_get_n_items(menu) == 0)
        fh_catalog_fill_menu(G_MENU(menu), GPOINTER_TO_INT(group));
}

/* NULL if the pointer is over a menu, say. */
static GtkWidget *title_under_pointer(FhWindow *self, FhPoint *at)
{
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(GTK_WIDGET(self)));
    GdkDevice *pointer = seat ? gdk_seat_get_pointer(seat) : NULL;
    if (!pointer || gdk_device_get_surface_at_position(pointer, &at->x, &at->y) !=
                        gtk_native_get_surface(GTK_NATIVE(self)))
        return NULL;
    double left, top;
    gtk_native_get_surface_transform(GTK_NATIVE(self), &left, &top);
    GtkWidget *widget =
        gtk_widget_pick(GTK_WIDGET(self), at->x - left, at->y - top, GTK_PICK_DEFAULT);
    while (widget && gtk_widget_get_parent(widget) != GTK_WIDGET(self->menu_bar))
        widget = gtk_widget_get_parent(widget);
    return widget;
}

static gulong entry_handler(GtkEventController *controller)
{
    guint enter = g_signal_lookup("enter", GTK_TYPE_EVENT_CONTROLLER_MOTION);
    return g_signal_handler_find(controller, G_SIGNAL_MATCH_ID, enter, 0, NULL, NULL, NULL);
}

/* GTK opens the menu of any title that is entered. But each menu that opens or closes makes the
 * pointer enter its title and the one under the pointer, so two would take turns for ever. Titles
 * are told only of a pointer that has really moved. */
static void on_pointer_motion(FhWindow *self)
{
    FhPoint before = self->pointer_in_menus, *at = &self->pointer_in_menus;
    GtkWidget *title = title_under_pointer(self, at);
    GtkEventController *entries = title ? g_object_get_data(G_OBJECT(title), "fh-entries") : NULL;
    if (!entries || (at->x == before.x && at->y == before.y))
        return;
    g_signal_handler_unblock(entries, entry_handler(entries));
    g_signal_emit_by_name(entries, "enter", 0.0, 0.0);
    g_signal_handler_block(entries, entry_handler(entries));
}

static void block_entries(GtkWidget *title)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(title);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) entries = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_MOTION(entries) && entry_handler(entries)) {
            g_signal_handler_block(entries, entry_handler(entries));
            g_object_set_data(G_OBJECT(title), "fh-entries", entries);
            return;
        }
    }
}

void fh_window_fill_menu_bar(FhWindow *self)
{
    g_autoptr(GMenuModel) menus = fh_catalog_menus();
    gtk_popover_menu_bar_set_menu_model(self->menu_bar, menus);
    /* Some languages' titles would leave a small screen no room for the rest of the header. */
    const int roomy_width = 600;
    int width;
    gtk_widget_measure(GTK_WIDGET(self->menu_bar), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL,
                       NULL, NULL);
    if (width > roomy_width)
        gtk_widget_add_css_class(GTK_WIDGET(self->menu_bar), "fh-compact");
    int group = 0;
    for (GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(self->menu_bar)); item;
         item = gtk_widget_get_next_sibling(item), group++) {
        GtkWidget *popover = gtk_widget_get_last_child(item);
        g_signal_connect(popover, "realize", G_CALLBACK(fill_menu), GINT_TO_POINTER(group));
        g_signal_connect_swapped(popover, "closed", G_CALLBACK(on_menu_closed), self);
        block_entries(item);
    }
    GtkEventController *motion =
        fh_panel_control(GTK_WIDGET(self->menu_bar), gtk_event_controller_motion_new(), "motion",
                         G_CALLBACK(on_pointer_motion), self);
    gtk_event_controller_set_propagation_limit(motion, GTK_LIMIT_NONE);
    gtk_event_controller_set_propagation_phase(motion, GTK_PHASE_CAPTURE);
}
