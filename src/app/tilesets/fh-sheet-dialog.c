#include "fh-sheet-dialog.h"

#include "fh-dialogs.h"
#include "fh-files.h"
#include "fh-renderer.h"
#include "fh-sheet-guess.h"
#include "fh-sheet-view.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

struct _FhSheetDialog {
    AdwWindow parent;
    FhSheetView *view;
    GtkEditable *name;
    GtkSpinButton *width, *height, *margin, *spacing;
    GtkCheckButton *keyed, *whole;
    GtkBox *key_row;
    GtkWidget *key;
    GtkButton *confirm;
    GtkLabel *summary, *remark;
    FhEditor *editor;
    FhTileset *tileset;
    FhImage *plain, *keyed_image;
    int last_width;
};

G_DEFINE_FINAL_TYPE(FhSheetDialog, fh_sheet_dialog, ADW_TYPE_WINDOW)

/* Follows what is being typed, which the spin button itself takes only when it is left. */
static int typed(GtkSpinButton *field)
{
    double least, most, value;
    gtk_spin_button_get_range(field, &least, &most);
    if (!fh_number_parse(gtk_editable_get_text(GTK_EDITABLE(field)), &value))
        value = gtk_spin_button_get_value(field);
    return (int)CLAMP(value, least, most);
}

static FhSheet read_sheet(FhSheetDialog *self)
{
    const char *name = gtk_editable_get_text(self->name);
    gboolean whole = gtk_check_button_get_active(self->whole);
    return (FhSheet){*name ? name : NULL,
                     self->plain->path,
                     whole ? self->plain->width : typed(self->width),
                     whole ? self->plain->height : typed(self->height),
                     whole ? 0 : typed(self->margin),
                     whole ? 0 : typed(self->spacing),
                     !whole && gtk_check_button_get_active(self->keyed),
                     fh_color_button_get(self->key)};
}

static FhImage *image_new(const char *path, int width, int height)
{
    FhImage *image = fh_image_new();
    image->path = g_strdup(path);
    image->width = width;
    image->height = height;
    return image;
}

static FhImage *image_with_key(FhSheetDialog *self, FhColor key)
{
    if (!self->keyed_image || self->keyed_image->color_key != key) {
        g_clear_pointer(&self->keyed_image, fh_image_unref);
        self->keyed_image = image_new(self->plain->path, self->plain->width, self->plain->height);
        self->keyed_image->has_color_key = TRUE;
        self->keyed_image->color_key = key;
    }
    return fh_image_surface(self->keyed_image) ? self->keyed_image : self->plain;
}

static int left_over(const FhSheet *sheet, int pixels, int count, int side)
{
    int rest = pixels - sheet->margin - count * (side + sheet->spacing);
    return rest > sheet->margin ? rest + sheet->spacing : 0;
}

static char *remark_on(FhSheetDialog *self, const FhSheet *sheet, FhRect cells)
{
    const FhMap *map = fh_editor_map(self->editor);
    if (fh_rect_is_empty(cells))
        return g_strdup(_("No tile fits. Try a smaller size or margin."));
    if ((gint64)cells.width * cells.height > FH_MAX_TILES)
        return g_strdup(_("That is too many tiles. Try a larger size."));
    if (left_over(sheet, self->plain->width, cells.width, sheet->tile_width) ||
        left_over(sheet, self->plain->height, cells.height, sheet->tile_height))
        return g_strdup(
            _("The faint strip at the edge is too narrow for a tile, and is left out."));
    if (sheet->tile_width != map->tile_width || sheet->tile_height != map->tile_height)
        return g_strdup_printf(_("The map’s cells are %d × %d. Tiles keep their own size on it."),
                               map->tile_width, map->tile_height);
    return g_strdup("");
}

static void update(FhSheetDialog *self)
{
    if (!self->editor)
        return;
    FhSheet sheet = read_sheet(self);
    FhRect cells = fh_sheet_cells(&sheet, self->plain);
    gint64 count = (gint64)cells.width * cells.height;
    fh_sheet_view_show(self->view,
                       sheet.has_color_key ? image_with_key(self, sheet.color_key) : self->plain,
                       &sheet);
    g_autofree char *summary =
        g_strdup_printf(ngettext("%d tile, %d × %d", "%d tiles, %d × %d", count), (int)count,
                        cells.width, cells.height);
    g_autofree char *remark = remark_on(self, &sheet, cells);
    gtk_label_set_text(self->summary, summary);
    gtk_label_set_text(self->remark, remark);
    gtk_widget_set_sensitive(GTK_WIDGET(self->confirm), count > 0 && count <= FH_MAX_TILES);
}

/* Square tiles stay square until the height is changed. */
static void on_width_changed(FhSheetDialog *self)
{
    int width = typed(self->width);
    if (typed(self->height) == self->last_width)
        gtk_spin_button_set_value(self->height, width);
    self->last_width = width;
    update(self);
}

static void on_key_chosen(FhColor color, gpointer self)
{
    gtk_check_button_set_active(FH_SHEET_DIALOG(self)->keyed, TRUE);
    update(self);
}

static void on_pixel_picked(FhSheetDialog *self, int x, int y)
{
    FhColor color = fh_surface_pixel(fh_image_surface(self->plain), x, y);
    if (!gtk_check_button_get_active(self->keyed) || color >> 24 != 0xff)
        return;
    fh_color_button_set(self->key, color);
    update(self);
}

