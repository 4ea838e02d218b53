#include "fh-cell-patch.h"

#include <string.h>

/* Where a cell's number is. For a <tile> that has none, the empty span after its name. */
typedef gboolean (*TakeNumber)(FhSpan *rest, FhSpan *number);

static const char *after_non_number(const char *at, const char *end)
{
    if (*at == '&') {
        const char *semicolon = memchr(at, ';', (gsize)(end - at));
        return semicolon ? semicolon + 1 : end;
    }
    if (*at != '<')
        return at + 1;
    FhMarkup markup = fh_markup_first((FhSpan){at, end});
    return markup.kind == FH_MARKUP_CDATA ? at + 1 : markup.span.end;
}

static gboolean take_csv_number(FhSpan *rest, FhSpan *number)
{
    const char *at = rest->start;
    while (at < rest->end && !g_ascii_isdigit(*at))
        at = after_non_number(at, rest->end);
    number->start = at;
    while (at < rest->end && g_ascii_isdigit(*at))
        at++;
    rest->start = number->end = at;
    return number->start < at;
}

static gboolean take_tile_number(FhSpan *rest, FhSpan *number)
{
    for (FhMarkup markup; (markup = fh_markup_first(*rest)).kind;) {
        rest->start = markup.span.end;
        FhSpan name = fh_markup_name(markup.span);
        if (markup.kind == FH_MARKUP_START_TAG && fh_span_is(name, "tile")) {
            FhRawAttr gid;
            *number = fh_markup_find_attr(markup.span, "gid", &gid) ? gid.value
                                                                    : (FhSpan){name.end, name.end};
            return TRUE;
        }
    }
    return FALSE;
}

static guint32 value_of(FhSpan number)
{
    guint32 value = 0;
    for (const char *at = number.start; at < number.end; at++)
        value = value * 10 + (guint32)(*at - '0');
    return value;
}

void fh_cell_write_gid_attr(FhSink *sink, guint32 gid)
{
    fh_sink_text(sink, " gid=\"");
    fh_sink_gids(sink, &gid, 1, "");
    fh_sink_text(sink, "\"");
}

static void replace_number(FhSink *sink, const char **copied, FhSpan number, guint32 gid)
{
    fh_sink_write(sink, *copied, (gsize)(number.start - *copied));
    if (fh_span_size(number) > 0)
        fh_sink_gids(sink, &gid, 1, "");
    else
        fh_cell_write_gid_attr(sink, gid);
    *copied = number.end;
}

gint64 fh_cell_patch(const FhBlock *block, FhCellFormat format, const FhCells *cells, FhSink *sink)
{
    TakeNumber take = format == FH_CELLS_CSV ? take_csv_number : take_tile_number;
    FhRect area = block->area;
    FhSpan rest = block->text, number;
    const char *copied = rest.start;
    gint64 differences = 0;

    g_autofree guint32 *row = g_new(guint32, area.width + 1);
    for (int y = area.y; y < area.y + area.height; y++) {
        fh_cells_read_row(cells, area.x, y, area.width, row);
        for (int x = 0; x < area.width; x++) {
            if (!take(&rest, &number))
                return -1;
            if (value_of(number) == row[x])
                continue;
            differences++;
            if (sink)
                replace_number(sink, &copied, number, row[x]);
        }
    }
    if (sink)
        fh_sink_write(sink, copied, (gsize)(rest.end - copied));
    return take(&rest, &number) ? -1 : differences;
}
