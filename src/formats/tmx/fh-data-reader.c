#include "fh-data-reader.h"

#include "fh-progress.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
    CELLS_WORTH_THREADS = 1 << 18,
    MAX_THREADS = 4,
};

/* A block that is being read, or waits to be decoded. */
typedef struct {
    FhBlock block;
    guint line;
    GString *decoded; /* NULL if its bytes are plain text, as they nearly always are */
    gint64 elements;
} Piece;

typedef struct {
    FhLayer *layer;
    FhCellFormat format;
    GArray *pieces; /* the <data>'s own, then its chunks' */
    GError *error;
} Job;

struct FhDataReader {
    const char *path;
    GBytes *source;
    GCancellable *cancellable;
    GPtrArray *jobs;
    gint64 declared_cells;
    gsize text_size; /* of all the <data> so far */
    FhNode *data;
    Job *job;
    int depth; /* inside the <data> */
    gboolean in_chunk;
};

static void clear_piece(gpointer data)
{
    Piece *piece = data;
    if (piece->decoded)
        g_string_free(piece->decoded, TRUE);
}

static void free_job(gpointer data)
{
    Job *job = data;
    g_array_unref(job->pieces);
    g_clear_error(&job->error);
    g_free(job);
}

FhDataReader *fh_data_reader_new(const char *path, GBytes *source, GCancellable *cancellable)
{
    FhDataReader *reader = g_new(FhDataReader, 1);
    *reader =
        (FhDataReader){path, source, cancellable, .jobs = g_ptr_array_new_with_free_func(free_job)};
    return reader;
}

void fh_data_reader_free(FhDataReader *reader)
{
    g_ptr_array_unref(reader->jobs);
    g_free(reader);
}

static gboolean fail_at(const FhDataReader *reader, guint line, GError *cause, GError **error)
{
    fh_fail(error, (FhErrorCode)cause->code, reader->path, line, "%s", cause->message);
    g_error_free(cause);
    return FALSE;
}

static Piece *current_piece(const FhDataReader *reader)
{
    GArray *pieces = reader->job->pieces;
    return &g_array_index(pieces, Piece, reader->in_chunk ? pieces->len - 1 : 0);
}

static void open_piece(FhDataReader *reader, FhRect area, const FhXmlEvent *event)
{
    FhSpan rest = {event->span.end, fh_span_of_bytes(reader->source).end};
    FhMarkup next = fh_markup_first(rest);
    gboolean plain = next.kind == FH_MARKUP_END_TAG &&
                     !memchr(rest.start, '&', (gsize)(next.span.start - rest.start));
    Piece piece = {{area, event->span, {rest.start, rest.start}},
                   event->line,
                   plain ? NULL : g_string_new(NULL),
                   0};
    g_array_append_val(reader->job->pieces, piece);
}

static gboolean declare_area(FhDataReader *reader, FhRect area, guint line, GError **error)
{
    GError *cause = NULL;
    return fh_cells_count_area(area, &reader->declared_cells, &cause) ||
           fail_at(reader, line, cause, error);
}

gboolean fh_data_reader_begin(FhDataReader *reader, FhNode *data, const FhXmlEvent *event,
                              GError **error)
{
    const FhNode *map = fh_node_enclosing(data, FH_TAG_MAP);
    FhLayer *layer = fh_node_as_layer(data->parent);
    if (fh_node_child(&layer->node, FH_TAG_DATA) != data)
        return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, event->line,
                       _("the layer has a second <data>; remove one of them"));

    reader->data = data;
    reader->job = g_new(Job, 1);
    *reader->job = (Job){.layer = layer, .pieces = g_array_new(FALSE, FALSE, sizeof(Piece))};
    g_array_set_clear_func(reader->job->pieces, clear_piece);
    g_ptr_array_add(reader->jobs, reader->job);

    FhRect area = {0, 0, fh_node_int(&layer->node, "width", fh_node_int(map, "width", 0)),
                   fh_node_int(&layer->node, "height", fh_node_int(map, "height", 0))};
    open_piece(reader, area, event);
    GError *cause = NULL;
    return fh_cell_format_parse(fh_node_get(data, "encoding"), fh_node_get(data, "compression"),
                                &reader->job->format, &cause) ||
           fail_at(reader, event->line, cause, error);
}

static gboolean read_whole_number(const FhDataReader *reader, const FhXmlEvent *event,
                                  const char *name, double low, double high, double *number,
                                  GError **error)
{
    const FhNode element = {.attrs = (char *)event->attrs.start};
    const char *text = fh_node_string(&element, name, "0");
    if (fh_number_parse(text, number) && *number >= low && *number <= high &&
        *number == (double)(gint64)*number)
        return TRUE;
    return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, event->line,
                   _("the %s of this <%s> is not a whole number in range; correct it"), name,
                   event->name);
}

static gboolean start_chunk(FhDataReader *reader, const FhXmlEvent *event, GError **error)
{
    static const char *const names[] = {"x", "y", "width", "height"};
    double numbers[G_N_ELEMENTS(names)];
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (!read_whole_number(reader, event, names[i], G_MININT, G_MAXINT, &numbers[i], error))
            return FALSE;
    FhRect area = {(int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3]};
    open_piece(reader, area, event);
    reader->in_chunk = TRUE;
    return declare_area(reader, area, event->line, error);
}

static gboolean read_tile(FhDataReader *reader, const FhXmlEvent *event, GError **error)
{
    Piece *piece = current_piece(reader);
    FhRect area = piece->block.area;
    double gid = 0;
    if (!read_whole_number(reader, event, "gid", 0, G_MAXUINT32, &gid, error) ||
        (piece->elements == 0 && !reader->in_chunk &&
         !declare_area(reader, area, reader->data->parent->line, error)))
        return FALSE;
    if (piece->elements >= (gint64)area.width * area.height)
        return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, event->line,
                       _("there are more cells than the %d × %d that are declared; correct the "
                         "size or the cells"),
                       area.width, area.height);
    fh_cells_set(reader->job->layer->cells, area.x + (int)(piece->elements % area.width),
                 area.y + (int)(piece->elements / area.width), (guint32)gid);
    piece->elements++;
    return TRUE;
}

