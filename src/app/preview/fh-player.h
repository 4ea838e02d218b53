/* Play in one tab: the level that follows the map, the session in it, and the clock that runs it.
 * The pane, the tuning panel and the canvas overlay all show this one object, which never edits.
 *
 * Signals:
 *   "changed"                   a tick was played, or anything else here is different
 *   "exited" (const char *path) the body took an exit that names a map
 */
#pragma once

#include "fh-editor.h"
#include "fh-session.h"

#define FH_TYPE_PLAYER (fh_player_get_type())
G_DECLARE_FINAL_TYPE(FhPlayer, fh_player, FH, PLAYER, GObject)

/* A new reference to the editor's player, which is made if nobody holds it. */
FhPlayer *fh_player_get(FhEditor *editor);

FhEditor *fh_player_editor(FhPlayer *player);

/* Of the map as it is now; see fh_builder_level(). */
FhLevel *fh_player_level(FhPlayer *player);
const FhSetup *fh_player_setup(FhPlayer *player);

/* Works on that level for a small part of a frame. TRUE if it can now be had without waiting. */
gboolean fh_player_prepare_level(FhPlayer *player);

/* The game's own picture of the character; NULL if none is set or it cannot be read. */
cairo_surface_t *fh_player_sprite(FhPlayer *player);

/* The present or the last run, in the map as it is now. NULL before the first. */
FhSession *fh_player_session(FhPlayer *player);

/* Where the recorded keys lead since an edit that was made on the move, or NULL. */
const FhSession *fh_player_ghost(FhPlayer *player);

/* Changes whenever recorded ticks are replaced, and not when more are added. */
guint fh_player_take(FhPlayer *player);

/* The state of one of its boolean actions: "play", "play-pause", "show-trail" and so on. */
gboolean fh_player_is(FhPlayer *player, const char *action);
void fh_player_set(FhPlayer *player, const char *action, gboolean state);

/* TRUE while it follows recorded keys. */
gboolean fh_player_is_replaying(FhPlayer *player);

/* Starts a new run with the body's centre at this map pixel; for NULL, at the spawn. */
void fh_player_start(FhPlayer *player, const FhPoint *point);
void fh_player_restart(FhPlayer *player);
void fh_player_replay(FhPlayer *player, const FhInputs *inputs);

/* Plays the recording again in the map as it is now. */
void fh_player_rerun(FhPlayer *player);

/* Takes hold of the character if it is at this map pixel, in a view with this zoom. Time stands
 * still until it is let go. A drag starts a new run from the pointer; a mere click does not. */
gboolean fh_player_grab(FhPlayer *player, FhPoint point, double zoom);
void fh_player_drag(FhPlayer *player, FhPoint point);
void fh_player_let_go(FhPlayer *player);

/* Pauses at this tick, until play is resumed or a key is pressed. */
void fh_player_seek(FhPlayer *player, guint tick);
void fh_player_single_tick(FhPlayer *player);
void fh_player_undo_move(FhPlayer *player);

/* The keys that are down now. A press counts for one tick, however short it was. */
void fh_player_hold(FhPlayer *player, FhInput keys);

/* FALSE while it is stopped, paused or finished, or the level cannot be played. */
gboolean fh_player_is_running(FhPlayer *player);

/* Plays the ticks that are due in this much more time. */
void fh_player_advance(FhPlayer *player, gint64 microseconds);
