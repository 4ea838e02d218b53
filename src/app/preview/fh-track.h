/* The way that a run went, in the map's pixels. It is kept in stretches with their bounds, so that
 * a part of it is quick to draw, and an edit repaints only the stretches that it has changed. */
#pragma once

#include "fh-editor.h"
#include "fh-session.h"

enum {
    FH_STRETCH_TICKS = 32,
    FH_TRACK_MARGIN = 9, /* widget pixels that the drawing may go beyond the bounds */
};

typedef struct {
    FhBounds bounds;
    guint length;
    FhPoint points[FH_STRETCH_TICKS + 1];
    guint16 events[FH_STRETCH_TICKS]; /* of the tick from each point to the next */
} FhTrackStretch;

/* From the tick `from`, and no further than the tick `to`. */
void fh_track_stretch_read(FhTrackStretch *stretch, const FhMap *map, const FhSession *session,
                           guint from, guint to);

gboolean fh_track_stretches_equal(const FhTrackStretch *a, const FhTrackStretch *b);

/* Draws what is within the clip. `unit` is one pixel of the widget. */
void fh_track_draw(cairo_t *cr, const FhTrackStretch *stretches, guint count, FhColor color,
                   double unit);

/* The mark for FH_EVENT_JUMP, _LAND, _DIE, _SPRING or _EXIT. */
void fh_draw_event_mark(cairo_t *cr, FhPoint at, FhEvents event, double unit);