static void on_confirmed(FhSheetDialog *self)
{
    if (!gtk_widget_get_sensitive(GTK_WIDGET(self->confirm)))
        return;
    FhSheet sheet = read_sheet(self);
    FhHistory *history = fh_editor_history(self->editor);
    g_autoptr(GError) error = NULL;
    fh_editor_come_to_rest(self->editor);
    if (gtk_check_button_get_active(self->whole))
        fh_edit_add_collection(history, sheet.name, (const char *[]){sheet.image_path, NULL},
                               &error);
    else if (!self->tileset)
        fh_edit_add_sheet(history, &sheet, &error);
    else if (fh_tileset_use(fh_editor_map(self->editor), self->tileset))
        fh_edit_change_sheet(history, self->tileset, &sheet, &error);
    if (error)
        fh_show_error(GTK_WIDGET(self), _("Cannot Use the Image"), error->message);
    else
        gtk_window_close(GTK_WINDOW(self));
}

static FhSheet first_sheet(const FhMap *map, const FhTileset *tileset, FhImage *image)
{
    FhSheet sheet = {.image_path = image->path, map->tile_width, map->tile_height};
    fh_guess_sheet(&sheet, fh_image_surface(image));
    if (!tileset)
        return sheet;
    gboolean keyed = tileset->sheet->has_color_key;
    return (FhSheet){tileset->name,
                     image->path,
                     tileset->tile_width,
                     tileset->tile_height,
                     tileset->margin,
                     tileset->spacing,
                     keyed,
                     keyed ? tileset->sheet->color_key | 0xff000000 : sheet.color_key};
}

static void fill(FhSheetDialog *self, FhSheet sheet)
{
    g_autofree char *stem = fh_path_stem(sheet.image_path);
    g_autofree char *name = g_utf8_make_valid(sheet.name ? sheet.name : stem, -1);
    gtk_editable_set_text(self->name, name);
    gtk_spin_button_set_value(self->width, sheet.tile_width);
    gtk_spin_button_set_value(self->height, sheet.tile_height);
    gtk_spin_button_set_value(self->margin, sheet.margin);
    gtk_spin_button_set_value(self->spacing, sheet.spacing);
    gtk_check_button_set_active(self->keyed, sheet.has_color_key);
    fh_color_button_set(self->key, sheet.color_key);
}

void fh_sheet_dialog_show(GtkWidget *parent, FhEditor *editor, FhTileset *tileset, const char *path)
{
    g_autoptr(GError) error = NULL;
    FhRect size = {0};
    fh_measure_image(fh_editor_map(editor), path, &size, &error);
    g_autoptr(FhImage) image = image_new(path, size.width, size.height);
    if (!error && !fh_image_surface(image))
        fh_fail(&error, FH_ERROR_BAD_INPUT, path, 0,
                _("the image is damaged or too large; save it again as a PNG"));
    if (error) {
        fh_show_error(parent, _("Cannot Use the Image"), error->message);
        return;
    }
    FhSheetDialog *self =
        g_object_new(FH_TYPE_SHEET_DIALOG, "transient-for", gtk_widget_get_root(parent), NULL);
    fill(self, first_sheet(fh_editor_map(editor), tileset, image));
    self->plain = fh_image_ref(image);
    self->editor = g_object_ref(editor);
    self->tileset = tileset;
    if (tileset) {
        gtk_window_set_title(GTK_WINDOW(self), _("Change Tile Size"));
        gtk_button_set_label(self->confirm, _("_Change"));
        gtk_widget_set_visible(GTK_WIDGET(self->whole), FALSE);
    }
    update(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
}

static void dispose(GObject *object)
{
    FhSheetDialog *self = FH_SHEET_DIALOG(object);
    g_clear_object(&self->editor);
    g_clear_pointer(&self->plain, fh_image_unref);
    g_clear_pointer(&self->keyed_image, fh_image_unref);
    G_OBJECT_CLASS(fh_sheet_dialog_parent_class)->dispose(object);
}

static void fh_sheet_dialog_class_init(FhSheetDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(FH_TYPE_SHEET_VIEW);
    gtk_widget_class_set_template_from_resource(widget, FH_TILESET_UI("fh-sheet-dialog.ui"));
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, view);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, name);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, width);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, height);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, margin);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, spacing);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, keyed);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, whole);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, key_row);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, confirm);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, summary);
    gtk_widget_class_bind_template_child(widget, FhSheetDialog, remark);
    gtk_widget_class_bind_template_callback(widget, update);
    gtk_widget_class_bind_template_callback(widget, on_width_changed);
    gtk_widget_class_bind_template_callback(widget, on_pixel_picked);
    gtk_widget_class_bind_template_callback(widget, on_confirmed);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void fh_sheet_dialog_init(FhSheetDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->key = fh_color_button_new(_("See-Through Colour"), FALSE, on_key_chosen, self);
    gtk_box_append(self->key_row, self->key);
    /* Spin buttons keep Enter to themselves. */
    GtkSpinButton *fields[] = {self->width, self->height, self->margin, self->spacing};
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        fh_panel_listen(gtk_editable_get_delegate(GTK_EDITABLE(fields[i])), "activate",
                        G_CALLBACK(on_confirmed), self);
}
