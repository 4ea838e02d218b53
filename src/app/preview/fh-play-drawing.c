#include "fh-play-drawing.h"

#include "fh-geometry.h"
#include "fh-pixels.h"

#include <math.h>

cairo_t *fh_play_begin_drawing(GtkSnapshot *snapshot, const FhViewport *viewport, FhBounds pixels)
{
    FhPoint origin = viewport->origin;
    double zoom = viewport->zoom;
    double left = MAX(floor((pixels.left - origin.x) * zoom), 0);
    double top = MAX(floor((pixels.top - origin.y) * zoom), 0);
    double right = MIN(ceil((pixels.right - origin.x) * zoom), viewport->width);
    double bottom = MIN(ceil((pixels.bottom - origin.y) * zoom), viewport->height);
    if (!(left < right && top < bottom))
        return NULL;
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT((float)left, (float)top, (float)(right - left), (float)(bottom - top)));
    cairo_scale(cr, zoom, zoom);
    cairo_translate(cr, -origin.x, -origin.y);
    return cr;
}

void fh_play_set_color(cairo_t *cr, FhColor color)
{
    GdkRGBA rgba = fh_color_to_rgba(color);
    gdk_cairo_set_source_rgba(cr, &rgba);
}

void fh_play_stroke(cairo_t *cr, FhColor color, double width)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    fh_play_set_color(cr, 0x70000000);
    cairo_set_line_width(cr, width * 2);
    cairo_stroke_preserve(cr);
    fh_play_set_color(cr, color);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void fh_play_add_cross(cairo_t *cr, FhPoint at, double reach)
{
    for (int slant = -1; slant <= 1; slant += 2) {
        cairo_move_to(cr, at.x - reach, at.y - slant * reach);
        cairo_line_to(cr, at.x + reach, at.y + slant * reach);
    }
}

FhPoint fh_box_center(const FhMap *map, FhBox box)
{
    return fh_world_to_map(map, (FhPoint){box.x + box.width / 2.0, box.y + box.height / 2.0});
}

FhPoint fh_body_center_at(const FhMap *map, const FhLevel *level, FhVec place)
{
    return fh_box_center(
        map, (FhBox){place.x, place.y, level->rules.body_width, level->rules.body_height});
}

FhPoint fh_session_body_center(const FhMap *map, const FhSession *session)
{
    const FhLevel *level = fh_session_level(session);
    return fh_box_center(map,
                         fh_body_pose(&level->world, &level->rules, fh_session_state(session)).box);
}

#define HAZARD_COLOR 0xb0e01b24U
#define EXIT_COLOR 0xa02ec27eU

/* Red and green look alike to many eyes, so hazards are also striped, and exits chequered. */
static guint32 patterned(guint32 color, gboolean is_hazard, guint x, guint y)
{
    if (is_hazard)
        return (x + y) % 8 < 3 ? 0xd0000000 : color;
    return (x / 4 + y / 4) % 2 ? 0xd0d0d0d0 : color;
}

static guint32 color_at(const FhWorld *world, const FhCellShape *shape, int x, int y)
{
    static const struct {
        FhRole role;
        FhColor color;
    } colors[] = {
        {FH_ROLE_HAZARD, HAZARD_COLOR}, {FH_ROLE_EXIT, EXIT_COLOR},   {FH_ROLE_SOLID, 0x901c71d8},
        {FH_ROLE_ONE_WAY, 0xb0f6d32d},  {FH_ROLE_LADDER, 0x90c061cb},
    };
    for (guint i = 0; i < G_N_ELEMENTS(colors); i++) {
        FhRole role = colors[i].role;
        FhMask mask = {(uint32_t *)shape->masks[role], world->cell_width, world->cell_height};
        if ((shape->full & FH_ROLE_BIT(role)) ||
            ((shape->partial & FH_ROLE_BIT(role)) && fh_mask_get(mask, x, y)))
            return fh_pixel_premultiply(colors[i].color);
    }
    return 0;
}

