#include "fh-toolkit-start.h"

#include <adwaita.h>

#define NO_THEME "Empty"
#define AN_ICON "/dev/foothold/Foothold/icons/scalable/actions/fh-brush-symbolic.svg"

/* GTK would read the whole of its own theme, only for libadwaita to replace it. A theme that is
 * named in the environment stops both, so this one is there only until GTK has started. */
void fh_toolkit_prepare(void)
{
    g_setenv("GTK_THEME", NO_THEME, FALSE);
}

/* The first SVG file takes a library and the database of file types. */
static void load_an_icon(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    g_autoptr(GdkPixbuf) icon = gdk_pixbuf_new_from_resource(AN_ICON, NULL);
    g_task_return_boolean(task, icon != NULL);
}

static void list_icons(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
    g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, FH_APP_ID));
}

static void run_in_thread(GTaskThreadFunc work, gpointer source)
{
    g_autoptr(GTask) task = g_task_new(source, NULL, NULL, NULL);
    g_task_run_in_thread(task, work);
}

void fh_toolkit_start(void)
{
    gtk_settings_get_default();
    if (g_strcmp0(g_getenv("GTK_THEME"), NO_THEME) == 0)
        g_unsetenv("GTK_THEME");
    run_in_thread(load_an_icon, NULL);
    pango_cairo_font_map_get_default(); /* which lists the fonts on a thread */
    /* This reads the style sheet while GTK lists its icons, which adw_init() would wait for. */
    adw_style_manager_get_default();
    adw_init();
    /* That has added icons, so they have to be listed again. */
    run_in_thread(list_icons, gtk_icon_theme_get_for_display(gdk_display_get_default()));
}
