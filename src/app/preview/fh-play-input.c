#include "fh-play-input.h"

#include <libmanette.h>
#include <linux/input-event-codes.h>

#define STICK_THRESHOLD 0.4

struct FhPlayInput {
    FhPlayer *player;
    GtkWindow *window;
    GtkEventController *controller;
    GHashTable *keys; /* each keycode that is down, to its FhInput */
    ManetteMonitor *monitor;
    GHashTable *pads; /* each ManetteDevice to its Pad */
};

typedef struct {
    FhInput buttons, stick, hat;
} Pad;

static void update(FhPlayInput *input)
{
    FhInput held = 0;
    GHashTableIter each;
    gpointer value;
    g_hash_table_iter_init(&each, input->keys);
    while (g_hash_table_iter_next(&each, NULL, &value))
        held |= GPOINTER_TO_UINT(value);
    g_hash_table_iter_init(&each, input->pads);
    while (gtk_window_is_active(input->window) && g_hash_table_iter_next(&each, NULL, &value))
        held |= ((Pad *)value)->buttons | ((Pad *)value)->stick | ((Pad *)value)->hat;
    fh_player_hold(input->player, held);
}

static FhInput input_for_key(guint keyval)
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
    for (guint i = 0; keyval && i < G_N_ELEMENTS(keys); i++)
        for (guint k = 0; k < G_N_ELEMENTS(keys[i].keyvals); k++)
            if (keys[i].keyvals[k] == gdk_keyval_to_lower(keyval))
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

static gboolean on_key_pressed(FhPlayInput *input, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    /* A held key repeats, and stays play's even if a modifier has gone down since. */
    if (g_hash_table_contains(input->keys, GUINT_TO_POINTER(keycode)))
        return GDK_EVENT_STOP;
    FhInput key = input_for_key(keyval);
    if (!key || (modifiers & gtk_accelerator_get_default_mod_mask()) ||
        focus_wants_keys(input->window))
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

static FhInput input_for_button(guint16 button)
{
    static const struct {
        guint16 button;
        FhInput input;
    } buttons[] = {
        {BTN_DPAD_LEFT, FH_INPUT_LEFT}, {BTN_DPAD_RIGHT, FH_INPUT_RIGHT},
        {BTN_DPAD_UP, FH_INPUT_UP},     {BTN_DPAD_DOWN, FH_INPUT_DOWN},
        {BTN_SOUTH, FH_INPUT_JUMP},     {BTN_WEST, FH_INPUT_DASH},
        {BTN_EAST, FH_INPUT_DASH},
    };
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++)
        if (buttons[i].button == button)
            return buttons[i].input;
    return 0;
}

static FhInput tilted(FhInput held, gboolean vertical, double value)
{
    FhInput less = vertical ? FH_INPUT_UP : FH_INPUT_LEFT;
    FhInput more = vertical ? FH_INPUT_DOWN : FH_INPUT_RIGHT;
    return (held & ~(less | more)) | (value < -STICK_THRESHOLD ? less : 0) |
           (value > STICK_THRESHOLD ? more : 0);
}

static void on_pad_event(ManetteDevice *device, ManetteEvent *event, FhPlayInput *input)
{
    Pad *pad = g_hash_table_lookup(input->pads, device);
    guint16 code;
    double value;
    gint8 direction;
    if (manette_event_get_button(event, &code)) {
        gboolean down = manette_event_get_event_type(event) == MANETTE_EVENT_BUTTON_PRESS;
        FhInput key = input_for_button(code);
        pad->buttons = down ? pad->buttons | key : pad->buttons & ~key;
        if (down && code == BTN_START && gtk_window_is_active(input->window))
            fh_player_set(input->player, "play-pause", !fh_player_is(input->player, "play-pause"));
        if (down && code == BTN_SELECT && gtk_window_is_active(input->window))
            fh_player_restart(input->player);
    } else if (manette_event_get_absolute(event, &code, &value) && code <= ABS_Y) {
        pad->stick = tilted(pad->stick, code == ABS_Y, value);
    } else if (manette_event_get_hat(event, &code, &direction) &&
               (code == ABS_HAT0X || code == ABS_HAT0Y)) {
        pad->hat = tilted(pad->hat, code == ABS_HAT0Y, direction);
    }
    update(input);
}

static void add_pad(FhPlayInput *input, ManetteDevice *device)
{
    static const char *const signals[] = {"button-press-event", "button-release-event",
                                          "absolute-axis-event", "hat-axis-event"};
    g_hash_table_insert(input->pads, g_object_ref(device), g_new0(Pad, 1));
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect(device, signals[i], G_CALLBACK(on_pad_event), input);
}

static void remove_pad(FhPlayInput *input, ManetteDevice *device)
{
    g_signal_handlers_disconnect_by_data(device, input);
    g_hash_table_remove(input->pads, device);
    update(input);
}

/* Looking for devices is slow, so it is done once, and not before the first play. */
static ManetteMonitor *shared_monitor(void)
{
    static ManetteMonitor *monitor;
    if (!monitor)
        monitor = manette_monitor_new();
    return monitor;
}

FhPlayInput *fh_play_input_new(GtkWidget *widget, FhPlayer *player)
{
    FhPlayInput *input = g_new0(FhPlayInput, 1);
    input->player = player;
    input->window = GTK_WINDOW(gtk_widget_get_root(widget));
    input->keys = g_hash_table_new(NULL, NULL);
    input->pads = g_hash_table_new_full(NULL, NULL, g_object_unref, g_free);
    input->controller = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(input->controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(input->window), input->controller);
    g_signal_connect_swapped(input->controller, "key-pressed", G_CALLBACK(on_key_pressed), input);
    g_signal_connect_swapped(input->controller, "key-released", G_CALLBACK(on_key_released), input);
    g_signal_connect_swapped(input->window, "notify::is-active", G_CALLBACK(on_focus_moved), input);
    g_signal_connect_swapped(input->window, "notify::focus-widget", G_CALLBACK(on_focus_moved),
                             input);

    input->monitor = shared_monitor();
    g_signal_connect_swapped(input->monitor, "device-connected", G_CALLBACK(add_pad), input);
    g_signal_connect_swapped(input->monitor, "device-disconnected", G_CALLBACK(remove_pad), input);
    g_autoptr(ManetteMonitorIter) each = manette_monitor_iterate(input->monitor);
    ManetteDevice *device;
    while (manette_monitor_iter_next(each, &device))
        add_pad(input, device);
    return input;
}

void fh_play_input_free(FhPlayInput *input)
{
    g_autoptr(GList) devices = g_hash_table_get_keys(input->pads);
    for (GList *device = devices; device; device = device->next)
        remove_pad(input, device->data);
    g_signal_handlers_disconnect_by_data(input->monitor, input);
    g_signal_handlers_disconnect_by_data(input->window, input);
    gtk_widget_remove_controller(GTK_WIDGET(input->window), input->controller);
    fh_player_hold(input->player, 0);
    g_hash_table_unref(input->keys);
    g_hash_table_unref(input->pads);
    g_free(input);
}