void fh_paint_collision(const FhMap *map, const FhLevel *level, cairo_surface_t *surface,
                        FhPoint origin, double scale, double density)
{
    const FhWorld *world = &level->world;
    int width = cairo_image_surface_get_width(surface);
    gsize stride = cairo_image_surface_get_stride(surface) / sizeof(guint32);
    guint32 *row = (guint32 *)cairo_image_surface_get_data(surface);
    FhCell last = {G_MININT, G_MININT};
    const FhCellShape *shape = NULL;
    guint32 color = 0;
    guint32 hazard = fh_pixel_premultiply(HAZARD_COLOR), exit = fh_pixel_premultiply(EXIT_COLOR);
    guint dot = (guint)MAX(lround(density), 1);
    guint left = (guint)fh_floor_to_int(origin.x * scale),
          top = (guint)fh_floor_to_int(origin.y * scale);
    for (int y = 0; y < cairo_image_surface_get_height(surface); y++, row += stride) {
        for (int x = 0; x < width; x++) {
            FhPoint point = {origin.x + (x + 0.5) / scale, origin.y + (y + 0.5) / scale};
            FhVec pixel = {fh_floor_to_int(point.x), fh_floor_to_int(point.y)};
            FhCell cell = level->in_cell_space
                              ? fh_cell_at(map, point)
                              : (FhCell){fh_floor_div(pixel.x, world->cell_width),
                                         fh_floor_div(pixel.y, world->cell_height)};
            gboolean moved = cell.x != last.x || cell.y != last.y || !shape;
            if (moved)
                shape = fh_world_shape_at(world, cell.x, cell.y);
            if (moved || shape->partial)
                color = color_at(world, shape, pixel.x - cell.x * world->cell_width,
                                 pixel.y - cell.y * world->cell_height);
            last = cell;
            row[x] = color == hazard || color == exit
                         ? patterned(color, color == hazard, (left + x) / dot, (top + y) / dot)
                         : color;
        }
    }
    cairo_surface_mark_dirty(surface);
}

static void add_box(cairo_t *cr, FhBox box)
{
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
}

static void add_cell(cairo_t *cr, const FhMap *map, FhVec cell)
{
    FhPoint corners[6];
    int count = fh_cell_outline(map, cell.x, cell.y, corners);
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
}

static void fill_cells(cairo_t *cr, const FhMap *map, const FhVec *cells, guint count,
                       FhColor color, double line)
{
    for (guint i = 0; i < count; i++)
        add_cell(cr, map, cells[i]);
    fh_play_set_color(cr, (color & 0xffffff) | 0x48000000);
    cairo_fill_preserve(cr);
    fh_play_set_color(cr, color);
    cairo_set_line_width(cr, line);
    cairo_stroke(cr);
}

static void draw_sweeps(cairo_t *cr, const FhMap *map, const FhProbe *probe, FhPose body,
                        const FhState *state, double line)
{
    /* The velocity's line is as long as the way that the body would go in this many ticks. */
    const double ticks_ahead = 8;
    fill_cells(cr, map, probe->cells, probe->cell_count, 0xfff6d32d, line);
    add_box(cr, body.box);
    fh_play_stroke(cr, FH_WHITE, line);
    for (guint i = 0; i < probe->contact_count; i++)
        add_box(cr, probe->contacts[i].box);
    fh_play_stroke(cr, 0xffff4040, 2 * line);
    for (guint i = 0; i < probe->node_count; i++) {
        const FhProbeNode *node = &probe->nodes[i];
        FhPoint at = {node->at.x + 0.5, node->at.y + 0.5};
        gboolean stopped = ABS(node->allowed) < ABS(node->wanted);
        cairo_new_sub_path(cr);
        if (stopped)
            fh_play_add_cross(cr, at, 3.5 * line);
        else
            cairo_arc(cr, at.x, at.y, 2 * line, 0, 2 * G_PI);
        fh_play_stroke(cr, stopped ? 0xffff4040 : FH_WHITE, 1.5 * line);
    }
    FhPoint centre = fh_box_center(map, body.box);
    cairo_move_to(cr, centre.x, centre.y);
    cairo_rel_line_to(cr, state->body.vx * ticks_ahead / FH_FIXED_ONE,
                      state->body.vy * ticks_ahead / FH_FIXED_ONE);
    fh_play_stroke(cr, 0xff62e0ff, 2 * line);
}

void fh_draw_physics(GtkSnapshot *snapshot, const FhViewport *viewport, const FhMap *map,
                     const FhSession *session)
{
    const FhLevel *level = fh_session_level(session);
    const FhState *state = fh_session_state(session);
    gboolean on_grid = level->rules.movement == FH_MOVEMENT_GRID;
    cairo_t *cr = fh_play_begin_drawing(snapshot, viewport, fh_viewport_bounds(viewport));
    if (!cr)
        return;
    double line = 1 / viewport->zoom;
    for (guint i = 0; i < level->world.entity_count; i++) {
        FhPose pose = fh_entity_pose(&level->world, &level->rules, state, (int)i);
        if (on_grid)
            fill_cells(cr, map, pose.held, pose.held_count, 0xffffa348, line);
        else if (!pose.gone)
            add_box(cr, pose.box);
    }
    fh_play_stroke(cr, 0xffffa348, line);
    FhPose body = fh_body_pose(&level->world, &level->rules, state);
    if (on_grid)
        fill_cells(cr, map, body.held, body.held_count, 0xff62e0ff, line);
    else
        draw_sweeps(cr, map, fh_session_probe(session), body, state, line);
    cairo_destroy(cr);
}
