#include "fh-file.h"
#include "fh-memory.h"
#include "fh-packing.h"
#include "fh-progress.h"

#include <glib/gi18n-lib.h>

enum {
    BATCH = 4096,
    DENSE_CELLS_PER_BYTE = 4,
};

/* Cells on their way into an area, in reading order. */
typedef struct {
    FhCells *cells;
    FhRect area;
    gsize done, expected;
    GCancellable *cancellable;
    gsize text_size; /* what all the cells count for in the progress */
    FhRecentChunks recent;
} Filler;

static gboolean fill_run(Filler *filler, int x, int y, int count, const guint32 *gids)
{
    FhRect area = filler->area;
    gboolean begins_chunks = y == area.y || (guint)y % FH_CHUNK_SIDE == 0;
    gboolean ends_chunks = y + 1 == area.y + area.height || (guint)(y + 1) % FH_CHUNK_SIDE == 0;
    if (begins_chunks &&
        !fh_memory_has_room((gsize)(count / FH_CHUNK_SIDE + 1) * FH_CHUNK_AREA * sizeof *gids))
        return FALSE;
    fh_cells_write_row(filler->cells, x, y, count, gids);
    if (ends_chunks && MAX(area.width, area.height) > FH_CHUNK_SIDE)
        fh_cells_share_repeats(filler->cells, x, y, count, &filler->recent);
    return TRUE;
}

/* FALSE if the memory is running out. */
static gboolean fill(Filler *filler, const guint32 *gids, gsize count)
{
    FhRect area = filler->area;
    if (count > 0)
        fh_progress_add(filler->cancellable,
                        (double)filler->text_size * (double)count / (double)filler->expected);
    while (count > 0) {
        int column = (int)(filler->done % area.width), row = (int)(filler->done / area.width);
        int run = (int)MIN(count, (gsize)MIN(area.width - column, BATCH));
        if (!fill_run(filler, area.x + column, area.y + row, run, gids))
            return FALSE;
        filler->done += run;
        gids += run;
        count -= run;
    }
    return TRUE;
}

static gboolean fill_from_bytes(const char *data, gsize size, gpointer target)
{
    guint32 *gids = (guint32 *)data;
    gsize count = size / sizeof(guint32);
    for (gsize i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < count; i++)
        gids[i] = GUINT32_FROM_LE(gids[i]);
    return fill(target, gids, count);
}

static gboolean fail_on_count(FhRect area, gboolean too_many, GError **error)
{
    return fh_fail(error, FH_ERROR_BAD_INPUT, NULL, 0,
                   too_many ? _("there are more cells than the %d × %d that are declared; correct "
                                "the size or the cells")
                            : _("there are fewer cells than the %d × %d that are declared; correct "
                                "the size or the cells"),
                   area.width, area.height);
}

static gboolean fail_on_character(const char *at, const char *end, GError **error)
{
    gunichar character = g_utf8_get_char_validated(at, end - at);
    char shown[8] = "?";
    if (g_unichar_validate(character) && g_unichar_isgraph(character))
        g_unichar_to_utf8(character, shown);
    return fh_fail(error, FH_ERROR_BAD_INPUT, NULL, 0,
                   _("“%s” cannot stand here among the cells; correct or remove it"), shown);
}

static inline gboolean is_digit(char c)
{
    return (guint8)(c - '0') <= 9;
}

static inline const char *skip_space(const char *at, const char *end)
{
    while (at < end && (guint8)*at <= ' ')
        at++;
    return at;
}

/* Reads up to `room` numbers. It stops early at the end, and at anything that is no gid. */
static gsize read_numbers(const char **cursor, const char *end, guint32 *gids, gsize room)
{
    const char *at = *cursor;
    gsize count = 0;
    while (count < room && at < end && is_digit(*at)) {
        const char *start = at;
        guint64 value = (guint8)(*at++ - '0');
        while (at < end && is_digit(*at) && value <= G_MAXUINT32)
            value = value * 10 + (guint8)(*at++ - '0');
        if (G_UNLIKELY(value > G_MAXUINT32)) {
            at = start;
            break;
        }
        gids[count++] = (guint32)value;
        at = skip_space(at, end);
        if (at < end && *at == ',')
            at = skip_space(at + 1, end);
    }
    *cursor = at;
    return count;
}

