#include "probe-timing.h"

#include "probe-answers.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>

typedef struct {
    gint64 from, to, timeout;
} Span;

static GArray *sleeps, *frames;
static gint64 frame_begun, shown;
static json_object *watch;
static char *field_before;
static GBytes *pixels_before;
static GSourceOnceFunc on_shown;

static int timed_poll(GPollFD *descriptors, guint count, int timeout)
{
    Span sleep = {.from = g_get_monotonic_time(), .timeout = timeout};
    int ready = g_poll(descriptors, count, timeout);
    sleep.to = g_get_monotonic_time();
    g_array_append_val(sleeps, sleep);
    return ready;
}

static char *watched_field(void)
{
    const char *field = json_object_get_string(json_object_object_get(watch, "field"));
    if (!field)
        return NULL;
    json_object *state = json_object_new_object();
    fh_probe_answer(watch, state);
    char *value = g_strdup(json_object_get_string(json_object_object_get(state, field)));
    json_object_put(state);
    return value;
}

static GBytes *watched_pixels(void)
{
    const json_object *box = json_object_object_get(watch, "box");
    if (!box)
        return NULL;
    int at[4];
    for (gsize i = 0; i < G_N_ELEMENTS(at); i++)
        at[i] = json_object_get_int(json_object_array_get_idx(box, i));
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    XImage *image = XGetImage(display, DefaultRootWindow(display), at[0], at[1], at[2], at[3],
                              AllPlanes, ZPixmap);
    GBytes *pixels = g_bytes_new(image->data, (gsize)image->bytes_per_line * image->height);
    XDestroyImage(image);
    return pixels;
}

static gboolean effect_shows(void)
{
    g_autofree char *field = watched_field();
    g_autoptr(GBytes) before = pixels_before;
    pixels_before = watched_pixels();
    return (!field || g_strcmp0(field, field_before) != 0) &&
           (!before || !g_bytes_equal(before, pixels_before));
}

static void before_paint(GdkFrameClock *clock)
{
    frame_begun = g_get_monotonic_time();
}

static void after_paint(GdkFrameClock *clock)
{
    /* A frame is finished once the X server has put its pixels on the screen. */
    gdk_display_sync(gdk_display_get_default());
    Span frame = {frame_begun, g_get_monotonic_time(), 0};
    g_array_append_val(frames, frame);
    if (shown || !effect_shows())
        return;
    shown = frame.to;
    if (on_shown)
        g_timeout_add_once(0, g_steal_pointer(&on_shown), NULL);
}

static void start_watching(json_object *question)
{
    if (!sleeps) {
        sleeps = g_array_new(FALSE, FALSE, sizeof(Span));
        frames = g_array_new(FALSE, FALSE, sizeof(Span));
        g_main_context_set_poll_func(NULL, timed_poll);
        GdkFrameClock *clock = gtk_widget_get_frame_clock(fh_probe_main_window());
        g_signal_connect(clock, "before-paint", G_CALLBACK(before_paint), NULL);
        g_signal_connect_after(clock, "after-paint", G_CALLBACK(after_paint), NULL);
    }
    json_object_put(watch);
    watch = json_object_get(question);
    json_object_object_add(watch, "ask", json_object_new_string("editor"));
    g_free(field_before);
    field_before = watched_field();
    g_bytes_unref(pixels_before);
    pixels_before = watched_pixels();
    g_array_set_size(sleeps, 0);
    g_array_set_size(frames, 0);
    shown = 0;
}

static json_object *list_spans(const GArray *spans, gboolean with_timeouts)
{
    json_object *list = json_object_new_array();
    for (guint i = 0; i < spans->len; i++) {
        Span span = g_array_index(spans, Span, i);
        json_object *numbers = json_object_new_array();
        json_object_array_add(numbers, json_object_new_int64(span.from));
        json_object_array_add(numbers, json_object_new_int64(span.to));
        if (with_timeouts)
            json_object_array_add(numbers, json_object_new_int64(span.timeout));
        json_object_array_add(list, numbers);
    }
    return list;
}

static gboolean asks(const json_object *question, const char *kind)
{
    return g_str_equal(json_object_get_string(json_object_object_get(question, "ask")), kind);
}

gboolean fh_probe_timing_is_ready(json_object *question, GSourceOnceFunc retry)
{
    if (shown || !asks(question, "effect"))
        return TRUE;
    on_shown = retry;
    return FALSE;
}

gboolean fh_probe_timing_answer(json_object *question, json_object *reply)
{
    if (asks(question, "watch")) {
        start_watching(question);
        return TRUE;
    }
    if (!asks(question, "effect") && !asks(question, "timeline"))
        return FALSE;
    json_object_object_add(reply, "sleeps", list_spans(sleeps, TRUE));
    json_object_object_add(reply, "frames", list_spans(frames, FALSE));
    json_object_object_add(reply, "shown", json_object_new_int64(shown));
    json_object_object_add(reply, "now", json_object_new_int64(g_get_monotonic_time()));
    return TRUE;
}
