#include "fh-preview.h"

#include "fh-direction.h"
#include "fh-panel-parts.h"
#include "fh-play-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define FH_TYPE_PREVIEW (fh_preview_get_type())
G_DECLARE_FINAL_TYPE(FhPreview, fh_preview, FH, PREVIEW, AdwBin)

/* While time runs, the timeline and its labels move on only this often: each costs a layout. */
enum {
    TICKS_BETWEEN_UPDATES = 6
};

struct _FhPreview {
    AdwBin parent;
    FhPlayer *player;
    FhPlayView *view;
    GtkAdjustment *timeline;
    GtkLabel *time, *counters, *notice;
    GtkWidget *notice_box, *use_grid, *play_again, *undo_move, *scrubber, *bar;
    GtkButton *pause;
    GtkMenuButton *menu_button;
    GMenuModel *menu;
    guint shown_tick;
};

G_DEFINE_FINAL_TYPE(FhPreview, fh_preview, ADW_TYPE_BIN)

static guint open_map_signal;

static char *time_text(guint ticks)
{
    guint seconds = ticks / FH_TICKS_PER_SECOND;
    return g_strdup_printf("%u:%02u.%u", seconds / 60, seconds % 60,
                           ticks % FH_TICKS_PER_SECOND * 10 / FH_TICKS_PER_SECOND);
}

static char *counters_text(FhPreview *self, const FhSession *session)
{
    FhTally tally = fh_session_tally(session);
    GString *text = g_string_new(NULL);
    if (fh_session_level(session)->rules.movement == FH_MOVEMENT_GRID) {
        g_string_append_printf(text, ngettext("%u move", "%u moves", tally.moves), tally.moves);
        g_string_append(text, " · ");
        g_string_append_printf(text, ngettext("%u push", "%u pushes", tally.pushes), tally.pushes);
    }
    if (tally.deaths) {
        g_string_append(text, text->len ? " · " : "");
        g_string_append_printf(text, ngettext("%u death", "%u deaths", tally.deaths), tally.deaths);
    }
    if (fh_player_is(self->player, "play-slow")) {
        g_string_append(text, text->len ? " · " : "");
        g_string_append(text, _("Slow motion"));
    }
    return g_string_free(text, FALSE);
}

static gboolean has_moved(const FhSession *session)
{
    const FhMoment *moments = fh_session_moments(session);
    guint length = fh_session_length(session);
    for (guint tick = 1; tick <= length; tick++)
        if (moments[tick].keys || tick > 5 * FH_TICKS_PER_SECOND)
            return TRUE;
    return FALSE;
}

/* Without the map's folder, which the pane has no room for. */
static char *issue_text(FhPreview *self, const FhIssue *issue)
{
    const char *folder = fh_editor_map(fh_player_editor(self->player))->document->base;
    gboolean inside =
        g_str_has_prefix(issue->message, folder) && issue->message[strlen(folder)] == '/';
    return g_utf8_make_valid(issue->message + (inside ? strlen(folder) + 1 : 0), -1);
}

/* NULL if there is nothing to say. */
static char *notice_text(FhPreview *self, const FhSession *session)
{
    const FhLevel *level = fh_session_level(session);
    const FhIssue *unplayable = fh_issues_find(level->issues, FH_ISSUE_UNPLAYABLE);
    unsigned flags = fh_session_state(session)->body.flags;
    g_autofree char *time = time_text(fh_session_tick(session));
    if (unplayable)
        return issue_text(self, unplayable);
    if (flags & FH_BODY_EXITED)
        return g_strdup_printf(_("Reached the exit in %s"), time);
    if (flags & FH_BODY_SOLVED)
        return g_strdup_printf(_("Solved in %s"), time);
    if (flags & FH_BODY_STUCK)
        return g_strdup(_("The character is inside a wall. Drag it to a free place."));
    if (fh_session_lacks_ground(session))
        return g_strdup(_("The character has nothing to stand on. Press F4 to choose what "
                          "collides, or another kind of movement."));
    if (level->issues->len)
        return issue_text(self, &g_array_index(level->issues, FhIssue, 0));
    const char *sprite = fh_player_setup(self->player)->sprite;
    if (sprite && !fh_player_sprite(self->player)) {
        g_autofree char *name = g_filename_display_basename(sprite);
        return g_strdup_printf(_("The sprite “%s” cannot be found or read. Choose another in the "
                                 "tuning panel."),
                               name);
    }
    if (fh_player_is_replaying(self->player))
        return g_strdup(_("Playing a recording. Move to take over."));
    if (has_moved(session))
        return NULL;
    if (level->rules.movement != FH_MOVEMENT_GRID && level->settings.dash_distance > 0)
        return g_strdup(level->rules.movement == FH_MOVEMENT_PLATFORMER
                            ? _("Arrow keys or WASD move, Space jumps and X dashes.")
                            : _("Arrow keys or WASD move, and X dashes."));
    return g_strdup(level->rules.movement == FH_MOVEMENT_PLATFORMER
                        ? _("Arrow keys or WASD move, and Space jumps.")
                        : _("Arrow keys or WASD move."));
}

