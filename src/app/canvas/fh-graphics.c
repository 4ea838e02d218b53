#include "fh-graphics.h"

#include <glob.h>
#include <gtk/gtk.h>

static gboolean may_have_graphics_processor(void)
{
#ifdef __linux__
    /* Those of Mesa, of NVIDIA's and Arm's own drivers, and of Linux under Windows. */
    glob_t devices = {0};
    int result = glob("/dev/{dri/renderD*,nvidiactl,mali*,dxg}", GLOB_BRACE, NULL, &devices);
    globfree(&devices);
    return result != GLOB_NOMATCH;
#else
    return TRUE;
#endif
}

void fh_graphics_choose(void)
{
    if (g_getenv("GSK_RENDERER") || may_have_graphics_processor())
        return;
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    /* Otherwise GTK loads the emulation all the same. */
    if (gtk_get_minor_version() < 16)
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
    else
        g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
}
