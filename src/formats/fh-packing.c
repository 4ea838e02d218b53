#include "fh-packing.h"

#include "fh-deflate-survey.h"
#include "fh-memory.h"

#include <libdeflate.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

enum {
    WHOLE_SIZE = 64 << 20,
    PIECE_SIZE = 256 << 10,
    DEFAULT_DEFLATE_LEVEL = 4,
};

static FhUnpackResult unpack_whole(FhCellFormat format, const guint8 *packed, gsize size,
                                   guint8 *out, gsize expected)
{
    size_t actual = 0;
    if (format == FH_CELLS_ZSTD) {
        actual = ZSTD_decompress(out, expected, packed, size);
        if (ZSTD_isError(actual))
            return ZSTD_getErrorCode(actual) == ZSTD_error_dstSize_tooSmall ? FH_UNPACK_TOO_LONG
                                                                            : FH_UNPACK_DAMAGED;
    } else {
        struct libdeflate_decompressor *state = fh_memory_require(libdeflate_alloc_decompressor());
        enum libdeflate_result result =
            (format == FH_CELLS_GZIP ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
                state, packed, size, out, expected, &actual);
        libdeflate_free_decompressor(state);
        if (result != LIBDEFLATE_SUCCESS)
            return result == LIBDEFLATE_INSUFFICIENT_SPACE ? FH_UNPACK_TOO_LONG : FH_UNPACK_DAMAGED;
    }
    return actual < expected ? FH_UNPACK_TOO_SHORT : FH_UNPACKED;
}

/* One direction of one format, a piece at a time. */
typedef struct {
    GConverter *zlib;
    ZSTD_CCtx *zstd_packer;
    ZSTD_DCtx *zstd_unpacker;
} Stream;

static void stream_clear(Stream *stream)
{
    g_clear_object(&stream->zlib);
    ZSTD_freeCCtx(stream->zstd_packer);
    ZSTD_freeDCtx(stream->zstd_unpacker);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stream, stream_clear)

static GZlibCompressorFormat zlib_format(FhCellFormat format)
{
    return format == FH_CELLS_GZIP ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB;
}

static GConverterResult stream_step(Stream *stream, ZSTD_inBuffer *in, ZSTD_outBuffer *out,
                                    gboolean last)
{
    if (stream->zlib) {
        gsize read = 0, written = 0;
        GConverterResult result = g_converter_convert(
            stream->zlib, (const guint8 *)in->src + in->pos, in->size - in->pos,
            (guint8 *)out->dst + out->pos, out->size - out->pos,
            last ? G_CONVERTER_INPUT_AT_END : G_CONVERTER_NO_FLAGS, &read, &written, NULL);
        in->pos += read;
        out->pos += written;
        return result;
    }
    size_t left = stream->zstd_packer ? ZSTD_compressStream2(stream->zstd_packer, out, in,
                                                             last ? ZSTD_e_end : ZSTD_e_continue)
                                      : ZSTD_decompressStream(stream->zstd_unpacker, out, in);
    gboolean drained = last && in->pos == in->size;
    if (ZSTD_isError(left) || (stream->zstd_unpacker && drained && left && out->pos < out->size))
        return G_CONVERTER_ERROR;
    return drained && left == 0 ? G_CONVERTER_FINISHED : G_CONVERTER_CONVERTED;
}

static FhUnpackResult unpack_in_pieces(FhCellFormat format, const guint8 *packed, gsize size,
                                       gsize expected, FhDrain drain, gpointer target,
                                       GCancellable *cancellable)
{
    g_auto(Stream) stream = {0};
    if (format == FH_CELLS_ZSTD)
        stream.zstd_unpacker = fh_memory_require(ZSTD_createDCtx());
    else
        stream.zlib = G_CONVERTER(g_zlib_decompressor_new(zlib_format(format)));

    g_autofree char *piece = g_malloc(PIECE_SIZE);
    ZSTD_inBuffer in = {packed, size, 0};
    GConverterResult result = G_CONVERTER_CONVERTED;
    gsize total = 0;
    while (result == G_CONVERTER_CONVERTED) {
        ZSTD_outBuffer out = {piece, PIECE_SIZE, 0};
        while (result == G_CONVERTER_CONVERTED && out.pos < out.size)
            result = stream_step(&stream, &in, &out, TRUE);
        total += out.pos;
        if (total > expected)
            return FH_UNPACK_TOO_LONG;
        if (g_cancellable_is_cancelled(cancellable))
            return FH_UNPACK_CANCELLED;
        if (!drain(piece, out.pos, target))
            return FH_UNPACK_NO_MEMORY;
    }
    if (result != G_CONVERTER_FINISHED)
        return FH_UNPACK_DAMAGED;
    return total < expected ? FH_UNPACK_TOO_SHORT : FH_UNPACKED;
}

