#include "fh-player.h"

#include "fh-format.h"
#include "fh-play-actions.h"
#include "fh-play-drawing.h"
#include "fh-play-overlay.h"
#include "fh-renderer.h"

#include <math.h>

enum {
    /* Time is counted in sixtieths of a microsecond, so that a tick is a whole number of them. */
    TICK = G_USEC_PER_SEC,
    LONGEST_CATCH_UP = G_USEC_PER_SEC / 4,
    SLOW_MOTION = 4,
    SLICE_MICROSECONDS = 1500,
    GHOST_DELAY_MS = 150,
    CLICK_SLACK = 4, /* widget pixels that the pointer may stray in a click */
};

struct _FhPlayer {
    GObject parent;
    FhEditor *editor;
    FhBuilder *builder;
    FhPlayOverlay *overlay;
    FhSession *session, *ghost;
    guint take, ghost_source;
    FhInput held, pressed;
    gint64 due;
    FhImage *sprite;
    FhPoint grabbed_at;
    double slack; /* in map pixels; 0 once the drag has begun */
    gboolean replaying, dragging, resume_on_key;
};

G_DEFINE_FINAL_TYPE(FhPlayer, fh_player, G_TYPE_OBJECT)
static G_DEFINE_QUARK(fh_player, player)

static guint changed_signal, exited_signal;

static void changed(FhPlayer *self)
{
    g_signal_emit(self, changed_signal, 0);
    fh_editor_redraw(self->editor);
}

FhEditor *fh_player_editor(FhPlayer *player)
{
    return player->editor;
}

FhLevel *fh_player_level(FhPlayer *player)
{
    return fh_builder_level(player->builder);
}

gboolean fh_player_prepare_level(FhPlayer *player)
{
    return fh_builder_catch_up(player->builder, g_get_monotonic_time() + SLICE_MICROSECONDS);
}

const FhSetup *fh_player_setup(FhPlayer *player)
{
    return fh_builder_setup(player->builder);
}

cairo_surface_t *fh_player_sprite(FhPlayer *player)
{
    const char *path = fh_player_setup(player)->sprite;
    if (player->sprite && g_strcmp0(player->sprite->path, path) != 0)
        g_clear_pointer(&player->sprite, fh_image_unref);
    if (path && !player->sprite) {
        player->sprite = fh_image_new();
        player->sprite->path = g_strdup(path);
        player->sprite->missing = !fh_file_loader.measure_image(player->sprite);
    }
    return path ? fh_image_surface(player->sprite) : NULL;
}

const FhSession *fh_player_ghost(FhPlayer *player)
{
    return player->ghost;
}

guint fh_player_take(FhPlayer *player)
{
    return player->take;
}

gboolean fh_player_is_replaying(FhPlayer *player)
{
    return player->replaying;
}

static GSimpleAction *action_named(FhPlayer *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(fh_editor_actions(self->editor), name));
}

gboolean fh_player_is(FhPlayer *player, const char *action)
{
    return fh_editor_is_on(player->editor, action);
}

void fh_player_set(FhPlayer *player, const char *action, gboolean state)
{
    g_simple_action_set_state(action_named(player, action), g_variant_new_boolean(state));
    player->dragging &= fh_player_is(player, "play");
    if (g_str_equal(action, "play-pause")) {
        player->resume_on_key = FALSE;
        player->pressed = 0;
        /* Half a tick in, so that the jitter of frames seldom gives two ticks or none. */
        player->due = TICK / 2;
    }
    changed(player);
}

static gboolean is_moving(FhPlayer *self)
{
    return fh_player_is(self, "play") && !fh_player_is(self, "play-pause") &&
           !fh_session_is_finished(self->session);
}

static void drop_ghost(FhPlayer *self)
{
    g_clear_handle_id(&self->ghost_source, g_source_remove);
    g_clear_pointer(&self->ghost, fh_session_free);
    self->take++;
}

static void make_ghost(gpointer data)
{
    FhPlayer *self = data;
    self->ghost_source = 0;
    g_autoptr(FhInputs) inputs = fh_session_inputs(self->session);
    drop_ghost(self);
    self->ghost = fh_session_new_recorded(fh_session_level(self->session), inputs);
    /* An edit that changes nothing of the way there needs no second trail. */
    guint length = fh_session_length(self->session);
    gboolean same = fh_session_length(self->ghost) == length;
    for (guint tick = 0; same && tick <= length; tick++) {
        FhVec a = fh_session_moments(self->ghost)[tick].place;
        FhVec b = fh_session_moments(self->session)[tick].place;
        same = a.x == b.x && a.y == b.y;
    }
    if (same)
        g_clear_pointer(&self->ghost, fh_session_free);
    changed(self);
}

