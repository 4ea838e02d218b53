/* Pictures change most where one tile ends and the next begins, so each way of cutting the sheet
 * is scored by how far its cuts stand out from all the other lines of pixels. */
#include "fh-sheet-guess.h"

#include <math.h>

enum {
    SMALLEST_TILE = 8,
    LARGEST_TILE = 512,
    WIDEST_GAP = 4,
    COARSEST_GRAIN = 4,
    MOST_SAMPLES = 512, /* along each line */
};

static const FhColor magenta = 0xffff00ff;

typedef struct {
    double change; /* from the line before */
    double merit;  /* as a place to cut, in standard deviations */
    gboolean flat; /* all of one colour */
} Line;

/* The columns of pixels, or the rows. */
typedef struct {
    Line *lines;
    int count;
    int grain; /* how many times the art has been enlarged */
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

static int grain_of(const Axis *axis)
{
    for (int grain = COARSEST_GRAIN; grain > 1; grain--) {
        double on = 0, off = 0;
        for (int i = 0; i < axis->count; i++)
            *(i % grain ? &off : &on) += axis->lines[i].change;
        if (off * 20 < on)
            return grain;
    }
    return 1;
}

/* A cut between two blank lines harms nothing, and is as good as the sharpest. */
static void rate_lines(Axis *axis)
{
    double most = 0, sum = 0, squares = 0, count = 0;
    for (int i = 0; i < axis->count; i++)
        most = MAX(most, axis->lines[i].change);
    for (int i = 1; i < axis->count; i++) {
        Line *line = &axis->lines[i];
        line->merit = line->flat && line[-1].flat ? most : line->change;
        if (i % axis->grain == 0) {
            sum += line->merit;
            squares += line->merit * line->merit;
            count++;
        }
    }
    double mean = sum / MAX(count, 1), spread = sqrt(MAX(squares / MAX(count, 1) - mean * mean, 1));
    for (int i = 0; i < axis->count; i++)
        axis->lines[i].merit = (axis->lines[i].merit - mean) / spread;
}

static Axis measure(cairo_surface_t *pixels, gboolean rows)
{
    int sides[] = {cairo_image_surface_get_width(pixels), cairo_image_surface_get_height(pixels)};
    Axis axis = {g_new0(Line, sides[rows]), sides[rows], 1};
    int length = sides[!rows], pace = (length / MOST_SAMPLES) | 1;
    for (int i = 0; i < axis.count; i++) {
        Line *line = &axis.lines[i];
        line->flat = TRUE;
        for (int along = 0; along < length; along += pace) {
            FhColor color = pixel_on(pixels, rows, i, along);
            line->flat &= color == pixel_on(pixels, rows, i, 0);
            line->change += difference(color, pixel_on(pixels, rows, MAX(i - 1, 0), along));
        }
    }
    axis.grain = grain_of(&axis);
    rate_lines(&axis);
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

static gboolean fits_exactly(const Axis *axis, int size, Cut cut)
{
    int spare = (axis->count - 2 * cut.margin + cut.spacing) % (size + cut.spacing);
    return spare == 0 || spare == cut.spacing;
}

/* Adds to the evidence for a cut. FALSE if the sheet cannot be cut so. */
static gboolean weigh(const Axis *axis, int size, Cut cut, double *sum, int *cuts)
{
    int pitch = size + cut.spacing;
    for (int gap = cut.margin + size; gap + pitch <= axis->count; gap += pitch) {
        if (!can_be_gap(axis, gap, cut.spacing))
            return FALSE;
        const Line *first = &axis->lines[gap], *last = first + cut.spacing;
        /* An extruded gap has its change in the middle. */
        *sum += first->flat ? (first->merit + last->merit) / 2 : first[cut.spacing / 2].merit;
        ++*cuts;
    }
    return cut.margin + size <= axis->count;
}

static double score(const Axis axes[2], Cut cut, const int usual[2])
{
    double sum = 0;
    int cuts = 0;
    gboolean is_usual = cut.size[0] == usual[0] && cut.size[1] == usual[1];
    gboolean exact =
        fits_exactly(&axes[0], cut.size[0], cut) && fits_exactly(&axes[1], cut.size[1], cut);
    if (!weigh(&axes[0], cut.size[0], cut, &sum, &cuts) ||
        !weigh(&axes[1], cut.size[1], cut, &sum, &cuts) || (cut.spacing && !cuts))
        return -1;
    double evidence = MAX(sum, 0) / sqrt(MAX(cuts, 1));
    double likelihood = (exact ? 1 : 0.6) * (cut.spacing ? 0.9 : 1);
    gboolean coarse = cut.size[0] < SMALLEST_TILE * MIN(axes[0].grain, axes[1].grain);
    if (is_usual)
        return likelihood * (coarse ? evidence : 1.1 * evidence + 1.5);

    return coarse ? -1 : likelihood * (cut.size[0] % 8 == 0 ? 1 : 0.7) * evidence;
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
    int squares = size_is_known ? 0 : LARGEST_TILE - SMALLEST_TILE + 1;
    for (int i = 0; i <= squares; i++) {
        int side = SMALLEST_TILE + i - 1;
        Cut cut = {{i ? side : usual[0], i ? side : usual[1]}, 0, 0};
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
