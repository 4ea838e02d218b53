/* One run through a level, recorded tick by tick so that it can be rewound, replayed and saved.
 *
 * The session stands at one tick of its recording. Playing on from there drops what came after.
 * An edit of the level leaves the past as it was played, until fh_session_rerun(). */
#pragma once

#include "fh-inputs.h"
#include "fh-level.h"

enum {
    FH_MAX_SESSION_TICKS = 24 * 60 * 60 * FH_TICKS_PER_SECOND
};

/* One tick. Tick 0 is the start, and has no keys or events. */
typedef struct {
    FhVec place; /* the body's top left after it */
    guint16 events;
    guint8 keys;
} FhMoment;

typedef struct FhSession FhSession;

/* `start` is the body's top left, or NULL for the spawn. */
FhSession *fh_session_new(FhLevel *level, const FhVec *start);

/* With these inputs recorded, as far as the level's end or FH_MAX_SESSION_TICKS; at tick 0. */
FhSession *fh_session_new_recorded(FhLevel *level, const FhInputs *inputs);

void fh_session_free(FhSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhSession, fh_session_free)

FhLevel *fh_session_level(const FhSession *session);
const FhState *fh_session_state(const FhSession *session);
const FhProbe *fh_session_probe(const FhSession *session); /* of the tick just played */
FhTally fh_session_tally(const FhSession *session);

/* Whether a platformer's body has died, and in all this run has stood on nothing. */
gboolean fh_session_lacks_ground(const FhSession *session);

gboolean fh_session_is_finished(const FhSession *session);

guint fh_session_tick(const FhSession *session);
guint fh_session_length(const FhSession *session);

/* For the ticks from 0 to the length. */
const FhMoment *fh_session_moments(const FhSession *session);

/* Plays one tick, unless the level is finished. */
FhEvents fh_session_step(FhSession *session, FhInput keys);

void fh_session_seek(FhSession *session, guint tick);

/* On a grid: goes back to just before the last step began, and drops the rest. FALSE if none has.
 */
gboolean fh_session_undo_move(FhSession *session);

/* Goes on in an edited level, with everything where it is. */
void fh_session_set_level(FhSession *session, FhLevel *level);

/* TRUE if some of the recording was played in another level than the present one. */
gboolean fh_session_is_outdated(const FhSession *session);

/* Plays the recorded keys again from the start, in the present level, and stays at its tick. */
void fh_session_rerun(FhSession *session);

/* The whole recording. */
FhInputs *fh_session_inputs(const FhSession *session);
char *fh_session_trace(const FhSession *session);
