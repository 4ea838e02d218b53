#include "fh-deflate-survey.h"

#include "fh-deflate-window.h"

#include <string.h>

/* The numbers here are those of RFC 1951. */
enum {
    LONGEST_CODE = 15,
    END_OF_BLOCK = 256,
    LENGTH_SYMBOLS = 288,
    DISTANCE_SYMBOLS = 32,
    NO_SYMBOL = 999,
};

/* Past its end it gives zeros, and the callers stop. */
typedef struct {
    const guint8 *data;
    guint64 position, count;
} Bits;

/* A canonical Huffman code: how many codes have each length, and their symbols in order. */
typedef struct {
    guint16 counts[LONGEST_CODE + 1];
    guint16 symbols[LENGTH_SYMBOLS];
} Code;

static inline guint take_bit(Bits *bits)
{
    guint64 at = bits->position++;
    return at < bits->count ? (bits->data[at / 8] >> (at % 8)) & 1U : 0;
}

static guint take(Bits *bits, guint count)
{
    guint value = 0;
    for (guint i = 0; i < count; i++)
        value |= take_bit(bits) << i;
    return value;
}

static gboolean overran(const Bits *bits)
{
    return bits->position > bits->count;
}

static void build_code(Code *code, const guint8 *lengths, guint count)
{
    guint places[LONGEST_CODE + 2] = {0};
    memset(code->counts, 0, sizeof code->counts);
    for (guint symbol = 0; symbol < count; symbol++)
        code->counts[lengths[symbol]]++;
    for (guint length = 1; length <= LONGEST_CODE; length++)
        places[length + 1] = places[length] + code->counts[length];
    for (guint symbol = 0; symbol < count; symbol++)
        if (lengths[symbol])
            code->symbols[places[lengths[symbol]]++] = (guint16)symbol;
}

static guint take_symbol(Bits *bits, const Code *code)
{
    guint rank = 0, passed = 0;
    for (guint length = 1; length <= LONGEST_CODE; length++) {
        rank = rank * 2 + take_bit(bits);
        if (rank < code->counts[length])
            return code->symbols[passed + rank];
        rank -= code->counts[length];
        passed += code->counts[length];
    }
    return NO_SYMBOL;
}

static void make_fixed_codes(Code codes[2])
{
    guint8 lengths[LENGTH_SYMBOLS];
    memset(lengths, 8, sizeof lengths);
    memset(lengths + 144, 9, END_OF_BLOCK - 144);
    memset(lengths + END_OF_BLOCK, 7, 280 - END_OF_BLOCK);
    build_code(&codes[0], lengths, LENGTH_SYMBOLS);
    memset(lengths, 5, DISTANCE_SYMBOLS);
    build_code(&codes[1], lengths, DISTANCE_SYMBOLS);
}

static gboolean take_codes(Bits *bits, Code codes[2])
{
    static const guint8 order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                   11, 4,  12, 3, 13, 2, 14, 1, 15};
    guint length_count = take(bits, 5) + 257;
    guint total = length_count + take(bits, 5) + 1;
    guint8 lengths[LENGTH_SYMBOLS + DISTANCE_SYMBOLS] = {0};
    for (guint i = 0, given = take(bits, 4) + 4; i < given; i++)
        lengths[order[i]] = (guint8)take(bits, 3);
    Code code_of_lengths;
    build_code(&code_of_lengths, lengths, sizeof order);

    for (guint done = 0, run = 0; done < total; done += run) {
        guint symbol = take_symbol(bits, &code_of_lengths);
        if (symbol < 16)
            run = 1;
        else
            run = symbol == 18 ? 11 + take(bits, 7) : 3 + take(bits, symbol == 16 ? 2 : 3);
        if (symbol == NO_SYMBOL || (symbol == 16 && done == 0) || done + run > total)
            return FALSE;
        guint plain = symbol < 16 ? symbol : 0;
        memset(lengths + done, symbol == 16 ? lengths[done - 1] : (int)plain, run);
    }
    build_code(&codes[0], lengths, length_count);
    build_code(&codes[1], lengths + length_count, total - length_count);
    return TRUE;
}