static void show_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

static void on_scrub(FhPreview *self)
{
    fh_player_seek(self->player, (guint)(gtk_adjustment_get_value(self->timeline) + 0.5));
}

static void update(FhPreview *self)
{
    if (!fh_player_is(self->player, "play"))
        return;
    const FhSession *session = fh_player_session(self->player);
    const FhLevel *level = fh_session_level(session);
    guint tick = fh_session_tick(session);
    gboolean paused = fh_player_is(self->player, "play-pause");
    if (!paused && !fh_session_is_finished(session) && tick > self->shown_tick &&
        tick < self->shown_tick + TICKS_BETWEEN_UPDATES)
        return;
    self->shown_tick = tick;

    g_signal_handlers_block_by_func(self->timeline, on_scrub, self);
    gtk_adjustment_configure(self->timeline, tick, 0, MAX(fh_session_length(session), 1), 1,
                             FH_TICKS_PER_SECOND, 0);
    g_signal_handlers_unblock_by_func(self->timeline, on_scrub, self);
    g_autofree char *time = paused ? g_strdup_printf(_("tick %u"), tick) : time_text(tick);
    g_autofree char *counters = counters_text(self, session);
    g_autofree char *notice = notice_text(self, session);
    show_text(self->time, time);
    show_text(self->counters, counters);
    show_text(self->notice, notice ? notice : "");
    gtk_widget_set_visible(GTK_WIDGET(self->counters), *counters != '\0');
    gtk_widget_set_visible(self->notice_box, notice != NULL);
    gtk_widget_set_visible(self->play_again, fh_session_is_finished(session));
    gtk_widget_set_visible(self->undo_move, level->rules.movement == FH_MOVEMENT_GRID);
    gtk_widget_set_visible(self->use_grid,
                           level->in_cell_space && level->rules.movement != FH_MOVEMENT_GRID &&
                               fh_editor_map(fh_player_editor(self->player))->orientation !=
                                   FH_HEXAGONAL);
    /* Only its button is for clicking; elsewhere the character has to stay within reach. */
    gtk_widget_set_can_target(self->notice_box,
                              fh_session_is_finished(session) || !level->playable);
    const char *icon = paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";
    if (g_strcmp0(gtk_button_get_icon_name(self->pause), icon) != 0)
        gtk_button_set_icon_name(self->pause, icon);
}

static void on_exited(FhPreview *self, const char *path)
{
    g_signal_emit(self, open_map_signal, 0, path);
}

static void fh_preview_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const FhSession *session = fh_player_session(FH_PREVIEW(object)->player);
    if (!session)
        return;
    const FhBody *body = &fh_session_state(session)->body;
    g_value_take_string(value,
                        g_strdup_printf("%u,%d,%d", fh_session_tick(session), body->x, body->y));
}

static void fh_preview_dispose(GObject *object)
{
    FhPreview *self = FH_PREVIEW(object);
    if (self->player)
        g_signal_handlers_disconnect_by_data(self->player, self);
    gtk_widget_dispose_template(GTK_WIDGET(self), FH_TYPE_PREVIEW);
    g_clear_object(&self->player);
    G_OBJECT_CLASS(fh_preview_parent_class)->dispose(object);
}

static void fh_preview_class_init(FhPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fh_preview_dispose;
    G_OBJECT_CLASS(class)->get_property = fh_preview_get_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_string("status", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
    g_type_ensure(FH_TYPE_PLAY_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/dev/foothold/Foothold/ui/fh-preview.ui");
    gtk_widget_class_bind_template_child(widget_class, FhPreview, view);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, timeline);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, time);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, counters);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, notice);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, notice_box);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, use_grid);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, play_again);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, undo_move);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, pause);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, scrubber);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, bar);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, menu_button);
    gtk_widget_class_bind_template_child(widget_class, FhPreview, menu);
    gtk_widget_class_bind_template_callback(widget_class, on_scrub);
    open_map_signal = g_signal_new("open-map", FH_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void fh_preview_init(FhPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fh_keep_left_to_right(self->scrubber);
    fh_keep_left_to_right(self->bar);
    fh_set_menu(self->menu_button, self->menu);
}

GtkWidget *fh_preview_new(FhEditor *editor)
{
    FhPreview *self = g_object_new(FH_TYPE_PREVIEW, NULL);
    self->player = fh_player_get(editor);
    fh_play_view_set_player(self->view, self->player);
    g_signal_connect_swapped(self->player, "changed", G_CALLBACK(update), self);
    g_signal_connect_swapped(self->player, "exited", G_CALLBACK(on_exited), self);
    update(self);
    return GTK_WIDGET(self);
}
