#include "fh-role-marks.h"

#include "fh-geometry.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

const FhRoleMark fh_role_marks[FH_MARK_COUNT] = {
    [FH_PART_NONE] = {N_("Never collides"), "none", 0xff5e5c64},
    [FH_PART_SOLID] = {N_("Solid"), "solid", 0xff1c71d8},
    [FH_PART_ONE_WAY] = {N_("One-way"), "one_way", 0xffc88800},
    [FH_PART_LADDER] = {N_("Ladder"), "ladder", 0xff9141ac},
    [FH_PART_HAZARD] = {N_("Hazard"), "hazard", 0xffe01b24},
    [FH_MARK_UNSET] = {N_("As its layer"), NULL, 0},
};

int fh_role_mark_of(const FhRoles *roles, const FhTile *tile)
{
    FhRuling ruling = fh_roles_tile(roles, tile);
    return ruling.because && ruling.part <= FH_PART_HAZARD ? (int)ruling.part : FH_MARK_UNSET;
}

static void line(cairo_t *cr, double x0, double y0, double x1, double y1)
{
    cairo_move_to(cr, x0, y0);
    cairo_line_to(cr, x1, y1);
}

/* In a square of side 10. */
static void draw_glyph(cairo_t *cr, int mark)
{
    switch (mark) {
    case FH_PART_SOLID:
        cairo_rectangle(cr, 2.5, 2.5, 5, 5);
        cairo_fill(cr);
        break;
    case FH_PART_ONE_WAY:
        line(cr, 2, 2.3, 8, 2.3);
        line(cr, 2.5, 7.5, 5, 4.8);
        cairo_line_to(cr, 7.5, 7.5);
        break;
    case FH_PART_LADDER:
        line(cr, 3, 1.3, 3, 8.7);
        line(cr, 7, 1.3, 7, 8.7);
        line(cr, 3, 3.5, 7, 3.5);
        line(cr, 3, 6.5, 7, 6.5);
        break;
    case FH_PART_HAZARD:
        line(cr, 1.7, 8, 5, 1.7);
        cairo_line_to(cr, 8.3, 8);
        cairo_fill(cr);
        break;
    default:
        line(cr, 2.5, 2.5, 7.5, 7.5);
        line(cr, 7.5, 2.5, 2.5, 7.5);
    }
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);
}

void fh_draw_role_sign(cairo_t *cr, int mark, FhBounds box)
{
    cairo_save(cr);
    cairo_translate(cr, box.left, box.top);
    cairo_scale(cr, (box.right - box.left) / 10, (box.bottom - box.top) / 10);
    fh_cairo_set_color(cr, fh_role_marks[mark].color, 1);
    cairo_rectangle(cr, 0, 0, 10, 10);
    cairo_fill(cr);
    fh_cairo_set_color(cr, FH_WHITE, 1);
    draw_glyph(cr, mark);
    cairo_restore(cr);
}

static void draw_shapes(cairo_t *cr, const FhRoles *roles, const FhTile *tile, FhPart whole,
                        FhBounds box)
{
    FhPoint size = {MAX(tile->source.width, 1), MAX(tile->source.height, 1)};
    FH_FOR_OBJECTS (shape, fh_tile_shapes(tile)) {
        FhPart part = fh_roles_shape(roles, shape, whole);
        g_autoptr(GArray) outline = fh_tile_shape_outline(tile, shape);
        fh_outline_path(cr, (FhPoint *)outline->data, outline->len, size, box);
        fh_wash_path(cr, fh_role_marks[part <= FH_PART_HAZARD ? part : FH_PART_NONE].color);
    }
}

void fh_draw_tile_role(cairo_t *cr, const FhRoles *roles, const FhTile *tile, FhBounds box)
{
    int mark = fh_role_mark_of(roles, tile);
    if (mark == FH_MARK_UNSET)
        return;
    double width = box.right - box.left, height = box.bottom - box.top;
    if (fh_node_child(fh_tile_shapes(tile), FH_TAG_OBJECT)) {
        draw_shapes(cr, roles, tile, (FhPart)mark, box);
    } else if (mark != FH_PART_NONE) {
        fh_cairo_set_color(cr, fh_role_marks[mark].color, 0.35);
        cairo_rectangle(cr, box.left + 1, box.top + 1, width - 1, height - 1);
        cairo_fill(cr);
    }
    int side = CLAMP((int)(MIN(width, height) / 3), 10, 16);
    fh_draw_role_sign(cr, mark,
                      (FhBounds){box.right - side, box.bottom - side, box.right, box.bottom});
}