static guint take_match_length(Bits *bits, guint symbol)
{
    guint step = symbol - END_OF_BLOCK - 1;
    if (step < 8 || step == 28)
        return step < 8 ? step + 3 : 258;
    guint extra = step / 4 - 1;
    return 3 + ((4 + step % 4) << extra) + take(bits, extra);
}

static guint take_distance(Bits *bits, guint symbol)
{
    guint extra = symbol < 4 ? 0 : symbol / 2 - 1;
    return 1 + (symbol < 4 ? symbol : (2 + symbol % 2) << extra) + take(bits, extra);
}

static void add_byte(FhSurvey *survey, FhDeflateWindow *window, guint8 byte)
{
    survey->size++;
    survey->has_content |= byte != 0;
    fh_deflate_window_add_byte(window, byte);
}

static gboolean survey_coded_block(Bits *bits, const Code codes[2], guint64 limit, FhSurvey *survey,
                                   FhDeflateWindow *window)
{
    while (survey->size <= limit) {
        guint symbol = take_symbol(bits, &codes[0]);
        if (symbol > 285 || overran(bits))
            return FALSE;
        if (symbol == END_OF_BLOCK)
            break;
        if (symbol < END_OF_BLOCK) {
            add_byte(survey, window, (guint8)symbol);
            continue;
        }
        guint length = take_match_length(bits, symbol);
        symbol = take_symbol(bits, &codes[1]);
        guint distance = symbol > 29 ? 0 : take_distance(bits, symbol);
        if (distance == 0 || distance > survey->size)
            return FALSE;
        survey->size += length;
        fh_deflate_window_repeat(window, distance, length);
    }
    return TRUE;
}

static gboolean survey_stored_block(Bits *bits, FhSurvey *survey, FhDeflateWindow *window)
{
    bits->position = (bits->position + 7) / 8 * 8;
    guint64 size = take(bits, 16);
    guint64 check = take(bits, 16);
    guint64 first = bits->position / 8;
    bits->position += size * 8;
    for (guint64 i = 0; i < size && !overran(bits); i++)
        add_byte(survey, window, bits->data[first + i]);
    return size + check == 0xffff;
}

static void skip_gzip_header(Bits *bits)
{
    enum {
        CHECKSUM = 2,
        EXTRA = 4,
        NAME = 8,
        COMMENT = 16
    };
    bits->position = 24;
    guint flags = take(bits, 8);
    bits->position = 80;
    guint64 extra = flags & EXTRA ? take(bits, 16) : 0;
    bits->position += extra * 8;
    for (int texts = !!(flags & NAME) + !!(flags & COMMENT); texts > 0;)
        texts -= take(bits, 8) == 0;
    bits->position += flags & CHECKSUM ? 16 : 0;
}

static gboolean ends_with_sum(Bits *bits, gboolean gzip, guint32 sum, guint64 size)
{
    bits->position = (bits->position + 7) / 8 * 8;
    return take(bits, 32) == (gzip ? sum : GUINT32_SWAP_LE_BE(sum)) &&
           (!gzip || take(bits, 32) == (guint32)size) && !overran(bits);
}

gboolean fh_deflate_survey(const guint8 *packed, gsize size, gboolean gzip, guint64 limit,
                           FhSurvey *survey)
{
    Bits bits = {packed, 16, (guint64)size * 8};
    if (gzip)
        skip_gzip_header(&bits);
    Code fixed[2], own[2];
    make_fixed_codes(fixed);

    *survey = (FhSurvey){0};
    FhDeflateWindow *window = fh_deflate_window_new(gzip);
    gboolean last = FALSE, sound = TRUE;
    while (sound && !last && survey->size <= limit) {
        last = (gboolean)take_bit(&bits);
        guint kind = take(&bits, 2);
        if (kind == 0)
            sound = survey_stored_block(&bits, survey, window);
        else if (kind == 1)
            sound = survey_coded_block(&bits, fixed, limit, survey, window);
        else
            sound = kind == 2 && take_codes(&bits, own) &&
                    survey_coded_block(&bits, own, limit, survey, window);
        sound = sound && !overran(&bits);
    }
    guint32 sum = fh_deflate_window_finish(window);
    return sound && (survey->size > limit || ends_with_sum(&bits, gzip, sum, survey->size));
}
