#include "fh-error.h"

G_DEFINE_QUARK(foothold, fh_error)

char *fh_message_at(const char *path, guint line, const char *format, va_list arguments)
{
    GString *message = g_string_new(NULL);
    if (path) {
        g_autofree char *name = g_filename_display_name(path);
        g_string_append(message, name);
        if (line)
            g_string_append_printf(message, ":%u", line);
        g_string_append(message, ": ");
    }
    g_string_append_vprintf(message, format, arguments);
    return g_string_free(message, FALSE);
}

gboolean fh_fail(GError **error, FhErrorCode code, const char *path, guint line, const char *format,
                 ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = fh_message_at(path, line, format, arguments);
    va_end(arguments);
    g_set_error_literal(error, FH_ERROR, code, message);
    return FALSE;
}
