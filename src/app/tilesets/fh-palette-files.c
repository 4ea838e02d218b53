/* The palette's commands that take files. */
#include "fh-dialogs.h"
#include "fh-file-path.h"
#include "fh-palette-private.h"
#include "fh-sheet-dialog.h"
#include "fh-tileset-edits.h"

#include <glib/gi18n.h>

#define TILESET_EXTENSIONS "tsx tsj json xml"

static int compare_names(gconstpointer first, gconstpointer second)
{
    g_autofree char *a = g_filename_display_name(*(const char *const *)first);
    g_autofree char *b = g_filename_display_name(*(const char *const *)second);
    g_autofree char *a_key = g_utf8_collate_key_for_filename(a, -1);
    g_autofree char *b_key = g_utf8_collate_key_for_filename(b, -1);
    return strcmp(a_key, b_key);
}

/* In the order of their names, with walk2 before walk10, and ending with NULL. */
static GPtrArray *images_among(const char *const *paths)
{
    GPtrArray *images = g_ptr_array_new();
    for (; *paths; paths++)
        if (!fh_path_has_extension(*paths, TILESET_EXTENSIONS))
            g_ptr_array_add(images, (gpointer)*paths);
    g_ptr_array_sort(images, compare_names);
    g_ptr_array_add(images, NULL);
    return images;
}

static char *folder_name(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_filename_display_basename(folder);
}

void fh_palette_add_paths(FhPalette *self, const char *const *paths)
{
    g_autoptr(GPtrArray) sorted = images_among(paths);
    const char *const *images = (const char *const *)sorted->pdata;
    g_autoptr(GError) error = NULL;
    FhTileset *added = NULL;
    FhHistory *history = fh_panel_begin(self->editor, _("Add a tileset"));
    for (; *paths && !error; paths++)
        if (fh_path_has_extension(*paths, TILESET_EXTENSIONS))
            added = fh_edit_add_tileset_file(history, *paths, &error);
    if (!error && images[0] && images[1]) {
        g_autofree char *name = folder_name(images[0]);
        added = fh_edit_add_collection(history, name, images, &error);
    }
    if (error) {
        fh_history_cancel(history);
        fh_show_error(GTK_WIDGET(self), _("Cannot Add the Tileset"), error->message);
        return;
    }
    fh_history_commit(history);
    if (added)
        fh_palette_show_tileset(self, added);
    if (images[0] && !images[1])
        fh_sheet_dialog_show(GTK_WIDGET(self), self->editor, NULL, images[0]);
}

static FhFileRequest request_for(FhPalette *self, const char *title, const FhFileKind *kinds)
{
    return (FhFileRequest){title, fh_editor_map(self->editor)->document->base, NULL, kinds};
}

static void on_tileset_chosen(GtkWidget *palette, const char *const *paths, gpointer unused)
{
    if (*paths)
        fh_palette_add_paths(FH_PALETTE(palette), paths);
}

void fh_palette_ask_for_tileset(FhPalette *self)
{
    const FhFileKind kinds[] = {
        {_("Images and Tilesets"), "png jpg jpeg gif bmp webp tga svg " TILESET_EXTENSIONS},
        {_("Images"), NULL},
        {_("Tilesets"), TILESET_EXTENSIONS},
        {0}};
    FhFileRequest request = request_for(self, _("Add a Sheet, Several Images or a Tileset"), kinds);
    fh_choose_files_to_open(GTK_WIDGET(self), &request, on_tileset_chosen, NULL);
}

/* FALSE if the palette has gone on to another tileset since the question was asked. */
static gboolean resume(FhPalette *self, const FhTileset *tileset)
{
    if (!self->editor || fh_tile_grid_tileset(self->grid) != tileset)
        return FALSE;
    fh_editor_come_to_rest(self->editor);
    return TRUE;
}

