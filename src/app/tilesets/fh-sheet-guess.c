/* Pictures change most where one tile ends and the next begins, so each way of cutting the sheet
 * exactly is scored by how far its cuts stand out from all the other lines of pixels. */
#include "fh-sheet-guess.h"

#include <math.h>

enum {
    SMALLEST_TILE = 8,
    LARGEST_TILE = 512,
    WIDEST_GAP = 4,
    MOST_SAMPLES = 512, /* along each line */
};

static const FhColor magenta = 0xffff00ff;

typedef struct {
    double change; /* from the line before */
    gboolean flat; /* all of one colour */
} Line;

/* The columns of pixels, or the rows. */
typedef struct {
    Line *lines;
    int count;
    double mean, most;
} Axis;

typedef struct {
    int size[2], margin, spacing;
} Cut;

FhColor fh_surface_pixel(cairo_surface_t *pixels, int x, int y)
{
    const guint32 *all = (const guint32 *)cairo_image_surface_get_data(pixels);
    return all[(gsize)y * cairo_image_surface_get_stride(pixels) / 4 + x];
}

static int difference(FhColor a, FhColor b)
{
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum += ABS((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
    return sum;
}

static FhColor pixel_on(cairo_surface_t *pixels, gboolean rows, int line, int along)
{
    return fh_surface_pixel(pixels, rows ? along : line, rows ? line : along);
}

static Axis measure(cairo_surface_t *pixels, gboolean rows)
{
    int sides[] = {cairo_image_surface_get_width(pixels), cairo_image_surface_get_height(pixels)};
    Axis axis = {g_new0(Line, sides[rows]), sides[rows], 0, 0};
    int length = sides[!rows], pace = (length / MOST_SAMPLES) | 1;
    for (int i = 0; i < axis.count; i++) {
        Line *line = &axis.lines[i];
        line->flat = TRUE;
        for (int along = 0; along < length; along += pace) {
            FhColor color = pixel_on(pixels, rows, i, along);
            line->flat &= color == pixel_on(pixels, rows, i, 0);
            line->change += difference(color, pixel_on(pixels, rows, MAX(i - 1, 0), along));
        }
        axis.mean += line->change / axis.count;
        axis.most = MAX(axis.most, line->change);
    }
    return axis;
}

/* A gap is blank, or repeats the edges of the tiles beside it. */
static gboolean can_be_gap(const Axis *axis, int start, int width)
{
    for (int i = start; i < start + width; i++) {
        gboolean repeats = axis->lines[i].change == 0 || axis->lines[i + 1].change == 0;
        if (!axis->lines[i].flat && !(repeats && width % 2 == 0))
            return FALSE;
    }
    return TRUE;
}

/* Adds to the evidence for a cut. FALSE if the sheet cannot be cut so. */
static gboolean weigh(const Axis *axis, int size, Cut cut, double *sum, int *cuts)
{
    int pitch = size + cut.spacing, inner = axis->count - 2 * cut.margin + cut.spacing;
    int spare = inner % pitch;
    if (inner < pitch || (spare != 0 && spare != cut.spacing))
        return FALSE;
    for (int gap = cut.margin + size; gap + pitch <= axis->count; gap += pitch) {
        if (!can_be_gap(axis, gap, cut.spacing))
            return FALSE;
        double change = axis->lines[gap].flat && axis->lines[gap - 1].flat ? axis->most : 0;
        for (int i = gap; i <= gap + cut.spacing; i++)
            change = MAX(change, axis->lines[i].change);
        *sum += axis->mean > 0 ? change / axis->mean - 1 : 0;
        ++*cuts;
    }
    return TRUE;
}

static double score(const Axis axes[2], Cut cut, const int usual[2])
{
    double sum = 0;
    int cuts = 0;
    if (!weigh(&axes[0], cut.size[0], cut, &sum, &cuts) ||
        !weigh(&axes[1], cut.size[1], cut, &sum, &cuts) || cuts == 0)
        return -1;
    double evidence = MAX(sum, 0) / sqrt(cuts);
    if (cut.size[0] == usual[0] && cut.size[1] == usual[1])
        return 1.2 * evidence + 0.5;
    return (cut.size[0] % 8 == 0 ? 1 : 0.7) * evidence;
}

/* As in "dungeon_16x16.png". */
static gboolean size_in_name(const char *path, const Axis axes[2], int size[2])
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GRegex) pattern =
        g_regex_new("(?<![0-9])([0-9]{1,3})x([0-9]{1,3})(?![0-9])", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, name, 0, &match))
        return FALSE;
    int named[2];
    for (int i = 0; i < 2; i++) {
        g_autofree char *digits = g_match_info_fetch(match, i + 1);
        named[i] = (int)g_ascii_strtoll(digits, NULL, 10);
        if (named[i] < SMALLEST_TILE || named[i] > axes[i].count)
            return FALSE;
    }
    if (named[0] == axes[0].count && named[1] == axes[1].count)
        return FALSE;
    memcpy(size, named, sizeof named);
    return TRUE;
}

static Cut best_cut(const Axis axes[2], const int usual[2], gboolean size_is_known)
{
    Cut best = {{MIN(usual[0], axes[0].count), MIN(usual[1], axes[1].count)}, 0, 0};
    double best_score = 0;
    for (int size = SMALLEST_TILE - 1; size <= (size_is_known ? SMALLEST_TILE - 1 : LARGEST_TILE);
         size++) {
        Cut cut = {
            {size < SMALLEST_TILE ? usual[0] : size, size < SMALLEST_TILE ? usual[1] : size}, 0, 0};
        for (cut.spacing = 0; cut.spacing <= WIDEST_GAP; cut.spacing++) {
            for (cut.margin = 0; cut.margin <= cut.spacing; cut.margin++) {
                double found = score(axes, cut, usual);
                best = found > best_score ? cut : best;
                best_score = MAX(best_score, found);
            }
        }
    }
    return best;
}

/* Magenta in a picture with nothing see-through stands for see-through. */
static gboolean needs_magenta_key(cairo_surface_t *pixels)
{
    int width = cairo_image_surface_get_width(pixels);
    int height = cairo_image_surface_get_height(pixels);
    gint64 count = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            FhColor color = fh_surface_pixel(pixels, x, y);
            if (color >> 24 != 0xff)
                return FALSE;
            count += color == magenta;
        }
    }
    return count * 100 > (gint64)width * height;
}

void fh_guess_sheet(FhSheet *sheet, cairo_surface_t *pixels)
{
    Axis axes[] = {measure(pixels, FALSE), measure(pixels, TRUE)};
    int usual[] = {MAX(sheet->tile_width, 1), MAX(sheet->tile_height, 1)};
    Cut cut = best_cut(axes, usual, size_in_name(sheet->image_path, axes, usual));
    g_free(axes[0].lines);
    g_free(axes[1].lines);
    sheet->tile_width = cut.size[0];
    sheet->tile_height = cut.size[1];
    sheet->margin = cut.margin;
    sheet->spacing = cut.spacing;
    sheet->has_color_key = needs_magenta_key(pixels);
    sheet->color_key = sheet->has_color_key ? magenta : fh_surface_pixel(pixels, 0, 0) | 0xff000000;
}
