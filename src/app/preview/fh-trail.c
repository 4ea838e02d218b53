#include "fh-trail.h"

#include "fh-play-drawing.h"

#include <math.h>

#define TRAIL_COLOR 0xffff4fa3U
#define GHOST_COLOR 0xffffffffU

enum {
    RECENT_TICKS = 90, /* are drawn afresh in each frame, at most */
    MARK_REACH = 9,
};

void fh_draw_event_mark(cairo_t *cr, FhPoint at, FhEvents event, double unit)
{
    double size = 4.5 * unit;
    FhColor color = 0xff57e389;
    cairo_new_path(cr);
    if (event & FH_EVENT_DIE) {
        color = 0xffff4040;
        fh_play_add_cross(cr, at, size);
    } else if (event & (FH_EVENT_JUMP | FH_EVENT_SPRING)) {
        color = 0xff62e0ff;
        cairo_move_to(cr, at.x - size, at.y + size / 2);
        cairo_line_to(cr, at.x, at.y - size);
        cairo_line_to(cr, at.x + size, at.y + size / 2);
        cairo_close_path(cr);
    } else if (event & FH_EVENT_LAND) {
        cairo_arc(cr, at.x, at.y, size * 0.8, 0, 2 * G_PI);
    } else if (event & (FH_EVENT_EXIT | FH_EVENT_SOLVED)) {
        color = 0xfff6d32d;
        cairo_rectangle(cr, at.x - size, at.y - size, 2 * size, 2 * size);
    }
    fh_play_stroke(cr, color, 2 * unit);
}

typedef struct {
    const FhMap *map;
    const FhSession *session;
    guint from, to;
} Stretch;

static FhPoint point_at(const Stretch *stretch, guint tick)
{
    return fh_body_center_at(stretch->map, fh_session_level(stretch->session),
                             fh_session_moments(stretch->session)[tick].place);
}

static FhBounds bounds_of(const Stretch *stretch, double unit)
{
    FhBounds box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (guint tick = stretch->from; tick <= stretch->to; tick++) {
        FhBounds mark = fh_bounds_around(point_at(stretch, tick), MARK_REACH * unit);
        box = fh_bounds_union(box, mark);
    }
    return box;
}

static void draw_stretch(cairo_t *cr, const Stretch *stretch, const FhViewport *viewport,
                         FhColor color)
{
    const FhMoment *moments = fh_session_moments(stretch->session);
    double unit = 1 / viewport->zoom;
    FhBounds view = fh_viewport_bounds(viewport);
    FhPoint last = point_at(stretch, stretch->from);
    guint pending = 0;
    for (guint tick = stretch->from + 1; tick <= stretch->to; tick++) {
        FhPoint at = point_at(stretch, tick);
        gboolean seen = MAX(at.x, last.x) >= view.left && MIN(at.x, last.x) <= view.right &&
                        MAX(at.y, last.y) >= view.top && MIN(at.y, last.y) <= view.bottom;
        gboolean drawn = seen && !(moments[tick].events & FH_EVENT_DIE);
        if (drawn && fabs(at.x - last.x) + fabs(at.y - last.y) < 2 * unit && tick < stretch->to)
            continue;
        if (drawn && !pending++)
            cairo_move_to(cr, last.x, last.y);
        if (drawn)
            cairo_line_to(cr, at.x, at.y);
        /* Cairo is slow with long paths that cross themselves. */
        if (pending && (!drawn || pending > RECENT_TICKS || tick == stretch->to)) {
            fh_play_stroke(cr, color, 2 * unit);
            pending = 0;
        }
        last = at;
    }
    for (guint tick = stretch->from + 1; tick <= stretch->to; tick++) {
        FhEvents events = moments[tick].events;
        /* A jump is marked where it left the ground, and a death before the body went back. */
        FhPoint at = point_at(stretch, tick - (events & (FH_EVENT_DIE | FH_EVENT_JUMP) ? 1 : 0));
        if (events && at.x >= view.left && at.x <= view.right && at.y >= view.top &&
            at.y <= view.bottom)
            fh_draw_event_mark(cr, at, events, unit);
    }
}

void fh_trail_clear(FhTrail *trail)
{
    g_clear_pointer(&trail->surface, cairo_surface_destroy);
    g_clear_pointer(&trail->picture, gsk_render_node_unref);
    trail->ticks = 0;
}

static void add_to_picture(FhTrail *trail, const Stretch *stretch, FhColor color)
{
    const FhViewport *view = &trail->viewport;
    if (!trail->surface)
        trail->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view->width, view->height);
    cairo_t *cr = cairo_create(trail->surface);
    cairo_scale(cr, view->zoom, view->zoom);
    cairo_translate(cr, -view->origin.x, -view->origin.y);
    draw_stretch(cr, stretch, view, color);
    cairo_destroy(cr);

    /* What is on show must not change, so it gets a copy. */
    cairo_surface_t *copy =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view->width, view->height);
    cr = cairo_create(copy);
    cairo_set_source_surface(cr, trail->surface, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    g_clear_pointer(&trail->picture, gsk_render_node_unref);
    trail->picture = fh_overlay_node_take(copy);
}

void fh_trail_draw(FhTrail *trail, GtkSnapshot *snapshot, const FhViewport *viewport,
                   FhPlayer *player)
{
    const FhMap *map = fh_editor_map(fh_player_editor(player));
    const FhSession *session = fh_player_session(player), *ghost = fh_player_ghost(player);
    if (trail->take != fh_player_take(player) || !fh_viewports_equal(&trail->viewport, viewport)) {
        fh_trail_clear(trail);
        trail->take = fh_player_take(player);
        trail->viewport = *viewport;
        if (ghost)
            add_to_picture(trail, &(Stretch){map, ghost, 0, fh_session_length(ghost)}, GHOST_COLOR);
    }
    Stretch recent = {map, session, trail->ticks, fh_session_length(session)};
    if (recent.to - recent.from > RECENT_TICKS) {
        add_to_picture(trail, &recent, TRAIL_COLOR);
        recent.from = trail->ticks = recent.to;
    }
    if (trail->picture)
        gtk_snapshot_append_node(snapshot, trail->picture);
    cairo_t *cr = fh_play_begin_drawing(snapshot, viewport, bounds_of(&recent, 1 / viewport->zoom));
    if (cr) {
        draw_stretch(cr, &recent, viewport, TRAIL_COLOR);
        cairo_destroy(cr);
    }
}
