#include "fh-map-actions.h"

#include "fh-dialogs.h"
#include "fh-map-dialogs.h"
#include "fh-object-edits.h"

#include <glib/gi18n.h>

static void undo(GtkWidget *page, FhEditor *editor)
{
    fh_history_undo(fh_editor_history(editor));
}

static void redo(GtkWidget *page, FhEditor *editor)
{
    fh_history_redo(fh_editor_history(editor));
}

static void inspect_map(GtkWidget *page, FhEditor *editor)
{
    fh_editor_inspect(editor, fh_editor_map(editor)->root);
}

static void reload_images(GtkWidget *page, FhEditor *editor)
{
    fh_map_reload_images(fh_editor_map(editor));
}

static void copy_position(GtkWidget *page, FhEditor *editor)
{
    FhPoint pointer;
    if (!fh_editor_pointer(editor, &pointer))
        return;
    FhCell cell = fh_toolbox_cell_at(fh_editor_toolbox(editor), pointer);
    g_autofree char *text = g_strdup_printf("%d, %d", cell.x, cell.y);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), text);
    fh_editor_message(editor, _("Copied %s"), text);
}

static void on_template_chosen(GtkWidget *page, const char *path, gpointer editor)
{
    g_autoptr(GError) error = NULL;
    if (path && !fh_toolbox_set_template(fh_editor_toolbox(editor), path, &error))
        fh_show_error(page, _("Cannot Use the Template"), error->message);
}

static void choose_template(GtkWidget *page, FhEditor *editor)
{
    const FhFileKind kinds[] = {{_("Templates"), "tx tj json"}, {NULL, NULL}};
    FhFileRequest request = {_("Place a Template"), fh_editor_map(editor)->document->base, NULL,
                             kinds};
    fh_choose_file_to_open(page, &request, on_template_chosen, editor);
}

static gboolean has_one_object(FhEditor *editor)
{
    return fh_toolbox_objects(fh_editor_toolbox(editor))->len == 1;
}

static void on_template_path_chosen(GtkWidget *page, const char *path, gpointer editor)
{
    if (!path || !has_one_object(editor))
        return;
    g_autoptr(GError) error = NULL;
    FhObject *object = fh_toolbox_objects(fh_editor_toolbox(editor))->pdata[0];
    if (fh_edit_save_as_template(fh_editor_history(editor), object, path, &error))
        fh_editor_message(editor, "%s", _("The template will be written when the map is saved"));
    else
        fh_show_error(page, _("Cannot Make the Template"), error->message);
}

static void save_as_template(GtkWidget *page, FhEditor *editor)
{
    const FhFileKind kinds[] = {{_("Templates"), "tx tj"}, {NULL, NULL}};
    FhFileRequest request = {_("Save as Template"), fh_editor_map(editor)->document->base,
                             /* Translators: a file name; keep its extension. */
                             _("object.tx"), kinds};
    fh_choose_file_to_save(page, &request, on_template_path_chosen, editor);
}

static gboolean can_undo(FhEditor *editor)
{
    return fh_history_undo_label(fh_editor_history(editor)) != NULL;
}

static gboolean can_redo(FhEditor *editor)
{
    return fh_history_redo_label(fh_editor_history(editor)) != NULL;
}

typedef struct {
    const char *name;
    gboolean (*enabled)(FhEditor *editor); /* NULL: always */
    void (*run)(GtkWidget *page, FhEditor *editor);
} Action;

static const Action actions[] = {
    {"undo", can_undo, undo},
    {"redo", can_redo, redo},
    {"inspect-map", NULL, inspect_map},
    {"resize", NULL, fh_ask_to_resize_map},
    {"shift", NULL, fh_ask_to_shift_map},
    {"go-to-cell", NULL, fh_ask_to_go_to_cell},
    {"reload-images", NULL, reload_images},
    {"copy-position", NULL, copy_position},
    {"choose-template", NULL, choose_template},
    {"save-as-template", has_one_object, save_as_template},
};