gboolean fh_data_reader_start(FhDataReader *reader, const FhXmlEvent *event, GError **error)
{
    int depth = reader->depth++;
    if (depth == 0 && g_str_equal(event->name, "chunk"))
        return start_chunk(reader, event, error);
    if (depth == reader->in_chunk && g_str_equal(event->name, "tile"))
        return read_tile(reader, event, error);
    return TRUE;
}

void fh_data_reader_text(FhDataReader *reader, FhSpan text)
{
    Piece *piece = current_piece(reader);
    if (piece->decoded && reader->depth == reader->in_chunk &&
        (piece->decoded->len > 0 || !fh_span_is_blank(text)))
        g_string_append_len(piece->decoded, text.start, (gssize)fh_span_size(text));
}

gboolean fh_data_reader_end(FhDataReader *reader, const FhXmlEvent *event)
{
    if (reader->depth == reader->in_chunk) {
        FhBlock *block = &current_piece(reader)->block;
        block->text.end = event->span.start;
        block->whole =
            reader->in_chunk ? (FhSpan){block->whole.start, event->span.end} : block->text;
        reader->in_chunk = FALSE;
    }
    if (reader->depth == 0)
        return TRUE;
    reader->depth--;
    return FALSE;
}

static FhSpan text_of(const Piece *piece)
{
    return piece->decoded ? fh_span_of(piece->decoded->str) : piece->block.text;
}

gboolean fh_data_reader_finish(FhDataReader *reader, GError **error)
{
    const Job *job = reader->job;
    const Piece *pieces = (const Piece *)job->pieces->data;
    FhDataSpelling *spelling = fh_data_spelling_attach(reader->data);
    spelling->source = g_bytes_ref(reader->source);
    spelling->content = pieces[0].block.text;
    spelling->format = job->format;
    reader->text_size += fh_span_size(spelling->content);
    spelling->infinite =
        fh_node_bool(fh_node_enclosing(reader->data, FH_TAG_MAP), "infinite", FALSE);
    spelling->chunked = job->pieces->len > 1;
    spelling->blocks = g_array_new(FALSE, FALSE, sizeof(FhBlock));

    for (guint i = 0; i < job->pieces->len; i++) {
        gboolean has_text = !fh_span_is_blank(text_of(&pieces[i]));
        gboolean beside_chunks = i == 0 && spelling->chunked;
        if ((has_text && (beside_chunks || job->format == FH_CELLS_ELEMENTS)) ||
            (pieces[i].elements > 0 && (beside_chunks || job->format != FH_CELLS_ELEMENTS)))
            return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, pieces[i].line,
                           _("these cells are not in the form that <data> declares; correct its "
                             "encoding"));
        if (i == 0 && has_text &&
            !declare_area(reader, pieces[0].block.area, job->layer->node.line, error))
            return FALSE;
        if (!beside_chunks)
            g_array_append_val(spelling->blocks, pieces[i].block);
    }
    return TRUE;
}

static gboolean decode_pieces(const FhDataReader *reader, Job *job, FhCells *cells)
{
    for (guint i = 0; i < job->pieces->len && !job->error; i++) {
        const Piece *piece = &g_array_index(job->pieces, Piece, i);
        FhSpan text = text_of(piece);
        GError *cause = NULL;
        gsize fault = 0;
        if (!fh_span_is_blank(text) &&
            !fh_cells_decode(cells, piece->block.area, job->format, text.start, fh_span_size(text),
                             reader->cancellable, &fault, &cause))
            fail_at(reader,
                    piece->line + fh_span_count_lines((FhSpan){text.start, text.start + fault}),
                    cause, &job->error);
    }
    return !job->error;
}

static void decode_layer(gpointer data, gpointer reader)
{
    Job *job = data;
    decode_pieces(reader, job, job->layer->cells);
    job->layer->cells_as_read = fh_cells_copy(job->layer->cells);
}

gboolean fh_data_reader_decode(FhDataReader *reader, GError **error)
{
    GPtrArray *jobs = reader->jobs;
    for (guint i = 0; reader->declared_cells > FH_CELLS_WORTH_MEASURING && i < jobs->len; i++) {
        Job *job = jobs->pdata[i];
        if (!decode_pieces(reader, job, NULL)) {
            g_propagate_error(error, g_steal_pointer(&job->error));
            return FALSE;
        }
    }

    GThreadPool *pool = NULL;
    fh_progress_begin_step(reader->cancellable, FH_PROGRESS_PARSED, FH_PROGRESS_DECODED,
                           (double)reader->text_size);
    if (jobs->len > 1 && reader->declared_cells >= CELLS_WORTH_THREADS)
        pool = g_thread_pool_new(decode_layer, reader,
                                 (int)MIN(g_get_num_processors(), MAX_THREADS), FALSE, NULL);
    for (guint i = 0; i < jobs->len; i++) {
        if (pool)
            g_thread_pool_push(pool, jobs->pdata[i], NULL);
        else
            decode_layer(jobs->pdata[i], reader);
    }
    if (pool)
        g_thread_pool_free(pool, FALSE, TRUE);

    for (guint i = 0; i < jobs->len; i++) {
        Job *job = jobs->pdata[i];
        if (job->error) {
            g_propagate_error(error, g_steal_pointer(&job->error));
            return FALSE;
        }
    }
    return TRUE;
}
