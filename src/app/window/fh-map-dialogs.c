#include "fh-map-dialogs.h"

#include "fh-cell-codec.h"
#include "fh-dialogs.h"
#include "fh-form.h"
#include "fh-map-edits.h"

#include <glib/gi18n.h>

/* An anchor of 0, 1 or 2 keeps the start, the middle or the end of a side in place. */
static int anchored_start(int start, int old_size, int new_size, int anchor)
{
    return start + (old_size - new_size) * anchor / 2;
}

static void on_resize(GtkWidget *page, FhForm *form, gpointer editor)
{
    FhRect old = fh_map_cell_bounds(fh_editor_map(editor));
    FhRect cells = {.width = fh_form_get(form, "width"), .height = fh_form_get(form, "height")};
    cells.x = anchored_start(old.x, old.width, cells.width, fh_form_get(form, "across"));
    cells.y = anchored_start(old.y, old.height, cells.height, fh_form_get(form, "down"));
    g_autoptr(GError) error = NULL;
    if (!fh_cells_check_area(cells, &error) ||
        !fh_edit_resize_map(fh_editor_history(editor), cells, fh_form_get(form, "remove_objects")))
        fh_show_error(page, _("Cannot Resize the Map"), error ? error->message : NULL);
}

void fh_ask_to_resize_map(GtkWidget *page, FhEditor *editor)
{
    FhForm *form = fh_form_new("fh-resize-map.ui");
    FhRect cells = fh_map_cell_bounds(fh_editor_map(editor));
    fh_form_set(form, "width", cells.width);
    fh_form_set(form, "height", cells.height);
    fh_form_ask(form, page, _("Resize Map"), _("_Resize"), on_resize, editor);
}

static void on_shift(GtkWidget *page, FhForm *form, gpointer editor)
{
    const FhToolbox *toolbox = fh_editor_toolbox(editor);
    FhShift shift = {.x = fh_form_get(form, "x"),
                     .y = fh_form_get(form, "y"),
                     .area = fh_region_bounds(fh_toolbox_region(toolbox)),
                     .wrap_x = fh_form_get(form, "wrap_x"),
                     .wrap_y = fh_form_get(form, "wrap_y")};
    fh_edit_shift_map(fh_editor_history(editor),
                      fh_form_get(form, "layers") ? fh_toolbox_layers(toolbox) : NULL, shift);
}

void fh_ask_to_shift_map(GtkWidget *page, FhEditor *editor)
{
    FhRect selected = fh_region_bounds(fh_toolbox_region(fh_editor_toolbox(editor)));
    fh_form_ask(fh_form_new("fh-shift-map.ui"), page,
                fh_rect_is_empty(selected) ? _("Shift Map") : _("Shift the Selected Area"),
                _("_Shift"), on_shift, editor);
}

static void on_go_to_cell(GtkWidget *page, FhForm *form, gpointer editor)
{
    FhRect cell = {fh_form_get(form, "x"), fh_form_get(form, "y"), 1, 1};
    fh_editor_reveal(editor, fh_cells_to_bounds(fh_editor_map(editor), cell));
}

void fh_ask_to_go_to_cell(GtkWidget *page, FhEditor *editor)
{
    fh_form_ask(fh_form_new("fh-go-to-cell.ui"), page, _("Go to Cell"), _("_Go"), on_go_to_cell,
                editor);
}