FhSession *fh_player_session(FhPlayer *player)
{
    if (!player->session)
        return NULL;
    FhLevel *level = fh_player_level(player);
    if (level == fh_session_level(player->session))
        return player->session;
    /* On the move the body goes on from where it is; at rest, the same keys are played again. */
    gboolean moving = is_moving(player) && !player->replaying;
    fh_session_set_level(player->session, level);
    if (moving) {
        g_clear_handle_id(&player->ghost_source, g_source_remove);
        player->ghost_source = g_timeout_add_once(GHOST_DELAY_MS, make_ghost, player);
    } else {
        fh_session_rerun(player->session);
        drop_ghost(player);
    }
    return player->session;
}

static void begin(FhPlayer *self, FhSession *session, gboolean replaying)
{
    fh_session_free(self->session);
    self->session = session;
    self->replaying = replaying;
    /* Each run reads it again, as it may have been redrawn. */
    if (!self->dragging)
        g_clear_pointer(&self->sprite, fh_image_unref);
    drop_ghost(self);
    fh_player_set(self, "play-pause", FALSE);
    fh_player_set(self, "play", TRUE);
}

static FhSession *session_at(FhPlayer *self, const FhPoint *point)
{
    FhLevel *level = fh_player_level(self);
    if (!point)
        return fh_session_new(level, NULL);
    FhPoint centre = fh_map_to_world(fh_editor_map(self->editor), *point);
    double limit = FH_MAX_COORDINATE / 2.0;
    FhVec start = {fh_floor_to_int(CLAMP(centre.x, -limit, limit)) - level->rules.body_width / 2,
                   fh_floor_to_int(CLAMP(centre.y, -limit, limit)) - level->rules.body_height / 2};
    return fh_session_new(level, &start);
}

void fh_player_start(FhPlayer *player, const FhPoint *point)
{
    begin(player, session_at(player, point), FALSE);
}

void fh_player_restart(FhPlayer *player)
{
    g_autoptr(FhInputs) last = player->session ? fh_session_inputs(player->session) : NULL;
    begin(player,
          fh_session_new(fh_player_level(player), last && last->has_start ? &last->start : NULL),
          FALSE);
}

void fh_player_replay(FhPlayer *player, const FhInputs *inputs)
{
    begin(player, fh_session_new_recorded(fh_player_level(player), inputs), TRUE);
}

void fh_player_rerun(FhPlayer *player)
{
    if (!fh_player_session(player))
        return;
    fh_session_rerun(player->session);
    drop_ghost(player);
    changed(player);
}

gboolean fh_player_grab(FhPlayer *player, FhPoint point, double zoom)
{
    const FhSession *session = fh_player_session(player);
    if (!session || !fh_player_is(player, "play") || !fh_session_level(session)->playable)
        return FALSE;
    const FhRules *rules = &fh_session_level(session)->rules;
    FhPoint centre = fh_session_body_center(fh_editor_map(player->editor), session);
    player->grabbed_at = point;
    player->slack = CLICK_SLACK / zoom;
    player->dragging = fabs(point.x - centre.x) <= MAX(rules->body_width / 2.0, player->slack) &&
                       fabs(point.y - centre.y) <= MAX(rules->body_height / 2.0, player->slack);
    return player->dragging;
}

void fh_player_drag(FhPlayer *player, FhPoint point)
{
    if (!player->dragging ||
        hypot(point.x - player->grabbed_at.x, point.y - player->grabbed_at.y) < player->slack)
        return;
    player->slack = 0;
    fh_player_start(player, &point);
}

void fh_player_let_go(FhPlayer *player)
{
    player->dragging = FALSE;
}

static void pause_until_key(FhPlayer *self)
{
    fh_player_set(self, "play-pause", TRUE);
    self->resume_on_key = TRUE;
}

void fh_player_seek(FhPlayer *player, guint tick)
{
    if (!fh_player_session(player))
        return;
    fh_session_seek(player->session, tick);
    pause_until_key(player);
}

