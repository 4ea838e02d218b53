#include "fh-terrain-marks.h"

#include "fh-grid.h"
#include "fh-plane.h"
#include "fh-tile-parts.h"

enum {
    SMALLEST_NUMBERED_TILE = 30
};

/* Thirds of the tile, from -1 to 1, as the places go round it. */
static const FhCell thirds[FH_WANG_PLACES] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                              {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

/* From a cell to the part of a tile's picture that stands on it, both from 0 to 1. */
static FhAffine footprint(const FhTile *tile)
{
    const FhNode *grid = fh_node_child(&tile->tileset->node, FH_TAG_GRID);
    if (!g_str_equal(fh_node_string(grid, "orientation", ""), "isometric"))
        return fh_affine_scaling(1, 1);
    double width = fh_node_number(grid, "width", tile->source.width) / MAX(tile->source.width, 1);
    double height =
        fh_node_number(grid, "height", tile->source.height) / MAX(tile->source.height, 1);
    return (FhAffine){width / 2, height / 2, -width / 2, height / 2, 0.5, 1 - height};
}

int fh_wang_place_at(FhWangType type, const FhTile *tile, FhPoint within)
{
    FhPoint place_in_cell = fh_affine_apply(fh_affine_invert(footprint(tile)), within);
    double x = place_in_cell.x - 0.5, y = place_in_cell.y - 0.5;
    if (MAX(fabs(x), fabs(y)) > 0.5)
        return -1;
    FhCell third = {(x > 1.0 / 6) - (x < -1.0 / 6), (y > 1.0 / 6) - (y < -1.0 / 6)};
    if (type == FH_WANG_CORNER)
        third = (FhCell){x < 0 ? -1 : 1, y < 0 ? -1 : 1};
    else if (type == FH_WANG_EDGE && third.x && third.y)
        third = (FhCell){0, 0};
    for (int place = 0; place < FH_WANG_PLACES; place++)
        if (fh_cell_equal(third, thirds[place]))
            return place;
    return -1;
}

static FhBounds place_box(FhWangType type, int place, FhBounds box)
{
    double share = type == FH_WANG_CORNER ? 0.5 : 1.0 / 3;
    double width = box.right - box.left, height = box.bottom - box.top;
    double x = (thirds[place].x + 1) * (1 - share) / 2, y = (thirds[place].y + 1) * (1 - share) / 2;
    return (FhBounds){round(box.left + x * width), round(box.top + y * height),
                      round(box.left + (x + share) * width), round(box.top + (y + share) * height)};
}

static void add_box(cairo_t *cr, FhBounds box)
{
    cairo_rectangle(cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

void fh_wang_mask_path(cairo_t *cr, FhWangType type, int mask, FhBounds box)
{
    for (int place = 0; mask > 0 && place < FH_WANG_PLACES; place++)
        if (mask >> place & 1)
            add_box(cr, place_box(type, place, box));
    FhBounds top = place_box(type, 0, box), left = place_box(type, 6, box);
    if (mask >= 0 && type != FH_WANG_CORNER)
        add_box(cr, (FhBounds){top.left, left.top, top.right, left.bottom});
}

static void draw_number(cairo_t *cr, int number, FhPoint centre)
{
    FhNumberText text = fh_number_text(number);
    cairo_text_extents_t size;
    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size(cr, 9);
    cairo_text_extents(cr, text.text, &size);
    for (int shadow = 1; shadow >= 0; shadow--) {
        cairo_move_to(cr, round(centre.x - size.x_advance / 2) + shadow,
                      round(centre.y + size.height / 2) + shadow);
        fh_cairo_set_color(cr, shadow ? 0xff000000 : FH_WHITE, 1);
        cairo_show_text(cr, text.text);
    }
    cairo_new_path(cr);
}

void fh_draw_wang_id(cairo_t *cr, const FhWangSet *set, const FhTile *tile, FhBounds box)
{
    FhWangId id = fh_wang_set_id(set, tile->id);
    FhAffine to_box = {box.right - box.left, 0, 0, box.bottom - box.top, box.left, box.top};
    FhAffine place_part =
        fh_affine_then(fh_affine_then(fh_affine_invert(to_box), footprint(tile)), to_box);
    cairo_set_line_width(cr, 1);
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        if (!id.at[place] || !fh_wang_type_uses(set->type, place))
            continue;
        FhBounds part = place_box(set->type, place, box);
        double left = part.left + 1.5, top = part.top + 1.5, right = part.right - 1.5,
               bottom = part.bottom - 1.5;
        FhPoint corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
        for (int i = 0; i < 4; i++) {
            FhPoint corner = fh_affine_apply(place_part, corners[i]);
            cairo_line_to(cr, corner.x, corner.y);
        }
        cairo_close_path(cr);
        fh_cairo_set_color(cr, g_array_index(set->colors, FhWangColor, id.at[place] - 1).color,
                           0.45);
        cairo_fill_preserve(cr);
        fh_cairo_set_color(cr, 0xff000000, 0.7);
        cairo_stroke(cr);
        gboolean first = memchr(id.at, id.at[place], place) == NULL;
        if (first && set->colors->len > 1 && box.right - box.left >= SMALLEST_NUMBERED_TILE)
            draw_number(cr, id.at[place], fh_affine_apply(place_part, fh_bounds_center(part)));
    }
}
