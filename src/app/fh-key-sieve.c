#include "fh-key-sieve.h"

#include <gtk/gtk.h>

/* The code of a key that is down, until the windows have caught up with it. */
static guint fresh_key;

/* A menu, or the list of findings, that opened in the middle of a drag would take its release. */
static gboolean is_menu_key_in_drag(guint key, GdkModifierType state)
{
    return (key == GDK_KEY_Menu || key == GDK_KEY_F10 || key == GDK_KEY_F3) &&
           (state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK));
}

static gboolean forget_key(gpointer unused)
{
    fresh_key = 0;
    return G_SOURCE_REMOVE;
}

/* A held key repeats faster than a large edit is made. Its backlog would freeze the window. */
static gboolean on_pressed(GtkEventController *keys, guint key, guint code, GdkModifierType state)
{
    if (code == fresh_key || is_menu_key_in_drag(key, state))
        return GDK_EVENT_STOP;
    fresh_key = code;
    g_idle_add_full(GDK_PRIORITY_REDRAW + 1, forget_key, NULL, NULL);
    return GDK_EVENT_PROPAGATE;
}

/* GTK's keys for its inspector are also ours, and reach it wherever our command does not apply. */
static gboolean refuse_inspector(GtkWindow *window)
{
    g_signal_stop_emission_by_name(window, "enable-debugging");
    return TRUE;
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkEventController *keys = gtk_event_controller_key_new();
        gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
        g_signal_connect(keys, "key-pressed", G_CALLBACK(on_pressed), NULL);
        g_signal_connect(keys, "key-released", G_CALLBACK(forget_key), NULL);
        gtk_widget_add_controller(window, keys);
        g_signal_connect(window, "enable-debugging", G_CALLBACK(refuse_inspector), NULL);
    }
}

void fh_sift_keys_of_all_windows(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}
