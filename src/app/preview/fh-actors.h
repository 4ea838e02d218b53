/* Draws what moves or changes in play: the character and the entities. */
#pragma once

#include "fh-player.h"

/* `opacity` is from 0 to 1. */
void fh_draw_character(GtkSnapshot *snapshot, const FhViewport *viewport, FhPlayer *player,
                       double opacity);
void fh_draw_entities(GtkSnapshot *snapshot, const FhViewport *viewport, FhPlayer *player);

/* The time that animated tiles show. */
gint64 fh_session_time_ms(const FhSession *session);