static void on_images_chosen(GtkWidget *palette, const char *const *paths, gpointer tileset)
{
    FhPalette *self = FH_PALETTE(palette);
    g_autoptr(GPtrArray) images = images_among(paths);
    g_autoptr(GError) error = NULL;
    if (*paths && resume(self, tileset) &&
        !fh_edit_add_tile_images(fh_editor_history(self->editor), tileset,
                                 (const char *const *)images->pdata, &error))
        fh_show_error(palette, _("Cannot Use the Image"), error->message);
}

void fh_palette_ask_for_tile_images(FhPalette *self)
{
    const FhFileKind kinds[] = {{_("Images"), NULL}, {0}};
    FhFileRequest request = request_for(self, _("Add Images"), kinds);
    fh_choose_files_to_open(GTK_WIDGET(self), &request, on_images_chosen,
                            fh_tile_grid_tileset(self->grid));
}

static void on_extract_chosen(GtkWidget *palette, const char *chosen, gpointer tileset)
{
    FhPalette *self = FH_PALETTE(palette);
    if (!chosen || !resume(self, tileset))
        return;
    g_autofree char *path =
        g_strconcat(chosen, fh_path_has_extension(chosen, TILESET_EXTENSIONS) ? "" : ".tsx", NULL);
    g_autoptr(GError) error = NULL;
    /* The chooser has asked about replacing only the name that was typed. */
    if (!fh_path_has_extension(chosen, TILESET_EXTENSIONS) && g_file_test(path, G_FILE_TEST_EXISTS))
        fh_fail(&error, FH_ERROR_USAGE, path, 0,
                _("this file exists; choose it by its full name to replace it"));
    else
        fh_edit_extract_tileset(fh_editor_history(self->editor), tileset, path, &error);
    if (error)
        fh_show_error(palette, _("Cannot Extract the Tileset"), error->message);
    else
        fh_editor_message(self->editor, _("The tileset’s file is written when you save the map"));
}

void fh_palette_ask_to_extract(FhPalette *self)
{
    FhTileset *tileset = fh_tile_grid_tileset(self->grid);
    const FhFileKind kinds[] = {{_("Tilesets"), TILESET_EXTENSIONS}, {0}};
    FhFileRequest request = request_for(self, _("Extract Tileset"), kinds);
    g_autofree char *name = g_strconcat(fh_tileset_title(tileset), ".tsx", NULL);
    request.name = g_strdelimit(name, "/", '-');
    fh_choose_file_to_save(GTK_WIDGET(self), &request, on_extract_chosen, tileset);
}

static gboolean is_about(const FhProblem *problem, const FhTileset *tileset)
{
    if (tileset->missing)
        return problem->kind == FH_PROBLEM_MISSING_TILESET && problem->node == &tileset->node;
    return problem->kind == FH_PROBLEM_MISSING_IMAGE && tileset->sheet &&
           g_strcmp0(problem->path, tileset->sheet->path) == 0;
}

static void on_located(GtkWidget *palette, const char *path, gpointer tileset)
{
    FhPalette *self = FH_PALETTE(palette);
    if (!path || !resume(self, tileset))
        return;
    g_autoptr(GArray) problems = fh_map_problems(fh_editor_map(self->editor));
    guint index = 0;
    while (index < problems->len && !is_about(&g_array_index(problems, FhProblem, index), tileset))
        index++;
    g_autoptr(GError) error = NULL;
    if (index < problems->len &&
        !fh_edit_relocate(fh_editor_history(self->editor),
                          &g_array_index(problems, FhProblem, index), path, &error))
        fh_show_error(palette, _("Cannot Use the File"), error->message);
}

void fh_palette_ask_to_locate(FhPalette *self)
{
    FhTileset *tileset = fh_tile_grid_tileset(self->grid);
    const FhFileKind kinds[][2] = {{{_("Images"), NULL}}, {{_("Tilesets"), TILESET_EXTENSIONS}}};
    g_autofree char *title = g_strdup_printf(_("Locate “%s”"), fh_tileset_title(tileset));
    FhFileRequest request = request_for(self, title, kinds[tileset->missing != 0]);
    fh_choose_file_to_open(GTK_WIDGET(self), &request, on_located, tileset);
}
