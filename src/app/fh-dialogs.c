#include "fh-dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

typedef struct {
    GtkWidget *parent;
    FhPathChosen path_chosen;
    FhPathsChosen paths_chosen;
    FhAnswered answered;
    gpointer data;
} Reply;

char *fh_display_folder(const char *path)
{
    if (!path)
        return g_strdup("");
    g_autofree char *folder = g_path_get_dirname(path);
    gsize home = strlen(g_get_home_dir());
    gboolean at_home =
        g_str_has_prefix(folder, g_get_home_dir()) && (!folder[home] || folder[home] == '/');
    g_autofree char *short_folder = at_home ? g_strconcat("~", folder + home, NULL) : NULL;
    return g_filename_display_name(at_home ? short_folder : folder);
}

static Reply *reply_new(Reply fields)
{
    g_object_ref(fields.parent);
    return g_memdup2(&fields, sizeof fields);
}

static void reply_free(Reply *reply)
{
    g_object_unref(reply->parent);
    g_free(reply);
}

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void add_filter(GtkFileChooser *chooser, const FhFileKind *kind)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, kind->title);
    if (kind->extensions) {
        g_auto(GStrv) extensions = g_strsplit(kind->extensions, " ", -1);
        for (char **extension = extensions; *extension; extension++)
            gtk_file_filter_add_suffix(filter, *extension);
    } else {
        gtk_file_filter_add_pixbuf_formats(filter);
    }
    gtk_file_chooser_add_filter(chooser, filter);
}

static void on_chooser_response(GtkFileChooser *chooser, int response, Reply *reply)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (response == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
        for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
            g_autoptr(GFile) file = g_list_model_get_item(files, i);
            if (g_file_peek_path(file))
                g_strv_builder_add(builder, g_file_peek_path(file));
        }
    }
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    if (reply->paths_chosen)
        reply->paths_chosen(reply->parent, (const char *const *)paths, reply->data);
    else
        reply->path_chosen(reply->parent, paths[0], reply->data);
    reply_free(reply);
    g_object_unref(chooser);
}

