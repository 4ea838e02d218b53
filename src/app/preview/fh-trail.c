#include "fh-trail.h"

#include "fh-overlay-picture.h"
#include "fh-play-drawing.h"
#include "fh-target.h"
#include "fh-track.h"

#define TRAIL_COLOR 0xffff4fa3U
#define GHOST_COLOR 0xffffffffU

enum {
    RECENT_STRETCHES = 3 /* are drawn afresh in each frame, at most */
};

struct FhTrail {
    FhPlayer *player;
    FhOverlayPicture *picture;
    GArray *own, *ghost; /* the FhTrackStretches in the picture */
    guint take;
    guint painted_ticks; /* that the picture had when it was last whole */
    double margin;       /* FH_TRACK_MARGIN, in map pixels */
};

static void paint(const FhOverlayPatch *patch, gpointer data)
{
    const FhTrail *trail = data;
    if (patch->is_rough)
        return;
    cairo_t *cr = fh_overlay_patch_begin(patch);
    fh_track_draw(cr, (FhTrackStretch *)trail->ghost->data, trail->ghost->len, GHOST_COLOR,
                  patch->unit);
    fh_track_draw(cr, (FhTrackStretch *)trail->own->data, trail->own->len, TRAIL_COLOR,
                  patch->unit);
    cairo_destroy(cr);
}

FhTrail *fh_trail_new(FhPlayer *player)
{
    FhTrail *trail = g_new(FhTrail, 1);
    *trail = (FhTrail){player, fh_overlay_picture_new(fh_player_editor(player), paint, trail),
                       .own = g_array_new(FALSE, TRUE, sizeof(FhTrackStretch)),
                       .ghost = g_array_new(FALSE, TRUE, sizeof(FhTrackStretch))};
    return trail;
}

void fh_trail_free(FhTrail *trail)
{
    fh_overlay_picture_free(trail->picture);
    g_array_unref(trail->own);
    g_array_unref(trail->ghost);
    g_free(trail);
}

void fh_trail_hide(FhTrail *trail)
{
    fh_overlay_picture_clear(trail->picture);
}

static const FhMap *map_of(const FhTrail *trail)
{
    return fh_editor_map(fh_player_editor(trail->player));
}

static void touch(FhTrail *trail, const FhTrackStretch *stretch)
{
    FhBounds pixels = fh_bounds_grow(stretch->bounds, trail->margin);
    if (stretch->length)
        fh_overlay_picture_touch(trail->picture, &pixels);
}

/* Makes the track that of the session's first `ticks`. Within a take, only its end can differ. */
static void follow(FhTrail *trail, GArray *track, const FhSession *session, guint ticks)
{
    guint count = (ticks + FH_STRETCH_TICKS - 1) / FH_STRETCH_TICKS,
          shared = MIN(count, track->len);
    guint first = shared && trail->take == fh_player_take(trail->player) ? shared - 1 : 0;
    g_array_set_size(track, MAX(count, track->len));
    for (guint i = first; i < track->len; i++) {
        FhTrackStretch *old = &g_array_index(track, FhTrackStretch, i), new = {0};
        if (i < count)
            fh_track_stretch_read(&new, map_of(trail), session, i * FH_STRETCH_TICKS, ticks);
        if (fh_track_stretches_equal(old, &new))
            continue;
        touch(trail, old);
        touch(trail, &new);
        *old = new;
    }
    g_array_set_size(track, count);
}

/* What the picture does not show yet. */
static void draw_recent(FhTrail *trail, GtkSnapshot *snapshot, const FhViewport *viewport,
                        const FhSession *session)
{
    guint to = fh_session_length(session), most = RECENT_STRETCHES * FH_STRETCH_TICKS;
    for (guint from = MAX(trail->painted_ticks, to - MIN(to, most)); from < to;
         from += FH_STRETCH_TICKS) {
        FhTrackStretch stretch;
        fh_track_stretch_read(&stretch, map_of(trail), session, from, to);
        cairo_t *cr = fh_play_begin_drawing(snapshot, viewport,
                                            fh_bounds_grow(stretch.bounds, trail->margin));
        if (cr) {
            fh_track_draw(cr, &stretch, 1, TRAIL_COLOR, 1 / viewport->zoom);
            cairo_destroy(cr);
        }
    }
}

void fh_trail_draw(FhTrail *trail, GtkSnapshot *snapshot, const FhViewport *viewport,
                   FhScreen screen)
{
    const FhSession *session = fh_player_session(trail->player),
                    *ghost = fh_player_ghost(trail->player);
    guint ticks = fh_session_length(session);
    if (fh_player_is_running(trail->player))
        ticks -= ticks % FH_STRETCH_TICKS;
    trail->margin = FH_TRACK_MARGIN / viewport->zoom;
    follow(trail, trail->own, session, ticks);
    follow(trail, trail->ghost, ghost, ghost ? fh_session_length(ghost) : 0);
    trail->take = fh_player_take(trail->player);
    gboolean whole = fh_overlay_picture_snapshot(trail->picture, snapshot, viewport, screen);
    trail->painted_ticks = whole ? ticks : MIN(ticks, trail->painted_ticks);
    draw_recent(trail, snapshot, viewport, session);
}
