#include "fh-play-actions.h"

#include "fh-dialogs.h"
#include "fh-format.h"
#include "fh-setting-edits.h"

#include <glib/gi18n.h>

static void set_flag(GSimpleAction *action, GVariant *state, gpointer player)
{
    fh_player_set(player, g_action_get_name(G_ACTION(action)), g_variant_get_boolean(state));
}

static void play_here(GSimpleAction *action, GVariant *parameter, gpointer player)
{
    FhPoint point;
    fh_player_start(player, fh_editor_pointer(fh_player_editor(player), &point) ? &point : NULL);
}

/* Turning it on while it is on starts a new run: an exit may lead back to a map in play. */
static void set_playing(GSimpleAction *action, GVariant *state, gpointer player)
{
    if (!g_variant_get_boolean(state))
        fh_player_set(player, "play", FALSE);
    else if (fh_player_level(player)->spawn == FH_NO_ENTITY)
        play_here(action, NULL, player);
    else
        fh_player_start(player, NULL);
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer player)
{
    fh_player_restart(player);
}

static void single_tick(GSimpleAction *action, GVariant *parameter, gpointer player)
{
    fh_player_single_tick(player);
}

static void tick_back(GSimpleAction *action, GVariant *parameter, gpointer player)
{
    const FhSession *session = fh_player_session(player);
    if (session)
        fh_player_seek(player, MAX(fh_session_tick(session), 1) - 1);
}

static void seek(GSimpleAction *action, GVariant *tick, gpointer player)
{
    fh_player_seek(player, MAX(g_variant_get_int32(tick), 0));
}

static void undo_move(GSimpleAction *action, GVariant *parameter, gpointer player)
{
    fh_player_undo_move(player);
}

static void report(FhPlayer *player, const GError *error)
{
    if (error)
        fh_editor_message(fh_player_editor(player), "%s", error->message);
}

static void replay(FhPlayer *player, GBytes *text, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(FhInputs) inputs = fh_inputs_parse(text, path, &error);
    if (inputs && inputs->ticks > FH_MAX_SESSION_TICKS)
        fh_fail(&error, FH_ERROR_TOO_LARGE, path, 0,
                _("the recording lasts more than a day; play it with foothold-cli"));
    else if (inputs)
        fh_player_replay(player, inputs);
    report(player, error);
}

static void play_inputs(GSimpleAction *action, GVariant *parameter, gpointer player)
{
    gsize length;
    const char *text = g_variant_get_string(parameter, &length);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, length);
    replay(player, bytes, NULL);
}