static gboolean is_all_zero(const char *data, gsize size)
{
    return size == 0 || (data[0] == 0 && memcmp(data, data + 1, size - 1) == 0);
}

static gboolean note_content(const char *data, gsize size, gpointer target)
{
    gboolean *has_content = target;
    *has_content = *has_content || !is_all_zero(data, size);
    return TRUE;
}

/* Tiled takes gzip or zlib under either name. */
static FhCellFormat real_format(FhCellFormat format, const guint8 *packed, gsize size)
{
    if (format == FH_CELLS_ZSTD)
        return format;
    return size > 0 && packed[0] == 0x1f ? FH_CELLS_GZIP : FH_CELLS_ZLIB;
}

/* So that data of the wrong size is refused before it has filled the memory. */
static FhUnpackResult dry_run(FhCellFormat format, const guint8 *packed, gsize size, gsize expected,
                              gboolean *has_content, GCancellable *cancellable)
{
    if (format == FH_CELLS_ZSTD)
        return unpack_in_pieces(format, packed, size, expected, note_content, has_content,
                                cancellable);
    FhSurvey survey;
    if (!fh_deflate_survey(packed, size, format == FH_CELLS_GZIP, expected, &survey))
        return FH_UNPACK_DAMAGED;
    *has_content = survey.has_content;
    if (survey.size == expected)
        return FH_UNPACKED;
    return survey.size > expected ? FH_UNPACK_TOO_LONG : FH_UNPACK_TOO_SHORT;
}

FhUnpackResult fh_unpack(FhCellFormat format, const guint8 *packed, gsize size, gsize expected,
                         FhDrain drain, gpointer target, GCancellable *cancellable)
{
    format = real_format(format, packed, size);
    if (drain && expected <= WHOLE_SIZE) {
        g_autofree guint8 *whole = fh_memory_has_room(expected) ? g_try_malloc(expected + 1) : NULL;
        if (!whole)
            return FH_UNPACK_NO_MEMORY;
        FhUnpackResult result = unpack_whole(format, packed, size, whole, expected);
        return result != FH_UNPACKED || drain((const char *)whole, expected, target)
                   ? result
                   : FH_UNPACK_NO_MEMORY;
    }
    gboolean has_content = FALSE;
    FhUnpackResult result = dry_run(format, packed, size, expected, &has_content, cancellable);
    if (result != FH_UNPACKED || !has_content || !drain)
        return result;
    return unpack_in_pieces(format, packed, size, expected, drain, target, cancellable);
}

static void deflate_whole(FhCellFormat format, int level, const guint8 *whole, gsize size,
                          FhDrain drain, gpointer target)
{
    struct libdeflate_compressor *state = fh_memory_require(libdeflate_alloc_compressor(level));
    gsize room = libdeflate_gzip_compress_bound(state, size);
    g_autofree char *packed = g_malloc(room);
    gsize length = (format == FH_CELLS_GZIP ? libdeflate_gzip_compress : libdeflate_zlib_compress)(
        state, whole, size, packed, room);
    libdeflate_free_compressor(state);
    drain(packed, length, target);
}

static gboolean pack_piece(Stream *stream, ZSTD_inBuffer in, gboolean last, FhDrain drain,
                           gpointer target)
{
    char packed[1 << 14];
    GConverterResult result = G_CONVERTER_CONVERTED;
    while (result == G_CONVERTER_CONVERTED && (last || in.pos < in.size)) {
        ZSTD_outBuffer out = {packed, sizeof packed, 0};
        result = stream_step(stream, &in, &out, last);
        if (!drain(packed, out.pos, target))
            return FALSE;
    }
    /* With settings that are in range, only a lack of memory stops either library. */
    if (result == G_CONVERTER_ERROR)
        g_error("failed to allocate memory for packing cells");
    return TRUE;
}

