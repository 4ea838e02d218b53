#include "fh-play-input.h"

#include "fh-gamepads.h"

struct FhPlayInput {
    FhPlayer *player;
    GtkWindow *window;
    GtkEventController *controller;
    GHashTable *keys; /* each keycode that is down, to its FhInput */
    FhGamepads *gamepads;
};

static void update(FhPlayInput *input)
{
    gboolean on_grid = fh_player_setup(input->player)->settings.movement == FH_MOVEMENT_GRID;
    FhInput held =
        gtk_window_is_active(input->window) ? fh_gamepads_held(input->gamepads, on_grid) : 0;
    GHashTableIter each;
    gpointer value;
    g_hash_table_iter_init(&each, input->keys);
    while (g_hash_table_iter_next(&each, NULL, &value))
        held |= GPOINTER_TO_UINT(value);
    fh_player_hold(input->player, held);
}

/* Matches as the tools' shortcuts do, so a key is play's under a Cyrillic or Greek layout too. */
static FhInput input_for_key(GdkEvent *event, guint keyval)
{
    static const struct {
        guint keyvals[3];
        FhInput input;
    } keys[] = {
        {{GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_a}, FH_INPUT_LEFT},
        {{GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_d}, FH_INPUT_RIGHT},
        {{GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_w}, FH_INPUT_UP},
        {{GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s}, FH_INPUT_DOWN},
        {{GDK_KEY_space}, FH_INPUT_JUMP},
        {{GDK_KEY_x}, FH_INPUT_DASH},
    };
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        for (guint k = 0; k < G_N_ELEMENTS(keys[i].keyvals) && keys[i].keyvals[k]; k++)
            if (keys[i].keyvals[k] == gdk_keyval_to_lower(keyval) ||
                gdk_key_event_matches(event, keys[i].keyvals[k], 0) != GDK_KEY_MATCH_NONE)
                return keys[i].input;
    return 0;
}

/* Text fields and menus need the same keys. */
static gboolean focus_wants_keys(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return focus && (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
                     gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER));
}

/* GtkPaned binds these two keys itself, so they would never get to the window's shortcuts. */
static const char *action_for_key(guint keyval, GdkModifierType modifiers)
{
    if (keyval == GDK_KEY_F6 && !(modifiers & ~GDK_SHIFT_MASK))
        return modifiers ? "map.play-slow" : "map.play-pause";
    return keyval == GDK_KEY_F8 && !modifiers ? "map.play-undo-move" : NULL;
}

static gboolean on_key_pressed(FhPlayInput *input, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    /* A held key repeats, and stays play's even if a modifier has gone down since. */
    if (g_hash_table_contains(input->keys, GUINT_TO_POINTER(keycode)))
        return GDK_EVENT_STOP;
    modifiers &= gtk_accelerator_get_default_mod_mask();
    const char *action = action_for_key(keyval, modifiers);
    if (action)
        return gtk_widget_activate_action(GTK_WIDGET(input->window), action, NULL);
    FhInput key = input_for_key(gtk_event_controller_get_current_event(input->controller), keyval);
    if (!key || modifiers || focus_wants_keys(input->window))
        return GDK_EVENT_PROPAGATE;
    g_hash_table_insert(input->keys, GUINT_TO_POINTER(keycode), GUINT_TO_POINTER(key));
    update(input);
    return GDK_EVENT_STOP;
}

static void on_key_released(FhPlayInput *input, guint keyval, guint keycode)
{
    if (g_hash_table_remove(input->keys, GUINT_TO_POINTER(keycode)))
        update(input);
}

/* A release may go elsewhere from here on, and so would never be heard. */
static void on_focus_moved(FhPlayInput *input)
{
    if (!gtk_window_is_active(input->window) || focus_wants_keys(input->window))
        g_hash_table_remove_all(input->keys);
    update(input);
}

static void on_gamepads(FhPadRequest request, gpointer data)
{
    FhPlayInput *input = data;
    if (request == FH_PAD_PAUSE && gtk_window_is_active(input->window))
        fh_player_set(input->player, "play-pause", !fh_player_is(input->player, "play-pause"));
    if (request == FH_PAD_RESTART && gtk_window_is_active(input->window))
        fh_player_restart(input->player);
    update(input);
}

FhPlayInput *fh_play_input_new(GtkWidget *widget, FhPlayer *player)
{
    FhPlayInput *input = g_new0(FhPlayInput, 1);
    input->player = player;
    input->window = GTK_WINDOW(gtk_widget_get_root(widget));
    input->keys = g_hash_table_new(NULL, NULL);
    input->gamepads = fh_gamepads_new(on_gamepads, input);
    input->controller = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(input->controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(input->window), input->controller);
    g_signal_connect_swapped(input->controller, "key-pressed", G_CALLBACK(on_key_pressed), input);
    g_signal_connect_swapped(input->controller, "key-released", G_CALLBACK(on_key_released), input);
    g_signal_connect_swapped(input->window, "notify::is-active", G_CALLBACK(on_focus_moved), input);
    g_signal_connect_swapped(input->window, "notify::focus-widget", G_CALLBACK(on_focus_moved),
                             input);
    if (focus_wants_keys(input->window))
        gtk_widget_grab_focus(widget);
    return input;
}

void fh_play_input_free(FhPlayInput *input)
{
    fh_gamepads_free(input->gamepads);
    g_signal_handlers_disconnect_by_data(input->window, input);
    gtk_widget_remove_controller(GTK_WIDGET(input->window), input->controller);
    fh_player_hold(input->player, 0);
    g_hash_table_unref(input->keys);
    g_free(input);
}
