/* Presses of keys that nothing in the window must get. */
#include "fh-panel-parts.h"
#include "fh-window-private.h"

/* A menu that opened in the middle of a drag would take its release. */
static gboolean is_menu_key_in_drag(guint key, GdkModifierType state)
{
    return (key == GDK_KEY_Menu || key == GDK_KEY_F10) &&
           (state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK));
}

static gboolean forget_key(gpointer window)
{
    FH_WINDOW(window)->fresh_key = 0;
    return G_SOURCE_REMOVE;
}

/* A held key repeats faster than a large edit is made. Its backlog would freeze the window. */
static gboolean on_pressed(FhWindow *self, guint key, guint code, GdkModifierType state)
{
    if (code == self->fresh_key || is_menu_key_in_drag(key, state))
        return GDK_EVENT_STOP;
    self->fresh_key = code;
    g_idle_add_full(GDK_PRIORITY_REDRAW + 1, forget_key, g_object_ref(self), g_object_unref);
    return GDK_EVENT_PROPAGATE;
}

static void on_released(FhWindow *self)
{
    forget_key(self);
}

void fh_window_sift_keys(FhWindow *self)
{
    GtkEventController *keys = fh_panel_control(self, gtk_event_controller_key_new(), "key-pressed",
                                                G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_released), self);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
}
