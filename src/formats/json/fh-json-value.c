/* What the values in a JSON text mean, and messages for those that are not as they should be. */
#include "fh-digits.h"
#include "fh-json-text.h"
#include "fh-values.h"

#include <glib/gi18n-lib.h>
#include <json.h>
#include <math.h>
#include <string.h>

gboolean fh_json_is_empty(FhJson container)
{
    return !fh_json_first(container).value.start;
}

FhJson fh_json_get(FhJson object, const char *key)
{
    FhJson found = {0};

    FH_FOR_JSON (member, object) {
        if (fh_json_is(member.key, key))
            found = member.value;
    }
    return found;
}

FhJson fh_json_item(FhJson array, guint index)
{
    FH_FOR_JSON (item, array) {
        if (index-- == 0)
            return item.value;
    }
    return (FhJson){0};
}

static gboolean has_escapes(FhJson string)
{
    return memchr(string.start, '\\', string.end - string.start) != NULL;
}

gboolean fh_json_is(FhJson value, const char *string)
{
    if (fh_json_kind(value) != FH_JSON_STRING)
        return FALSE;
    const char *at = value.start + 1, *wanted = string;

    while (*at == *wanted && *at != '"' && *at != '\\') {
        at++;
        wanted++;
    }
    if (*at != '\\')
        return *at == '"' && !*wanted;
    g_autofree char *decoded = fh_json_string(value);

    return g_strcmp0(decoded, string) == 0;
}

static void append_unescaped(GString *out, FhJson string)
{
    json_tokener *tokener = json_tokener_new_ex(1);
    json_object *parsed = json_tokener_parse_ex(tokener, string.start, string.end - string.start);

    if (parsed)
        g_string_append(out, json_object_get_string(parsed));
    json_object_put(parsed);
    json_tokener_free(tokener);
}

gboolean fh_json_append(GString *out, FhJson value)
{
    FhJsonKind kind = fh_json_kind(value);

    if (kind == FH_JSON_NONE || fh_json_is_container(value))
        return FALSE;
    if (kind != FH_JSON_STRING)
        g_string_append_len(out, value.start, value.end - value.start);
    else if (has_escapes(value))
        append_unescaped(out, value);
    else
        g_string_append_len(out, value.start + 1, value.end - value.start - 2);
    return TRUE;
}

char *fh_json_string(FhJson value)
{
    GString *text = g_string_new(NULL);
    gboolean found = fh_json_append(text, value);

    return g_string_free(text, !found);
}

double fh_json_number(FhJson value, double fallback)
{
    if (fh_json_kind(value) != FH_JSON_NUMBER)
        return fallback;
    double number = 0;

    return fh_number_scan(value.start, &number) ? number : fallback;
}

int fh_json_int(FhJson value, int fallback)
{
    double number = fh_json_number(value, NAN);

    return isnan(number) ? fallback : fh_floor_to_int(number);
}

gboolean fh_json_bool(FhJson value, gboolean fallback)
{
    if (fh_json_kind(value) == FH_JSON_BOOL)
        return *value.start == 't';
    if (fh_json_kind(value) == FH_JSON_STRING) {
        g_autofree char *text = fh_json_string(value);
        return fh_value_bool(text, fallback);
    }
    return fh_json_number(value, fallback) != 0;
}

gboolean fh_json_fail(FhJson value, GError **error, FhErrorCode code, const char *format, ...)
{
    va_list arguments;

    if (!error || *error)
        return FALSE;
    va_start(arguments, format);
    g_autofree char *message =
        fh_message_at(fh_json_text_path(value.text), fh_json_line(value), format, arguments);
    va_end(arguments);
    g_set_error_literal(error, FH_ERROR, code, message);
    return FALSE;
}

gboolean fh_json_check(FhJson value, const char *name, FhJsonKind kind, GError **error)
{
    static const char *const kinds[] = {
        [FH_JSON_NONE] = N_("null"),
        [FH_JSON_BOOL] = N_("true or false"),
        [FH_JSON_NUMBER] = N_("a number"),
        [FH_JSON_STRING] = N_("a string"),
        [FH_JSON_ARRAY] = N_("a list in square brackets"),
        [FH_JSON_OBJECT] = N_("an object in curly brackets"),
    };
    FhJsonKind found = fh_json_kind(value);

    return found == kind || found == FH_JSON_NONE ||
           /* Translators: a key, and two kinds of value, such as "a number" and "a string". */
           fh_json_fail(value, error, FH_ERROR_BAD_INPUT, _("“%s” has %s here; make it %s"), name,
                        _(kinds[found]), _(kinds[kind]));
}

FhJson fh_json_require(FhJson object, const char *key, FhJsonKind kind, GError **error)
{
    FhJson value = fh_json_get(object, key);

    if (fh_json_kind(value) == kind)
        return value;
    if (fh_json_check(value, key, kind, error) && object.start)
        fh_json_fail(object, error, FH_ERROR_BAD_INPUT, _("“%s” is missing here; add it"), key);
    return (FhJson){0};
}

int fh_json_require_int(FhJson object, const char *key, int least, int most, GError **error)
{
    FhJson value = fh_json_require(object, key, FH_JSON_NUMBER, error);
    double number = fh_json_number(value, INFINITY);

    if (number >= least && number <= most && number == floor(number))
        return (int)number;
    if (value.start)
        fh_json_fail(value, error, number > most ? FH_ERROR_TOO_LARGE : FH_ERROR_BAD_INPUT,
                     _("“%s” is %.*s; make it a whole number from %d to %d"), key,
                     (int)MIN(value.end - value.start, 40), value.start, least, most);
    return least;
}
