#include "fh-drawing-module.h"

#include <glib/gi18n.h>
#include <math.h>

static char *scale_text, *size_text;
static gboolean with_reach;

static const GOptionEntry options[] = {
    {"scale", 0, 0, G_OPTION_ARG_STRING, &scale_text, N_("Scale the picture, as in 0.25 or 2"),
     N_("FACTOR")},
    {"size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_("Shrink the picture to fit this square"),
     N_("PIXELS")},
    {"reach", 0, 0, G_OPTION_ARG_NONE, &with_reach,
     N_("Check the level, and show what can be reached"), NULL},
    {0},
};

static gboolean read_size(FhPictureSize *size, GError **error)
{
    g_autofree char *scale = g_steal_pointer(&scale_text);
    g_autofree char *most = g_steal_pointer(&size_text);
    *size = (FhPictureSize){1, INFINITY};
    if (scale && (!fh_number_parse(scale, &size->scale) || size->scale < 1e-9))
        return fh_fail(error, FH_ERROR_USAGE, NULL, 0,
                       _("--scale takes a number above 0, such as 0.25 or 2, not “%s”"), scale);
    if (most && (!fh_number_parse(most, &size->most) || size->most < 1))
        return fh_fail(error, FH_ERROR_USAGE, NULL, 0,
                       _("--size takes a number of pixels, such as 256, not “%s”"), most);
    return TRUE;
}

static FhExit run(const FhInvocation *invocation)
{
    g_autoptr(GError) error = NULL;
    FhPictureSize size;
    if (!read_size(&size, &error))
        return fh_command_fail(error);
    GThread *loading = fh_drawing_module_preload();
    const FhMap *map =
        fh_command_open(invocation, invocation->files[0], fh_meter_part(0, FH_OPENING_SHARE));
    g_thread_join(loading);
    if (!map)
        return FH_EXIT_BAD_INPUT;
    gboolean written = fh_drawing_module()->render(map, invocation, size, with_reach, &error);
    return written ? FH_EXIT_FINE : fh_command_fail(error);
}

const FhCommand fh_command_render = {
    "render", N_("MAP OUT.png"), N_("Draw a map as a PNG picture"), 2, 2, options, run,
};
