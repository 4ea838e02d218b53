#include "fh-problems.h"

#include "fh-dialogs.h"
#include "fh-tileset-edits.h"

#include <glib/gi18n.h>

void fh_problems_show(FhBanner *banner, const GArray *problems)
{
    if (problems->len == 0) {
        fh_banner_hide(banner);
        return;
    }
    const FhProblem *first = &g_array_index(problems, FhProblem, 0);
    gboolean missing = first->kind != FH_PROBLEM_SHEET_CHANGED;
    g_autofree char *name = g_filename_display_basename(first->path ? first->path : "");
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    missing
                        ? _("“%s” cannot be found or read. Saving keeps everything that uses it.")
                        : _("“%s” has changed size. Remapping keeps each tile where it was, and "
                            "makes the new ones usable."),
                    name);
    if (problems->len > 1) {
        g_string_append_c(text, ' ');
        g_string_append_printf(
            text,
            ngettext("There is %u more problem.", "There are %u more problems.", problems->len - 1),
            problems->len - 1);
    }
    fh_banner_show(banner, text->str, missing ? _("Locate…") : _("Remap Tiles"));
}

/* Files that went missing together have usually moved together. */
static void relocate_neighbours(FhEditor *editor, const char *old_folder, const char *new_folder)
{
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (gboolean mended = TRUE; mended;) {
        mended = FALSE;
        g_autoptr(GArray) problems = fh_map_problems(fh_editor_map(editor));
        for (guint i = 0; i < problems->len && !mended; i++) {
            const FhProblem *problem = &g_array_index(problems, FhProblem, i);
            if (problem->kind == FH_PROBLEM_SHEET_CHANGED || !problem->path ||
                !g_hash_table_add(tried, g_strdup(problem->path)))
                continue;
            g_autofree char *way = fh_path_relative(old_folder, problem->path);
            g_autofree char *moved = g_canonicalize_filename(way, new_folder);
            mended = g_file_test(moved, G_FILE_TEST_IS_REGULAR) &&
                     fh_edit_relocate(fh_editor_history(editor), problem, moved, NULL);
        }
    }
}

static void on_located(GtkWidget *page, const char *path, gpointer data)
{
    FhEditor *editor = data;
    g_autofree char *wanted = g_object_steal_data(G_OBJECT(page), "fh-missing-path");
    g_autoptr(GArray) problems = fh_map_problems(fh_editor_map(editor));
    const FhProblem *problem = problems->len ? &g_array_index(problems, FhProblem, 0) : NULL;
    if (!path || !problem || g_strcmp0(problem->path, wanted) != 0)
        return;

    FhHistory *history = fh_editor_history(editor);
    g_autoptr(GError) error = NULL;
    fh_history_begin(history, _("Locate File"));
    if (!fh_edit_relocate(history, problem, path, &error)) {
        fh_history_cancel(history);
        fh_show_error(page, _("Cannot Use the File"), error->message);
        return;
    }
    g_autofree char *old_folder = g_path_get_dirname(wanted ? wanted : path);
    g_autofree char *new_folder = g_path_get_dirname(path);
    relocate_neighbours(editor, old_folder, new_folder);
    fh_history_commit(history);
}

void fh_problems_mend(GtkWidget *page, FhEditor *editor)
{
    const FhMap *map = fh_editor_map(editor);
    fh_editor_come_to_rest(editor);
    g_autoptr(GArray) problems = fh_map_problems(map);
    if (problems->len == 0)
        return;
    const FhProblem *problem = &g_array_index(problems, FhProblem, 0);
    if (problem->kind == FH_PROBLEM_SHEET_CHANGED) {
        fh_edit_remap_sheet(fh_editor_history(editor), (FhTileset *)problem->node);
        return;
    }
    const FhFileKind kinds[][2] = {
        [FH_PROBLEM_MISSING_TILESET] = {{_("Tilesets"), "tsx tsj json xml"}},
        [FH_PROBLEM_MISSING_TEMPLATE] = {{_("Templates"), "tx tj json"}},
        [FH_PROBLEM_MISSING_IMAGE] = {{_("Images"), NULL}},
    };
    g_autofree char *name = g_filename_display_basename(problem->path ? problem->path : "");
    g_autofree char *title = g_strdup_printf(_("Locate “%s”"), name);
    g_object_set_data_full(G_OBJECT(page), "fh-missing-path", g_strdup(problem->path), g_free);
    FhFileRequest request = {title, map->document->base, NULL, kinds[problem->kind]};
    fh_choose_file_to_open(page, &request, on_located, editor);
}
