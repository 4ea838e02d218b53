#include "fh-track.h"

#include "fh-play-drawing.h"
#include "fh-target.h"

#include <math.h>

enum {
    /* A square of so many widget pixels is full when so many different lines start in it the same
     * way. So the area limits what Cairo has to stroke, however long the run. */
    SQUARE = 4,
    MOST_LINES = 12,
    LINE_WAYS = 4,
    MARKED_EVENTS = FH_EVENT_DIE | FH_EVENT_JUMP | FH_EVENT_SPRING | FH_EVENT_LAND | FH_EVENT_EXIT |
                    FH_EVENT_SOLVED,
};

typedef struct {
    cairo_t *cr;
    double unit;
    FhBounds seen;
    GHashTable *counts; /* of what has been drawn, by its hash */
} Drawing;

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

void fh_track_stretch_read(FhTrackStretch *stretch, const FhMap *map, const FhSession *session,
                           guint from, guint to)
{
    const FhMoment *moments = fh_session_moments(session) + from;
    stretch->length = MIN(to - from, FH_STRETCH_TICKS);
    for (guint i = 0; i <= stretch->length; i++)
        stretch->points[i] = fh_body_center_at(map, fh_session_level(session), moments[i].place);
    for (guint i = 0; i < stretch->length; i++)
        stretch->events[i] = moments[i + 1].events & MARKED_EVENTS;
    stretch->bounds = fh_bounds_of_points(stretch->points, stretch->length + 1);
}

gboolean fh_track_stretches_equal(const FhTrackStretch *a, const FhTrackStretch *b)
{
    gboolean same =
        a->length == b->length && memcmp(a->events, b->events, a->length * sizeof *a->events) == 0;
    for (guint i = 0; same && i <= a->length; i++)
        same = a->points[i].x == b->points[i].x && a->points[i].y == b->points[i].y;
    return same;
}

static guint mix_square(const Drawing *drawing, guint hash, FhPoint at, int side)
{
    guint x = (guint)fh_floor_to_int(at.x / (side * drawing->unit));
    guint y = (guint)fh_floor_to_int(at.y / (side * drawing->unit));
    return ((hash * 0xC2B2AE35U + x) * 0x9E3779B1U + y) * 0x85EBCA6BU;
}

/* FALSE if there have been enough of these. */
static gboolean count_one(const Drawing *drawing, guint hash, guint most)
{
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(drawing->counts, GUINT_TO_POINTER(hash)));
    if (count < most)
        g_hash_table_insert(drawing->counts, GUINT_TO_POINTER(hash), GUINT_TO_POINTER(count + 1));
    return count < most;
}

static gboolean shows_line(const Drawing *drawing, FhPoint from, FhPoint to)
{
    double across = to.x - from.x, down = to.y - from.y;
    guint way = (across * down > 0) + 2U * (fabs(across) > fabs(down));
    return (across != 0 || down != 0) &&
           fh_bounds_meet(drawing->seen, fh_bounds_between(from, to)) &&
           count_one(drawing, mix_square(drawing, mix_square(drawing, LINE_WAYS, from, 1), to, 1),
                     1) &&
           count_one(drawing, mix_square(drawing, way, from, SQUARE), MOST_LINES);
}

static void draw_line(const Drawing *drawing, const FhTrackStretch *stretch, FhColor color)
{
    FhPoint last = stretch->points[0];
    gboolean joined = FALSE;
    for (guint i = 1; i <= stretch->length; i++) {
        FhPoint at = stretch->points[i];
        gboolean died = (stretch->events[i - 1] & FH_EVENT_DIE) != 0;
        gboolean is_short = fabs(at.x - last.x) + fabs(at.y - last.y) < 2 * drawing->unit;
        if (!died && is_short && i < stretch->length)
            continue;
        gboolean shown = !died && shows_line(drawing, last, at);
        if (shown && !joined)
            cairo_move_to(drawing->cr, last.x, last.y);
        if (shown)
            cairo_line_to(drawing->cr, at.x, at.y);
        joined = shown;
        last = at;
    }
    /* A stretch at a time, since Cairo is slow with long paths that cross themselves. */
    if (cairo_has_current_point(drawing->cr))
        fh_play_stroke(drawing->cr, color, 2 * drawing->unit);
}

static void draw_marks(const Drawing *drawing, const FhTrackStretch *stretch)
{
    for (guint i = 0; i < stretch->length; i++) {
        FhEvents events = stretch->events[i];
        /* A jump is marked where it left the ground, and a death before the body went back. */
        FhPoint at = stretch->points[events & (FH_EVENT_DIE | FH_EVENT_JUMP) ? i : i + 1];
        if (events && fh_bounds_meet(drawing->seen, fh_bounds_around(at, 0)) &&
            count_one(drawing, mix_square(drawing, LINE_WAYS + events, at, SQUARE), 1))
            fh_draw_event_mark(drawing->cr, at, events, drawing->unit);
    }
}

void fh_track_draw(cairo_t *cr, const FhTrackStretch *stretches, guint count, FhColor color,
                   double unit)
{
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    FhBounds clip;
    cairo_clip_extents(cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    Drawing drawing = {cr, unit, fh_bounds_grow(clip, (FH_TRACK_MARGIN + SQUARE) * unit), counts};
    for (guint i = 0; i < count; i++)
        if (fh_bounds_meet(drawing.seen, stretches[i].bounds))
            draw_line(&drawing, &stretches[i], color);
    for (guint i = 0; i < count; i++)
        if (fh_bounds_meet(drawing.seen, stretches[i].bounds))
            draw_marks(&drawing, &stretches[i]);
}
