#include "fh-error.h"

G_DEFINE_QUARK(foothold, fh_error)

char *fh_message_at(const char *path, guint line, const char *format, va_list arguments)
{
    g_autoptr(GString) message = g_string_new(NULL);
    if (path) {
        g_autofree char *name = g_filename_display_name(path);
        g_string_append(message, name);
        if (line)
            g_string_append_printf(message, ":%u", line);
        g_string_append(message, ": ");
    }
    g_string_append_vprintf(message, format, arguments);
    /* What it quotes may be cut inside a character, or may not be text at all. */
    return g_utf8_make_valid(message->str, -1);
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
