/* Cells as Tiled's files spell them, in XML and JSON alike: decimal numbers, or base64 of
 * little-endian numbers that may be packed. Working memory is bounded, whatever the text holds. */
#pragma once

#include "fh-map.h"
#include "fh-sink.h"

#include <gio/gio.h>

typedef enum {
    FH_CELLS_AS_READ,
    FH_CELLS_CSV,
    FH_CELLS_BASE64,
    FH_CELLS_GZIP,
    FH_CELLS_ZLIB,
    FH_CELLS_ZSTD,
    FH_CELLS_ELEMENTS, /* one <tile> a cell; only TMX has it, and the codec does not handle it */
} FhCellFormat;

/* In one finite layer or one chunk. */
#define FH_MAX_BLOCK_CELLS ((gint64)1 << 28)

/* In all the layers of a file. */
#define FH_MAX_FILE_CELLS ((gint64)1 << 31)

/* The errors of this module name no file or line: the caller adds them. */

/* From the two attributes, either of which may be NULL or "". With neither: FH_CELLS_ELEMENTS. */
gboolean fh_cell_format_parse(const char *encoding, const char *compression, FhCellFormat *format,
                              GError **error);

/* The attributes' values, or NULL where the attribute is left out. */
const char *fh_cell_format_encoding(FhCellFormat format);
const char *fh_cell_format_compression(FhCellFormat format);

/* Refuses an area with a negative size, or past the limits. */
gboolean fh_cells_check_area(FhRect area, GError **error);

/* The same, and adds its cells to a file's `total`, which has a limit of its own. */
gboolean fh_cells_count_area(FhRect area, gint64 *total, GError **error);

/* Refuses a map whose cells, once written, would be past the limits, and so could not be read. */
gboolean fh_map_check_writable(const FhMap *map, GError **error);

/* Fills `area` from `text`, which must hold exactly that many cells. On failure, `*fault`, if
 * given, is the offset in the text at which it went wrong. A progress is advanced by `size`.
 *
 * With NULL `cells`, it only measures densely packed text. Readers do that to all the layers of a
 * file of more than FH_CELLS_WORTH_MEASURING first, so that a short file with a bad layer is
 * refused before its good ones have filled the memory. */
#define FH_CELLS_WORTH_MEASURING (1 << 25)
gboolean fh_cells_decode(FhCells *cells, FhRect area, FhCellFormat format, const char *text,
                         gsize size, GCancellable *cancellable, gsize *fault, GError **error);

/* Rows of numbers, with `comma` between cells, and `row_break` in its place between rows. */
void fh_cells_write_numbers(const FhCells *cells, FhRect area, const char *comma,
                            const char *row_break, FhSink *sink);

/* One unbroken run of base64. `level` is the map's `compressionlevel`: -1 for the default. */
void fh_cells_write_base64(const FhCells *cells, FhRect area, FhCellFormat format, int level,
                           FhSink *sink);

/* What a finite map's layer is written with: its own size, grown to hold what was painted. */
FhRect fh_layer_written_area(const FhMap *map, const FhLayer *layer);

/* FhRects of this size, aligned to it, that cover every filled cell; sorted by y, then x. */
GArray *fh_cells_cover(const FhCells *cells, int width, int height);

/* The same, in the chunk size of the map's editor settings, or else of `usual`. */
GArray *fh_map_cover_cells(const FhMap *map, const FhCells *cells, FhRect usual);
#define FH_USUAL_CHUNK ((FhRect){0, 0, 16, 16})

gboolean fh_cells_equal_in(const FhCells *a, const FhCells *b, FhRect area);