static gboolean decode_csv(Filler *filler, const char **cursor, const char *end, GError **error)
{
    guint32 gids[BATCH];
    gsize count = 0;
    *cursor = skip_space(*cursor, end);
    do {
        if (fh_cancelled(filler->cancellable, error))
            return FALSE;
        count = read_numbers(cursor, end, gids, MIN(BATCH, filler->expected - filler->done));
        if (!fill(filler, gids, count))
            return fh_memory_fail(error, NULL, 0);
    } while (count > 0);

    if (*cursor == end)
        return filler->done == filler->expected || fail_on_count(filler->area, FALSE, error);
    if (!is_digit(**cursor))
        return fail_on_character(*cursor, end, error);
    if (filler->done == filler->expected)
        return fail_on_count(filler->area, TRUE, error);
    return fh_fail(error, FH_ERROR_BAD_INPUT, NULL, 0,
                   _("a cell's number is past the limit of %u; correct it"), G_MAXUINT32);
}

/* GLib passes over what is not base64, which would hide damage. */
static gboolean check_base64(const char **cursor, const char *end, gsize *digits, GError **error)
{
    *digits = 0;
    for (const char *at = *cursor; at < end; at++) {
        gboolean digit = g_ascii_isalnum(*at) | (*at == '+') | (*at == '/');
        *digits += digit;
        if (G_UNLIKELY(!digit) && *at != '=' && !g_ascii_isspace(*at)) {
            *cursor = at;
            return fail_on_character(at, end, error);
        }
    }
    return TRUE;
}

static gboolean decode_base64(Filler *filler, FhCellFormat format, const char **cursor,
                              const char *end, GError **error)
{
    gsize digits = 0, expected = filler->expected * sizeof(guint32);
    if (!check_base64(cursor, end, &digits, error))
        return FALSE;

    int state = 0;
    guint saved = 0;
    gsize length = (gsize)(end - *cursor);
    if (!fh_memory_has_room(length))
        return fh_memory_fail(error, NULL, 0);
    g_autofree guint8 *bytes = g_malloc(length / 4 * 3 + 6);
    gsize size = g_base64_decode_step(*cursor, length, bytes, &state, &saved);
    /* Some writers leave the padding out. */
    if (size < digits * 3 / 4)
        size += g_base64_decode_step("==", 2, bytes + size, &state, &saved);

    if (format == FH_CELLS_BASE64 && size != expected)
        return fail_on_count(filler->area, size > expected, error);
    if (format == FH_CELLS_BASE64)
        return fill_from_bytes((const char *)bytes, size, filler) || fh_memory_fail(error, NULL, 0);

    FhUnpackResult result =
        fh_unpack(format, bytes, size, expected, filler->cells ? fill_from_bytes : NULL, filler,
                  filler->cancellable);
    if (result == FH_UNPACK_CANCELLED)
        return !fh_cancelled(filler->cancellable, error);
    if (result == FH_UNPACK_NO_MEMORY)
        return fh_memory_fail(error, NULL, 0);
    if (result == FH_UNPACK_DAMAGED)
        return fh_fail(error, FH_ERROR_BAD_INPUT, NULL, 0,
                       _("the cells are not sound %s data; go back to an earlier copy of the file"),
                       fh_cell_format_compression(format));
    return result == FH_UNPACKED ||
           fail_on_count(filler->area, result == FH_UNPACK_TOO_LONG, error);
}

gboolean fh_cells_decode(FhCells *cells, FhRect area, FhCellFormat format, const char *text,
                         gsize size, GCancellable *cancellable, gsize *fault, GError **error)
{
    Filler filler = {
        cells, area, 0, (gsize)area.width * (gsize)area.height, cancellable, .text_size = size};
    const char *cursor = text;
    gboolean is_passed_over = !cells && (format == FH_CELLS_CSV || format == FH_CELLS_BASE64 ||
                                         filler.expected / DENSE_CELLS_PER_BYTE < size);
    gboolean decoded = fh_cells_check_area(area, error) && !fh_cancelled(cancellable, error);
    if (decoded && !is_passed_over)
        decoded = format == FH_CELLS_CSV
                      ? decode_csv(&filler, &cursor, text + size, error)
                      : decode_base64(&filler, format, &cursor, text + size, error);
    if (fault)
        *fault = (gsize)(cursor - text);
    return decoded;
}
