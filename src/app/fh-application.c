#include "fh-application.h"

#include "fh-key-sieve.h"
#include "fh-recovery.h"
#include "fh-renderer.h"
#include "fh-settings.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

#define UI_RESOURCES "/dev/foothold/Foothold/ui/"

/* GTK would read the whole of its own theme, only for libadwaita to replace it. A theme that is
 * named in the environment stops both, so this one is there only until GTK has started. */
#define NO_THEME "Empty"

static void load_style_sheets(void)
{
    g_auto(GStrv) names = g_resources_enumerate_children(UI_RESOURCES, 0, NULL);
    for (char **name = names; *name; name++) {
        if (!g_str_has_suffix(*name, ".css"))
            continue;
        g_autofree char *path = g_strconcat(UI_RESOURCES, *name, NULL);
        g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
        gtk_css_provider_load_from_resource(provider, path);
        gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                                   GTK_STYLE_PROVIDER(provider),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void apply_color_scheme(GSettings *settings)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_settings_get_enum(settings, "color-scheme"));
}

static FhWindow *find_window(GtkApplication *application)
{
    for (GList *window = gtk_application_get_windows(application); window; window = window->next) {
        if (FH_IS_WINDOW(window->data))
            return window->data;
    }
    return NULL;
}

static gboolean tell_of_image(gpointer name)
{
    FhWindow *window = find_window(GTK_APPLICATION(g_application_get_default()));
    g_autofree char *text = g_strdup_printf(
        _("“%s” is damaged or too large, and is drawn as a placeholder"), (const char *)name);
    if (window)
        fh_window_toast(window, text);
    return G_SOURCE_REMOVE;
}

static void on_image_failed(const FhImage *image)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, tell_of_image,
                    image->path ? g_filename_display_basename(image->path) : g_strdup(_("Image")),
                    g_free);
}

static void start_adwaita(void)
{
    gtk_settings_get_default();
    if (g_strcmp0(g_getenv("GTK_THEME"), NO_THEME) == 0)
        g_unsetenv("GTK_THEME");
    adw_init();
}

static void on_startup(GApplication *application)
{
    start_adwaita();
    fh_sift_keys_of_all_windows();
    g_set_application_name("Foothold");
    gtk_window_set_default_icon_name(FH_APP_ID);
    g_signal_connect(fh_settings(), "changed::color-scheme", G_CALLBACK(apply_color_scheme), NULL);
    apply_color_scheme(fh_settings());
    load_style_sheets();
    fh_image_watch_failures(on_image_failed);
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    FhWindow *window = find_window(application);
    if (window) {
        gtk_window_present(GTK_WINDOW(window));
        fh_window_open_files(window, files, count);
        return;
    }
    window = fh_window_new(application);
    g_autoptr(GPtrArray) abandoned = fh_recovery_find_abandoned();
    fh_window_finish_interrupted_saves(window);
    if (count == 0)
        fh_window_restore_session(window, abandoned);
    gtk_window_present(GTK_WINDOW(window));
    fh_window_open_files(window, files, count);
    fh_window_end_start(window);
    fh_window_offer_recovery(window, abandoned);
}

static void on_activate(GtkApplication *application)
{
    on_open(application, NULL, 0);
}

static int on_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("foothold %s\n", FH_VERSION);
    return 0;
}

GApplication *fh_application_new(void)
{
    g_setenv("GTK_THEME", NO_THEME, FALSE);
    GApplication *application =
        G_APPLICATION(gtk_application_new(FH_APP_ID, G_APPLICATION_HANDLES_OPEN));
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(application,
                                             _("Paint 2D tile levels and play them as you go."));
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return application;
}
