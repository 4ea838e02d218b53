/* The syntax of C: types, macros, strings, arrays and tables. */
#include "fh-c.h"
#include "fh-sink-integer.h"

enum {
    MAX_LITERAL = 500, /* C89 promises strings of 509 characters */
    CELLS_A_LINE = 256,
};

struct FhCTable {
    const char *name;
    GStrv fields;
    guint field_count;
    GArray *values; /* a gint64 for each field of each row; a string's is its place in `texts` */
    GPtrArray *texts;
};

/* The narrowest of <stdint.h>'s types that holds this range. */
static const char *type_for(gint64 lowest, gint64 highest)
{
    if (lowest >= 0)
        return highest <= G_MAXUINT8 ? "uint8_t" : highest <= G_MAXUINT16 ? "uint16_t" : "uint32_t";
    gint64 reach = MAX(-lowest - 1, highest);
    return reach <= G_MAXINT8 ? "int8_t" : reach <= G_MAXINT16 ? "int16_t" : "int32_t";
}

void fh_c_define(FhCWriter *writer, const char *name, gint64 value)
{
    fh_sink_printf(writer->header, "#define %s_%s %s%" G_GINT64_FORMAT "%s%s\n",
                   writer->macro_prefix, name, value < 0 ? "(" : "", value,
                   ABS(value) > G_MAXINT16 ? "L" : "", value < 0 ? ")" : "");
}

void fh_c_cells(FhCWriter *writer, const char *name, FhRect area, guint32 highest, FhCRow read_row,
                gpointer data)
{
    g_autofree char *declaration = g_strdup_printf("const %s %s_%s[%d]", type_for(0, highest),
                                                   writer->prefix, name, area.width * area.height);
    fh_sink_printf(writer->header, "extern %s;\n", declaration);
    fh_sink_printf(writer->source, "\n%s = {\n", declaration);
    guint32 values[CELLS_A_LINE];
    for (int y = 0; y < area.height && !fh_sink_has_failed(writer->source); y++) {
        fh_progress_add(writer->source->progress, area.width);
        for (int x = 0; x < area.width; x += CELLS_A_LINE) {
            int count = MIN(area.width - x, CELLS_A_LINE);
            read_row(area.x + x, area.y + y, count, values, data);
            fh_sink_text(writer->source, "    ");
            fh_sink_gids(writer->source, values, count, ",");
            fh_sink_text(writer->source, ",\n");
        }
    }
    fh_sink_text(writer->source, "};\n");
}

FhCTable *fh_c_table_new(const char *name, const char *fields)
{
    FhCTable *table = g_new(FhCTable, 1);
    *table = (FhCTable){.name = name,
                        .fields = g_strsplit(fields, " ", -1),
                        .values = g_array_new(FALSE, FALSE, sizeof(gint64)),
                        .texts = g_ptr_array_new_with_free_func(g_free)};
    table->field_count = g_strv_length(table->fields);
    return table;
}

void fh_c_table_free(FhCTable *table)
{
    g_strfreev(table->fields);
    g_array_unref(table->values);
    g_ptr_array_unref(table->texts);
    g_free(table);
}

void fh_c_put(FhCTable *table, const gint64 *numbers, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        gint64 number = CLAMP(numbers[i], -G_MAXINT32, G_MAXINT32);
        g_array_append_val(table->values, number);
    }
}

void fh_c_put_text(FhCTable *table, const char *text)
{
    FH_C_PUT(table, table->texts->len);
    g_ptr_array_add(table->texts, g_strdup(text ? text : ""));
}

guint fh_c_table_rows(const FhCTable *table)
{
    return table->values->len / table->field_count;
}

static gboolean is_text(const FhCTable *table, guint index)
{
    return table->fields[index % table->field_count][0] == '$';
}

/* Octal escapes end by themselves, and an escaped question mark starts no trigraph. */
static void write_character(FhSink *sink, char character)
{
    if (strchr("\"'\\?", character))
        fh_sink_printf(sink, "\\%c", character);
    else if (g_ascii_isprint(character))
        fh_sink_write(sink, &character, 1);
    else
        fh_sink_printf(sink, "\\%03o", (guint)(guchar)character);
}

static void write_long_texts(FhCWriter *writer, const FhCTable *table)
{
    for (guint i = 0; i < table->texts->len; i++) {
        const char *text = table->texts->pdata[i];
        if (strlen(text) <= MAX_LITERAL)
            continue;
        fh_sink_printf(writer->source, "\nstatic const char %s_text%u[] = {", table->name, i);
        for (gsize at = 0; text[at]; at++) {
            fh_sink_text(writer->source, at % 16 ? "'" : "\n    '");
            write_character(writer->source, text[at]);
            fh_sink_text(writer->source, "',");
        }
        fh_sink_text(writer->source, "0\n};\n");
    }
}

static void write_text(FhSink *sink, const FhCTable *table, guint index)
{
    const char *text = table->texts->pdata[index];
    if (strlen(text) > MAX_LITERAL) {
        fh_sink_printf(sink, "%s_text%u", table->name, index);
        return;
    }
    fh_sink_text(sink, "\"");
    while (*text)
        write_character(sink, *text++);
    fh_sink_text(sink, "\"");
}

static void write_type(FhCWriter *writer, const FhCTable *table)
{
    fh_sink_text(writer->header, "typedef struct {\n");
    for (guint field = 0; field < table->field_count; field++) {
        gint64 lowest = 0, highest = 0;
        for (guint i = field; i < table->values->len; i += table->field_count) {
            lowest = MIN(lowest, g_array_index(table->values, gint64, i));
            highest = MAX(highest, g_array_index(table->values, gint64, i));
        }
        if (is_text(table, field))
            fh_sink_printf(writer->header, "    const char *%s;\n", table->fields[field] + 1);
        else
            fh_sink_printf(writer->header, "    %s %s;\n", type_for(lowest, highest),
                           table->fields[field]);
    }
    fh_sink_printf(writer->header, "} %s_%s;\n", writer->prefix, table->name);
}

void fh_c_table_write(FhCWriter *writer, const FhCTable *table, const char *plural,
                      const char *comment)
{
    FhSink *sink = writer->source;
    g_autofree char *upper = g_ascii_strup(table->name, -1);
    g_autofree char *count = g_strconcat(upper, "_COUNT", NULL);
    /* C has no empty arrays, so one without rows gets a blank one. */
    guint rows = MAX(fh_c_table_rows(table), 1);
    g_autofree char *declaration = g_strdup_printf("const %s_%s %s_%s[%u]", writer->prefix,
                                                   table->name, writer->prefix, plural, rows);
    fh_sink_printf(writer->header, "\n/* %s */\n", comment);
    write_type(writer, table);
    fh_c_define(writer, count, fh_c_table_rows(table));
    fh_sink_printf(writer->header, "extern %s;\n", declaration);

    write_long_texts(writer, table);
    fh_sink_printf(sink, "\n%s = {\n", declaration);
    for (guint i = 0; i < rows * table->field_count; i++) {
        fh_sink_text(sink, i % table->field_count ? ", " : "    {");
        if (!table->values->len)
            fh_sink_text(sink, "0");
        else if (is_text(table, i))
            write_text(sink, table, (guint)g_array_index(table->values, gint64, i));
        else
            fh_sink_integer(sink, g_array_index(table->values, gint64, i));
        if ((i + 1) % table->field_count == 0)
            fh_sink_text(sink, "},\n");
    }
    fh_sink_text(sink, "};\n");
}
