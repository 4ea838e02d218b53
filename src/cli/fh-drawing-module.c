#include "fh-drawing-module.h"

#include "fh-file-path.h"

#include <glib/gi18n.h>
#include <gmodule.h>
#include <stdlib.h>

static char *fault; /* why it could not be loaded */

/* Beside the program in a build folder. Otherwise as far from it as it was installed, so that the
 * whole prefix can be moved. */
static char *find_module(void)
{
    g_autofree char *own = fh_program_folder();
    const char *folder = own ? own : FH_PROGRAM_DIR;
    g_autofree char *beside = g_build_filename(folder, FH_MODULE_NAME, NULL);
    if (g_file_test(beside, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&beside);
    g_autofree char *way = fh_path_relative(FH_PROGRAM_DIR, FH_MODULE_DIR "/" FH_MODULE_NAME);
    return g_canonicalize_filename(way, folder);
}

static gpointer load(gpointer unused)
{
    gpointer entry = NULL;
    g_autofree char *path = find_module();
    GModule *module = g_module_open(path, G_MODULE_BIND_LOCAL);
    if (!module || !g_module_symbol(module, "fh_drawing_entry", &entry))
        fault = g_strdup(g_module_error());
    return entry;
}

static gpointer load_once(gpointer unused)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, load, NULL);
}

GThread *fh_drawing_module_preload(void)
{
    return g_thread_new("drawing", load_once, NULL);
}

const FhDrawingModule *fh_drawing_module(void)
{
    const FhDrawingModule *entry = load_once(NULL);
    if (!entry) {
        g_printerr(_("foothold-cli: the part that draws cannot be loaded (%s); install Foothold "
                     "again\n"),
                   fault);
        exit(FH_EXIT_BAD_INPUT);
    }
    return entry;
}

const FhPainter *fh_painter(void)
{
    return fh_drawing_module()->painter;
}
