#include "fh-command.h"

#include "fh-format.h"

#include <glib/gi18n.h>

FhExit fh_command_fail(const GError *error)
{
    g_printerr("%s\n", error->message);
    return FH_EXIT_BAD_INPUT;
}

FhExit fh_command_misused(const FhCommand *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_printerr(_("foothold-cli: %s; see “foothold-cli %s --help”\n"), reason, command->name);
    return FH_EXIT_BAD_INPUT;
}

FhMap *fh_command_open(const FhInvocation *invocation, const char *path, GCancellable *progress)
{
    /* The last is left to the end of the program: freeing it would only take time. */
    static FhMap *map;
    g_clear_pointer(&map, fh_map_free);
    g_autoptr(GError) error = NULL;
    map = fh_map_open(path, &(FhReadOptions){.level = invocation->level, .cancellable = progress},
                      &error);
    if (!map) {
        fh_command_fail(error);
        return NULL;
    }
    g_autoptr(GArray) problems = fh_map_problems(map);
    for (guint i = 0; i < problems->len; i++)
        g_printerr("%s\n", g_array_index(problems, FhProblem, i).message);
    return map;
}
