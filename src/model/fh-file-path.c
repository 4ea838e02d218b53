#include "fh-file-path.h"

#include <string.h>

gboolean fh_path_has_extension(const char *path, const char *extensions)
{
    const char *dot = strrchr(path, '.');
    if (!dot)
        return FALSE;
    g_autofree char *extension = g_ascii_strdown(dot + 1, -1);
    g_auto(GStrv) known = g_strsplit(extensions, " ", -1);
    return g_strv_contains((const char *const *)known, extension);
}

char *fh_program_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return program ? g_path_get_dirname(program) : NULL;
}
