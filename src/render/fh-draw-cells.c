/* Tile layers. Cells are drawn one by one in Tiled's order; where they are smaller than pixels,
 * each pixel takes the average colour of the one cell under it. */
#include "fh-figures.h"

#include <math.h>

enum {
    RECENT_BITS = 10,
    RUN = 256,
    MANY_CELLS = 1 << 20,
};

typedef struct {
    FhPass *pass;
    const FhCells *cells;
    int step_x, step_y; /* between cells, if that is a whole number of pixels; else 0 */
    FhPoint first_anchor, cell_size; /* in the picture */
    FhPoint slip[2];                 /* in the picture, for cells whose x + y is even and odd */
    FhFigures *figures;
    guint32 recent_gids[1 << RECENT_BITS];
    const FhFigure **recent;
    FhCell chunk_cell;
    const guint32 *chunk;
} Drawing;

static FhPoint anchor_in_picture(const FhPass *pass, int x, int y)
{
    FhPoint anchor = fh_cell_anchor(pass->map, x, y);
    const FhAffine *to = &pass->to_picture;
    return (FhPoint){anchor.x * to->xx + to->x0, anchor.y * to->yy + to->y0};
}

static inline const FhFigure *figure_of(Drawing *drawing, guint32 gid)
{
    guint slot = (gid * 0x9e3779b1U) >> (32 - RECENT_BITS);
    if (G_UNLIKELY(drawing->recent_gids[slot] != gid)) {
        drawing->recent_gids[slot] = gid;
        drawing->recent[slot] = fh_figures_get(drawing->figures, gid);
    }
    return drawing->recent[slot];
}

/* The cell's gid, or 0 for an empty one, whatever its flags. */
static inline guint32 gid_at(Drawing *drawing, int x, int y)
{
    const int inside = FH_CHUNK_SIDE - 1;
    if ((x & ~inside) != drawing->chunk_cell.x || (y & ~inside) != drawing->chunk_cell.y) {
        drawing->chunk_cell = (FhCell){x & ~inside, y & ~inside};
        drawing->chunk = fh_cells_chunk_at(drawing->cells, x, y);
    }
    guint32 gid = drawing->chunk ? drawing->chunk[(y & inside) * FH_CHUNK_SIDE + (x & inside)] : 0;
    return gid & FH_GID_MASK ? gid : 0;
}

static void draw_figure(const Drawing *drawing, const FhFigure *figure, int x, int y)
{
    const FhPass *pass = drawing->pass;
    FhPoint anchor = pass->map->orientation == FH_ORTHOGONAL
                         ? (FhPoint){drawing->first_anchor.x + x * drawing->cell_size.x,
                                     drawing->first_anchor.y + y * drawing->cell_size.y}
                         : anchor_in_picture(pass, x, y);
    anchor.x += drawing->slip[(x + y) & 1].x;
    anchor.y += drawing->slip[(x + y) & 1].y;
    FhRect area = pass->target.area;
    if (anchor.x + figure->box.right < area.x || anchor.y + figure->box.bottom < area.y ||
        anchor.x + figure->box.left > area.x + area.width ||
        anchor.y + figure->box.top > area.y + area.height)
        return;
    FhAffine place = figure->place;
    place.x0 += anchor.x;
    place.y0 += anchor.y;
    fh_target_draw(&pass->target, &figure->sprite, place, &pass->ink);
}

static inline void draw_cell(Drawing *drawing, int x, int y)
{
    guint32 gid = gid_at(drawing, x, y);
    if (!gid)
        return;
    const FhPass *pass = drawing->pass;
    const FhFigure *figure = figure_of(drawing, gid);
    const FhSprite *prepared = &figure->prepared;
    if (!prepared->pixels) {
        draw_figure(drawing, figure, x, y);
        return;
    }
    int left = (int)(figure->x + (gint64)x * drawing->step_x);
    int top = (int)(figure->y + (gint64)y * drawing->step_y);
    const FhRect *area = &pass->target.area;
    if ((prepared->width | prepared->height) == 1 && *prepared->pixels >= 0xff000000U &&
        fh_ink_is_plain(&pass->ink) && (guint)(left - area->x) < (guint)area->width &&
        (guint)(top - area->y) < (guint)area->height)
        *fh_target_at(&pass->target, left, top) = *prepared->pixels;
    else
        fh_target_copy(&pass->target, prepared, left, top, &pass->ink);
}

static void draw_rows(Drawing *drawing, FhRect cells, FhRenderOrder order)
{
    gboolean upward = order == FH_RIGHT_UP || order == FH_LEFT_UP;
    gboolean leftward = order == FH_LEFT_DOWN || order == FH_LEFT_UP;
    for (int row = 0; row < cells.height; row++) {
        int y = cells.y + (upward ? cells.height - 1 - row : row);
        for (int column = 0; column < cells.width; column++)
            draw_cell(drawing, cells.x + (leftward ? cells.width - 1 - column : column), y);
    }
}