/* Replaces `packed`. It ends on a whole byte, so that pieces can be repeated. */
static void deflate_piece(GConverter *zlib, const char *piece, gsize size, gboolean last,
                          GByteArray *packed)
{
    guint8 part[1 << 14];
    g_byte_array_set_size(packed, 0);
    for (gsize written = sizeof part, read = 0; size > 0 || written == sizeof part;) {
        read = written = 0;
        GConverterResult result = g_converter_convert(
            zlib, piece, size, part, sizeof part,
            last ? G_CONVERTER_INPUT_AT_END : G_CONVERTER_FLUSH, &read, &written, NULL);
        if (result == G_CONVERTER_ERROR)
            g_error("failed to allocate memory for packing cells");
        g_byte_array_append(packed, part, (guint)written);
        piece += read;
        size -= read;
    }
}

/* zlib takes seconds over a gigabyte of zeros. An empty piece after another always packs to the
 * same bytes, so those are repeated, and the header and checksum are written here. */
static void deflate_in_pieces(FhCellFormat format, int level, gsize size, FhSupply supply,
                              gpointer source, FhDrain drain, gpointer target)
{
    static const char gzip_header[] = "\x1f\x8b\x08\0\0\0\0\0\0\xff", zlib_header[] = "\x78\x9c";
    gboolean gzip = format == FH_CELLS_GZIP;
    g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW, level);
    g_autoptr(GByteArray) packed = g_byte_array_new();
    g_autofree char *piece = g_malloc(PIECE_SIZE);
    guint32 sum = gzip ? 0 : 1;
    gboolean going = gzip ? drain(gzip_header, sizeof gzip_header - 1, target)
                          : drain(zlib_header, sizeof zlib_header - 1, target);
    for (gsize left = size, empty_run = 0; going && left > 0;) {
        gsize length = MIN(left, PIECE_SIZE);
        supply((guint8 *)piece, length, source);
        left -= length;
        sum = (gzip ? libdeflate_crc32 : libdeflate_adler32)(sum, piece, length);
        empty_run = is_all_zero(piece, length) ? empty_run + 1 : 0;
        if (empty_run <= 2 || left == 0)
            deflate_piece(G_CONVERTER(zlib), piece, length, left == 0, packed);
        going = drain((const char *)packed->data, packed->len, target);
    }
    guint32 trailer[] = {gzip ? GUINT32_TO_LE(sum) : GUINT32_TO_BE(sum), GUINT32_TO_LE(size)};
    if (going)
        drain((const char *)trailer, gzip ? sizeof trailer : sizeof *trailer, target);
}

void fh_pack(FhCellFormat format, int level, gsize size, FhSupply supply, gpointer source,
             FhDrain drain, gpointer target)
{
    g_auto(Stream) stream = {0};
    if (format == FH_CELLS_ZSTD) {
        stream.zstd_packer = fh_memory_require(ZSTD_createCCtx());
        ZSTD_CCtx_setParameter(stream.zstd_packer, ZSTD_c_compressionLevel, CLAMP(level, 0, 19));
        ZSTD_CCtx_setPledgedSrcSize(stream.zstd_packer, size);
    } else if (format != FH_CELLS_BASE64) {
        level = level < 0 ? DEFAULT_DEFLATE_LEVEL : MIN(level, 9);
        if (size <= WHOLE_SIZE) {
            g_autofree guint8 *whole = g_malloc(size + 1);
            supply(whole, size, source);
            deflate_whole(format, level, whole, size, drain, target);
        } else {
            deflate_in_pieces(format, level, size, supply, source, drain, target);
        }
        return;
    }

    g_autofree guint8 *piece = g_malloc(MIN(size, PIECE_SIZE) + 1);
    gboolean going = TRUE;
    do {
        ZSTD_inBuffer in = {piece, MIN(size, PIECE_SIZE), 0};
        supply(piece, in.size, source);
        size -= in.size;
        going = format == FH_CELLS_BASE64 ? drain((const char *)piece, in.size, target)
                                          : pack_piece(&stream, in, size == 0, drain, target);
    } while (going && size > 0);
}