static FhEditor *editor_of(GtkWidget *page)
{
    return g_object_get_data(G_OBJECT(page), "fh-editor");
}

static void on_action(GAction *activated, GVariant *parameter, GtkWidget *page)
{
    const Action *action = actions;
    while (!g_str_equal(action->name, g_action_get_name(activated)))
        action++;
    fh_editor_come_to_rest(editor_of(page));
    action->run(page, editor_of(page));
}

static void on_template_path(GAction *action, GVariant *path, GtkWidget *page)
{
    on_template_chosen(page, g_variant_get_string(path, NULL), editor_of(page));
}

static void on_command(GAction *action, GVariant *parameter, FhEditor *editor)
{
    fh_toolbox_run(fh_editor_toolbox(editor), g_action_get_name(action));
}

static void on_tool(GAction *action, GVariant *id, FhEditor *editor)
{
    if (fh_tool_find(g_variant_get_string(id, NULL)))
        fh_toolbox_set_tool(fh_editor_toolbox(editor), g_variant_get_string(id, NULL));
}

static gboolean is_toggle(const FhToolboxCommand *command)
{
    return command->option && command->option != FH_OPTION_TURNS;
}

static GSimpleAction *action_named(FhEditor *editor, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(fh_editor_actions(editor), name));
}

static void update(FhEditor *editor)
{
    const FhToolbox *toolbox = fh_editor_toolbox(editor);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        g_simple_action_set_enabled(action_named(editor, actions[i].name),
                                    !actions[i].enabled || actions[i].enabled(editor));
    for (const FhToolboxCommand *command = fh_toolbox_commands(); command->id; command++) {
        GSimpleAction *action = action_named(editor, command->id);
        g_simple_action_set_enabled(action, fh_toolbox_can_run(toolbox, command->id));
        if (is_toggle(command))
            g_simple_action_set_state(action, g_variant_new_boolean((fh_toolbox_options(toolbox) &
                                                                     command->option) != 0));
    }
    g_simple_action_set_state(action_named(editor, "tool"),
                              g_variant_new_string(fh_toolbox_tool(toolbox)->id));
}

static void on_toolbox(FhEditor *editor, guint what)
{
    if (what != FH_TOOLBOX_SCENE)
        update(editor);
}

static void add(FhEditor *editor, GSimpleAction *action, GCallback activate, gpointer object)
{
    g_signal_connect_object(action, "activate", activate, object, 0);
    g_action_map_add_action(fh_editor_actions(editor), G_ACTION(action));
    g_object_unref(action);
}

void fh_map_actions_add(FhEditor *editor, GtkWidget *page)
{
    g_object_set_data(G_OBJECT(page), "fh-editor", editor);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        add(editor, g_simple_action_new(actions[i].name, NULL), G_CALLBACK(on_action), page);
    for (const FhToolboxCommand *command = fh_toolbox_commands(); command->id; command++) {
        GVariant *state = is_toggle(command) ? g_variant_new_boolean(FALSE) : NULL;
        add(editor, g_simple_action_new_stateful(command->id, NULL, state), G_CALLBACK(on_command),
            editor);
    }
    add(editor, g_simple_action_new("choose-template-path", G_VARIANT_TYPE_STRING),
        G_CALLBACK(on_template_path), page);
    add(editor,
        g_simple_action_new_stateful("tool", G_VARIANT_TYPE_STRING, g_variant_new_string("")),
        G_CALLBACK(on_tool), editor);
    g_signal_connect(editor, "toolbox", G_CALLBACK(on_toolbox), NULL);
    g_signal_connect(editor, "history", G_CALLBACK(update), NULL);
    /* The clipboard may have been filled in another tab. */
    g_signal_connect_swapped(page, "map", G_CALLBACK(update), editor);
    update(editor);
}
