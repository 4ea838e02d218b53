#include "fh-session.h"

#include <string.h>

enum {
    KEYFRAME_TICKS = 120,
    /* Old levels are kept for rewinding through edits, up to about this many bytes. */
    MAX_KEPT = 64 << 20,
};

/* A state to play on from. The ticks up to the next keyframe were played in its level. */
typedef struct {
    guint tick;
    FhLevel *level;
    FhState *state;
    FhTally tally;
    gboolean has_stood;
} Keyframe;

struct FhSession {
    Keyframe now;
    FhProbe probe;
    gboolean has_start;
    FhVec start;
    GArray *moments, *keyframes;
    /* Keys from after the level's end, which a later rerun may get to. */
    GByteArray *unplayed;
    gsize kept;
};

static void clear_keyframe(gpointer data)
{
    Keyframe *keyframe = data;
    g_clear_pointer(&keyframe->level, fh_level_unref);
    g_clear_pointer(&keyframe->state, g_free);
}

static Keyframe copy_keyframe(const Keyframe *keyframe)
{
    return (Keyframe){keyframe->tick, fh_level_ref(keyframe->level),
                      g_memdup2(keyframe->state, fh_level_state_size(keyframe->level)),
                      keyframe->tally, keyframe->has_stood};
}

static Keyframe *keyframe_at(const FhSession *session, guint index)
{
    return &g_array_index(session->keyframes, Keyframe, index);
}

static void keep_now(FhSession *session)
{
    Keyframe keyframe = copy_keyframe(&session->now);
    g_array_append_val(session->keyframes, keyframe);
}

static void record(FhSession *session, FhInput keys, FhEvents events)
{
    const FhLevel *level = session->now.level;
    FhBox box = fh_body_pose(&level->world, &level->rules, session->now.state).box;
    FhMoment moment = {{box.x, box.y}, (guint16)events, (guint8)keys};
    g_array_append_val(session->moments, moment);
}

static void begin(FhSession *session)
{
    g_free(session->now.state);
    session->now.state =
        fh_level_start(session->now.level, session->has_start ? &session->start : NULL);
    session->now.tick = 0;
    session->now.tally = (FhTally){0};
    session->now.has_stood = FALSE;
    session->probe = (FhProbe){0};
    session->kept = 0;
    g_array_set_size(session->moments, 0);
    g_array_set_size(session->keyframes, 0);
    record(session, 0, 0);
    keep_now(session);
}

FhSession *fh_session_new(FhLevel *level, const FhVec *start)
{
    FhSession *session = g_new0(FhSession, 1);
    session->now.level = fh_level_ref(level);
    session->has_start = start != NULL;
    session->start = start ? *start : (FhVec){0, 0};
    session->moments = g_array_new(FALSE, FALSE, sizeof(FhMoment));
    session->keyframes = g_array_new(FALSE, FALSE, sizeof(Keyframe));
    session->unplayed = g_byte_array_new();
    g_array_set_clear_func(session->keyframes, clear_keyframe);
    begin(session);
    return session;
}

FhSession *fh_session_new_recorded(FhLevel *level, const FhInputs *inputs)
{
    FhSession *session = fh_session_new(level, inputs->has_start ? &inputs->start : NULL);
    GByteArray *keys = session->unplayed;
    for (guint i = 0; i < inputs->stretches->len && keys->len < FH_MAX_SESSION_TICKS; i++) {
        FhStretch stretch = g_array_index(inputs->stretches, FhStretch, i);
        guint count = MIN(stretch.ticks, FH_MAX_SESSION_TICKS - keys->len);
        g_byte_array_set_size(keys, keys->len + count);
        memset(keys->data + keys->len - count, (int)stretch.keys, count);
    }
    fh_session_rerun(session);
    return session;
}

void fh_session_free(FhSession *session)
{
    if (!session)
        return;
    clear_keyframe(&session->now);
    g_array_unref(session->moments);
    g_array_unref(session->keyframes);
    g_byte_array_unref(session->unplayed);
    g_free(session);
}

FhLevel *fh_session_level(const FhSession *session)
{
    return session->now.level;
}

const FhState *fh_session_state(const FhSession *session)
{
    return session->now.state;
}

const FhProbe *fh_session_probe(const FhSession *session)
{
    return &session->probe;
}

FhTally fh_session_tally(const FhSession *session)
{
    return session->now.tally;
}

gboolean fh_session_lacks_ground(const FhSession *session)
{
    const Keyframe *now = &session->now;
    return now->level->rules.movement == FH_MOVEMENT_PLATFORMER && now->tally.deaths &&
           !now->has_stood;
}

gboolean fh_session_is_finished(const FhSession *session)
{
    return (session->now.state->body.flags & FH_BODY_FINISHED) != 0;
}

guint fh_session_tick(const FhSession *session)
{
    return session->now.tick;
}

guint fh_session_length(const FhSession *session)
{
    return session->moments->len - 1;
}

const FhMoment *fh_session_moments(const FhSession *session)
{
    return (const FhMoment *)session->moments->data;
}

static FhEvents advance(Keyframe *now, FhInput keys, FhProbe *probe)
{
    FhEvents events =
        fh_step_probed(&now->level->world, &now->level->rules, now->state, keys, probe);
    fh_tally_add(&now->tally, events);
    now->has_stood |= (now->state->body.flags & (FH_BODY_GROUNDED | FH_BODY_CLIMBING)) != 0;
    now->tick++;
    return events;
}

