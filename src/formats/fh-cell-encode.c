#include "fh-packing.h"
#include "fh-progress.h"

void fh_cells_write_numbers(const FhCells *cells, FhRect area, const char *comma,
                            const char *row_break, FhSink *sink)
{
    if (fh_rect_is_empty(area))
        return;
    g_autofree guint32 *row = g_new(guint32, area.width);
    for (int y = 0; y < area.height && !fh_sink_has_failed(sink); y++) {
        if (y > 0)
            fh_sink_text(sink, row_break);
        fh_cells_read_row(cells, area.x, area.y + y, area.width, row);
        fh_sink_gids(sink, row, area.width, comma);
        fh_progress_add(sink->progress, area.width);
    }
}

typedef struct {
    const FhCells *cells;
    FhRect area;
    gsize done;
    GCancellable *progress;
} CellSource;

static void supply_cells(guint8 *buffer, gsize size, gpointer data)
{
    CellSource *source = data;
    FhRect area = source->area;
    guint32 *gids = (guint32 *)buffer;
    gsize count = size / sizeof(guint32);
    for (gsize given = 0; given < count;) {
        int column = (int)(source->done % area.width), row = (int)(source->done / area.width);
        int run = (int)MIN(count - given, (gsize)(area.width - column));
        fh_cells_read_row(source->cells, area.x + column, area.y + row, run, gids + given);
        source->done += run;
        given += run;
    }
    for (gsize i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < count; i++)
        gids[i] = GUINT32_TO_LE(gids[i]);
    fh_progress_add(source->progress, (double)count);
}

typedef struct {
    FhSink *sink;
    int state, saved;
} Base64;

static gboolean drain_as_base64(const char *data, gsize size, gpointer target)
{
    enum {
        STEP = 3 << 12
    };
    Base64 *base64 = target;
    char text[STEP / 3 * 4 + 8];
    for (gsize done = 0; done < size; done += STEP) {
        gsize length = g_base64_encode_step((const guchar *)data + done, MIN(STEP, size - done),
                                            FALSE, text, &base64->state, &base64->saved);
        fh_sink_write(base64->sink, text, length);
    }
    return !fh_sink_has_failed(base64->sink);
}

void fh_cells_write_base64(const FhCells *cells, FhRect area, FhCellFormat format, int level,
                           FhSink *sink)
{
    CellSource source = {cells, area, 0, sink->progress};
    Base64 base64 = {sink, 0, 0};
    gsize size = (gsize)area.width * (gsize)area.height * sizeof(guint32);
    fh_pack(format, level, size, supply_cells, &source, drain_as_base64, &base64);

    char text[8];
    fh_sink_write(sink, text, g_base64_encode_close(FALSE, text, &base64.state, &base64.saved));
}
