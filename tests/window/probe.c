/* The tests' eyes inside the editor. Loaded through GIO_EXTRA_MODULES, it answers on the socket in
 * FOOTHOLD_PROBE: one line of JSON for each request, once all earlier input has been handled and
 * drawn. Keys and pointer do not come through here. */
#include "probe-answers.h"
#include "probe-timing.h"

#include <stdio.h>

static GSocketConnection *connection;
static GDataInputStream *requests;
static json_object *request;
static int frames_to_wait;

static void read_request(void);

static void answer(gpointer unused)
{
    if (!fh_probe_timing_is_ready(request, answer))
        return;
    json_object *reply = json_object_new_object();
    if (fh_probe_main_window() && fh_probe_front_window() &&
        !fh_probe_timing_answer(request, reply))
        fh_probe_answer(request, reply);
    g_output_stream_printf(g_io_stream_get_output_stream(G_IO_STREAM(connection)), NULL, NULL, NULL,
                           "%s\n", json_object_to_json_string_ext(reply, JSON_C_TO_STRING_PLAIN));
    json_object_put(reply);
    json_object_put(request);
    read_request();
}

/* Also called if the window goes away first. */
static void answer_after_frame(gpointer unused)
{
    g_timeout_add_once(0, answer, NULL);
}

/* A button that is activated by a key looks pressed for a moment before it acts. */
static gboolean is_about_to_act(GtkWidget *widget)
{
    return widget && gtk_widget_has_css_class(widget, "keyboard-activating");
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    GtkWindow *front = fh_probe_front_window();
    if (is_about_to_act(gtk_window_get_focus(front)) ||
        is_about_to_act(gtk_window_get_default_widget(front)))
        frames_to_wait = 3;
    return --frames_to_wait > 0;
}

static void on_request(GObject *source, GAsyncResult *result, gpointer unused)
{
    g_autofree char *line = g_data_input_stream_read_line_finish(requests, result, NULL, NULL);
    if (!line)
        return;
    request = json_tokener_parse(line);
    GtkWidget *window = fh_probe_main_window();
    if (!window || !gtk_widget_get_mapped(window) ||
        !json_object_get_boolean(json_object_object_get(request, "settle"))) {
        answer(NULL);
        return;
    }
    gdk_display_sync(gtk_widget_get_display(window));
    frames_to_wait = 2; /* one for the events to arrive in, and one to lay out what they did */
    gtk_widget_add_tick_callback(window, on_frame, NULL, answer_after_frame);
}

static void read_request(void)
{
    g_data_input_stream_read_line_async(requests, G_PRIORITY_DEFAULT, NULL, on_request, NULL);
}

static void connect_to_test(gpointer unused)
{
    g_autoptr(GSocketClient) client = g_socket_client_new();
    g_autoptr(GSocketAddress) address = g_unix_socket_address_new(g_getenv("FOOTHOLD_PROBE"));
    connection = g_socket_client_connect(client, G_SOCKET_CONNECTABLE(address), NULL, NULL);
    if (!connection)
        return;
    requests = g_data_input_stream_new(g_io_stream_get_input_stream(G_IO_STREAM(connection)));
    read_request();
}

/* GTK names a widget that it cannot draw only by its type and address. This adds its parent. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize count,
                                  gpointer unused)
{
    for (gsize i = 0; i < count; i++) {
        const char *text = g_str_equal(fields[i].key, "MESSAGE") ? fields[i].value : "";
        void *widget = NULL;
        if (sscanf(text, "Trying to snapshot %*s %p", &widget) == 1 &&
            gtk_widget_get_parent(widget))
            g_printerr("In %s:", G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
    }
    return g_log_writer_default(level, fields, count, NULL);
}

void g_io_module_load(GIOModule *module)
{
    static GIOModule *volatile kept; /* or the leak checker would report it */
    kept = module;
    g_type_module_use(G_TYPE_MODULE(kept));
    g_log_set_writer_func(write_log, NULL, NULL);
    g_timeout_add_once(0, connect_to_test, NULL);
}

void g_io_module_unload(GIOModule *module)
{
}
