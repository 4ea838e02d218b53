#include "fh-property-values.h"

#include <math.h>

enum {
    MAX_FLAGS = 31
};

static char *names_of_number(const FhProjectEnum *type, const char *value)
{
    guint64 number, count = g_strv_length(type->values);
    guint64 end = type->is_flags ? G_GUINT64_CONSTANT(1) << MIN(count, MAX_FLAGS) : count;
    if (!g_ascii_string_to_unsigned(value, 10, 0, G_MAXUINT64, &number, NULL) || number >= end)
        return g_strdup(value);
    if (!type->is_flags)
        return g_strdup(type->values[number]);
    GString *names = g_string_new("");
    for (guint bit = 0; bit < MAX_FLAGS; bit++) {
        if (number >> bit & 1)
            g_string_append_printf(names, "%s%s", names->len ? "," : "", type->values[bit]);
    }
    return g_string_free(names, FALSE);
}

char *fh_value_for_field(const FhProject *project, const char *type, const char *property_type,
                         const char *value)
{
    const FhProjectEnum *choices = fh_project_enum(project, property_type);
    gboolean on;
    FhColor color;
    if (choices && g_str_equal(type, "int"))
        return names_of_number(choices, value);
    if (g_str_equal(type, "bool"))
        return g_strdup(fh_bool_parse(value, &on) && on ? "1" : "0");
    if (g_str_equal(type, "color") && fh_color_parse(value, &color))
        return g_strdup(fh_color_text(color).text);
    return g_strdup(g_str_equal(type, "object") && g_str_equal(value, "0") ? "" : value);
}

static double number_of_names(const FhProjectEnum *type, const char *value)
{
    g_auto(GStrv) names = g_strsplit(value, ",", type->is_flags ? -1 : 1);
    double number = 0;
    if (!g_strv_contains((const char *const *)type->values, value) &&
        fh_number_parse(value, &number))
        return number;
    guint32 mask = 0;
    for (char **name = names; *name; name++) {
        for (guint i = 0; type->values[i]; i++) {
            if (g_str_equal(type->values[i], *name))
                mask |= !type->is_flags ? i : i < MAX_FLAGS ? 1U << i : 0;
        }
        if (name != names && fh_number_parse(*name, &number))
            mask |= (guint32)CLAMP(number, 0, G_MAXINT);
    }
    return mask;
}

char *fh_value_for_file(const FhProject *project, const char *type, const char *property_type,
                        const char *value)
{
    const FhProjectEnum *choices = fh_project_enum(project, property_type);
    gboolean on = FALSE;
    double number = 0;
    FhColor color;
    if (choices && g_str_equal(type, "int"))
        number = number_of_names(choices, value);
    else if (!fh_number_parse(value, &number))
        number = fh_bool_parse(value, &on) && on;

    if (g_str_equal(type, "class") || g_str_equal(type, "list"))
        return NULL;
    if (g_str_equal(type, "bool"))
        return g_strdup(number != 0 ? "true" : "false");
    if (g_str_equal(type, "float"))
        return g_strdup(fh_number_text(number).text);
    if (g_str_equal(type, "int") || g_str_equal(type, "object"))
        return g_strdup_printf("%.0f", round(CLAMP(number, -0x1p53, 0x1p53)) + 0.0);
    if (g_str_equal(type, "color"))
        return fh_color_parse(value, &color) ? g_strdup_printf("#%08x", color) : g_strdup("");
    if (choices && !choices->is_flags && !*value && choices->values[0])
        return g_strdup(choices->values[0]);
    return g_strdup(value);
}
