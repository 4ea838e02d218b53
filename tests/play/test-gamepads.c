/* With no device to hand, libmanette's own objects send events that are made here. It keeps the
 * layout of an event to itself, so the functions that read one are replaced too. */
#include "fh-gamepads.h"
#include "fh-test.h"

#include <libmanette.h>
#include <linux/input-event-codes.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): libmanette's name */
union _ManetteEvent {
    struct {
        ManetteEventType type;
        guint16 code;
        double value;
    };
    char room_for_copying[256];
};

ManetteEventType manette_event_get_event_type(const ManetteEvent *self)
{
    return self->type;
}

gboolean manette_event_get_button(const ManetteEvent *self, guint16 *button)
{
    *button = self->code;
    return self->type == MANETTE_EVENT_BUTTON_PRESS || self->type == MANETTE_EVENT_BUTTON_RELEASE;
}

gboolean manette_event_get_absolute(const ManetteEvent *self, guint16 *axis, gdouble *value)
{
    *axis = self->code;
    *value = self->value;
    return self->type == MANETTE_EVENT_ABSOLUTE;
}

gboolean manette_event_get_hat(const ManetteEvent *self, guint16 *axis, gint8 *value)
{
    *axis = self->code;
    *value = (gint8)self->value;
    return self->type == MANETTE_EVENT_HAT;
}

static ManetteMonitor *monitor;

/* This one does not look for the machine's own gamepads. */
ManetteMonitor *manette_monitor_new(void)
{
    return monitor = g_object_new(MANETTE_TYPE_MONITOR, NULL);
}

ManetteMonitorIter *manette_monitor_iterate(ManetteMonitor *self)
{
    return NULL;
}

gboolean manette_monitor_iter_next(ManetteMonitorIter *self, ManetteDevice **device)
{
    return FALSE;
}

typedef struct {
    FhGamepads *gamepads;
    ManetteDevice *device;
    FhPadRequest request;
} Rig;

static void on_changed(FhPadRequest request, gpointer rig)
{
    ((Rig *)rig)->request = request;
}

static void plug_in(Rig *rig)
{
    rig->gamepads = fh_gamepads_new(on_changed, rig);
    rig->device = g_object_new(MANETTE_TYPE_DEVICE, NULL);
    g_signal_emit_by_name(monitor, "device-connected", rig->device);
}

static void put_away(Rig *rig)
{
    fh_gamepads_free(rig->gamepads);
    g_object_unref(rig->device);
}

/* Returns the keys that are then held. */
static FhInput send_event(Rig *rig, ManetteEventType type, guint16 code, double value)
{
    static const char *const signals[] = {[MANETTE_EVENT_BUTTON_PRESS] = "button-press-event",
                                          [MANETTE_EVENT_BUTTON_RELEASE] = "button-release-event",
                                          [MANETTE_EVENT_ABSOLUTE] = "absolute-axis-event",
                                          [MANETTE_EVENT_HAT] = "hat-axis-event"};
    ManetteEvent event = {.type = type, .code = code, .value = value};
    g_signal_emit_by_name(rig->device, signals[type], &event);
    return fh_gamepads_held(rig->gamepads, FALSE);
}

FH_TEST(each_button_is_its_key)
{
    static const struct {
        guint16 code;
        FhInput keys;
        FhPadRequest request;
    } cases[] = {
        {BTN_DPAD_LEFT, FH_INPUT_LEFT, FH_PAD_NOTHING},
        {BTN_DPAD_RIGHT, FH_INPUT_RIGHT, FH_PAD_NOTHING},
        {BTN_DPAD_UP, FH_INPUT_UP, FH_PAD_NOTHING},
        {BTN_DPAD_DOWN, FH_INPUT_DOWN, FH_PAD_NOTHING},
        {BTN_SOUTH, FH_INPUT_JUMP, FH_PAD_NOTHING},
        {BTN_WEST, FH_INPUT_DASH, FH_PAD_NOTHING},
        {BTN_EAST, FH_INPUT_DASH, FH_PAD_NOTHING},
        {BTN_NORTH, 0, FH_PAD_NOTHING},
        {BTN_START, 0, FH_PAD_PAUSE},
        {BTN_SELECT, 0, FH_PAD_RESTART},
    };
    Rig rig = {0};
    plug_in(&rig);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_BUTTON_PRESS, cases[i].code, 0), ==,
                         cases[i].keys);
        g_assert_cmpint(rig.request, ==, cases[i].request);
        g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_BUTTON_RELEASE, cases[i].code, 0), ==, 0);
        g_assert_cmpint(rig.request, ==, FH_PAD_NOTHING);
    }
    send_event(&rig, MANETTE_EVENT_BUTTON_PRESS, BTN_WEST, 0);
    send_event(&rig, MANETTE_EVENT_BUTTON_PRESS, BTN_EAST, 0);
    g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_BUTTON_RELEASE, BTN_EAST, 0), ==,
                     FH_INPUT_DASH);
    put_away(&rig);
}

FH_TEST(the_left_stick_has_a_dead_zone_and_on_a_grid_only_four_ways)
{
    Rig rig = {0};
    plug_in(&rig);
    g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_ABSOLUTE, ABS_RX, 1), ==, 0);
    g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_ABSOLUTE, ABS_X, -0.3), ==, 0);
    g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_ABSOLUTE, ABS_X, -1), ==, FH_INPUT_LEFT);
    g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_ABSOLUTE, ABS_X, 0.85), ==, FH_INPUT_RIGHT);
    g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_ABSOLUTE, ABS_Y, 0.5), ==,
                     FH_INPUT_RIGHT | FH_INPUT_DOWN);
    g_assert_cmpuint(fh_gamepads_held(rig.gamepads, TRUE), ==, FH_INPUT_RIGHT);
    send_event(&rig, MANETTE_EVENT_ABSOLUTE, ABS_Y, -0.9);
    g_assert_cmpuint(fh_gamepads_held(rig.gamepads, TRUE), ==, FH_INPUT_UP);
    put_away(&rig);
}

FH_TEST(a_hat_steers_until_its_gamepad_is_unplugged)
{
    Rig rig = {0};
    plug_in(&rig);
    g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_HAT, ABS_HAT0Y, -1), ==, FH_INPUT_UP);
    g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_HAT, ABS_HAT0Y, 0), ==, 0);
    g_assert_cmpuint(send_event(&rig, MANETTE_EVENT_HAT, ABS_HAT0X, 1), ==, FH_INPUT_RIGHT);
    g_signal_emit_by_name(monitor, "device-disconnected", rig.device);
    g_assert_cmpuint(fh_gamepads_held(rig.gamepads, FALSE), ==, 0);
    put_away(&rig);
}
