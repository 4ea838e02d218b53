#include "fh-field.h"

#include "fh-values.h"

#include <glib/gi18n.h>
#include <math.h>

GPtrArray *fh_fields_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)fh_field_unref);
}

FhFormField *fh_fields_add(GPtrArray *fields, FhFormFieldKind kind, const char *key,
                           const char *label)
{
    FhFormField *field = g_rc_box_new0(FhFormField);
    field->kind = kind;
    field->key = g_strdup(key);
    field->label = g_strdup(label);
    field->choices = g_ptr_array_new_with_free_func(g_free);
    field->titles = g_ptr_array_new_with_free_func(g_free);
    field->least = G_MININT;
    field->most = G_MAXINT;
    field->step = 1;
    g_ptr_array_add(fields, field);
    return field;
}

FhFormField *fh_field_ref(FhFormField *field)
{
    return g_rc_box_acquire(field);
}

static void clear(gpointer data)
{
    FhFormField *field = data;
    char *strings[] = {field->key,   field->label, field->tooltip,      field->note,
                       field->value, field->type,  field->property_type};
    for (gsize i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    g_ptr_array_unref(field->choices);
    g_ptr_array_unref(field->titles);
    g_strfreev(field->path);
}

void fh_field_unref(FhFormField *field)
{
    g_rc_box_release_full(field, clear);
}

void fh_field_add_choice(FhFormField *field, const char *value, const char *title)
{
    g_ptr_array_add(field->choices, g_strdup(value));
    g_ptr_array_add(field->titles, g_strdup(title));
}

void fh_field_merge(FhFormField *field, gboolean first, char *value)
{
    if (first) {
        field->value = value;
        return;
    }
    if (g_strcmp0(field->value, value) != 0)
        g_clear_pointer(&field->value, g_free);
    g_free(value);
}

/* "1,500" is a different number in different countries. */
static gboolean has_ambiguous_comma(const char *text)
{
    return g_regex_match_simple("^[-+]?[1-9][0-9]{0,2},[0-9]{3}$", text, 0, 0);
}

static char *parse_number(const FhFormField *field, char *text, char **advice)
{
    double number = 0;
    gboolean whole = field->kind != FH_FIELD_FLOAT;
    if (has_ambiguous_comma(text)) {
        *advice = g_strdup(_("write it with a point, or with no separator"));
    } else if (!fh_number_parse(g_strdelimit(text, ",", '.'), &number) ||
               (whole && number != floor(number))) {
        *advice = g_strdup(whole ? _("type a whole number") : _("type a number"));
    } else if (number < field->least || number > field->most) {
        *advice =
            g_strdup_printf(_("type a number from %s to %s"), fh_number_text(field->least).text,
                            fh_number_text(field->most).text);
    } else {
        return g_strdup(fh_number_text(number + 0.0).text);
    }
    return NULL;
}

char *fh_field_parse(const FhFormField *field, const char *typed, char **advice)
{
    g_autofree char *text = g_strstrip(g_strdup(typed));
    FhColor color;
    switch (field->kind) {
    case FH_FIELD_REFERENCE:
        return *text ? parse_number(field, text, advice) : g_strdup("0");
    case FH_FIELD_INT:
    case FH_FIELD_FLOAT:
        return parse_number(field, text, advice);
    case FH_FIELD_COLOR:
        if (!*text)
            return g_strdup("");
        if (fh_color_parse(text, &color))
            return g_strdup(fh_color_text(field->opaque ? color | 0xff000000 : color).text);
        *advice = g_strdup(_("type a colour such as #3584e4"));
        return NULL;
    case FH_FIELD_FILE:
        return g_steal_pointer(&text);
    default:
        return g_strdup(typed);
    }
}
