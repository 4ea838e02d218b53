#include "fh-kept-stamps.h"

#include "fh-stamp-shelf.h"

#include <glib/gi18n.h>

static char *shelf_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "foothold", "stamps", NULL);
}

/* Its state is the shelf, so that every editor hears of a change. */
static GSimpleAction *holder(void)
{
    static GSimpleAction *action;
    if (!action) {
        g_autofree char *path = shelf_path();
        char *data = NULL;
        gsize size = 0;
        g_file_get_contents(path, &data, &size, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
        action = g_simple_action_new_stateful(
            "stamps", NULL, g_variant_new_from_bytes(FH_SHELF_TYPE, bytes, FALSE));
    }
    return action;
}

static void take(FhEditor *editor)
{
    g_autoptr(GVariant) shelf = g_action_get_state(G_ACTION(holder()));
    fh_toolbox_take_stamps(fh_editor_toolbox(editor), shelf);
}

static void shelve(FhEditor *editor)
{
    g_autoptr(GVariant) before = g_action_get_state(G_ACTION(holder()));
    g_autoptr(GVariant) shelf =
        g_variant_ref_sink(fh_shelf_with_stamps(before, fh_editor_toolbox(editor)));
    if (g_variant_equal(before, shelf))
        return;
    g_signal_handlers_block_by_func(holder(), take, editor);
    g_simple_action_set_state(holder(), shelf);
    g_signal_handlers_unblock_by_func(holder(), take, editor);

    g_autofree char *path = shelf_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (!g_file_set_contents(path, g_variant_get_data(shelf), (gssize)g_variant_get_size(shelf),
                             &error))
        fh_editor_message(editor, _("Saved stamps will last only until you quit: %s"),
                          error->message);
}

static void on_toolbox(FhEditor *editor, guint what)
{
    if (what & FH_TOOLBOX_SAVED_STAMP)
        shelve(editor);
}

/* A first save gives a new map's images their paths, by which their tilesets are known. */
static void on_history(FhEditor *editor)
{
    if (!fh_editor_is_modified(editor))
        shelve(editor);
}

void fh_keep_stamps(FhEditor *editor)
{
    take(editor);
    g_signal_connect_object(holder(), "notify::state", G_CALLBACK(take), editor, G_CONNECT_SWAPPED);
    g_signal_connect(editor, "toolbox", G_CALLBACK(on_toolbox), NULL);
    g_signal_connect(editor, "history", G_CALLBACK(on_history), NULL);
}