/* Tiled walks from the corner of what it draws to each cell in half cells, rounded down, so cells
 * with an odd side slip by up to a pixel. Plain pictures slip as its rasteriser does. */
static void find_slip(Drawing *drawing, FhBounds reach)
{
    const FhMap *map = drawing->pass->map;
    int half_width = map->tile_width / 2, half_height = map->tile_height / 2;
    FhBounds filled = fh_cells_to_bounds(map, fh_in_tiled_chunks(fh_cells_bounds(drawing->cells)));
    FhPoint corner = {filled.left + map->tile_width - reach.right, filled.top - reach.bottom};
    FhCell cell = fh_cell_at(map, corner);
    FhPoint walked = fh_cell_anchor(map, cell.x, cell.y);
    walked.x += map->tile_width / 2.0 - half_width;
    gboolean in_left_half = corner.x - walked.x < half_width;
    gboolean in_upper_half = walked.y - corner.y > half_height;
    if (in_upper_half) {
        *(in_left_half ? &cell.x : &cell.y) -= 1;
        walked.x += in_left_half ? -half_width : half_width;
        walked.y -= half_height;
    }
    double scale = drawing->pass->options->scale;
    double slip_y = walked.y - fh_cell_anchor(map, cell.x, cell.y).y;
    int turn = in_upper_half == in_left_half ? 1 : -1;
    for (int row = 0; row < 2; row++) {
        double exact = fh_cell_anchor(map, cell.x, cell.y).x + row * turn * map->tile_width / 2.0;
        double slip_x = trunc(walked.x + row * turn * half_width) - exact;
        drawing->slip[(cell.x + cell.y + row) & 1] = (FhPoint){slip_x * scale, slip_y * scale};
    }
}

/* A row of the screen is the cells with the same x + y. */
static void draw_diagonals(Drawing *drawing, FhBounds anchors, FhRect cells)
{
    const FhMap *map = drawing->pass->map;
    FhCell first = fh_cell_at(map, (FhPoint){anchors.left, anchors.top});
    FhCell last = fh_cell_at(map, (FhPoint){anchors.right, anchors.bottom});
    int right = cells.x + cells.width - 1, bottom = cells.y + cells.height - 1;
    int last_sum = MIN(last.x + last.y + 2, right + bottom);
    for (int sum = MAX(first.x + first.y - 2, cells.x + cells.y); sum <= last_sum; sum++) {
        int start = fh_floor_div(sum + first.x - first.y - 2, 2);
        int end = fh_floor_div(sum + last.x - last.y + 3, 2);
        for (int x = MAX(start, cells.x); x <= MIN(end, right); x++)
            draw_cell(drawing, x, sum - x);
    }
}

static void draw_raised_then_lowered(Drawing *drawing, FhRect cells)
{
    const FhMap *map = drawing->pass->map;
    int first_is_lowered =
        fh_cell_anchor(map, cells.x, 0).y > fh_cell_anchor(map, cells.x + 1, 0).y;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int lowered = 0; lowered < 2; lowered++)
            for (int x = cells.x + (lowered ^ first_is_lowered); x < cells.x + cells.width; x += 2)
                draw_cell(drawing, x, y);
}

/* Huge tiles or a steep skew put millions of cells within reach, which are mostly not painted. */
static FhRect painted_if_many(const Drawing *drawing, FhRect cells)
{
    if ((gint64)cells.width * cells.height <= MANY_CELLS)
        return cells;
    return fh_rect_intersect(cells, fh_cells_bounds(drawing->cells));
}

static void draw_in_order(Drawing *drawing, FhBounds reach)
{
    const FhMap *map = drawing->pass->map;
    FhBounds visible = drawing->pass->visible;
    FhBounds anchors = {visible.left - reach.right, visible.top - reach.bottom,
                        visible.right - reach.left, visible.bottom - reach.top};
    /* An anchor is on the edge of its cell's box, or just outside it. */
    FhRect cells = fh_bounds_to_cells(map, anchors);
    cells = painted_if_many(drawing,
                            (FhRect){cells.x - 1, cells.y - 2, cells.width + 2, cells.height + 3});
    if (map->orientation == FH_ISOMETRIC) {
        if (!drawing->pass->options->smooth && (map->tile_width | map->tile_height) & 1)
            find_slip(drawing, reach);
        draw_diagonals(drawing, anchors, cells);
        return;
    }
    if (map->orientation == FH_ORTHOGONAL || map->orientation == FH_OBLIQUE)
        draw_rows(drawing, cells, map->render_order);
    else if (map->stagger_x)
        draw_raised_then_lowered(drawing, cells);
    else
        draw_rows(drawing, cells, FH_RIGHT_DOWN);
}

