/* Keeps the window's clip and the desktop's clipboard in step. */
#include "fh-clip.h"
#include "fh-format.h"
#include "fh-window-private.h"

#define CLIP_TYPE "text/tmx" /* Tiled's */

static GType clip_map_get_type(void);
G_DEFINE_BOXED_TYPE(FhMap, clip_map, fh_map_copy, fh_map_free)

static void on_sent(GObject *stream, GAsyncResult *result, gpointer serializer)
{
    GError *error = NULL;
    if (g_output_stream_write_all_finish(G_OUTPUT_STREAM(stream), result, NULL, &error))
        gdk_content_serializer_return_success(serializer);
    else
        gdk_content_serializer_return_error(serializer, error);
}

/* Only when another program asks for it, since a clip may be large. */
static void send_map(GdkContentSerializer *serializer)
{
    const FhMap *map = g_value_get_boxed(gdk_content_serializer_get_value(serializer));
    FhWriteJob job = {.map = map,
                      .document = map->document,
                      .folder = map->document->base,
                      .options = &(FhWriteOptions){0},
                      .sink = fh_sink_new_memory()};
    GError *error = NULL;
    gboolean written = fh_format_for_syntax(FH_SYNTAX_XML)->write(&job, &error);
    GBytes *text = fh_sink_free_to_bytes(job.sink);
    gdk_content_serializer_set_task_data(serializer, text, (GDestroyNotify)g_bytes_unref);
    if (written)
        g_output_stream_write_all_async(gdk_content_serializer_get_output_stream(serializer),
                                        g_bytes_get_data(text, NULL), g_bytes_get_size(text),
                                        G_PRIORITY_DEFAULT, NULL, on_sent, serializer);
    else
        gdk_content_serializer_return_error(serializer, error);
}

static void offer_clip(FhWindow *self)
{
    g_autoptr(FhMap) map =
        self->clip ? fh_map_new(fh_clip_to_document(self->clip), NULL, NULL, NULL) : NULL;
    if (map)
        gdk_clipboard_set(gtk_widget_get_clipboard(GTK_WIDGET(self)), clip_map_get_type(), map);
}

static void on_tab_added(FhWindow *self, AdwTabPage *tab)
{
    GActionMap *actions = fh_editor_actions(fh_page_editor(FH_PAGE(adw_tab_page_get_child(tab))));
    const char *const names[] = {"cut", "copy"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_signal_connect_object(g_action_map_lookup_action(actions, names[i]), "activate",
                                G_CALLBACK(offer_clip), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void replace_clip(FhWindow *self, FhClip *clip)
{
    fh_clip_free(self->clip);
    self->clip = clip;
    FhPage *page = fh_window_page(self);
    if (page)
        g_signal_emit_by_name(fh_page_editor(page), "toolbox", FH_TOOLBOX_SELECTION);
}

static void read_clip(GTask *task, gpointer window, gpointer stream, GCancellable *cancellable)
{
    g_autoptr(GBytes) text = g_memory_output_stream_steal_as_bytes(stream);
    g_autoptr(GHashTable) none = g_hash_table_new(g_str_hash, g_str_equal);
    GError *error = NULL;
    FhDocument *document = fh_format_for_syntax(FH_SYNTAX_XML)
                               ->read("/clipboard", text, &(FhReadOptions){0}, none, &error);
    FhClip *clip = document ? fh_clip_from_document(document, &fh_file_loader, &error) : NULL;
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_pointer(task, clip, (GDestroyNotify)fh_clip_free);
}

static void on_clip_read(GObject *window, GAsyncResult *result, gpointer change)
{
    FhWindow *self = FH_WINDOW(window);
    if (GPOINTER_TO_UINT(change) != self->clipboard_changes ||
        !gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    g_autoptr(GError) error = NULL;
    replace_clip(self, g_task_propagate_pointer(G_TASK(result), &error));
    if (error)
        fh_window_toast(self, error->message);
}

static void on_received(GObject *stream, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error) < 0)
        g_task_return_error(task, error);
    else
        g_task_run_in_thread(task, read_clip);
}

static void on_opened(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    g_autoptr(GInputStream) source =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, &error);
    if (!source) {
        g_task_return_error(task, error);
        return;
    }
    GOutputStream *target = g_memory_output_stream_new_resizable();
    g_task_set_task_data(task, target, g_object_unref);
    g_output_stream_splice_async(
        target, source, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_received, g_steal_pointer(&task));
}

/* Text that is copied meanwhile leaves the clip as it is. */
static void on_clipboard_changed(FhWindow *self, GdkClipboard *clipboard)
{
    gboolean local = gdk_clipboard_is_local(clipboard);
    if (!gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), CLIP_TYPE))
        return;
    self->clipboard_changes++;
    if (local)
        return;
    replace_clip(self, NULL);
    gdk_clipboard_read_async(
        clipboard, (const char *[]){CLIP_TYPE, NULL}, G_PRIORITY_DEFAULT, NULL, on_opened,
        g_task_new(self, NULL, on_clip_read, GUINT_TO_POINTER(self->clipboard_changes)));
}

void fh_window_join_clipboard(FhWindow *self)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
    gdk_content_register_serializer(clip_map_get_type(), CLIP_TYPE, send_map, NULL, NULL);
    g_signal_connect_swapped(self->tabs, "page-attached", G_CALLBACK(on_tab_added), self);
    g_signal_connect_object(clipboard, "changed", G_CALLBACK(on_clipboard_changed), self,
                            G_CONNECT_SWAPPED);
    on_clipboard_changed(self, clipboard);
}
