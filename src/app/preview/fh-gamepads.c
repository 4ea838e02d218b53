#include "fh-gamepads.h"

#ifdef FH_HAVE_MANETTE

#include <libmanette.h>
#include <linux/input-event-codes.h>

#define STICK_THRESHOLD 0.4

struct FhGamepads {
    GHashTable *pads; /* each ManetteDevice to its Pad */
    FhGamepadsChanged changed;
    gpointer data;
};

static const struct {
    guint16 code;
    FhInput input;
} buttons[] = {
    {BTN_DPAD_LEFT, FH_INPUT_LEFT}, {BTN_DPAD_RIGHT, FH_INPUT_RIGHT}, {BTN_DPAD_UP, FH_INPUT_UP},
    {BTN_DPAD_DOWN, FH_INPUT_DOWN}, {BTN_SOUTH, FH_INPUT_JUMP},       {BTN_WEST, FH_INPUT_DASH},
    {BTN_EAST, FH_INPUT_DASH},
};

typedef struct {
    gboolean down[G_N_ELEMENTS(buttons)];
    double stick[2], hat[2]; /* across, then down; from -1 to 1 */
} Pad;

static FhInput tilted(const double axes[2], gboolean four_ways)
{
    FhInput across = axes[0] < 0 ? FH_INPUT_LEFT : FH_INPUT_RIGHT;
    FhInput along = axes[1] < 0 ? FH_INPUT_UP : FH_INPUT_DOWN;
    double x = ABS(axes[0]), y = ABS(axes[1]);
    return (x > STICK_THRESHOLD && (!four_ways || x > y) ? across : 0) |
           (y > STICK_THRESHOLD && (!four_ways || y >= x) ? along : 0);
}

static void on_pad_event(ManetteDevice *device, ManetteEvent *event, FhGamepads *gamepads)
{
    Pad *pad = g_hash_table_lookup(gamepads->pads, device);
    guint16 code;
    double value;
    gint8 direction;
    FhPadRequest request = FH_PAD_NOTHING;
    if (manette_event_get_button(event, &code)) {
        gboolean down = manette_event_get_event_type(event) == MANETTE_EVENT_BUTTON_PRESS;
        for (guint i = 0; i < G_N_ELEMENTS(buttons); i++)
            if (buttons[i].code == code)
                pad->down[i] = down;
        if (down && (code == BTN_START || code == BTN_SELECT))
            request = code == BTN_START ? FH_PAD_PAUSE : FH_PAD_RESTART;
    } else if (manette_event_get_absolute(event, &code, &value) && code <= ABS_Y) {
        pad->stick[code == ABS_Y] = value;
    } else if (manette_event_get_hat(event, &code, &direction) &&
               (code == ABS_HAT0X || code == ABS_HAT0Y)) {
        pad->hat[code == ABS_HAT0Y] = direction;
    }
    gamepads->changed(request, gamepads->data);
}

static void add_pad(FhGamepads *gamepads, ManetteDevice *device)
{
    static const char *const signals[] = {"button-press-event", "button-release-event",
                                          "absolute-axis-event", "hat-axis-event"};
    g_hash_table_insert(gamepads->pads, g_object_ref(device), g_new0(Pad, 1));
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect(device, signals[i], G_CALLBACK(on_pad_event), gamepads);
}

static void remove_pad(FhGamepads *gamepads, ManetteDevice *device)
{
    g_signal_handlers_disconnect_by_data(device, gamepads);
    g_hash_table_remove(gamepads->pads, device);
    gamepads->changed(FH_PAD_NOTHING, gamepads->data);
}

/* Looking for devices is slow, so it is done once, and not before the first play. */
static ManetteMonitor *shared_monitor(void)
{
    static ManetteMonitor *monitor;
    if (!monitor)
        monitor = manette_monitor_new();
    return monitor;
}

FhGamepads *fh_gamepads_new(FhGamepadsChanged changed, gpointer data)
{
    FhGamepads *gamepads = g_new(FhGamepads, 1);
    *gamepads =
        (FhGamepads){g_hash_table_new_full(NULL, NULL, g_object_unref, g_free), changed, data};
    ManetteMonitor *monitor = shared_monitor();
    g_signal_connect_swapped(monitor, "device-connected", G_CALLBACK(add_pad), gamepads);
    g_signal_connect_swapped(monitor, "device-disconnected", G_CALLBACK(remove_pad), gamepads);
    g_autoptr(ManetteMonitorIter) each = manette_monitor_iterate(monitor);
    ManetteDevice *device;
    while (manette_monitor_iter_next(each, &device))
        add_pad(gamepads, device);
    return gamepads;
}

void fh_gamepads_free(FhGamepads *gamepads)
{
    g_autoptr(GList) devices = g_hash_table_get_keys(gamepads->pads);
    for (GList *device = devices; device; device = device->next)
        g_signal_handlers_disconnect_by_data(device->data, gamepads);
    g_signal_handlers_disconnect_by_data(shared_monitor(), gamepads);
    g_hash_table_unref(gamepads->pads);
    g_free(gamepads);
}

FhInput fh_gamepads_held(const FhGamepads *gamepads, gboolean four_ways)
{
    FhInput held = 0;
    GHashTableIter each;
    const Pad *pad;
    g_hash_table_iter_init(&each, gamepads->pads);
    while (g_hash_table_iter_next(&each, NULL, (gpointer *)&pad)) {
        held |= tilted(pad->stick, four_ways) | tilted(pad->hat, four_ways);
        for (guint i = 0; i < G_N_ELEMENTS(buttons); i++)
            held |= pad->down[i] ? buttons[i].input : 0;
    }
    return held;
}

#else

FhGamepads *fh_gamepads_new(FhGamepadsChanged changed, gpointer data)
{
    return NULL;
}

void fh_gamepads_free(FhGamepads *gamepads)
{
}

FhInput fh_gamepads_held(const FhGamepads *gamepads, gboolean four_ways)
{
    return 0;
}

#endif