static FhCell cell_under(const FhPass *pass, FhAffine to_layer, int x, int y)
{
    return fh_cell_at(pass->map, fh_affine_apply(to_layer, (FhPoint){x + 0.5, y + 0.5}));
}

/* The cells under a run of pixels of an orthogonal map, whose columns are the same in every row. */
typedef struct {
    int count, chunk_y;
    int columns[RUN];
    const guint32 *tops[RUN]; /* of those columns, in the chunks at `chunk_y` */
} Comb;

/* Each cell is far from the last in memory, so they are fetched in a loop that waits for none. */
static void read_comb(Comb *comb, const FhCells *cells, int y, guint32 *gids)
{
    static const guint32 empty[FH_CHUNK_AREA];
    const int inside = FH_CHUNK_SIDE - 1;
    const guint32 *chunk = NULL;
    for (int i = 0; comb->chunk_y != (y & ~inside) && i < comb->count; i++) {
        if (i == 0 || (comb->columns[i] ^ comb->columns[i - 1]) & ~inside)
            chunk = fh_cells_chunk_at(cells, comb->columns[i], y);
        comb->tops[i] = (chunk ? chunk : empty) + (comb->columns[i] & inside);
    }
    comb->chunk_y = y & ~inside;
    for (int i = 0; i < comb->count; i++)
        gids[i] = comb->tops[i][(y & inside) * FH_CHUNK_SIDE];
}

static void draw_averages(Drawing *drawing)
{
    const FhPass *pass = drawing->pass;
    FhRect area = pass->target.area;
    FhAffine to_layer = fh_affine_invert(pass->to_picture);
    gboolean square = pass->map->orientation == FH_ORTHOGONAL;

    for (int x = area.x; x < area.x + area.width; x += RUN) {
        Comb comb = {.count = MIN(RUN, area.x + area.width - x), .chunk_y = 1};
        guint32 run[RUN];
        for (int i = 0; i < comb.count; i++)
            comb.columns[i] = cell_under(pass, to_layer, x + i, area.y).x;
        for (int y = area.y; y < area.y + area.height; y++) {
            if (square)
                read_comb(&comb, drawing->cells, cell_under(pass, to_layer, x, y).y, run);
            for (int i = 0; !square && i < comb.count; i++) {
                FhCell cell = cell_under(pass, to_layer, x + i, y);
                run[i] = gid_at(drawing, cell.x, cell.y);
            }
            for (int i = 0; i < comb.count; i++) {
                guint32 gid = run[i] & FH_GID_MASK;
                run[i] = gid ? *figure_of(drawing, gid)->sprite.pixels : 0;
            }
            fh_pixels_blend(fh_target_at(&pass->target, x, y), run, comb.count, &pass->ink,
                            pass->target.straight);
        }
    }
}

void fh_pass_draw_cells(FhPass *pass, const FhCells *cells, FhBounds reach)
{
    const FhMap *map = pass->map;
    const FhFigure *recent[1 << RECENT_BITS];
    Drawing drawing = {pass, cells, .recent = recent, .chunk_cell = {1, 1}};
    double scale = pass->options->scale;
    double step_x = map->tile_width * scale;
    double step_y = map->tile_height * scale;
    double widest = (reach.right - reach.left) * scale;

    drawing.first_anchor = anchor_in_picture(pass, 0, 0);
    drawing.cell_size = (FhPoint){step_x, step_y};
    gboolean averaged =
        pass->options->smooth ? step_x * step_y < 1 || widest < 4 : step_x * step_y < 1.0 / 16;
    if (averaged) {
        const FhRenderOptions *asked = pass->options;
        FhRenderOptions smoothed = *asked;
        smoothed.smooth = TRUE;
        pass->options = &smoothed;
        drawing.figures = fh_figures_take(pass, FH_FIGURES_AVERAGED);
        draw_averages(&drawing);
        fh_figures_put_back(drawing.figures);
        pass->options = asked;
        return;
    }
    if (map->orientation == FH_ORTHOGONAL && step_x == floor(step_x) && step_y == floor(step_y) &&
        fabs(pass->to_picture.x0) + fabs(pass->to_picture.y0) < 1e8) {
        drawing.step_x = fh_floor_to_int(step_x);
        drawing.step_y = fh_floor_to_int(step_y);
    }
    drawing.figures = fh_figures_take(pass, drawing.step_x ? FH_FIGURES_ALIGNED : FH_FIGURES_FREE);
    draw_in_order(&drawing, reach);
    fh_figures_put_back(drawing.figures);
}
