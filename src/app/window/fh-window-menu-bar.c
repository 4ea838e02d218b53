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

static FhPoint find_pointer(FhWindow *self)
{
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(GTK_WIDGET(self)));
    GdkDevice *pointer = seat ? gdk_seat_get_pointer(seat) : NULL;
    FhPoint at = {0, 0};
    if (pointer)
        gdk_surface_get_device_position(gtk_native_get_surface(GTK_NATIVE(self)), pointer, &at.x,
                                        &at.y, NULL);
    return at;
}

static void on_menu_opened(FhWindow *self)
{
    self->pointer_at_menu = find_pointer(self);
}

static gulong entry_handler(GtkEventController *controller)
{
    guint enter = g_signal_lookup("enter", GTK_TYPE_EVENT_CONTROLLER_MOTION);
    return g_signal_handler_find(controller, G_SIGNAL_MATCH_ID, enter, 0, NULL, NULL, NULL);
}

/* GTK opens the menu of any title that is entered. But each menu that opens or closes makes the
 * pointer enter its title and the one under the pointer, so two would take turns for ever. */
static void on_title_entered(GtkEventController *original, double x, double y)
{
    GtkWidget *title = gtk_event_controller_get_widget(original);
    FhWindow *self = FH_WINDOW(gtk_widget_get_root(title));
    FhPoint at = find_pointer(self);
    if (!gtk_widget_contains(title, x, y) ||
        (at.x == self->pointer_at_menu.x && at.y == self->pointer_at_menu.y))
        return;
    g_signal_handler_unblock(original, entry_handler(original));
    g_signal_emit_by_name(original, "enter", x, y);
    g_signal_handler_block(original, entry_handler(original));
}

static void sift_entries(GtkWidget *title)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(title);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) original = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_MOTION(original) && entry_handler(original)) {
            g_signal_handler_block(original, entry_handler(original));
            gtk_event_controller_set_propagation_limit(
                fh_panel_control(title, gtk_event_controller_motion_new(), "enter",
                                 G_CALLBACK(on_title_entered), original),
                GTK_LIMIT_NONE);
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
        g_signal_connect_swapped(popover, "show", G_CALLBACK(on_menu_opened), self);
        sift_entries(item);
    }
}
