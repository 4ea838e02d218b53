/* The way that the body went, with marks for jumps, landings and deaths. What is long past is kept
 * as a picture, so that a frame costs the same after an hour of play as after a second. */
#pragma once

#include "fh-player.h"

/* All zeros is an empty one. */
typedef struct {
    cairo_surface_t *surface;
    GskRenderNode *picture;
    FhViewport viewport;
    guint take, ticks; /* what the picture shows */
} FhTrail;

void fh_trail_draw(FhTrail *trail, GtkSnapshot *snapshot, const FhViewport *viewport,
                   FhPlayer *player);
void fh_trail_clear(FhTrail *trail);

/* The mark for FH_EVENT_JUMP, _LAND, _DIE, _SPRING or _EXIT. `unit` is one pixel of the screen. */
void fh_draw_event_mark(cairo_t *cr, FhPoint at, FhEvents event, double unit);