static void open_recording(GSimpleAction *action, GVariant *parameter, gpointer player)
{
    const char *path = g_variant_get_string(parameter, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = fh_file_read(path, &error);
    if (text)
        replay(player, text, path);
    report(player, error);
}

/* What is saved has to be what these keys do in the map as it is. NULL if nothing is recorded. */
static const FhSession *session_to_save(FhPlayer *player)
{
    const FhSession *session = fh_player_session(player);
    if (!session)
        fh_editor_message(fh_player_editor(player),
                          _("Nothing is recorded yet. Press F5 to play."));
    else if (fh_session_is_outdated(session))
        fh_player_rerun(player);
    return session;
}

static void save_text(FhPlayer *player, GVariant *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(FhOutput) output = fh_output_new();
    fh_output_protect_map(output, fh_editor_map(fh_player_editor(player)));
    fh_sink_text(fh_output_file(output, g_variant_get_string(path, NULL)), text);
    fh_output_commit(output, &error);
    report(player, error);
}

static void save_recording(GSimpleAction *action, GVariant *path, gpointer player)
{
    const FhSession *session = session_to_save(player);
    if (!session)
        return;
    g_autoptr(FhInputs) inputs = fh_session_inputs(session);
    g_autofree char *text = fh_inputs_text(inputs);
    save_text(player, path, text);
}

static void save_trace(GSimpleAction *action, GVariant *path, gpointer player)
{
    const FhSession *session = session_to_save(player);
    g_autofree char *text = session ? fh_session_trace(session) : NULL;
    if (text)
        save_text(player, path, text);
}

static void save_profile(GSimpleAction *action, GVariant *path, gpointer player)
{
    FhEditor *editor = fh_player_editor(player);
    g_autoptr(GError) error = NULL;
    if (fh_edit_move_settings_to_profile(fh_editor_history(editor),
                                         path ? g_variant_get_string(path, NULL) : NULL, &error))
        fh_editor_message(editor,
                          _("The settings are in the profile, and are saved with the map."));
    report(player, error);
}

static void set_sprite(GSimpleAction *action, GVariant *path, gpointer player)
{
    FhEditor *editor = fh_player_editor(player);
    g_autofree char *reference =
        fh_path_relative(fh_editor_map(editor)->document->base, g_variant_get_string(path, NULL));
    fh_edit_setting(fh_editor_history(editor), FH_KEY_SPRITE, reference);
}

static void apply_preset(GSimpleAction *action, GVariant *name, gpointer player)
{
    fh_edit_preset(fh_editor_history(fh_player_editor(player)), g_variant_get_string(name, NULL));
}

static void on_path_chosen(GtkWidget *parent, const char *path, gpointer data)
{
    GWeakRef *target = data;
    g_autoptr(GAction) action = g_weak_ref_get(target);
    if (path && action)
        g_action_activate(action, g_variant_new_string(path));
    g_weak_ref_clear(target);
    g_free(target);
}

/* Asks for a path, and gives it to the action of the same name with "-path". */
static void choose(GSimpleAction *action, GVariant *parameter, gpointer player)
{
    static const struct {
        const char *action, *title, *kind, *extensions, *suggestion;
    } choosers[] = {
        {"recording-open", N_("Open Recording"), N_("Recordings"), "inputs txt", NULL},
        {"recording-save", N_("Save Recording"), N_("Recordings"), "inputs txt", "run.inputs"},
        {"trace-save", N_("Save Trace"), N_("Traces"), "csv", "trace.csv"},
        {"profile-save", N_("Choose the Game’s Profile"), N_("Profiles"), "xml", "profile.xml"},
        {"sprite-choose", N_("Choose the Character’s Sprite"), N_("Pictures"), NULL, NULL},
    };
    FhEditor *editor = fh_player_editor(player);
    const char *name = g_action_get_name(G_ACTION(action));
    if (g_str_equal(name, "profile-save") && fh_map_profile(fh_editor_map(editor))) {
        save_profile(action, NULL, player);
        return;
    }
    if ((g_str_equal(name, "recording-save") || g_str_equal(name, "trace-save")) &&
        !session_to_save(player))
        return;
    guint i = 0;
    while (!g_str_equal(choosers[i].action, name))
        i++;
    const FhFileKind kinds[] = {{_(choosers[i].kind), choosers[i].extensions}, {0}};
    FhFileRequest request = {_(choosers[i].title), fh_editor_map(editor)->document->base,
                             choosers[i].suggestion, kinds};
    g_autofree char *with_path = g_strconcat(name, "-path", NULL);
    GWeakRef *target = g_new(GWeakRef, 1);
    g_weak_ref_init(target, g_action_map_lookup_action(fh_editor_actions(editor), with_path));
    GtkWindow *window =
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
    (request.name ? fh_choose_file_to_save : fh_choose_file_to_open)(GTK_WIDGET(window), &request,
                                                                     on_path_chosen, target);
}

static const GActionEntry entries[] = {
    {.name = "play", .state = "false", .change_state = set_playing},
    {.name = "play-pause", .state = "false", .change_state = set_flag},
    {.name = "play-slow", .state = "false", .change_state = set_flag},
    {.name = "show-physics", .state = "false", .change_state = set_flag},
    {.name = "show-collision", .state = "false", .change_state = set_flag},
    {.name = "show-arcs", .state = "true", .change_state = set_flag},
    {.name = "show-trail", .state = "true", .change_state = set_flag},
    {.name = "tuning", .state = "false", .change_state = set_flag},
    {.name = "play-here", .activate = play_here},
    {.name = "play-restart", .activate = restart},
    {.name = "play-tick", .activate = single_tick},
    {.name = "play-back", .activate = tick_back},
    {.name = "play-seek", .activate = seek, .parameter_type = "i"},
    {.name = "play-undo-move", .activate = undo_move},
    {.name = "play-inputs", .activate = play_inputs, .parameter_type = "s"},
    {.name = "tuning-preset", .activate = apply_preset, .parameter_type = "s"},
    {.name = "recording-open", .activate = choose},
    {.name = "recording-open-path", .activate = open_recording, .parameter_type = "s"},
    {.name = "recording-save", .activate = choose},
    {.name = "recording-save-path", .activate = save_recording, .parameter_type = "s"},
    {.name = "trace-save", .activate = choose},
    {.name = "trace-save-path", .activate = save_trace, .parameter_type = "s"},
    {.name = "profile-save", .activate = choose},
    {.name = "profile-save-path", .activate = save_profile, .parameter_type = "s"},
    {.name = "sprite-choose", .activate = choose},
    {.name = "sprite-choose-path", .activate = set_sprite, .parameter_type = "s"},
};

void fh_play_actions_add(FhPlayer *player)
{
    g_action_map_add_action_entries(fh_editor_actions(fh_player_editor(player)), entries,
                                    G_N_ELEMENTS(entries), player);
}

void fh_play_actions_remove(FhPlayer *player)
{
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        g_action_map_remove_action(fh_editor_actions(fh_player_editor(player)), entries[i].name);
}