static void drop_future(FhSession *session)
{
    guint count = session->keyframes->len;
    while (count > 1 && keyframe_at(session, count - 1)->tick > session->now.tick)
        count--;
    g_array_set_size(session->keyframes, count);
    g_array_set_size(session->moments, session->now.tick + 1);
    g_byte_array_set_size(session->unplayed, 0);
}

/* Roughly what a level holds that the one before it does not. */
static gsize weight_of(const FhLevel *level)
{
    const FhWorld *world = &level->world;
    guint64 chunks = (guint64)world->cells.width * world->cells.height / FH_CHUNK_AREA;
    return 8192 + MIN(chunks, 1 << 16) * 32 + world->shape_count * sizeof(FhCellShape) +
           (gsize)world->entity_count * 256;
}

static FhEvents play(FhSession *session, FhInput keys, FhProbe *probe)
{
    const Keyframe *last = keyframe_at(session, session->keyframes->len - 1);
    gboolean edited = last->level != session->now.level;
    gboolean due = session->now.tick - last->tick >= KEYFRAME_TICKS;
    if (edited && (session->kept += weight_of(last->level)) > MAX_KEPT) {
        g_array_remove_range(session->keyframes, 0, session->keyframes->len / 2);
        session->kept /= 2;
    }
    if (edited || due)
        keep_now(session);
    FhEvents events = advance(&session->now, keys, probe);
    record(session, keys, events);
    return events;
}

FhEvents fh_session_step(FhSession *session, FhInput keys)
{
    if (fh_session_is_finished(session) || session->now.tick >= FH_MAX_SESSION_TICKS)
        return 0;
    drop_future(session);
    return play(session, keys, &session->probe);
}

static void carry(Keyframe *now, FhLevel *level)
{
    if (now->level == level)
        return;
    FhState *state = g_malloc0(fh_level_state_size(level));
    fh_state_carry(&level->world, &level->rules, state, &now->level->world, &now->level->rules,
                   now->state);
    clear_keyframe(now);
    now->level = fh_level_ref(level);
    now->state = state;
}

void fh_session_seek(FhSession *session, guint tick)
{
    if (tick < keyframe_at(session, 0)->tick)
        fh_session_rerun(session);
    tick = MIN(tick, fh_session_length(session));
    g_autoptr(FhLevel) level = fh_level_ref(session->now.level);
    /* From strictly before the tick if possible, so that the probe is that tick's. */
    guint index = session->keyframes->len - 1;
    while (index > 0 && keyframe_at(session, index)->tick >= tick)
        index--;
    clear_keyframe(&session->now);
    session->now = copy_keyframe(keyframe_at(session, index));
    session->probe = (FhProbe){0};
    while (session->now.tick < tick)
        advance(&session->now, fh_session_moments(session)[session->now.tick + 1].keys,
                session->now.tick + 1 == tick ? &session->probe : NULL);
    carry(&session->now, level);
}

gboolean fh_session_undo_move(FhSession *session)
{
    guint tick = session->now.tick;
    while (tick > 0 && !(fh_session_moments(session)[tick].events & FH_EVENT_STEP))
        tick--;
    if (!tick)
        return FALSE;
    fh_session_seek(session, tick - 1);
    drop_future(session);
    return TRUE;
}

void fh_session_set_level(FhSession *session, FhLevel *level)
{
    carry(&session->now, level);
}

gboolean fh_session_is_outdated(const FhSession *session)
{
    for (guint i = 0; i < session->keyframes->len; i++)
        if (keyframe_at(session, i)->level != session->now.level)
            return TRUE;
    return keyframe_at(session, 0)->tick > 0;
}

void fh_session_rerun(FhSession *session)
{
    guint tick = session->now.tick, length = fh_session_length(session);
    gboolean at_end = tick == length && fh_session_is_finished(session);
    g_autoptr(GByteArray) keys = g_byte_array_sized_new(length + session->unplayed->len);
    for (guint i = 1; i <= length; i++)
        g_byte_array_append(keys, &fh_session_moments(session)[i].keys, 1);
    g_byte_array_append(keys, session->unplayed->data, session->unplayed->len);
    begin(session);
    guint played = 0;
    while (played < keys->len && !fh_session_is_finished(session))
        play(session, keys->data[played++], NULL);
    g_byte_array_set_size(session->unplayed, 0);
    if (played < keys->len)
        g_byte_array_append(session->unplayed, keys->data + played, keys->len - played);
    fh_session_seek(session, at_end && tick ? played : tick);
}

FhInputs *fh_session_inputs(const FhSession *session)
{
    FhInputs *inputs = fh_inputs_new();
    inputs->has_start = session->has_start;
    inputs->start = session->start;
    for (guint tick = 1; tick < session->moments->len; tick++)
        fh_inputs_add(inputs, fh_session_moments(session)[tick].keys, 1);
    return inputs;
}

char *fh_session_trace(const FhSession *session)
{
    GString *trace = g_string_new(FH_TRACE_HEADER);
    for (guint tick = 0; tick < session->moments->len; tick++) {
        FhMoment moment = fh_session_moments(session)[tick];
        fh_trace_append_row(trace, tick, moment.place, moment.events);
    }
    return g_string_free(trace, FALSE);
}
