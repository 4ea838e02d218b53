#include "fh-xml-error.h"

#include "fh-error.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

/* libxml2 counts what it has buffered around a tag towards its limit. */
#define FEED_ALLOWANCE (256 << 10)

void fh_xml_init(void)
{
    static gsize done;
    if (g_once_init_enter(&done)) {
        xmlInitParser();
        g_once_init_leave(&done, 1);
    }
}

gboolean fh_xml_check_start(const char *path, FhSpan text, GError **error)
{
    text = fh_span_trim(text);
    if (fh_span_size(text) == 0)
        return fh_fail(error, FH_ERROR_BAD_INPUT, path, 1,
                       _("the file is empty; go back to an earlier copy"));
    if (fh_span_starts_with(text, "version https://git-lfs"))
        return fh_fail(error, FH_ERROR_BAD_INPUT, path, 1,
                       _("this is only a Git LFS pointer; run “git lfs pull” to get the file"));
    return *text.start == '<' || fh_fail(error, FH_ERROR_BAD_INPUT, path, 1,
                                         _("this is not XML, so it is not one of Tiled's files"));
}

gboolean fh_xml_error_matters(const xmlError *cause)
{
    return cause->level == XML_ERR_FATAL || cause->code == XML_WAR_UNDECLARED_ENTITY;
}

static guint line_at(FhSpan text, guint first_line, const char *at)
{
    return first_line + fh_span_count_lines((FhSpan){text.start, at});
}

void fh_xml_error_explain(const xmlError *cause, const char *path, FhSpan text, guint line,
                          gboolean cut_short, GError **error)
{
    const char *conflict = memmem(text.start, fh_span_size(text), "\n<<<<<<<", 8);
    const char *invalid = NULL;
    FhMarkup next = fh_markup_first(text);
    gboolean next_is_too_long = fh_span_size(next.span) >= XML_MAX_LOOKUP_LIMIT - FEED_ALLOWANCE &&
                                next.span.end < text.end;
    /* Newer versions of libxml2 hand a long tag over first, and complain afterwards. */
    gboolean last_was_too_long = cause->message && strstr(cause->message, "Buffer size limit");
    if (conflict && line_at(text, line, conflict) <= (guint)cause->line) {
        fh_fail(error, FH_ERROR_BAD_INPUT, path, line_at(text, line, conflict + 1),
                _("a merge conflict starts here; resolve it, and remove its markers"));
    } else if (next_is_too_long || last_was_too_long) {
        fh_fail(error, FH_ERROR_TOO_LARGE, path,
                next_is_too_long ? line_at(text, line, next.span.start) : line,
                _("this tag or comment is past the limit of about 10 MB; shorten or split it"));
    } else if (cut_short) {
        fh_fail(error, FH_ERROR_BAD_INPUT, path, line_at(text, line, text.end - 1),
                _("the file ends too soon, as if it was cut short; go back to an earlier copy"));
    } else if (!g_utf8_validate_len(text.start, fh_span_size(text), &invalid) && *invalid &&
               line_at(text, line, invalid) <= (guint)cause->line) {
        fh_fail(error, FH_ERROR_BAD_INPUT, path, line_at(text, line, invalid),
                _("this text is not valid UTF-8; save the file as UTF-8, or name its encoding in "
                  "its first line"));
    } else {
        g_autofree char *message = g_utf8_make_valid(cause->message ? cause->message : "", -1);
        message[strcspn(message, "\n")] = '\0';
        fh_fail(error, FH_ERROR_BAD_INPUT, path, (guint)MAX(cause->line, 1),
                _("the XML is damaged (%s); correct it, or go back to an earlier copy"), message);
    }
}