static void choose(GtkFileChooserAction action, const FhFileRequest *request, Reply reply)
{
    GtkFileChooserNative *native =
        gtk_file_chooser_native_new(request->title, window_of(reply.parent), action, NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    gtk_file_chooser_set_select_multiple(chooser, reply.paths_chosen != NULL);
    for (const FhFileKind *kind = request->kinds; kind && kind->title; kind++)
        add_filter(chooser, kind);
    if (request->folder) {
        g_autoptr(GFile) folder = g_file_new_for_path(request->folder);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (request->name && action == GTK_FILE_CHOOSER_ACTION_SAVE)
        gtk_file_chooser_set_current_name(chooser, request->name);
    g_signal_connect(native, "response", G_CALLBACK(on_chooser_response), reply_new(reply));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

void fh_choose_file_to_open(GtkWidget *parent, const FhFileRequest *request, FhPathChosen chosen,
                            gpointer data)
{
    choose(GTK_FILE_CHOOSER_ACTION_OPEN, request,
           (Reply){.parent = parent, .path_chosen = chosen, .data = data});
}

void fh_choose_files_to_open(GtkWidget *parent, const FhFileRequest *request, FhPathsChosen chosen,
                             gpointer data)
{
    choose(GTK_FILE_CHOOSER_ACTION_OPEN, request,
           (Reply){.parent = parent, .paths_chosen = chosen, .data = data});
}

void fh_choose_file_to_save(GtkWidget *parent, const FhFileRequest *request, FhPathChosen chosen,
                            gpointer data)
{
    choose(GTK_FILE_CHOOSER_ACTION_SAVE, request,
           (Reply){.parent = parent, .path_chosen = chosen, .data = data});
}

/* A response's id is its place among the answers. */
static void on_answer(AdwMessageDialog *dialog, const char *response, Reply *reply)
{
    g_signal_handlers_disconnect_by_data(dialog, reply);
    if (reply->answered)
        reply->answered(reply->parent, g_ascii_digit_value(response[0]), reply->data);
    reply_free(reply);
}

static gboolean allow_all_answers(AdwMessageDialog *dialog)
{
    for (char id[] = "0"; adw_message_dialog_has_response(dialog, id); id[0]++)
        adw_message_dialog_set_response_enabled(dialog, id, TRUE);
    return G_SOURCE_REMOVE;
}

static void hold_back_answer(AdwMessageDialog *dialog, const char *id)
{
    const guint milliseconds = 700;
    adw_message_dialog_set_response_enabled(dialog, id, FALSE);
    g_autoptr(GSource) timer = g_timeout_source_new(milliseconds);
    g_source_set_closure(timer,
                         g_cclosure_new_object(G_CALLBACK(allow_all_answers), G_OBJECT(dialog)));
    g_source_attach(timer, NULL);
}

GtkWindow *fh_ask(GtkWidget *parent, const FhQuestion *question, FhAnswered answered, gpointer data)
{
    static const AdwResponseAppearance appearances[] = {
        [FH_ANSWER_PLAIN] = ADW_RESPONSE_DEFAULT,
        [FH_ANSWER_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
        [FH_ANSWER_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE,
    };
    /* Either may hold a file's name, which is any bytes. */
    g_autofree char *heading = g_utf8_make_valid(question->heading, -1);
    g_autofree char *body = g_utf8_make_valid(question->body ? question->body : "", -1);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(parent), heading, body));
    gtk_accessible_update_property(GTK_ACCESSIBLE(dialog), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                   -1);
    adw_message_dialog_set_close_response(dialog, "0");
    adw_message_dialog_set_default_response(dialog, "0");
    for (int i = 0; i < FH_MAX_ANSWERS && question->answers[i].label; i++) {
        const FhAnswer *answer = &question->answers[i];
        const char id[] = {(char)('0' + i), '\0'};
        adw_message_dialog_add_response(dialog, id, answer->label);
        adw_message_dialog_set_response_appearance(dialog, id, appearances[answer->style]);
        if (answer->style == FH_ANSWER_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, id);
        if (answer->style == FH_ANSWER_DESTRUCTIVE && question->comes_unasked)
            hold_back_answer(dialog, id);
    }
    if (question->extra)
        adw_message_dialog_set_extra_child(dialog, question->extra);
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer),
                     reply_new((Reply){.parent = parent, .answered = answered, .data = data}));
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WINDOW(dialog);
}

void fh_show_error(GtkWidget *parent, const char *heading, const char *body)
{
    fh_ask(parent,
           &(FhQuestion){.heading = heading, .body = body, .answers = {{.label = _("_Close")}}},
           NULL, NULL);
}

void fh_show_about(GtkWidget *parent)
{
    adw_show_about_window(window_of(parent), "application-name", "Foothold", "application-icon",
                          FH_APP_ID, "version", FH_VERSION, "comments",
                          _("Paint 2D tile levels and play them as you go."), "license-type",
                          GTK_LICENSE_MIT_X11, NULL);
}

typedef struct {
    FhColorChosen chosen;
    gpointer data;
} ColorReply;

static void on_color_set(GtkWidget *button, const ColorReply *reply)
{
    reply->chosen(fh_color_button_get(button), reply->data);
}

GtkWidget *fh_color_button_new(const char *name, gboolean with_alpha, FhColorChosen chosen,
                               gpointer data)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_COLOR_BUTTON, "title", name, "use-alpha", with_alpha, "modal", TRUE,
                     "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL);
    /* The focus goes to the plain button inside it. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(button)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    if (chosen) {
        ColorReply *reply = g_memdup2(&(ColorReply){chosen, data}, sizeof *reply);
        g_object_set_data_full(G_OBJECT(button), "fh-reply", reply, g_free);
        g_signal_connect(button, "color-set", G_CALLBACK(on_color_set), reply);
    }
    return button;
}

static float channel_of(FhColor color, int shift)
{
    return (float)((color >> shift) & 0xff) / 255;
}

static FhColor channel_at(float value, int shift)
{
    return (FhColor)lroundf(CLAMP(value, 0, 1) * 255) << shift;
}

void fh_color_button_set(GtkWidget *button, FhColor color)
{
    GdkRGBA rgba = {channel_of(color, 16), channel_of(color, 8), channel_of(color, 0),
                    channel_of(color, 24)};
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(button), &rgba);
}

FhColor fh_color_button_get(GtkWidget *button)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(button), &rgba);
    return channel_at(rgba.alpha, 24) | channel_at(rgba.red, 16) | channel_at(rgba.green, 8) |
           channel_at(rgba.blue, 0);
}

G_GNUC_END_IGNORE_DEPRECATIONS