static void take_exit(FhPlayer *self)
{
    const FhLevel *level = fh_session_level(self->session);
    int exit = fh_current_exit(&level->world, &level->rules, fh_session_state(self->session));
    g_autofree char *path = exit == FH_NO_ENTITY ? NULL : g_strdup(level->sources[exit].next_map);
    if (path)
        g_signal_emit(self, exited_signal, 0, path);
}

static FhEvents play_tick(FhPlayer *self)
{
    FhSession *session = self->session;
    guint tick = fh_session_tick(session);
    gboolean in_the_past = tick < fh_session_length(session);
    if (self->replaying && in_the_past) {
        fh_session_seek(session, tick + 1);
        return 0;
    }
    if (self->replaying) {
        self->replaying = FALSE;
        pause_until_key(self);
        return 0;
    }
    if (in_the_past)
        drop_ghost(self);
    FhInput keys = self->held | self->pressed;
    self->pressed = 0;
    return fh_session_step(session, keys);
}

void fh_player_single_tick(FhPlayer *player)
{
    FhSession *session = fh_player_session(player);
    if (!session || !fh_session_level(session)->playable)
        return;
    guint tick = fh_session_tick(session);
    /* In the past, and with no key down, this looks at the next tick and keeps the recording. */
    if (tick < fh_session_length(session) && !player->held)
        fh_session_seek(session, tick + 1);
    else
        play_tick(player);
    fh_player_set(player, "play-pause", TRUE);
}

void fh_player_undo_move(FhPlayer *player)
{
    if (!fh_player_session(player) || !fh_session_undo_move(player->session))
        return;
    player->replaying = FALSE;
    drop_ghost(player);
    changed(player);
}

void fh_player_hold(FhPlayer *player, FhInput keys)
{
    FhInput pressed = keys & ~player->held;
    player->held = keys;
    if (pressed && player->resume_on_key)
        fh_player_set(player, "play-pause", FALSE);
    player->pressed |= pressed;
    player->replaying &= !pressed;
}

gboolean fh_player_is_running(FhPlayer *player)
{
    return fh_player_session(player) && is_moving(player) &&
           fh_session_level(player->session)->playable;
}

void fh_player_advance(FhPlayer *player, gint64 microseconds)
{
    if (!fh_player_is_running(player) || player->dragging)
        return;
    player->due += MIN(microseconds, LONGEST_CATCH_UP) * FH_TICKS_PER_SECOND /
                   (fh_player_is(player, "play-slow") ? SLOW_MOTION : 1);
    if (player->due < TICK)
        return;
    FhEvents events = 0;
    while (player->due >= TICK && is_moving(player)) {
        player->due -= TICK;
        events |= play_tick(player);
    }
    changed(player);
    if (events & FH_EVENT_EXIT)
        take_exit(player);
}

static void fh_player_dispose(GObject *object)
{
    FhPlayer *self = FH_PLAYER(object);
    if (self->editor) {
        g_object_set_qdata(G_OBJECT(self->editor), player_quark(), NULL);
        fh_play_actions_remove(self);
    }
    drop_ghost(self);
    g_clear_pointer(&self->overlay, fh_play_overlay_free);
    g_clear_pointer(&self->session, fh_session_free);
    g_clear_pointer(&self->sprite, fh_image_unref);
    g_clear_pointer(&self->builder, fh_builder_free);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fh_player_parent_class)->dispose(object);
}

static void fh_player_class_init(FhPlayerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = fh_player_dispose;
    changed_signal = g_signal_new("changed", FH_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    exited_signal = g_signal_new("exited", FH_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void fh_player_init(FhPlayer *self)
{
}

FhPlayer *fh_player_get(FhEditor *editor)
{
    FhPlayer *self = g_object_get_qdata(G_OBJECT(editor), player_quark());
    if (self)
        return g_object_ref(self);
    self = g_object_new(FH_TYPE_PLAYER, NULL);
    self->editor = g_object_ref(editor);
    self->builder = fh_builder_new(fh_editor_map(editor), NULL);
    g_object_set_qdata(G_OBJECT(editor), player_quark(), self);
    fh_play_actions_add(self);
    self->overlay = fh_play_overlay_new(self);
    g_signal_connect_object(editor, "settled", G_CALLBACK(changed), self, G_CONNECT_SWAPPED);
    return self;
}
